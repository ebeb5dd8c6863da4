/* Mr. Chips, with any model, retina, options, positions and order of calls. A second reader, which
 * only ever fixates and accepts, must end in the same state: questions change nothing.
 *
 * The input is a byte of options, the retina, a form feed, the order, the model, a form feed, the
 * text, a form feed, and then the calls. */
#include "base/options.h"
#include "steps.h"

#include <math.h>

enum { MOST_CALLS = 48 };

typedef struct {
    wid_chips *asked, *quiet;
    bool diverged; /* a limit stopped a step */
} readers;

static wid_status allowed(wid_status status) {
    CHECK(status == WID_OK || status == WID_ERROR_ARGUMENT || status == WID_ERROR_LIMIT ||
          status == WID_ERROR_INPUT);
    return status;
}

static void compare_steps(readers *both, wid_status first, wid_status second) {
    both->diverged |= allowed(first) == WID_ERROR_LIMIT || allowed(second) == WID_ERROR_LIMIT;
    CHECK(both->diverged || first == second);
}

static void check_bits(wid_status status, const double *bits) {
    CHECK(allowed(status) != WID_OK || (isfinite(*bits) && *bits >= 0));
}

static void check_table(wid_chips *reader, unsigned choice) {
    static const char *const names[] = {"candidates", "identified", "landings"};
    wid_table *table = NULL;
    allowed(wid_chips_table(reader, names[choice % COUNT_OF(names)], &table, NULL));
    if (wid_table_find_column(table, "probability") >= 0 && wid_table_row_count(table) > 0) {
        double sum = 0;
        for (int64_t row = 0; row < wid_table_row_count(table); row++)
            sum += wid_table_number(table, "probability", row);
        CHECK(fabs(sum - 1) < 1e-6);
    }
    wid_table_free(table);
}

static void ask(wid_chips *reader, unsigned question, slice *input) {
    double bits = 0, probability = 0;
    if (question == 0) {
        check_bits(wid_chips_entropy(reader, &bits, NULL), &bits);
    } else if (question == 1) {
        int64_t target = take_position(input, wid_chips_focus(reader));
        check_bits(wid_chips_expected_entropy(reader, target, &bits, NULL), &bits);
    } else if (question == 2) {
        int64_t word = take_position(input, 0);
        check_bits(wid_chips_look_ahead(reader, word, &bits, &probability, NULL), &bits);
        CHECK(probability >= 0 && probability <= 1 + 1e-9);
    } else if (question == 3) {
        allowed(wid_chips_prepare(reader, NULL));
    } else {
        check_table(reader, take_number(input));
    }
}

static void fixate(readers *both, int64_t position) {
    compare_steps(both, wid_chips_fixate(both->asked, position, NULL),
                  wid_chips_fixate(both->quiet, position, NULL));
}

static void call(readers *both, const wid_text *text, slice *input) {
    unsigned choice = take_number(input) % 9;
    int64_t target = 0;
    if (choice == 0) {
        wid_passage *passage = take_passage(input, text);
        compare_steps(both, wid_chips_begin(both->asked, passage, NULL),
                      wid_chips_begin(both->quiet, passage, NULL));
        wid_passage_free(passage);
    } else if (choice == 1) {
        fixate(both, take_position(input, wid_chips_focus(both->asked)));
    } else if (choice == 2) {
        if (allowed(wid_chips_plan(both->asked, &target, NULL)) == WID_OK)
            fixate(both, target);
    } else if (choice == 3) {
        compare_steps(both, wid_chips_accept(both->asked, NULL),
                      wid_chips_accept(both->quiet, NULL));
    } else {
        ask(both->asked, choice - 4, input);
    }
}

static void check_same_state(const readers *both) {
    CHECK(wid_chips_focus(both->asked) == wid_chips_focus(both->quiet));
    CHECK(wid_chips_finished(both->asked) == wid_chips_finished(both->quiet));
    double first = 0, second = 0;
    if (wid_chips_entropy(both->asked, &first, NULL) == WID_OK &&
        wid_chips_entropy(both->quiet, &second, NULL) == WID_OK)
        CHECK(fabs(first - second) < 1e-9);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const settings[] = {
        "alpha=0.9",  "alpha=0.01",  "noise=0",       "noise=1 noise_cut=2 tolerance=0.1",
        "lookback=0", "lookback=-1", "noise_floor=3", "memory=1"};
    slice input = {(const char *)data, size};
    wid_options *options = take_options(&input, settings, COUNT_OF(settings));
    if (!option_is_set(options, OPTION_MEMORY))
        set_options(options, "memory=4"); /* more only takes time to reserve */
    char retina[256];
    slice slots = take_part(&input, '\f', "bbLLLbb");
    snprintf(retina, sizeof retina, "%.*s", SLICE_ARGS(slots));
    wid_options_set(options, "retina", retina, NULL);
    wid_ngram *model = take_model(&input, options);
    wid_text *text = take_text(&input);
    readers both = {0};
    if (text && wid_chips_new(model, options, &both.asked, NULL) == WID_OK) {
        CHECK(wid_chips_new(model, options, &both.quiet, NULL) == WID_OK);
        for (int i = 0; i < MOST_CALLS && input.size; i++)
            call(&both, text, &input);
        if (!both.diverged)
            check_same_state(&both);
    }
    wid_ngram_free(model);
    wid_text_free(text);
    wid_options_free(options);
    wid_chips_free(both.asked);
    wid_chips_free(both.quiet);
    return 0;
}
