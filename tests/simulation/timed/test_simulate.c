#include "timed/language.h"

#include <stdlib.h>
#include <string.h>

static wid_table *simulated(const wid_ngram *model, const wid_text *text, const char *name,
                            const char *settings) {
    wid_options *options = test_options(settings);
    wid_scanpaths *paths = NULL;
    ASSERT_OK(wid_options_set(options, "reader", "timed", ERR));
    ASSERT_OK(wid_simulate_reading(model, NULL, text, options, &paths, ERR));
    wid_table *table = table_of(paths, name, "");
    wid_scanpaths_free(paths);
    return table;
}

static double summarised(const wid_ngram *model, const wid_text *text, const char *measure,
                         const char *settings) {
    wid_table *summary = simulated(model, text, "summary", settings);
    double value = wid_table_number(summary, measure, 0);
    wid_table_free(summary);
    return value;
}

REPEATED_TEST(threads_change_no_byte, 3) {
    const char *name = (const char *[]){"summary", "fixations", "words"}[_i];
    wid_ngram *model = language_model(2);
    wid_text *text = language_text(3, 300, 50);
    char *one = written(simulated(model, text, name, "readers=7 threads=1"));
    char *many = written(simulated(model, text, name, "readers=7 threads=5"));
    char *other = written(simulated(model, text, name, "readers=7 threads=1 seed=2"));
    ck_assert(strcmp(one, many) == 0 && strcmp(one, other) != 0);
    free(one);
    free(many);
    free(other);
    wid_text_free(text);
    wid_ngram_free(model);
}

/* An ideal observer of its own language is right as often as it says. */
TEST(confidence_is_calibrated) {
    wid_ngram *model = language_model(2);
    wid_text *text = NULL;
    ASSERT_OK(wid_ngram_generate(model, test_options("words=6000"), &text, ERR));
    wid_table *words = simulated(model, text, "words", "gain=0.04 attempts=1");
    double confidence = 0, correct = 0, count = (double)wid_table_row_count(words);
    for (int64_t row = 0; row < wid_table_row_count(words); row++) {
        confidence += wid_table_number(words, "confidence", row) / count;
        correct += wid_table_number(words, "correct", row) / count;
    }
    ck_assert(correct > 0.5 && correct < 0.9);
    ck_assert_double_eq_tol(confidence, correct, 0.02);
    wid_table_free(words);
    wid_text_free(text);
    wid_ngram_free(model);
}

TEST(context_saves_time_and_the_latency_keeps_its_mean) {
    wid_ngram *without = language_model(1), *with = language_model(2);
    wid_text *text = language_text(3, 4000, 4000);
    ck_assert_double_lt(summarised(with, text, "fixations", ""),
                        0.95 * summarised(without, text, "fixations", ""));
    ck_assert_double_eq_tol(summarised(with, text, "mean_fixation_duration",
                                       "deadline=10 latency=150 latency_spread=0.5"),
                            160, 5);
    wid_text_free(text);
    wid_ngram_free(with);
    wid_ngram_free(without);
}

REPEATED_TEST(extreme_options_end, 5) {
    const char *settings[] = {
        "gain=0", "gain=1000 crowding=5",
        "noise=1 noise_floor=20 range_error=1 preferred_saccade=100",
        "alpha=0.999999999 beta=0.999999999 skip_confidence=1 refixation_confidence=1 latency=0",
        "alpha=0 skip_confidence=0 pruning=0.1 deadline=1 latency_spread=2"};
    wid_ngram *model = language_model(2);
    wid_text *text = language_text(3, 200, 199);
    double fixations = summarised(model, text, "fixations", settings[_i]);
    ck_assert(fixations >= 2 && fixations <= 4 * 200 + 2);
    wid_text_free(text);
    wid_ngram_free(model);
}

/* Past a few hundred, the unknown words of a passage are held in another way. */
TEST(many_unknown_words_are_read) {
    wid_ngram *model = grammar_model();
    wid_text *text = language_text(3, 3000, 2900);
    ck_assert_double_gt(summarised(model, text, "accuracy", "allow_unknown=1 gain=1"), 0.9);
    wid_text_free(text);
    wid_ngram_free(model);
}

TEST(an_invalid_preview_costs_time) {
    wid_ngram *model = grammar_model();
    wid_text *text = stimuli_text("item,condition,text,preview\n"
                                  "1,valid,the old [king] saw a river,king\n"
                                  "1,invalid,the old [king] saw a river,xvzw\n");
    wid_table *targets =
        simulated(model, text, "targets",
                  "readers=2000 gain=0.1 skip_confidence=1 deadline=200 latency_spread=0");
    ck_assert_double_gt(wid_table_number(targets, "mean_gaze_duration", 1),
                        wid_table_number(targets, "mean_gaze_duration", 0) + 8);
    wid_table_free(targets);
    wid_text_free(text);
    wid_ngram_free(model);
}
