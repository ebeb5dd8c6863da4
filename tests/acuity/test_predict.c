#include "acuity/fixtures.h"
#include "reference/acuity.h"

static wid_table *predicted(const wid_acuity *model, const wid_lexicon *lexicon, const char *words,
                            const char *name, const char *settings) {
    wid_table *list = words ? sheet_of(words) : NULL, *table = NULL;
    ASSERT_OK(wid_acuity_predict(model, lexicon, list, name, test_options(settings), &table, ERR));
    wid_table_free(list);
    return table;
}

REPEATED_TEST(predictions_equal_the_literal_sums, 4) {
    wid_lexicon *lexicon = random_lexicon(_i, (int[]){1, 5, 10, 11, 30, 0}, _i & 2 ? 6 : 45);
    wid_acuity *model =
        model_of("peak=1 lapse=0.05 frequency_exponent=0.8 gaze_offset=-0.2 unit_exposure=50");
    model = _i & 1 ? confusing(model) : model;
    wid_table *table =
        predicted(model, lexicon, NULL, _i & 2 ? "responses" : "words", "exposure=75 threads=3");
    ck_assert_int_gt(wid_table_row_count(table), 1000);
    for (int64_t row = 0; row < wid_table_row_count(table); row += 7) {
        presentation shown = {wid_table_text(table, "word", row),
                              wid_table_number(table, "fixation", row), 1.5};
        const char *response = _i & 2 ? wid_table_text(table, "response", row) : shown.word;
        ck_assert_double_eq_tol(wid_table_number(table, _i & 2 ? "probability" : "accuracy", row),
                                literal_response_probability(model, lexicon, shown, response),
                                1e-13);
    }
    wid_table_free(table);
    wid_acuity_free(model);
    wid_lexicon_free(lexicon);
}
END_TEST

TEST(the_best_position_is_where_the_competitors_differ) {
    wid_lexicon *lexicon = lexicon_of("word,frequency\nbread,1\nbreak,3\nlake,1\nlime,1\nox,1\n");
    wid_acuity *model = model_of("sigma=2 bonus_left=0 bonus_right=0");
    wid_table *best = predicted(model, lexicon, "word\nbread\nlake\nox\ncot\n", "best", "");
    ck_assert_double_eq(wid_table_number(best, "from_centre", 0), 2);
    ck_assert_double_eq_tol(wid_table_number(best, "accuracy", 0), 1 / (1 + 3 * exp(-3)), 1e-14);
    ck_assert_double_eq(wid_table_number(best, "fixation", 1), 2.5);
    ck_assert_double_nan(wid_table_number(best, "fixation", 2));
    ck_assert_double_eq(wid_table_number(best, "unknown", 3), 1);
    wid_table *means = predicted(model, lexicon, "word\nbread\nbreak\n", "fixations", "fixation=5");
    double rare = 1 / (1 + 3 * exp(-3)), common = 1 / (1 + exp(-3) / 3);
    ck_assert_double_eq_tol(wid_table_number(means, "accuracy", 0), (rare + common) / 2, 1e-14);
    ck_assert_double_eq_tol(wid_table_number(means, "weighted_accuracy", 0),
                            (rare + 3 * common) / 4, 1e-14);
    wid_table *answers =
        predicted(model, lexicon, "word\nbread\n", "responses", "fixation=1 most_responses=1");
    ck_assert_int_eq(wid_table_row_count(answers), 1);
    ck_assert_str_eq(wid_table_text(answers, "response", 0), "break");
    ASSERT_FAILS(
        wid_acuity_predict(model, lexicon, NULL, "best", test_options("fixation=1"), &best, ERR),
        WID_ERROR_ARGUMENT, "`fixation`");
    wid_table_free(best);
    wid_table_free(means);
    wid_table_free(answers);
    wid_acuity_free(model);
    wid_lexicon_free(lexicon);
}
END_TEST

typedef struct {
    wid_acuity *model;
    wid_lexicon *lexicon;
    wid_trials *trials;
} setting;

static void close_setting(setting made) {
    wid_acuity_free(made.model);
    wid_lexicon_free(made.lexicon);
    wid_trials_free(made.trials);
}

static setting small_setting(void) {
    setting made = {model_of(""),
                    lexicon_of("word,frequency\ncat,1\ncut,2\nunmistakable,1\nunmistakably,1\n"),
                    NULL};
    made.trials = trials_of(
        sheet_of(
            "word,fixation,response\ncut,1,cut\ncat,1.1,cut\ncat,0.9,cat\ncat,1,\ncat,3,cat\n"),
        made.lexicon, "");
    return made;
}

