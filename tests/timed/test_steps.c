/* The step interface, and the distributions that it draws from. */
#include "timed/language.h"
#include "timed/steps.h"

#include <stdlib.h>
#include <string.h>

static const char TWO_LINES[] = "The old king followed a strange cat,\nand found that castle.";

static wid_timed *begin(const char *shown, const char *settings, wid_noise_fn noise, void *user) {
    wid_ngram *model = grammar_model();
    wid_passage *passage = NULL;
    wid_timed *reader = NULL;
    ASSERT_OK(wid_passage_new(shown, NULL, &passage, ERR));
    ASSERT_OK(wid_timed_new(model, NULL, noise, user, test_options(settings), &reader, ERR));
    ASSERT_OK(wid_timed_begin(reader, passage, ERR));
    wid_passage_free(passage);
    wid_ngram_free(model);
    return reader;
}

static wid_table *table_from(wid_timed *reader, const char *name) {
    wid_table *table = NULL;
    ASSERT_OK(wid_timed_table(reader, name, &table, ERR));
    return table;
}

/* Gives how many positions have a probability. */
static int64_t assert_next_sums_to_one(wid_timed *reader) {
    wid_table *next = table_from(reader, "next");
    int64_t rows = wid_table_row_count(next);
    double sum = 0;
    for (int64_t row = 0; row < rows; row++)
        sum += wid_table_number(next, "probability", row);
    ck_assert_double_eq_tol(sum, 1, 1e-12);
    wid_table_free(next);
    return rows;
}

REPEATED_TEST(the_next_fixation_has_probabilities_that_sum_to_one, 4) {
    char line[1601] = "";
    for (size_t i = 0; i < sizeof line - 1; i++)
        line[i] = "the cat "[i % 8];
    const char *const texts[] = {TWO_LINES, "a", "a\nb\n\n\"c\" - d", line};
    wid_timed *reader = begin(texts[_i], "", NULL, NULL);
    for (int64_t eye = -2; eye < (int64_t)strlen(texts[_i]) + 2; eye++) {
        ck_assert_int_le(assert_next_sums_to_one(reader), 2 * REACH + 2);
        ASSERT_OK(wid_timed_look(reader, eye, 150, ERR));
    }
    wid_timed_free(reader);
}
END_TEST

/* After a fixation, the table `next` is the distribution that its target was drawn from. */
REPEATED_TEST(targets_come_as_often_as_their_probabilities_say, 3) {
    enum { DRAWS = 6000, END = sizeof TWO_LINES };
    const int64_t eye = (int64_t[]){9, 33, 55}[_i];
    double expected[END + 1] = {0}, seen[END + 1] = {0}, duration = 0;
    wid_timed *reader = begin(TWO_LINES, "", NULL, NULL);
    for (int draw = 0; draw < DRAWS; draw++) {
        int64_t target = 0;
        ASSERT_OK(wid_timed_begin(reader, reader->setting.maker.priors.passage, ERR));
        ASSERT_OK(wid_timed_look(reader, eye - 7, 200, ERR));
        ASSERT_OK(wid_timed_fixate(reader, eye, &duration, &target, ERR));
        seen[wid_timed_finished(reader) ? END : target]++;
        wid_table *next = table_from(reader, "next");
        for (int64_t row = 0; row < wid_table_row_count(next); row++) {
            double position = wid_table_number(next, "position", row);
            expected[isnan(position) ? END : (int)position] +=
                wid_table_number(next, "probability", row);
        }
        wid_table_free(next);
    }
    for (int i = 0; i <= END; i++)
        ck_assert_double_le(fabs(seen[i] - expected[i]),
                            expected[i] > 0 ? 2 + 4 * sqrt(expected[i]) : 0);
    static const int LIKELY[] = {16, 42, END};
    ck_assert_double_gt(expected[LIKELY[_i]], 50);
    wid_timed_free(reader);
}
END_TEST

/* The second reader is so slow that much of its distribution is cut off. */
REPEATED_TEST(durations_come_as_often_as_their_density_says, 2) {
    enum { DRAWS = 20000, BINS = 58, WIDTH = 20 };
    wid_timed *reader = begin(TWO_LINES, _i ? "set=duration=900" : "", NULL, NULL);
    double seen[BINS] = {0}, duration = 0, total = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
        int64_t target = 0;
        ASSERT_OK(wid_timed_begin(reader, reader->setting.maker.priors.passage, ERR));
        ASSERT_OK(wid_timed_fixate(reader, 9, &duration, &target, ERR));
        ck_assert(duration >= SHORTEST_DURATION && duration < LONGEST_DURATION);
        seen[(int)((duration - SHORTEST_DURATION) / WIDTH)]++;
    }
    ASSERT_OK(wid_timed_begin(reader, reader->setting.maker.priors.passage, ERR));
    timed_reader_land(&reader->reader, 9);
    for (int bin = 0; bin < BINS; bin++) {
        double share = 0;
        for (int ms = 0; ms < WIDTH; ms++)
            share += exp(
                duration_score(&reader->reader.terms, SHORTEST_DURATION + bin * WIDTH + ms + 0.5));
        ck_assert_double_le(fabs(seen[bin] - DRAWS * share), 2 + 4 * sqrt(DRAWS * share));
        total += share;
    }
    ck_assert_double_eq_tol(total, 1, 1e-5);
    wid_timed_free(reader);
}
END_TEST

