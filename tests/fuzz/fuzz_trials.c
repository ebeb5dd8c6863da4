/* Trials, item codes, confusion matrices and designs. The first byte chooses options; the rest is
 * up to three tables in that order, parted by form feeds. */
#include "fuzz.h"

#include <math.h>

static wid_lexicon *small_lexicon(void) {
    const char *words[] = {"cat", "cot", "cut", "bat", "cart", "cast", "été"};
    const double frequencies[] = {9, 2, 5, 3, 2, 1, 4};
    wid_lexicon *lexicon = NULL;
    CHECK(wid_lexicon_from_arrays(words, frequencies, COUNT_OF(words), NULL, &lexicon, NULL) ==
          WID_OK);
    return lexicon;
}

static wid_acuity *take_acuity(slice *input) {
    wid_acuity *plain = NULL, *confusable = NULL;
    CHECK(wid_acuity_new(NULL, &plain, NULL) == WID_OK);
    wid_table *confusion = take_table(input, "");
    wid_acuity_with_confusion(plain, confusion, NULL, &confusable, NULL);
    wid_table_free(confusion);
    if (!confusable)
        return plain;
    wid_acuity_free(plain);
    return confusable;
}

static void check_fit(const wid_fit *fit) {
    wid_table *models = NULL;
    CHECK(wid_fit_table(fit, "models", &models, NULL) == WID_OK);
    for (int64_t row = 0; row < wid_table_row_count(models); row++) {
        double value = wid_table_number(models, "log_likelihood", row);
        bool is_fitted = strcmp(wid_table_text(models, "status", row), "ok") == 0;
        CHECK(is_fitted ? value < 1e-9 : isnan(value));
    }
    wid_table_free(models);
}

static void use_trials(const wid_trials *trials, const wid_acuity *model, bool fits,
                       const wid_options *options) {
    wid_table *understood = NULL, *compared = NULL;
    CHECK(wid_trials_table(trials, "trials", &understood, NULL) == WID_OK);
    wid_acuity_compare(model, trials, "words", options, &compared, NULL);
    wid_fit *fit = NULL;
    if (fits && wid_fit_run(trials, NULL, options, &fit, NULL) == WID_OK)
        check_fit(fit);
    wid_fit_free(fit);
    wid_table_free(understood);
    wid_table_free(compared);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const settings[] = {"first_position=0", "allow_outside=1",
                                           "allow_unknown=1",  "per=subject",
                                           "outcome=response", "fit_lapse=1 bootstrap=1"};
    slice input = {(const char *)data, size};
    bool fits = take_number(&(slice){input.bytes, input.size}) >> COUNT_OF(settings) == 1;
    wid_options *options = take_options(&input, settings, COUNT_OF(settings));
    set_options(options, "iterations=30 subjects=2");
    wid_table *table = take_table(&input, "word,fixation,correct\ncat,1,1\ncut,3,0\n");
    wid_table *items = take_table(&input, ""), *simulated = NULL, *predicted = NULL;
    wid_acuity *model = take_acuity(&input);
    wid_lexicon *lexicon = small_lexicon();
    wid_trials *trials = NULL;
    if (wid_trials_new(&(const wid_table *){table}, &(const wid_lexicon *){lexicon}, 1, items,
                       options, &trials, NULL) == WID_OK)
        use_trials(trials, model, fits, options);
    wid_simulate_trials(model, lexicon, table, options, &simulated, NULL);
    wid_acuity_predict(model, lexicon, table, "best", options, &predicted, NULL);
    wid_table_free(predicted);
    wid_table_free(simulated);
    wid_trials_free(trials);
    wid_lexicon_free(lexicon);
    wid_acuity_free(model);
    wid_table_free(items);
    wid_table_free(table);
    wid_options_free(options);
    return 0;
}
