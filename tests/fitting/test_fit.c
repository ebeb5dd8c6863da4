#include "acuity/fixtures.h"
#include "fitting/acuity/trials.h"
#include "stats/intervals.h"

enum { FIRST_ASYMMETRIC_ROW = 4 }; /* among the parameters, without fitted terms */

static wid_trials *experiment_of(const char *truth, const char *design, const char *reading) {
    wid_lexicon *lexicon = random_lexicon(1, (int[]){5, 7, 0}, 40);
    wid_acuity *model = model_of(truth);
    wid_trials *trials =
        trials_of(simulated(model, lexicon, words_of(lexicon), design), lexicon, reading);
    wid_acuity_free(model);
    wid_lexicon_free(lexicon);
    return trials;
}

static wid_table *fit_text(const char *words, const char *text, const char *settings,
                           const char *name) {
    wid_lexicon *lexicon = lexicon_of(words);
    wid_trials *trials = trials_of(sheet_of(text), lexicon, "");
    wid_table *table = fit_table(trials, settings, name);
    wid_trials_free(trials);
    wid_lexicon_free(lexicon);
    return table;
}

static void assert_near_truth(const wid_table *table, int64_t first, const double *truth,
                              int count) {
    for (int i = 0; i < count; i++) {
        double error = wid_table_number(table, "se", first + i);
        ck_assert_double_lt(error, 0.3);
        ck_assert_double_eq_tol(wid_table_number(table, "estimate", first + i), truth[i],
                                3.5 * error);
        ck_assert_double_eq_tol(wid_table_number(table, "robust_se", first + i) / error, 1.05,
                                0.35);
    }
}

REPEATED_TEST(fits_recover_the_truth_and_the_bootstrap_their_errors, 3) {
    const char *settings[] = {
        "bootstrap=200 bootstrap_model=gaussian-asymmetric",
        "bootstrap=200 bootstrap_model=gaussian-asymmetric outcome=response resample=subjects",
        "bootstrap=200 bootstrap_model=gaussian-asymmetric resample=words"};
    wid_trials *trials = experiment_of("peak=2", "subjects=140", "");
    wid_table *table = fit_table(trials, settings[_i], "parameters");
    assert_near_truth(table, FIRST_ASYMMETRIC_ROW, (double[]){2, 2.4, 3.7, 0.8, 0.4}, 5);
    for (int row = FIRST_ASYMMETRIC_ROW; row < FIRST_ASYMMETRIC_ROW + 5; row++) {
        double error = wid_table_number(table, "se", row);
        ck_assert_double_eq_tol(wid_table_number(table, "bootstrap_se", row) / error, 1, 0.35);
        ck_assert_double_eq_tol(wid_table_number(table, "bootstrap_low", row),
                                wid_table_number(table, "low", row), error);
    }
    ck_assert_double_nan(wid_table_number(table, "bootstrap_se", 0));
    wid_table_free(table);
    wid_trials_free(trials);
}
END_TEST

TEST(the_extra_terms_are_recovered) {
    wid_trials *trials = experiment_of("sigma=3 lapse=0.1 frequency_exponent=0.5 gaze_offset=0.4",
                                       "subjects=140", "");
    wid_table *table =
        fit_table(trials, "fit_lapse=1 fit_frequency_exponent=1 fit_gaze_offset=1", "parameters");
    assert_near_truth(table, 0, (double[]){3, 3, 0.8, 0.4, 0.1, 0.5, 0.4}, 7);
    ck_assert_int_eq(note_tally(table, "fractional"), 1);
    wid_table_free(table);
    table = fit_table(trials, "lapse=0.1 frequency_exponent=0.5 gaze_offset=0.4", "parameters");
    assert_near_truth(table, 0, (double[]){3, 3, 0.8, 0.4}, 4);
    wid_table_free(table);
    wid_trials_free(trials);
}
END_TEST

TEST(the_tables_agree_with_each_other) {
    wid_trials *trials = experiment_of("peak=2", "subjects=140", "");
    wid_table *models = fit_table(trials, "", "models"), *tests = fit_table(trials, "", "tests");
    const double sizes[] = {4, 5, 9, 15};
    double values[4];
    for (int i = 0; i < 4; i++) {
        values[i] = wid_table_number(models, "log_likelihood", i);
        ck_assert_double_eq(wid_table_number(models, "parameters", i), sizes[i]);
        ck_assert_double_eq(wid_table_number(models, "df", i), sizes[i]);
        ck_assert_double_eq_tol(wid_table_number(models, "bic", i) -
                                    wid_table_number(models, "aic", i),
                                sizes[i] * (log((double)trials->rows.count) - 2), 1e-9);
    }
    ck_assert_str_eq(wid_table_text(tests, "method", 0), "robust");
    ck_assert_double_lt(wid_table_number(tests, "p", 0), 1e-4);
    ck_assert_double_eq(wid_table_number(tests, "df", 1), 6);
    ck_assert_double_eq_tol(wid_table_number(tests, "p", 5),
                            chi_square_tail(2 * (values[3] - values[1]), 10), 1e-12);
    wid_table *curves = fit_table(trials, "", "curves"),
              *parameters = fit_table(trials, "", "parameters");
    ck_assert_double_eq(wid_table_number(curves, "rate", 24),
                        wid_table_number(parameters, "estimate", 0));
    ck_assert_double_eq(wid_table_number(curves, "se", 24), wid_table_number(parameters, "se", 0));
    wid_table *accuracy = fit_table(trials, "", "accuracy");
    for (int row = 12; row < 24; row++)
        ck_assert_double_eq_tol(wid_table_number(accuracy, "predicted", row),
                                wid_table_number(accuracy, "observed", row), 0.05);
    wid_table *all[] = {models, tests, curves, parameters, accuracy};
    for (int i = 0; i < 5; i++)
        wid_table_free(all[i]);
    wid_trials_free(trials);
}
END_TEST