TEST(observed_accuracy_stands_beside_the_predicted) {
    setting made = small_setting();
    wid_table *table = NULL;
    double expected = 0;
    for (int i = 9; i <= 11; i++)
        expected += literal_response_probability(made.model, made.lexicon,
                                                 (presentation){"cat", i / 10.0, 1}, "cat") /
                    3;
    ASSERT_OK(wid_acuity_compare(made.model, made.trials, "words", NULL, &table, ERR));
    ck_assert_int_eq(wid_table_row_count(table), 3);
    ck_assert_double_eq_tol(wid_table_number(table, "observed", 0), 1 / 3.0, 1e-15);
    ck_assert_double_eq_tol(wid_table_number(table, "predicted", 0), expected, 1e-14);
    wid_table_free(table);
    ASSERT_OK(wid_acuity_compare(made.model, made.trials, "fixations", NULL, &table, ERR));
    ck_assert_double_eq(wid_table_number(table, "trials", 0), 4);
    ck_assert_double_eq(wid_table_number(table, "observed", 0), 0.5);
    wid_table_free(table);
    close_setting(made);
}
END_TEST

static wid_table *distances_of(const wid_acuity *model) {
    wid_table *table = NULL;
    ASSERT_OK(wid_acuity_table(model, "distances", &table, ERR));
    return table;
}

static double distance_in(const wid_table *table, char a, char b) {
    for (int64_t row = 0; row < wid_table_row_count(table); row++)
        if (*wid_table_text(table, "shown", row) == a &&
            *wid_table_text(table, "answered", row) == b)
            return wid_table_number(table, "distance", row);
    return 1;
}

TEST(distances_are_learnt_from_responses_and_shrunk) {
    setting made = {confusing(model_of("peak=2 lapse=0.02")), random_lexicon(1, (int[]){4, 0}, 60),
                    NULL};
    made.trials =
        trials_of(simulated(made.model, made.lexicon, words_of(made.lexicon), "subjects=600"),
                  made.lexicon, "");
    wid_table *truth = distances_of(made.model), *learnt = NULL, *shrunk = NULL;
    wid_acuity *again = NULL;
    ASSERT_OK(wid_confusion_learn(made.model, made.trials, NULL, &learnt, ERR));
    ASSERT_OK(wid_confusion_learn(made.model, made.trials, test_options("confusion_spread=0.001"),
                                  &shrunk, ERR));
    ASSERT_OK(wid_acuity_with_confusion(made.model, learnt, NULL, &again, ERR));
    wid_table *read_back = distances_of(again);
    for (const char *pair = "abacadbcbdcd"; *pair; pair += 2) {
        double found = distance_in(learnt, pair[0], pair[1]);
        ck_assert_double_eq_tol(found, distance_in(truth, pair[0], pair[1]), 0.08);
        ck_assert_double_eq_tol(found, distance_in(read_back, pair[0], pair[1]), 1e-12);
        ck_assert_double_eq_tol(distance_in(shrunk, pair[0], pair[1]), 1, 0.02);
    }
    wid_table_free(truth);
    wid_table_free(learnt);
    wid_table_free(shrunk);
    wid_table_free(read_back);
    wid_acuity_free(again);
    close_setting(made);
}
END_TEST

static wid_status predict_everything(void *subject, wid_options *options, wid_error **error) {
    const setting *made = subject;
    const char *names[] = {"words", "fixations", "best", "responses"};
    wid_table *tables[6] = {0};
    wid_status status =
        wid_acuity_compare(made->model, made->trials, "words", options, &tables[4], error);
    if (status == WID_OK)
        status = wid_confusion_learn(made->model, made->trials, options, &tables[5], error);
    for (int i = 0; i < 4 && status == WID_OK; i++)
        status = wid_acuity_predict(made->model, made->lexicon, NULL, names[i], options, &tables[i],
                                    error);
    for (int i = 0; i < 6; i++)
        wid_table_free(tables[i]);
    return status;
}

TEST(predictions_survive_faults) {
    setting made = small_setting();
    assert_survives_faults(predict_everything, &made, "threads=1");
    wid_trials_free(made.trials);
    made.trials = trials_of(sheet_of("word,fixation,correct\ncat,1,0\n"), made.lexicon, "");
    ASSERT_FAILS(predict_everything(&made, NULL, ERR), WID_ERROR_INPUT, "nothing to learn");
    close_setting(made);
}
END_TEST
