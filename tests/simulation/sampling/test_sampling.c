/* With two candidates that differ in letters of total precision t, the log odds of the one shown
 * are normal with mean t and variance 2 t around their prior, which gives exact expectations. */
#include "base/memory.h"
#include "stats/intervals.h"
#include "support/support.h"

#include <math.h>

typedef struct {
    wid_acuity *model;
    wid_lexicon *lexicon;
    wid_table *list;
} setting;

static const char *const long_word = "donaudampfschifffahrtskapitaen";

/* Rates at the eccentricities -2 to 2, without bonuses. */
static setting open_setting(const char *terms, const char *const *words, int64_t count) {
    const double rates[] = {-1, 0.25, 1, 0.5, 0.125};
    const char *lexicon[] = {"cat", "cut", "ox", "of", long_word, "donaudampfschifffahrtskapitaes"};
    const double frequencies[] = {1, 3, 2, 2, 1, 1e15};
    wid_options *options = test_options(terms);
    setting made = {0};
    ASSERT_OK(wid_options_set_real(options, "bonus_left", 0, ERR));
    ASSERT_OK(wid_options_set_real(options, "bonus_right", 0, ERR));
    ASSERT_OK(wid_acuity_from_rates(rates, 5, options, &made.model, ERR));
    ASSERT_OK(wid_lexicon_from_arrays(lexicon, frequencies, 6, NULL, &made.lexicon, ERR));
    if (words) {
        ASSERT_OK(wid_table_new(count, &made.list, ERR));
        ASSERT_OK(wid_table_add_text(made.list, "word", words, ERR));
    }
    return made;
}

static void close_setting(setting made) {
    wid_acuity_free(made.model);
    wid_lexicon_free(made.lexicon);
    wid_table_free(made.list);
}

/* Closes the setting, before the table is made. */
static wid_table *sample(setting made, const char *settings, const char *name) {
    wid_sampling *run = NULL;
    wid_table *table = NULL;
    ASSERT_OK(
        wid_sampling_run(made.model, made.lexicon, made.list, test_options(settings), &run, ERR));
    close_setting(made);
    ASSERT_OK(wid_sampling_table(run, name, &table, ERR));
    wid_sampling_free(run);
    return table;
}

static wid_table *sample_word(const char *word, const char *terms, const char *settings,
                              const char *name) {
    return sample(open_setting(terms, &word, 1), settings, name);
}

static double expected_best(double log_odds, double precision) {
    return erfc(-(log_odds + precision) / (2 * sqrt(precision))) / 2;
}

static double expected_matching(double log_odds, double precision) {
    double sum = 0, weights = 0;
    for (int i = -800; i <= 800; i++) {
        double z = i / 100.0, weight = exp(-z * z / 2);
        sum += weight / (1 + exp(-(log_odds + precision + sqrt(2 * precision) * z)));
        weights += weight;
    }
    return sum / weights;
}

static moments moments_of(const wid_table *table, const char *name) {
    moments values = {0};
    for (int64_t row = 0; row < wid_table_row_count(table); row++)
        moments_add(&values, wid_table_number(table, name, row));
    return values;
}

static double mean_of(wid_table *table, const char *name) {
    double mean = moments_of(table, name).mean;
    wid_table_free(table);
    return mean;
}

TEST(accuracy_after_an_exposure_is_that_of_the_normal_integral) {
    wid_table *table = sample_word("cat", "", "exposure=1.5 trials=20000", "words");
    const double rate_of_a[] = {0.5, 1, 0.25};
    for (int row = 0; row < 3; row++) {
        double precision = 2 * 1.5 * rate_of_a[row], best = expected_best(-log(3), precision);
        double error = sqrt(best * (1 - best) / 20000);
        ck_assert_double_eq_tol(wid_table_number(table, "accuracy_best", row), best, 4 * error);
        ck_assert_double_eq_tol(wid_table_number(table, "accuracy_best_se", row), error, 1e-4);
        ck_assert_double_eq_tol(wid_table_number(table, "accuracy_matching", row),
                                expected_matching(-log(3), precision),
                                4 * wid_table_number(table, "accuracy_matching_se", row));
    }
    wid_table_free(table);
}
END_TEST

TEST(single_trials_follow_the_response_rule) {
    wid_table *drawn = sample_word("cut", "", "fixation=1 trials=20000", "trials");
    wid_table *best =
        sample_word("cut", "", "fixation=1 trials=20000 response_rule=best", "trials");
    ck_assert_double_eq_tol(mean_of(drawn, "correct"), expected_matching(log(3), 1), 0.012);
    ck_assert_double_eq_tol(mean_of(best, "correct"), expected_best(log(3), 1), 0.008);
}
END_TEST