TEST(replicates_depend_on_neither_threads_nor_parts) {
    wid_trials *trials = experiment_of("peak=2", "subjects=20", "");
    wid_table *whole =
        fit_table(trials, "bootstrap_model=free-symmetric bootstrap=9 threads=1", "replicates");
    wid_table *part =
        fit_table(trials, "bootstrap_model=free-symmetric bootstrap=5 threads=3 first_replicate=4",
                  "replicates");
    assert_rows_equal(part, whole, 36);
    ck_assert_double_ne(wid_table_number(whole, "estimate", 0),
                        wid_table_number(whole, "estimate", 9));
    wid_table_free(whole);
    wid_table_free(part);
    wid_trials_free(trials);
}
END_TEST

TEST(a_group_is_fitted_as_it_would_be_alone) {
    wid_trials *both = experiment_of("peak=1.5", "subjects=2", "per=subject");
    wid_trials *second = experiment_of("peak=1.5", "subjects=2", "where=subject=2");
    wid_table *alone = fit_table(second, "", "models"),
              *together = fit_table(both, "bootstrap=2", "models");
    assert_rows_equal(alone, together, 4);
    ck_assert_str_eq(wid_table_text(together, "group", 4), "2");
    wid_fit *fit = NULL;
    wid_acuity *model = NULL;
    ASSERT_FAILS(wid_fit_run(both, NULL, test_options("bootstrap=2 resample=subjects"), &fit, ERR),
                 WID_ERROR_INPUT, "two or more subjects");
    ASSERT_OK(wid_fit_run(both, NULL, NULL, &fit, ERR));
    wid_trials_free(both);
    ASSERT_FAILS(wid_fit_model(fit, NULL, NULL, &model, ERR), WID_ERROR_ARGUMENT, "must be named");
    ASSERT_FAILS(wid_fit_model(fit, NULL, "3", &model, ERR), WID_ERROR_ARGUMENT, "no group");
    ASSERT_FAILS(wid_fit_model(fit, "cubic", "2", &model, ERR), WID_ERROR_ARGUMENT,
                 "free-symmetric");
    ASSERT_FAILS(wid_fit_table(fit, "replicates", &alone, ERR), WID_ERROR_ARGUMENT, "`bootstrap`");
    wid_fit_free(fit);
    wid_table_free(alone);
    wid_table_free(together);
    wid_trials_free(second);
}
END_TEST

TEST(exposures_in_milliseconds_give_rates_at_their_median) {
    wid_trials *trials = experiment_of("peak=2", "subjects=20", "");
    wid_table *plain = fit_table(trials, "", "parameters");
    trials->has_exposures = true;
    for (size_t i = 0; i < trials->rows.count; i++)
        trials->rows.items[i].exposure = 50;
    wid_table *timed = fit_table(trials, "", "parameters"),
              *halved = fit_table(trials, "unit_exposure=25", "parameters");
    assert_rows_equal(plain, timed, 0);
    ck_assert_int_eq(note_tally(timed, "exposure of 50"), 0);
    ck_assert_double_eq_tol(2 * wid_table_number(halved, "estimate", 0),
                            wid_table_number(plain, "estimate", 0), 1e-4);
    wid_table_free(plain);
    wid_table_free(timed);
    wid_table_free(halved);
    wid_trials_free(trials);
}
END_TEST

#define CAT_CUT "word,frequency\ncat,1\ncut,1\nhorse,1\n"
#define HEADER "word,fixation,correct\n"

/* The words differ only in the middle letter, which is seen at three eccentricities. */
#define MIDDLE_LETTER(at_right)                                                                    \
    HEADER "cat,1,1\ncat,1,1\ncut,1,0\ncat,2,1\ncut,2,1\ncut,2,1\ncat,2,1\ncat,2,0\ncut,3,1\ncut," \
           "3,1\n"                                                                                 \
           "cat,3,1\ncat,3," at_right "\nhorse,2,1\n"

