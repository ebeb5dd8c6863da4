/* The people here are simulated, so their true parameters are known. */
#include "timed/language.h"

#include <stdlib.h>
#include <string.h>

#define HELD                                                                                       \
    "beta=0.7 noise=0.1 noise_floor=1 gain=0.2 crowding=0.5 refixation_confidence=0.5 "            \
    "deadline=100 latency_spread=0.2 range_error=0.5 skip_confidence=0.8 "

static wid_scanpaths *made_up_people(int words, const char *settings) {
    wid_ngram *model = grammar_model();
    wid_text *text = grammar_text(words, 1, "lines=1");
    wid_scanpaths *paths = NULL;
    ASSERT_OK(wid_simulate_reading(model, NULL, text, test_options(settings), &paths, ERR));
    wid_text_free(text);
    wid_ngram_free(model);
    return paths;
}

static double value_of(const wid_table *parameters, const char *option, const char *column) {
    int64_t row = 0;
    while (strcmp(wid_table_text(parameters, "option", row), option) != 0)
        row++;
    return wid_table_number(parameters, column, row);
}

TEST(known_parameters_are_recovered_and_can_be_passed_back) {
    wid_scanpaths *paths =
        made_up_people(600, HELD "reader=timed readers=10 latency=100 preferred_saccade=7");
    wid_table *parameters = NULL, *fit = NULL;
    ASSERT_OK(
        wid_calibrate(paths, NULL, test_options(HELD "sample_words=3000"), &parameters, &fit, ERR));
    ck_assert_double_eq_tol(value_of(parameters, "latency", "value"), 100, 3);
    ck_assert_double_eq_tol(value_of(parameters, "preferred_saccade", "value"), 7, 0.3);
    ck_assert(value_of(parameters, "gain", "value") == 0.2);
    ck_assert(value_of(parameters, "gain", "fitted") == 0);
    ck_assert_str_eq(wid_table_text(fit, "measure", 0), "mean_fixation_duration");
    wid_table *summary = table_of(paths, "summary", "");
    double observed = wid_table_number(summary, "mean_fixation_duration", 0);
    ck_assert_double_eq_tol(wid_table_number(fit, "people", 0), observed, 1e-4);
    ck_assert_double_eq_tol(wid_table_number(fit, "model", 0), observed, 3);
    wid_table_free(summary);

    char *saved = written(parameters), *expected = written(fit);
    wid_table *loaded = csv(saved);
    wid_options *options = test_options("sample_words=3000");
    ASSERT_OK(wid_calibration_apply(loaded, options, ERR));
    ASSERT_OK(wid_calibrate(paths, NULL, options, &parameters, &fit, ERR));
    char *again = written(fit);
    ck_assert_str_eq(again, expected);
    free(saved);
    free(expected);
    free(again);
    wid_table_free(parameters);
    wid_table_free(loaded);
    wid_scanpaths_free(paths);
}

TEST(threads_change_no_calibration) {
    wid_scanpaths *paths = made_up_people(120, "reader=timed readers=10");
    char *results[2];
    for (int i = 0; i < 2; i++) {
        wid_options *options = test_options("rounds=2 sample_words=200");
        wid_table *parameters = NULL, *fit = NULL;
        ASSERT_OK(wid_options_set_integer(options, "threads", 1 + 4 * i, ERR));
        ASSERT_OK(wid_calibrate(paths, NULL, options, &parameters, &fit, ERR));
        wid_table_free(parameters);
        results[i] = written(fit);
    }
    ck_assert_str_eq(results[0], results[1]);
    free(results[0]);
    free(results[1]);
    wid_scanpaths_free(paths);
}

static void assert_refused(wid_scanpaths *paths, wid_status status, const char *fragment) {
    wid_table *parameters = NULL, *fit = NULL;
    ASSERT_FAILS(wid_calibrate(paths, NULL, NULL, &parameters, &fit, ERR), status, fragment);
    wid_scanpaths_free(paths);
}

TEST(unsuitable_fixations_are_refused) {
    assert_refused(NULL, WID_ERROR_ARGUMENT, "people");
    assert_refused(made_up_people(60, ""), WID_ERROR_INPUT, "durations");
    assert_refused(made_up_people(12, "reader=timed"), WID_ERROR_INPUT, "too few");
    assert_refused(made_up_people(12, "reader=timed summary_only=1"), WID_ERROR_ARGUMENT,
                   "summary_only");
    assert_refused(made_up_people(600, "reader=timed deadline=1 latency=0"), WID_ERROR_INPUT,
                   "in ms");
    assert_refused(people(passage_text("a b"), "position,duration\n0,200\n", ""),
                   WID_ERROR_ARGUMENT, "language model");
}

REPEATED_TEST(a_bad_table_of_parameters_is_refused, 6) {
    static const char *const CASES[][2] = {
        {"option,value\nretina,3\n", "no parameter"},
        {"option,value\ngain,1\ngain,2\n", "earlier row"},
        {"option,value\nbeta,7\n", "beta"},
        {"option,value\nbeta,\n", "value"},
        {"option,value,version\nbeta,0.5,2\n", "version 1"},
        {"name,value\nbeta,0.5\n", "option"},
    };
    wid_table *table = csv(CASES[_i][0]);
    ASSERT_FAILS(wid_calibration_apply(table, test_options(""), ERR), WID_ERROR_INPUT,
                 CASES[_i][1]);
    wid_table_free(table);
}

static wid_status calibrate_with_faults(void *paths, wid_options *options, wid_error **error) {
    wid_table *parameters = NULL, *fit = NULL;
    wid_status status = wid_calibrate(paths, NULL, options, &parameters, &fit, error);
    if (status == WID_OK)
        status = wid_calibration_apply(parameters, options, error);
    wid_table_free(parameters);
    wid_table_free(fit);
    return status;
}

TEST(calibration_survives_faults) {
    wid_scanpaths *paths = made_up_people(6, "reader=timed readers=60");
    assert_survives_faults(calibrate_with_faults, paths,
                           HELD "latency=100 rounds=1 sample_words=1");
    wid_scanpaths_free(paths);
}
