/* Simulated reading experiments. */
#include "timed/language.h"

#include "base/string_set.h"
#include "stats/intervals.h"

#include <stdlib.h>
#include <string.h>

enum { ITEMS = 12 };

/* Each item has the conditions a and b, with the given previews of its target, and a filler. */
static wid_text *stimuli(const char *first, const char *second) {
    static const char *const BEFORE[] = {"the", "a", "one", "some"}, *const AFTER[] = {"sat",
                                                                                       "ran"};
    buffer rows = {0};
    ASSERT_OK(buffer_format(&rows, ERR, "item,condition,preview,text\n,,,a filler\n"));
    for (int i = 0; i < 2 * ITEMS; i++)
        ASSERT_OK(buffer_format(&rows, ERR, "%d,%c,%s,then %s %s [garden] was %s\n", i / 2,
                                "ab"[i % 2], i % 2 ? second : first, BEFORE[i / 2 % 4],
                                BEFORE[i / 8], AFTER[i / 2 % 2]));
    wid_text *text = stimuli_text(rows.items);
    memory_free(rows.items);
    return text;
}

/* It frees `text`. */
static wid_status try_power(wid_text *text, const char *name, const char *settings,
                            wid_table **table) {
    wid_text *corpus = passage_text("then the a one some garden warden was sat ran");
    wid_ngram *model = NULL;
    ASSERT_OK(wid_ngram_train(corpus, test_options("order=1"), &model, ERR));
    wid_status status =
        wid_reading_power(model, NULL, text, name, test_options(settings), table, ERR);
    wid_ngram_free(model);
    wid_text_free(corpus);
    wid_text_free(text);
    return status;
}

static wid_table *masked(const char *name, const char *settings) {
    wid_table *table = NULL;
    ASSERT_OK(try_power(stimuli("garden", "xqwzkv"), name, settings, &table));
    return table;
}

static void assert_same(wid_table *a, wid_table *b) {
    char *first = written(a), *second = written(b);
    ck_assert_str_eq(first, second);
    free(first);
    free(second);
}

static bool is_second(const wid_table *trials, int64_t row) {
    return strcmp(wid_table_text(trials, "condition", row), "b") == 0;
}

REPEATED_TEST(the_lists_form_a_latin_square, 3) {
    static const char *const SETTINGS[] = {"subjects=4", "subjects=4 items=6",
                                           "subjects=4 items=24"};
    static const int COUNTS[] = {ITEMS, 6, 24};
    wid_table *trials = masked("trials", SETTINGS[_i]);
    ck_assert_int_eq(wid_table_row_count(trials), 4L * COUNTS[_i]);
    int by_subject[4] = {0}, by_item[24] = {0}, uses[ITEMS] = {0};
    for (int64_t row = 0; row < wid_table_row_count(trials); row++) {
        by_subject[(int)wid_table_number(trials, "reader", row)] += is_second(trials, row);
        by_item[(int)wid_table_number(trials, "simulated_item", row)] += is_second(trials, row);
        uses[(int)wid_table_number(trials, "item", row)]++;
    }
    for (int i = 0; i < COUNTS[_i]; i++) {
        ck_assert(by_subject[i % 4] == COUNTS[_i] / 2 && by_item[i] == 2);
        ck_assert(uses[i % ITEMS] == (_i == 2 ? 8 : 4) || (_i == 1 && uses[i] == 0));
    }
    wid_table_free(trials);
}

TEST(a_smaller_experiment_is_the_first_subjects_of_the_trials) {
    wid_table *tests = masked("experiments", "subjects=9 sizes=3 experiments=1 log_durations=1");
    wid_table *trials = masked("trials", "subjects=9");
    ck_assert(strncmp(cells(tests, "subjects"), "4 8 9 4 8 9 ", 12) == 0);
    moments logs[2] = {0};
    for (int64_t row = 0; row < 8L * ITEMS; row++) {
        double gaze = wid_table_number(trials, "gaze_duration", row);
        if (!isnan(gaze))
            moments_add(&logs[is_second(trials, row)], log(gaze));
    }
    ck_assert_str_eq(wid_table_text(tests, "measure", 4), "mean_gaze_duration");
    ck_assert_double_eq_tol(wid_table_number(tests, "difference", 4), logs[1].mean - logs[0].mean,
                            1e-12);
    wid_table_free(tests);
    wid_table_free(trials);
}

TEST(stopping_after_the_target_changes_no_first_pass_measure) {
    static const char *const MEASURES[] = {"go_past_time", "saccade_out", "skipped"};
    wid_table *early = masked("trials", "subjects=6 measures=go_past_time,saccade_out,skipped");
    wid_table *whole =
        masked("trials", "subjects=6 measures=go_past_time,saccade_out,skipped,total_time");
    for (size_t i = 0; i < COUNT_OF(MEASURES); i++) {
        char *expected = strdup(cells(whole, MEASURES[i]));
        ASSERT_CELLS(early, MEASURES[i], expected);
        free(expected);
    }
    wid_table_free(early);
    wid_table_free(whole);
}