TEST(what_the_words_cannot_show_is_undetermined) {
    wid_table *models = fit_text(CAT_CUT, MIDDLE_LETTER("0"), "", "models");
    wid_table *found = fit_text(CAT_CUT, MIDDLE_LETTER("0"), "", "parameters");
    for (int i = 0; i < 4; i++)
        ck_assert_double_eq(wid_table_number(models, "df", i), 2 + i % 2);
    ck_assert_int_eq(note_tally(models, "no competitors"), 1);
    ck_assert_double_eq_tol(wid_table_number(found, "estimate", 4), log(4), 1e-4);
    ck_assert_double_eq_tol(wid_table_number(found, "se", 4), sqrt(1 + 0.25), 1e-4);
    ck_assert_double_eq_tol(wid_table_number(found, "estimate", 6), sqrt(0.5 / log(2)), 1e-3);
    ck_assert_str_eq(wid_table_text(found, "status", 7), "undetermined");
    ck_assert_double_nan(wid_table_number(found, "estimate", 7));
    wid_table_free(models);
    wid_table_free(found);
}
END_TEST

TEST(a_parameter_that_runs_to_infinity_is_undetermined) {
    wid_table *found = fit_text(CAT_CUT, MIDDLE_LETTER("1"), "bootstrap=20", "parameters");
    const char *rows[][2] = {{"rate_left_1", "undetermined"}, {"rate_0", "ok"}};
    for (int i = 0; i < 2; i++) {
        ck_assert_str_eq(wid_table_text(found, "parameter", 15 + i), rows[i][0]);
        ck_assert_str_eq(wid_table_text(found, "status", 15 + i), rows[i][1]);
    }
    ck_assert_str_eq(wid_table_text(found, "status", 5), "undetermined"); /* sigma_left */
    ck_assert_int_gt(note_tally(found, "left a parameter undetermined"), 0);
    wid_table_free(found);
}
END_TEST

REPEATED_TEST(responses_converge_where_few_words_reach_far, 4) {
    wid_lexicon *lexicon = random_lexicon(_i, (int[]){5, 7, 16, 0}, 8);
    wid_acuity *model = model_of("");
    wid_trials *trials =
        trials_of(simulated(model, lexicon, words_of(lexicon), "subjects=30"), lexicon, "");
    wid_table *table = fit_table(trials, "outcome=response", "models");
    ck_assert_int_eq(note_tally(table, "did not converge"), -1);
    wid_table_free(table);
    wid_trials_free(trials);
    wid_acuity_free(model);
    wid_lexicon_free(lexicon);
}
END_TEST

REPEATED_TEST(a_fit_without_estimates_says_why, 4) {
    const char *cases[][4] = {
        {HEADER "cat,1,1\ncut,2,1\n", "", "all_correct", "every answer is right"},
        {HEADER "cat,1,0\ncut,2,0\n", "", "all_wrong", "every answer is wrong"},
        {HEADER "cat,2,1\ncut,2,0\n", "", "one_fixation", "single fixation"},
        {MIDDLE_LETTER("0"), "iterations=1", "not_converged", "did not converge"}};
    const char *shown[][2] = {{"models", "log_likelihood"},
                              {"parameters", "estimate"},
                              {"tests", "p"},
                              {"curves", "rate"},
                              {"accuracy", "predicted"}};
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        wid_table *table = fit_text(CAT_CUT, cases[_i][0], cases[_i][1], shown[i][0]);
        ck_assert_double_nan(wid_table_number(table, shown[i][1], 0));
        ck_assert_int_gt(note_tally(table, cases[_i][3]), 0);
        ck_assert_pstr_eq(wid_table_text(table, "status", 0), i < 2 ? cases[_i][2] : NULL);
        wid_table_free(table);
    }
}
END_TEST

typedef struct {
    wid_trials *trials;
    wid_table *confusion;
} fit_inputs;

static wid_status fit_everything(void *subject, wid_options *options, wid_error **error) {
    const fit_inputs *given = subject;
    const char *names[] = {"models", "parameters", "tests", "curves", "accuracy", "replicates"};
    wid_fit *fit = NULL;
    wid_acuity *model = NULL;
    TRY(wid_fit_run(given->trials, given->confusion, options, &fit, error));
    wid_status status = wid_fit_model(fit, "free-symmetric", NULL, &model, error);
    for (size_t i = 0; i < COUNT_OF(names) && status == WID_OK; i++) {
        wid_table *table = NULL;
        status = wid_fit_table(fit, names[i], &table, error);
        wid_table_free(table);
    }
    wid_acuity_free(model);
    wid_fit_free(fit);
    return status;
}

TEST(fits_survive_faults) {
    wid_lexicon *lexicon = lexicon_of(CAT_CUT);
    fit_inputs given = {trials_of(sheet_of(MIDDLE_LETTER("0")), lexicon, ""),
                        sheet_of(CONFUSION_TEXT)};
    assert_survives_faults(fit_everything, &given,
                           "bootstrap=2 bootstrap_model=free-symmetric threads=1");
    ASSERT_FAILS(fit_everything(&given, test_options("outcome=response"), ERR), WID_ERROR_INPUT,
                 "no column `response`");
    wid_trials_free(given.trials);
    given.trials = trials_of(sheet_of(HEADER "horse,1,1\n"), lexicon, "");
    ASSERT_FAILS(fit_everything(&given, NULL, ERR), WID_ERROR_INPUT, "no stimulus has competitors");
    wid_trials_free(given.trials);
    wid_table_free(given.confusion);
    wid_lexicon_free(lexicon);
}
END_TEST
