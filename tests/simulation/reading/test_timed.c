/* Simulated timed readers. */
#include "stats/intervals.h"
#include "timed/language.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static wid_table *simulated(const char *settings, const char *name, const char *by) {
    static language invented;
    language_invent(&invented, 3);
    wid_text *text = language_stimuli(&invented, 20, 3);
    wid_scanpaths *paths = simulate_timed(invented.model, text, settings);
    wid_table *table = table_of(paths, name, by);
    wid_scanpaths_free(paths);
    wid_text_free(text);
    wid_ngram_free(invented.model);
    return table;
}

static double summarised(const char *settings, const char *name) {
    wid_table *summary = simulated(settings, "summary", "");
    double value = wid_table_number(summary, name, 0);
    wid_table_free(summary);
    return value;
}

TEST(threads_change_no_fixation) {
    char *one = written(simulated("readers=9 threads=1", "words", ""));
    char *three = written(simulated("readers=9 threads=3", "words", ""));
    ck_assert_str_eq(one, three);
    free(one);
    free(three);
}
END_TEST

TEST(an_unknown_target_is_as_rare_as_the_rarest_word) {
    wid_lexicon *lexicon = NULL;
    wid_ngram *model = NULL;
    const char *const words[] = {"the", "cat", "dog", "sat"};
    ASSERT_OK(wid_lexicon_from_arrays(words, (double[]){9000, 1, 900, 99}, 4, NULL, &lexicon, ERR));
    ASSERT_OK(wid_ngram_from_lexicon(lexicon, &model, ERR));
    double gazes[3] = {0};
    const char *const stimuli[] = {"text\nthe dog [emu] sat\nthe cat [emu] sat\n",
                                   "text\nthe dog [cat] sat\n", "text\nthe dog [the] sat\n"};
    for (size_t i = 0; i < 3; i++) {
        wid_text *text = stimuli_text(stimuli[i]);
        wid_scanpaths *paths = NULL;
        ASSERT_OK(wid_simulate_reading(model, NULL, text, test_options("reader=timed readers=500"),
                                       &paths, ERR));
        wid_table *targets = table_of(paths, "targets", "");
        ck_assert_int_eq(wid_table_note_count(targets), i == 0 ? 2 : 0);
        ck_assert(i > 0 || strstr(wid_table_note(targets, 1), "lacks (emu)"));
        gazes[i] = wid_table_number(targets, "mean_gaze_duration", 0);
        wid_table_free(targets);
        wid_scanpaths_free(paths);
        wid_text_free(text);
    }
    ck_assert_double_lt(fabs(gazes[0] - gazes[1]), (gazes[0] - gazes[2]) / 2);
    wid_ngram_free(model);
    wid_lexicon_free(lexicon);
}
END_TEST

TEST(words_per_minute_are_the_words_over_the_time_in_fixations) {
    wid_table *summary = simulated("readers=3 exclude_edges=1", "summary", "");
    double minutes = wid_table_number(summary, "fixations", 0) *
                     wid_table_number(summary, "mean_fixation_duration", 0) / 60000;
    ck_assert_double_eq_tol(wid_table_number(summary, "words_per_minute", 0),
                            3 * wid_table_number(summary, "words", 0) / minutes, 1e-6);
    ASSERT_CELLS(summary, "positions", "shown");
    wid_table_free(summary);
}
END_TEST

TEST(reading_slows_as_a_window_narrows_or_a_scotoma_grows) {
    double usual = summarised("readers=40", "words_per_minute"), speeds[] = {usual, usual};
    for (int step = 0; step < 6; step++) {
        char settings[64];
        snprintf(settings, sizeof settings,
                 step % 2 ? "readers=40 scotoma=%d" : "readers=40 window_right=%d",
                 step % 2 ? 2 * step + 1 : 5 - step);
        double speed = summarised(settings, "words_per_minute");
        ck_assert_double_lt(speed, speeds[step % 2]);
        speeds[step % 2] = speed;
    }
}
END_TEST

static double sd_between_readers(const char *settings) {
    wid_table *readers = simulated(settings, "breakdown", "by=reader");
    moments means = {0};
    for (int64_t row = 0; row < wid_table_row_count(readers); row++)
        moments_add(&means, wid_table_number(readers, "mean_first_fixation_duration", row));
    wid_table_free(readers);
    return moments_sd(means);
}

TEST(readers_differ_unless_they_are_pooled) {
    ck_assert_double_gt(sd_between_readers("readers=40"), 15);
    ck_assert_double_lt(sd_between_readers("readers=40 pooled=1"), 8);
}
END_TEST

TEST(every_line_is_read_and_a_return_sweep_is_no_saccade) {
    wid_table *table = simulated("readers=5", "fixations", "");
    int64_t sweeps = 0;
    for (int64_t row = 1; row < wid_table_row_count(table); row++) {
        double lines =
            wid_table_number(table, "line", row) - wid_table_number(table, "line", row - 1);
        if (wid_table_number(table, "fixation", row) == 0)
            continue;
        ck_assert(lines == 0 || lines == 1);
        ck_assert((isnan(wid_table_number(table, "saccade_in", row)) != 0) == (lines == 1));
        sweeps += lines == 1;
    }
    ck_assert_int_ge(sweeps, 5 * 20);
    wid_table_free(table);
}
END_TEST

TEST(a_mask_as_preview_lengthens_the_first_fixation) {
    wid_ngram *model = grammar_model();
    wid_text *text = stimuli_text("item,condition,text,preview\n"
                                  "1,valid,the old king saw a [strange] castle there,strange\n"
                                  "1,mask,the old king saw a [strange] castle there,xqzvwkj\n");
    wid_scanpaths *paths = simulate_timed(model, text, "readers=500");
    wid_table *targets = table_of(paths, "targets", "");
    ck_assert_double_gt(wid_table_number(targets, "mean_first_fixation_duration", 1),
                        wid_table_number(targets, "mean_first_fixation_duration", 0) + 20);
    wid_table_free(targets);
    wid_scanpaths_free(paths);
    wid_text_free(text);
    wid_ngram_free(model);
}
END_TEST
