/* Scoring fixations: what is scored, and the gradient of the score. */
#include "fitting/timed/scorer.h"
#include "timed/language.h"
#include "timed/population.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    scorer job;
    timed_model model;
    double parameters[PARAMETER_COUNT], gradient[PARAMETER_COUNT];
    double information[PARAMETER_COUNT * PARAMETER_COUNT];
} objective;

/* Of simulated readers who all have the default parameters. */
static objective *objective_of(int items, const char *settings, timed_model model) {
    static objective made;
    static language invented;
    language_invent(&invented, 1);
    wid_text *text = language_stimuli(&invented, items, 1);
    wid_scanpaths *paths = simulate_timed(invented.model, text, settings);
    ASSERT_OK(scorer_open(&made.job, paths, NULL, test_options(settings), ERR));
    made.model = model;
    for (size_t i = 0; i < PARAMETER_COUNT; i++)
        made.parameters[i] = value_default(model, i);
    wid_text_free(text);
    wid_ngram_free(invented.model);
    return &made;
}

static void close_objective(objective *done) {
    wid_scanpaths *paths = (wid_scanpaths *)done->job.paths;
    scorer_free(&done->job);
    wid_scanpaths_free(paths);
}

static double evaluate(objective *of) {
    unit_evaluation unit = {of->parameters, 0, of->gradient, of->information};
    const size_t starts[] = {0, of->job.paths->trial_count};
    ASSERT_OK(scorer_evaluate(&of->job, of->model, starts, 1, &unit, ERR));
    return unit.value;
}

REPEATED_TEST(gradients_equal_finite_differences, 3) {
    const double step = 1e-6;
    objective *of = objective_of(4, _i == 1 ? "readers=3 window_right=6 scotoma=2" : "readers=3",
                                 _i == 2 ? MODEL_BASELINE : MODEL_READER);
    double analytic[PARAMETER_COUNT];
    size_t in_use = 0, in_model = 0;
    evaluate(of);
    memcpy(analytic, of->gradient, sizeof analytic);
    for (size_t i = 0; i < PARAMETER_COUNT; i++) {
        char room[VALUE_NAME_SIZE];
        of->parameters[i] += step;
        double above = evaluate(of);
        of->parameters[i] -= 2 * step;
        double numeric = (above - evaluate(of)) / (2 * step);
        of->parameters[i] += step;
        ck_assert_msg(fabs(analytic[i] - numeric) < 1e-5 * (1 + fabs(numeric)), "%s: %g for %g",
                      value_name(i, room), analytic[i], numeric);
        ck_assert(value_is_in(of->model, i) || analytic[i] == 0);
        in_use += analytic[i] != 0;
        in_model += value_is_in(of->model, i);
    }
    /* A simulated reader never returns to a line, which two parameters are about. */
    ck_assert_uint_eq(in_use, in_model - 2);
    close_objective(of);
}
END_TEST

/* The expected gradient is 0 at the truth only if simulating and scoring are the same model. */
TEST(simulated_readers_are_what_the_scores_expect) {
    objective *of = objective_of(40, "readers=60 pooled=1", MODEL_READER);
    evaluate(of);
    for (size_t i = 0; i < PARAMETER_COUNT; i++)
        ck_assert_double_le(fabs(of->gradient[i]),
                            4 * sqrt(of->information[i * PARAMETER_COUNT + i]));
    of->parameters[SKIPPING] += 0.1;
    evaluate(of);
    ck_assert_double_lt(of->gradient[SKIPPING],
                        -4 * sqrt(of->information[SKIPPING * PARAMETER_COUNT + SKIPPING]));
    close_objective(of);
}
END_TEST

static const char LINES[] = "The old king saw a cat.\nThat dog found the\ncastle.";

static wid_table *likelihood_of(const char *fixations, const char *name, const char *settings) {
    wid_ngram *model = grammar_model();
    wid_scanpaths *paths = NULL;
    wid_table *table = NULL;
    ASSERT_OK(try_people(passage_text(LINES), fixations, NULL, model, settings, &paths));
    ASSERT_OK(wid_likelihood(paths, NULL, name, test_options(settings), &table, ERR));
    wid_scanpaths_free(paths);
    wid_ngram_free(model);
    return table;
}

static const char *presence(const wid_table *table, const char *name) {
    static char marks[64];
    memset(marks, 0, sizeof marks);
    for (int64_t row = 0; row < wid_table_row_count(table); row++)
        marks[row] = isnan(wid_table_number(table, name, row)) ? '-' : 'x';
    return marks;
}

TEST(only_what_the_model_covers_is_scored) {
    wid_table *table = likelihood_of("position,duration,blink\n"
                                     "1,200,\n5,30,\n,200,\n10,1300,\n14,200,after\n20,,\n"
                                     "27,200,\n5,200,\n45,200,\n46,200,\n",
                                     "fixations", "");
    ck_assert_str_eq(presence(table, "duration_bits"), "x-----xxx-");
    ck_assert_str_eq(presence(table, "position_bits"), "x--x-x--xx");
    ck_assert_str_eq(presence(table, "baseline_position_bits"), "x--x-x--xx");
    wid_table_free(table);
}
END_TEST

