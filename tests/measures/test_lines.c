/* Texts of several lines. */
#include "measures/kit.h"

#include <stdlib.h>

/* Its lines start at the positions 0, 13 and 32. */
static const char PAGE[] = "item,text\n1,The old king\\nhad four daughters\\nand one son\n";

TEST(a_return_sweep_is_no_saccade_and_voids_no_duration) {
    wid_scanpaths *paths = people(
        stimuli_text(PAGE), "position,duration\n1,200\n5,210\n9,220\n14,230\n18,240\n25,250\n", "");
    wid_table *words = table_of(paths, "words", ""), *fixations = table_of(paths, "fixations", "");
    ASSERT_CELLS(words, "line", "0 0 0 1 1 1 2 2 2");
    ASSERT_CELLS(words, "starts_line", "1 0 0 1 0 0 1 0 0");
    ASSERT_CELLS(words, "ends_line", "0 0 1 0 0 1 0 0 1");
    ASSERT_CELLS(words, "gaze_duration", ". 210 220 230 240 . . . .");
    ASSERT_CELLS(words, "saccade_in", ". 4 4 . 4 7 . . .");
    ASSERT_CELLS(words, "saccade_out", ". 4 . 4 7 . . . .");
    ASSERT_CELLS(words, "launch_distance", ". 2 2 . 2 3 . . .");
    ASSERT_CELLS(fixations, "line", "0 0 0 1 1 1");
    ASSERT_CELLS(fixations, "return_sweep", ". 0 0 1 0 0");
    wid_table *summary = table_of(paths, "summary", "");
    ASSERT_CELLS(summary, "mean_forward_saccade", "4.75");
    ASSERT_CELLS(summary, "regression_rate", "0");
    wid_table_free(summary);
    wid_table_free(fixations);
    wid_table_free(words);
    wid_scanpaths_free(paths);
}

TEST(a_step_to_an_earlier_line_is_a_regression_without_a_length) {
    wid_scanpaths *paths = people(
        stimuli_text(PAGE),
        "position,duration\n1,100\n5,110\n9,120\n14,130\n18,140\n2,150\n25,160\n33,170\n", "");
    wid_table *words = table_of(paths, "words", ""), *fixations = table_of(paths, "fixations", "");
    ASSERT_CELLS(words, "regression_out", ". 0 0 0 1 0 . . .");
    ASSERT_CELLS(words, "regressions_in", "1 0 0 0 0 0 0 0 0");
    ASSERT_CELLS(words, "go_past_time", ". 110 120 130 290 160 . . .");
    ASSERT_CELLS(fixations, "saccade_in", ". 4 4 . 4 . . .");
    ASSERT_CELLS(fixations, "return_sweep", ". 0 0 1 0 0 0 1");
    wid_table *summary = table_of(paths, "summary", "");
    ASSERT_CELLS(summary, "regression_rate", "0.25");
    wid_table_free(summary);
    wid_table_free(fixations);
    wid_table_free(words);
    wid_scanpaths_free(paths);
}

TEST(the_picture_breaks_where_the_page_does) {
    wid_scanpaths *paths = people(stimuli_text(PAGE), "position\n1\n9\n14\n33\n", "");
    char *picture = NULL;
    ASSERT_OK(wid_scanpaths_draw(paths, append_to_string, (void *)&picture, NULL, ERR));
    ck_assert_str_eq(picture, "reader 0, passage 0\n"
                              " the old king\n"
                              "  ^0      ^1\n"
                              " had four daughters\n"
                              "  ^2\n"
                              " and one son\n"
                              "  ^3\n");
    free(picture);
    wid_scanpaths_free(paths);
}