static char *next_after_looks(cpu_level level, const double *durations, size_t count) {
    wid_timed *reader = begin(TWO_LINES, "", NULL, NULL);
    reader->reader.terms.level = reader->reader.known.level = level;
    ASSERT_OK(wid_timed_look(reader, 5, 220, ERR));
    for (size_t i = 0; i < count; i++)
        ASSERT_OK(wid_timed_look(reader, 14, durations[i], ERR));
    wid_table *next = table_from(reader, "next");
    char *rounded = strdup(cells(next, "probability"));
    wid_timed_free(reader);
    if (count == 1) {
        free(rounded);
        return written(next);
    }
    wid_table_free(next);
    return rounded;
}

static void assert_equal_and_free(char *a, char *b) {
    ck_assert_str_eq(a, b);
    free(a);
    free(b);
}

TEST(every_level_of_processor_gives_the_same_bits) {
    assert_equal_and_free(next_after_looks(CPU_PLAIN, (double[]){180}, 1),
                          next_after_looks(cpu_best_level(), (double[]){180}, 1));
}
END_TEST

TEST(looks_at_one_position_add_up_to_one_fixation) {
    assert_equal_and_free(next_after_looks(CPU_PLAIN, (double[]){900, 400}, 2),
                          next_after_looks(CPU_PLAIN, (double[]){0, 100, 1150, 50}, 4));
}
END_TEST

TEST(a_preview_is_taken_for_the_word_until_the_eye_gets_there) {
    wid_timed *reader = begin("the old cat", "gain=5", NULL, NULL);
    wid_passage *preview = NULL, *longer = NULL;
    ASSERT_OK(wid_passage_new("dog", NULL, &preview, ERR));
    ASSERT_OK(wid_passage_new("king", NULL, &longer, ERR));
    ASSERT_FAILS(wid_timed_preview(reader, 2, longer, ERR), WID_ERROR_INPUT, "as long as");
    ASSERT_OK(wid_timed_preview(reader, 2, preview, ERR));
    for (int64_t eye = 6; eye <= 9; eye += 3) {
        ASSERT_OK(wid_timed_look(reader, eye, 50 * (double)(eye - 5), ERR));
        wid_table *words = table_from(reader, "identified"),
                  *candidates = table_from(reader, "candidates");
        ASSERT_CELLS(words, "word", eye == 6 ? "the old dog" : "the old cat");
        ASSERT_CELLS(words, "correct", eye == 6 ? "1 1 0" : "1 1 1");
        ASSERT_CELLS(candidates, "word", eye == 6 ? "the old dog" : "the old cat");
        wid_table_free(candidates);
        wid_table_free(words);
    }
    ASSERT_FAILS(wid_timed_preview(reader, 2, preview, ERR), WID_ERROR_ARGUMENT,
                 "before the first");
    wid_passage_free(longer);
    wid_passage_free(preview);
    wid_timed_free(reader);
}
END_TEST

static int32_t constant_noise(void *user, double *values, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        values[i] = *(double *)user;
    return *(double *)user == 99;
}

TEST(the_callers_noise_decides_each_fixation) {
    double noise = -1, short_one = 0, long_one = 0;
    int64_t near = 0, far = 0;
    wid_timed *reader = begin(TWO_LINES, "", constant_noise, &noise);
    ASSERT_OK(wid_timed_fixate(reader, 5, &short_one, &near, ERR));
    ASSERT_OK(wid_timed_begin(reader, reader->setting.maker.priors.passage, ERR));
    noise = 0.5;
    ASSERT_OK(wid_timed_fixate(reader, 5, &long_one, &far, ERR));
    ck_assert(short_one < long_one && 5 < near && near < far);
    noise = 99;
    ASSERT_FAILS(wid_timed_fixate(reader, 5, &long_one, &far, ERR), WID_ERROR_CANCELLED, "");
    noise = NAN;
    ASSERT_FAILS(wid_timed_fixate(reader, 5, &long_one, &far, ERR), WID_ERROR_ARGUMENT, "finite");
    wid_timed_free(reader);
}
END_TEST

TEST(a_reader_who_often_regresses_finishes_a_very_long_line) {
    char line[6000] = "";
    for (size_t i = 0; i + 1 < sizeof line; i++)
        line[i] = "the cat "[i % 8];
    wid_timed *reader = begin(line, "set=regressing=0.5 set=regression_length=9", NULL, NULL);
    double duration = 0;
    for (int64_t eye = 0, furthest = 0; !wid_timed_finished(reader);) {
        ASSERT_OK(wid_timed_fixate(reader, eye, &duration, &eye, ERR));
        furthest = MAX(furthest, eye);
        ck_assert_int_le(furthest - eye, REACH + 4);
    }
    wid_timed_free(reader);
}
END_TEST

TEST(a_reader_that_cannot_finish_is_stopped) {
    wid_timed *reader = begin("the cat", "set=finishing=-30", NULL, NULL);
    double duration = 0;
    wid_status status = WID_OK;
    for (int64_t eye = 0; status == WID_OK && !wid_timed_finished(reader);)
        status = wid_timed_fixate(reader, eye, &duration, &eye, ERR);
    ASSERT_FAILS(status, WID_ERROR_LIMIT, "without finishing");
    wid_timed_free(reader);
}
END_TEST
