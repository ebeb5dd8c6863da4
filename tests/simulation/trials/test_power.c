#include "acuity/fixtures.h"
#include "reference/acuity.h"

#define FEW_WORDS "word,frequency\ncat,1\ncut,4\nbut,2\nbit,1\nox,1\n"

TEST(simulated_responses_follow_the_model) {
    enum { TRIALS = 40000 };
    wid_lexicon *lexicon = lexicon_of(FEW_WORDS);
    wid_acuity *model = model_of("peak=1 lapse=0.2");
    wid_table *trials = simulated(model, lexicon, sheet_of("word,fixation,exposure\ncat,2.5,1.5\n"),
                                  "subjects=40000");
    const char *words[] = {"cat", "cut", "but", "bit"};
    for (int i = 0; i < 4; i++) {
        double count = 0, p = literal_response_probability(
                              model, lexicon, (presentation){"cat", 2.5, 1.5}, words[i]);
        for (int64_t row = 0; row < TRIALS; row++)
            count += strcmp(wid_table_text(trials, "response", row), words[i]) == 0;
        ck_assert_double_eq_tol(count / TRIALS, p, 4 * sqrt(p * (1 - p) / TRIALS));
    }
    wid_table_free(trials);
    wid_acuity_free(model);
    wid_lexicon_free(lexicon);
}
END_TEST

TEST(fixations_rotate_and_threads_change_nothing) {
    wid_lexicon *lexicon = lexicon_of(FEW_WORDS);
    wid_acuity *model = confusing(model_of("peak=0.5"));
    wid_table *one = simulated(model, lexicon, sheet_of("cat\nox\ncut\n"), "subjects=30 threads=1");
    wid_table *three =
        simulated(model, lexicon, sheet_of("cat\nox\ncut\n"), "subjects=30 threads=3");
    const double fixations[] = {1, 1, 2, 2, 2, 3, 3, 1, 1};
    for (int row = 0; row < 9; row++)
        ck_assert_double_eq(wid_table_number(one, "fixation", row), fixations[row]);
    ck_assert_str_eq(wid_table_text(one, "response", 1), "ox");
    ck_assert_str_eq(wid_table_text(one, "subject", 89), "30");
    assert_rows_equal(one, three, 0);
    wid_table_free(one);
    wid_table_free(three);
    wid_acuity_free(model);
    wid_lexicon_free(lexicon);
}
END_TEST

/* The settings describe both the readers and the analysis. */
static wid_table *power_table(const char *settings, const char *name) {
    wid_lexicon *lexicon = random_lexicon(1, (int[]){5, 0}, 120);
    wid_acuity *model = model_of(settings);
    wid_table *design = words_of(lexicon), *table = NULL;
    wid_power *power = NULL;
    ASSERT_OK(wid_power_run(model, lexicon, design, test_options(settings), &power, ERR));
    wid_table_free(design);
    wid_acuity_free(model);
    wid_lexicon_free(lexicon);
    ASSERT_OK(wid_power_table(power, name, &table, ERR));
    wid_power_free(power);
    return table;
}

TEST(estimates_centre_on_the_truth_and_intervals_cover_it) {
    wid_table *table =
        power_table("sigma_left=1.5 sigma_right=2 subjects=40 experiments=400", "parameters");
    ck_assert_int_eq(wid_table_row_count(table), 5);
    for (int row = 0; row < 5; row++) {
        double sd = wid_table_number(table, "sd", row);
        ck_assert_double_eq_tol(wid_table_number(table, "mean", row),
                                wid_table_number(table, "truth", row), 0.25 * sd);
        ck_assert_double_eq_tol(wid_table_number(table, "mean_se", row) / sd, 1, 0.12);
        ck_assert_double_eq_tol(wid_table_number(table, "coverage", row), 0.95, 0.035);
    }
    wid_table_free(table);
}
END_TEST

TEST(only_the_robust_test_keeps_its_size_when_words_vary) {
    wid_table *plain = power_table("sigma=2 experiments=400", "summary");
    wid_table *varied = power_table("sigma=2 experiments=400 word_sd=1 subject_sd=0.5", "summary");
    wid_table *sided = power_table("sigma_left=1.5 sigma_right=3 experiments=20", "summary");
    for (int method = 0; method < 2; method++) {
        ck_assert_double_eq_tol(wid_table_number(plain, "power", method), 0.05, 0.03);
        ck_assert_double_eq(wid_table_number(sided, "power", method), 1);
    }
    ck_assert_double_lt(wid_table_number(varied, "power", 0), 0.1);
    ck_assert_double_gt(wid_table_number(varied, "power", 1), 0.15);
    wid_table_free(plain);
    wid_table_free(varied);
    wid_table_free(sided);
}
END_TEST

TEST(experiments_depend_on_neither_threads_nor_parts) {
    wid_table *whole =
        power_table("fit_frequency_exponent=1 experiments=7 threads=1", "experiments");
    wid_table *part = power_table(
        "fit_frequency_exponent=1 experiments=4 threads=3 first_replicate=3", "experiments");
    assert_rows_equal(part, whole, 3);
    ck_assert_double_eq_tol(wid_table_number(part, "frequency_exponent", 0), 1, 0.2);
    wid_table_free(whole);
    wid_table_free(part);
}
END_TEST

typedef struct {
    wid_acuity *model;
    wid_lexicon *lexicon;
    wid_table *design;
} setting;

static wid_status simulate_everything(void *subject, wid_options *options, wid_error **error) {
    const setting *made = subject;
    const char *names[] = {"summary", "parameters", "experiments"};
    wid_table *table = NULL;
    wid_power *power = NULL;
    TRY(wid_simulate_trials(made->model, made->lexicon, made->design, options, &table, error));
    wid_table_free(table);
    wid_status status =
        wid_power_run(made->model, made->lexicon, made->design, options, &power, error);
    for (int i = 0; i < 3 && status == WID_OK; i++) {
        status = wid_power_table(power, names[i], &table, error);
        wid_table_free(status == WID_OK ? table : NULL);
    }
    wid_power_free(power);
    return status;
}

TEST(simulations_survive_faults_and_refuse_odd_designs) {
    setting made = {NULL, lexicon_of(FEW_WORDS), sheet_of("word\ncat\ncut\nbit\nbut\nbat\ncot\n")};
    ASSERT_OK(wid_acuity_from_rates((double[]){1, 2, 1}, 3, NULL, &made.model, ERR));
    assert_survives_faults(simulate_everything, &made, "experiments=1 threads=1");
    ASSERT_FAILS(simulate_everything(&made, test_options("subjects=1000000"), ERR), WID_ERROR_LIMIT,
                 "limit");
    wid_table_free(made.design);
    made.design = sheet_of("subject,word\n1,cat\n");
    ASSERT_FAILS(simulate_everything(&made, NULL, ERR), WID_ERROR_INPUT, "`fixation`");
    wid_table_free(made.design);
    made.design = sheet_of("subject,word,fixation\n1,cat,1\n");
    ASSERT_FAILS(simulate_everything(&made, test_options("subjects=3"), ERR), WID_ERROR_ARGUMENT,
                 "`subjects`");
    wid_table_free(made.design);
    wid_lexicon_free(made.lexicon);
    wid_acuity_free(made.model);
}
END_TEST