TEST(the_models_lapses_exponent_and_gaze_offset_apply) {
    const char *terms = "lapse=0.3 frequency_exponent=-0.5 gaze_offset=1";
    const char *settings = "fixation=1 trials=20000";
    double expected = 0.7 * expected_matching(log(3) / 2, 2) + 0.3 / 2;
    ck_assert_double_eq_tol(mean_of(sample_word("cat", terms, settings, "trials"), "correct"),
                            expected, 0.013);
    ck_assert_double_eq_tol(
        mean_of(sample_word("cat", terms, settings, "words"), "accuracy_matching"), expected,
        0.006);
}
END_TEST

TEST(a_negative_rate_shows_nothing_and_ties_are_drawn) {
    wid_table *table = sample_word("ox", "", "fixation=4 trials=4000", "words");
    ck_assert(wid_table_number(table, "accuracy_matching", 0) == 0.5);
    ck_assert_double_eq_tol(mean_of(table, "accuracy_best"), 0.5, 0.03);
}
END_TEST

TEST(the_longest_exposure_identifies_a_rare_long_word) {
    wid_table *table = sample_word(long_word, "", "fixation=29 exposure=1e6", "trials");
    ck_assert(moments_of(table, "posterior").mean == 1);
    ck_assert(mean_of(table, "correct") == 1);
}
END_TEST

/* Wald's test between bounds of log odds b, with drift 2 and variance 4. Checking in steps moves
 * each bound out by 0.5826 SDs of a step (Siegmund's correction). */
TEST(times_and_errors_are_those_of_the_sequential_test) {
    wid_table *table =
        sample_word("ox", "", "fixation=2 threshold=0.9 time_step=0.02 trials=20000", "words");
    double bound = log(9) + 0.5826 * sqrt(4 * 0.02), errors = 1 / (1 + exp(bound));
    ck_assert_double_eq_tol(wid_table_number(table, "error_rate", 0), errors, 0.008);
    ck_assert_double_eq_tol(wid_table_number(table, "accuracy", 0), 1 - errors, 0.008);
    ck_assert_double_eq_tol(wid_table_number(table, "mean_time", 0), bound / 2 * tanh(bound / 2),
                            4 * wid_table_number(table, "mean_time_se", 0));
    ck_assert(mean_of(table, "timeout_rate") == 0);
}
END_TEST

TEST(summaries_are_those_of_the_single_trials) {
    enum { TRIALS = 500 };
    const char *settings = "centre=1 threshold=0.9 time_limit=1.5 trials=500";
    wid_table *trials = sample_word("cat", "", settings, "trials");
    wid_table *words = sample_word("cat", "", settings, "words");
    double times[TRIALS];
    moments right = {0};
    for (int row = 0; row < TRIALS; row++) {
        bool timed_out = wid_table_number(trials, "timed_out", row) == 1;
        ck_assert(timed_out == !wid_table_text(trials, "response", row));
        ck_assert(!timed_out || wid_table_number(trials, "time", row) == 1.5);
        if (wid_table_number(trials, "correct", row) == 0)
            continue;
        ck_assert_double_ge(wid_table_number(trials, "posterior", row), 0.9);
        times[(size_t)right.count] = wid_table_number(trials, "time", row);
        moments_add(&right, wid_table_number(trials, "time", row));
    }
    size_t count = (size_t)right.count;
    sort_reals(times, count);
    ck_assert(wid_table_number(words, "fixation", 0) == 2);
    ck_assert(wid_table_number(words, "time_q10", 0) == percentile(times, count, 0.1));
    ck_assert(wid_table_number(words, "median_time", 0) == percentile(times, count, 0.5));
    ck_assert(wid_table_number(words, "time_q90", 0) == percentile(times, count, 0.9));
    ck_assert(wid_table_number(words, "sd_time", 0) == moments_sd(right));
    ck_assert_double_eq_tol(wid_table_number(words, "mean_time_se", 0),
                            moments_sd(right) / sqrt(right.count), 1e-4);
    double timeouts = mean_of(words, "timeout_rate");
    ck_assert_double_gt(timeouts, 0.1);
    ck_assert_double_eq_tol(mean_of(trials, "timed_out"), timeouts, 1e-12);
}
END_TEST