TEST(no_score_depends_on_a_later_fixation) {
#define START "position,duration\n1,200\n9,180\n5,150\n20,260\n28,120\n"
    wid_table *one = likelihood_of(START "25,210\n35,190\n", "fixations", "");
    wid_table *other = likelihood_of(START "25,900\n2,90\n47,300\n", "fixations", "");
    for (int64_t row = 0; row < 5; row++) {
        ck_assert(wid_table_number(one, "duration_bits", row) ==
                  wid_table_number(other, "duration_bits", row));
        ck_assert(wid_table_number(one, "position_bits", row) ==
                  wid_table_number(other, "position_bits", row));
    }
    ck_assert(wid_table_number(one, "duration_bits", 5) <
              wid_table_number(other, "duration_bits", 5));
    wid_table_free(one);
    wid_table_free(other);
}
END_TEST

TEST(a_step_scores_what_the_step_interface_gives_it) {
    static const int64_t POSITIONS[] = {1, 9, 5, 20, 28, 25, 45};
    wid_table *scores =
        likelihood_of("position,duration\n1,200\n9,200\n5,200\n20,200\n28,200\n25,200\n45,200\n",
                      "fixations", "");
    wid_ngram *model = grammar_model();
    wid_passage *passage = NULL;
    wid_timed *reader = NULL;
    ASSERT_OK(wid_passage_new(LINES, NULL, &passage, ERR));
    ASSERT_OK(wid_timed_new(model, NULL, NULL, NULL, NULL, &reader, ERR));
    ASSERT_OK(wid_timed_begin(reader, passage, ERR));
    for (size_t i = 0; i < COUNT_OF(POSITIONS); i++) {
        wid_table *next = NULL;
        ASSERT_OK(wid_timed_look(reader, POSITIONS[i], 200, ERR));
        ASSERT_OK(wid_timed_table(reader, "next", &next, ERR));
        int64_t row = wid_table_row_count(next) - 1; /* the end, after the last fixation */
        while (i + 1 < COUNT_OF(POSITIONS) &&
               wid_table_number(next, "position", row) != (double)POSITIONS[i + 1])
            row--;
        ck_assert_double_eq_tol(-log2(wid_table_number(next, "probability", row)),
                                wid_table_number(scores, "position_bits", (int64_t)i), 1e-10);
        wid_table_free(next);
    }
    wid_timed_free(reader);
    wid_passage_free(passage);
    wid_ngram_free(model);
    wid_table_free(scores);
}
END_TEST

TEST(the_summary_has_the_means_with_intervals_between_readers) {
    static const char TWO[] = "subject,position,duration\na,1,200\na,9,300\na,14,200\n"
                              "b,2,150\nb,20,500\nb,5,100\n";
    wid_table *each = likelihood_of(TWO, "fixations", ""), *all = likelihood_of(TWO, "summary", "");
    double own[2] = {0}, saved = 0;
    for (int64_t row = 0; row < 6; row += 1 + (row % 3 == 1)) {
        double bits = wid_table_number(each, "duration_bits", row) +
                      wid_table_number(each, "position_bits", row);
        own[row / 3] += bits / 2;
        saved += (wid_table_number(each, "baseline_duration_bits", row) +
                  wid_table_number(each, "baseline_position_bits", row) - bits) /
                 4;
    }
    double mean = (own[0] + own[1]) / 2, student = 12.7062047;
    ck_assert_double_eq_tol(wid_table_number(all, "bits", 0), mean, 1e-12);
    ck_assert_double_eq_tol(wid_table_number(all, "bits_high", 0),
                            mean + student * fabs(own[0] - mean), 1e-5);
    ck_assert_double_eq_tol(wid_table_number(all, "saved_bits", 0), saved, 1e-12);
    ck_assert_double_eq_tol(wid_table_number(all, "log_likelihood", 0), -4 * mean * log(2), 1e-10);
    ASSERT_CELLS(all, "steps", "4");
    wid_table_free(each);
    wid_table_free(all);
}
END_TEST

TEST(positions_as_read_score_as_the_same_letters_as_shown) {
    char *shown =
        written(likelihood_of("position,duration\n1,200\n20,200\n29,200\n", "summary", ""));
    char *read = written(
        likelihood_of("position,duration\n1,200\n20,200\n28,200\n", "summary", "positions=read"));
    ck_assert_str_eq(shown, read);
    free(shown);
    free(read);
}
END_TEST

REPEATED_TEST(fixations_need_durations_and_a_model, 2) {
    wid_ngram *model = _i ? grammar_model() : NULL;
    wid_scanpaths *paths = NULL;
    wid_table *table = NULL;
    ASSERT_OK(try_people(passage_text(LINES), _i ? "position\n1\n" : "position,duration\n1,200\n",
                         NULL, model, "", &paths));
    ASSERT_FAILS(wid_likelihood(paths, NULL, "summary", NULL, &table, ERR), WID_ERROR_INPUT,
                 _i ? "durations" : "a language model");
    wid_scanpaths_free(paths);
    wid_ngram_free(model);
}
END_TEST