TEST(lost_trials_are_missing_and_the_others_as_they_were) {
    wid_table *all = masked("trials", "subjects=50");
    wid_table *some = masked("trials", "subjects=50 lost_trials=0.3");
    double lost = 0;
    for (int64_t row = 0; row < wid_table_row_count(all); row++) {
        double skipped = wid_table_number(some, "skipped", row);
        double was = wid_table_number(all, "skipped", row);
        lost += isnan(skipped) && !isnan(was);
        ck_assert(isnan(skipped) || skipped == was);
    }
    ck_assert_double_eq_tol(lost / (double)wid_table_row_count(all), 0.3, 0.07);
    wid_table_free(all);
    wid_table_free(some);
}

/* Summarises the two tables as one, by way of their files. It frees them. */
static wid_status try_joined(wid_table *a, wid_table *b, const char *settings, wid_table **power) {
    char *first = written(a), *second = written(b);
    const char *paths[] = {test_file("a.tsv", first, strlen(first)),
                           test_file("b.tsv", second, strlen(second))};
    wid_table *joined = NULL;
    ASSERT_OK(wid_sheet_load(paths, 2, NULL, &joined, ERR));
    wid_status status = wid_summarise_power(joined, test_options(settings), power, ERR);
    wid_table_free(joined);
    free(first);
    free(second);
    return status;
}

TEST(neither_threads_nor_jobs_change_the_power) {
    wid_table *power = NULL;
    ASSERT_OK(try_joined(masked("experiments", "subjects=6 experiments=3 threads=1"),
                         masked("experiments", "subjects=6 experiments=4 first_replicate=3"),
                         "effect=skipped=0.2", &power));
    assert_same(power, masked("power", "subjects=6 experiments=7 threads=3 effect=skipped=0.2"));
    const char *same = "subjects=6 experiments=2";
    ASSERT_FAILS(try_joined(masked("experiments", same), masked("experiments", same), "", &power),
                 WID_ERROR_INPUT, "its own `first_replicate`");
}

#define MANY "subjects=16 items=24 sizes=1 experiments=250 measures=gaze_duration"

static double power_of(wid_table *table) {
    double power = wid_table_number(table, "power", 0);
    wid_table_free(table);
    return power;
}

TEST(power_is_the_rate_of_false_alarms_without_an_effect) {
    wid_table *table = NULL;
    ASSERT_OK(try_power(stimuli("garden", "garden"), "power", MANY, &table));
    ck_assert_double_lt(fabs(wid_table_number(table, "difference", 0)), 3);
    ck_assert_double_eq_tol(power_of(table), 0.05, 0.04);
}

TEST(an_effect_of_the_users_own_replaces_the_models) {
    static const char *const EFFECTS[] = {"", "effect=gaze_duration=0",
                                          "effect=mean_gaze_duration=-200"};
    static const interval EXPECTED[] = {{0.3, 1}, {0.01, 0.09}, {0.99, 1}};
    wid_table *experiments = masked("experiments", MANY), *table = NULL;
    for (size_t i = 0; i < COUNT_OF(EFFECTS); i++) {
        ASSERT_OK(wid_summarise_power(experiments, test_options(EFFECTS[i]), &table, ERR));
        double power = power_of(table);
        ck_assert_msg(power >= EXPECTED[i].lower && power <= EXPECTED[i].upper, "%g", power);
    }
    wid_table_free(experiments);
}

static const struct {
    const char *name, *settings;
    wid_status status;
    const char *fragment;
} REFUSALS[] = {
    {"power", "measures=gaze", WID_ERROR_ARGUMENT, "\"gaze\""},
    {"power", "measures=correct", WID_ERROR_ARGUMENT, "\"correct\""},
    {"power", "experiments=1 effect=20", WID_ERROR_ARGUMENT, "MEASURE=NUMBER"},
    {"power", "experiments=1 effect=refixated=0.1", WID_ERROR_ARGUMENT, "do not have"},
    {"trials", "effect=skipped=0.1", WID_ERROR_ARGUMENT, "is for the table"},
    {"power", "subjects=1000000", WID_ERROR_LIMIT, "lower the option `subjects`"},
    {"trials", "experiments=1000000", WID_ERROR_LIMIT, "lower the option `experiments`"},
};

REPEATED_TEST(bad_options_are_refused_with_their_cause, COUNT_OF(REFUSALS)) {
    wid_table *table = NULL;
    ASSERT_FAILS(
        try_power(stimuli("garden", "warden"), REFUSALS[_i].name, REFUSALS[_i].settings, &table),
        REFUSALS[_i].status, REFUSALS[_i].fragment);
}

TEST(a_target_that_the_model_lacks_is_named) {
    wid_table *table = NULL;
    ASSERT_OK(
        try_power(stimuli_text("condition,text\na,then the [garden] was\nb,then a [yard] was\n"),
                  "trials", "", &table));
    ck_assert(strstr(wid_table_note(table, wid_table_note_count(table) - 1), "(yard)"));
    wid_table_free(table);
}

TEST(stimuli_need_targets_and_conditions) {
    wid_table *table = NULL;
    ASSERT_FAILS(try_power(passage_text("the garden"), "power", "", &table), WID_ERROR_INPUT,
                 "no targets");
    ASSERT_FAILS(try_power(stimuli_text("text\nthe [garden]\n"), "power", "", &table),
                 WID_ERROR_INPUT, "0 conditions");
}
