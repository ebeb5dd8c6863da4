/* Reads any bytes as a saved acuity model, as a confusion matrix and as trials, and fits those. The
 * first byte chooses the options. */
#include "base/string_set.h"
#include "wordident/wordident.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check(bool holds) {
    if (!holds)
        abort();
}

static int32_t append(void *user, const char *bytes, int64_t size) {
    return buffer_append(user, (slice){bytes, (size_t)size}, NULL) != WID_OK;
}

/* Whatever model there is can be saved, and loads as itself. */
static void check_model(wid_acuity *model) {
    buffer first = {0}, second = {0};
    wid_acuity *again = NULL;
    check(wid_acuity_write(model, append, &first, NULL) == WID_OK);
    check(wid_acuity_parse(first.items, (int64_t)first.count, &again, NULL) == WID_OK);
    check(wid_acuity_write(again, append, &second, NULL) == WID_OK);
    check(slice_equals((slice){first.items, first.count}, (slice){second.items, second.count}));
    memory_free(first.items);
    memory_free(second.items);
    wid_acuity_free(again);
    wid_acuity_free(model);
}

static void check_fit(const wid_trials *trials, const wid_options *options) {
    wid_fit *fit = NULL;
    wid_table *models = NULL;
    wid_acuity *model = NULL;
    if (wid_fit_new(trials, NULL, options, &fit, NULL) != WID_OK)
        return;
    check(wid_fit_table(fit, "models", &models, NULL) == WID_OK);
    for (int64_t row = 0; row < wid_table_row_count(models); row++) {
        double value = wid_table_number(models, "log_likelihood", row);
        bool ok = strcmp(wid_table_text(models, "status", row), "ok") == 0;
        check(ok ? value < 1e-9 : isnan(value));
    }
    if (wid_fit_model(fit, NULL, NULL, &model, NULL) == WID_OK)
        check_model(model);
    wid_table_free(models);
    wid_fit_free(fit);
}

static void check_table(const wid_table *table, bool has_items, const wid_options *options) {
    const char *words[] = {"cat", "cut", "bat", "a", "i", "unmistakable", "unmistakably"};
    const double frequencies[] = {3, 2, 1, 9, 9, 1, 1};
    wid_lexicon *lexicon = NULL;
    wid_acuity *plain = NULL, *model = NULL;
    wid_trials *trials = NULL;
    check(wid_lexicon_from_arrays(words, frequencies, COUNT_OF(words), NULL, &lexicon, NULL) ==
          WID_OK);
    check(wid_acuity_new(NULL, &plain, NULL) == WID_OK);
    if (wid_acuity_with_confusion(plain, table, options, &model, NULL) == WID_OK)
        check_model(model);
    const wid_lexicon *lexicons[] = {lexicon};
    if (wid_trials_new(&table, lexicons, 1, has_items ? table : NULL, options, &trials, NULL) ==
        WID_OK)
        check_fit(trials, options);
    wid_trials_free(trials);
    wid_acuity_free(plain);
    wid_lexicon_free(lexicon);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *settings[][2] = {
        {"first_position", "0"}, {"allow_outside", "1"}, {"outcome", "response"},
        {"allow_unknown", "1"},  {"per", "1"},           {"fit_lapse", "1"},
        {"bootstrap", "1"}};
    wid_options *options = NULL;
    if (size == 0 || wid_options_new(&options, NULL) != WID_OK)
        return 0;
    check(wid_options_set(options, "threads", "1", NULL) == WID_OK);
    check(wid_options_set(options, "iterations", "30", NULL) == WID_OK);
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        if ((data[0] >> i) & 1)
            check(wid_options_set(options, settings[i][0], settings[i][1], NULL) == WID_OK);
    wid_acuity *model = NULL;
    wid_table *table = NULL;
    if (wid_acuity_parse((const char *)data + 1, (int64_t)size - 1, &model, NULL) == WID_OK)
        check_model(model);
    if (wid_sheet_parse((const char *)data + 1, (int64_t)size - 1, options, &table, NULL) == WID_OK)
        check_table(table, data[0] >> 7, options);
    wid_table_free(table);
    wid_options_free(options);
    return 0;
}