TEST(the_error_of_a_mean_over_words_leaves_out_their_differences) {
    const char *words[] = {"cut", "ox", "cat"};
    wid_table *each = sample(open_setting("", words, 3), "fixation=1", "words");
    wid_table *all = sample(open_setting("", words, 3), "fixation=1", "fixations");
    ck_assert_int_eq(wid_table_row_count(all), 2);
    ck_assert(wid_table_number(all, "trials", 1) == 200);
    ck_assert_double_eq_tol(2 * wid_table_number(all, "accuracy_best", 1),
                            wid_table_number(each, "accuracy_best", 0) +
                                wid_table_number(each, "accuracy_best", 2),
                            1e-12);
    ck_assert_double_eq_tol(2 * wid_table_number(all, "accuracy_best_se", 1),
                            hypot(wid_table_number(each, "accuracy_best_se", 0),
                                  wid_table_number(each, "accuracy_best_se", 2)),
                            1e-12);
    wid_table_free(each);
    wid_table_free(all);
}
END_TEST

TEST(an_unknown_word_joins_with_the_least_frequency) {
    const char *words[] = {"cœt", "cat", "CŒT"};
    wid_table *table = sample(open_setting("", words, 3), "exposure=0 centre=1", "words");
    ck_assert_int_eq(wid_table_row_count(table), 2);
    ck_assert_int_eq(wid_table_note_count(table), 2);
    ck_assert(wid_table_number(table, "unknown", 0) == 1);
    ck_assert(wid_table_number(table, "unknown", 1) == 0);
    ck_assert_double_eq_tol(mean_of(table, "accuracy_matching"), 0.2, 1e-12);
}
END_TEST

TEST(threads_and_parts_change_no_trial) {
    wid_table *whole =
        sample(open_setting("", NULL, 0), "threshold=0.8 centre=1 threads=1", "trials");
    wid_table *part = sample_word(
        "of", "", "threshold=0.8 centre=1 threads=3 first_trial=30 trials=70", "trials");
    wid_table *other = sample_word("of", "", "threshold=0.8 centre=1 seed=2", "trials");
    for (int64_t trial = 30; trial < 100; trial++) {
        double posterior = wid_table_number(whole, "posterior", 6 * trial);
        ck_assert(wid_table_number(part, "trial", trial - 30) == (double)trial);
        ck_assert(wid_table_number(part, "posterior", trial - 30) == posterior);
        ck_assert(wid_table_number(other, "posterior", trial) != posterior);
    }
    wid_table_free(whole);
    wid_table_free(part);
    wid_table_free(other);
}
END_TEST

static wid_status sampling_job(void *subject, wid_options *options, wid_error **error) {
    const setting *made = subject;
    const char *names[] = {"words", "fixations", "trials"};
    wid_sampling *run = NULL;
    wid_status status =
        wid_sampling_run(made->model, made->lexicon, made->list, options, &run, error);
    for (size_t i = 0; status == WID_OK && i < COUNT_OF(names); i++) {
        wid_table *table = NULL;
        status = wid_sampling_table(run, names[i], &table, error);
        wid_table_free(table);
    }
    wid_sampling_free(run);
    return status;
}

TEST(what_cannot_be_run_is_refused) {
    setting made = open_setting("", NULL, 0);
    wid_table *table = NULL;
    ASSERT_FAILS(sampling_job(&made, test_options("threshold=0.9 exposure=2"), ERR),
                 WID_ERROR_ARGUMENT, "exclude each other");
    ASSERT_FAILS(sampling_job(&made, test_options("centre=1 fixation=2"), ERR), WID_ERROR_ARGUMENT,
                 "exclude each other");
    ASSERT_FAILS(sampling_job(&made, test_options("threshold=0.9 time_limit=0.01"), ERR),
                 WID_ERROR_ARGUMENT, "time_limit");
    ASSERT_FAILS(sampling_job(&made, test_options("time_step=0.01"), ERR), WID_ERROR_ARGUMENT,
                 "only with the option `threshold`");
    ASSERT_FAILS(sampling_job(&made, test_options("trials=1000000000"), ERR), WID_ERROR_LIMIT,
                 "first_trial");
    ASSERT_FAILS(sampling_job(&(setting){0}, NULL, ERR), WID_ERROR_ARGUMENT, "model");
    ASSERT_FAILS(wid_sampling_table(NULL, "words", &table, ERR), WID_ERROR_ARGUMENT, "sampling");
    close_setting(made);
}
END_TEST

REPEATED_TEST(sampling_survives_faults, 2) {
    const char *words[] = {"cot", "ox", "ox", "not one"};
    setting made = open_setting("", words, 4);
    assert_survives_faults(sampling_job, &made, _i ? "trials=3 threshold=0.7" : "trials=3");
    close_setting(made);
}
END_TEST
