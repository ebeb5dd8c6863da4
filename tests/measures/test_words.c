/* The measures of single trials, worked by hand. */
#include "measures/kit.h"

#include <stdlib.h>

/*                              0   4     10  14    20   25 */
static const char SENTENCE[] = "The quick fox jumps over it.";

/* quick twice, jumps, back to fox and quick, jumps again, and over from its space. */
static const char PATH[] = "position,duration\n1,100\n5,110\n8,120\n15,130\n11,140\n6,150\n16,160\n"
                           "19,170\n26,180\n";

TEST(a_trial_gives_each_word_its_measures) {
    wid_scanpaths *paths = people(passage_text(SENTENCE), PATH, "");
    wid_table *words = table_of(paths, "words", "");
    ASSERT_CELLS(words, "word", "the quick fox jumps over it");
    ASSERT_CELLS(words, "skipped", ". 0 1 0 0 0");
    ASSERT_CELLS(words, "never_fixated", "0 0 0 0 1 0");
    ASSERT_CELLS(words, "landing_letter", ". 2 . 2 0 2");
    ASSERT_CELLS(words, "launch_distance", ". 2 1 5 3 5");
    ASSERT_CELLS(words, "saccade_in", ". 4 . 7 3 7");
    ASSERT_CELLS(words, "saccade_out", ". 7 . . 7 .");
    ASSERT_CELLS(words, "refixated", ". 1 . 0 0 .");
    ASSERT_CELLS(words, "first_pass_fixations", ". 2 . 1 1 .");
    ASSERT_CELLS(words, "fixation_count", "1 3 1 2 1 1");
    ASSERT_CELLS(words, "regression_out", ". 0 . 1 0 .");
    ASSERT_CELLS(words, "regressions_in", "0 1 1 0 0 0");
    ASSERT_CELLS(words, "first_fixation_duration", ". 110 . 130 170 .");
    ASSERT_CELLS(words, "single_fixation_duration", ". . . 130 170 .");
    ASSERT_CELLS(words, "gaze_duration", ". 230 . 130 170 .");
    ASSERT_CELLS(words, "go_past_time", ". 230 . 580 170 .");
    ASSERT_CELLS(words, "total_time", "100 380 140 290 170 180");
    wid_table_free(words);
    wid_scanpaths_free(paths);
}

TEST(the_summary_averages_words_and_steps) {
    wid_scanpaths *paths = people(passage_text(SENTENCE), PATH, "");
    wid_table *summary = table_of(paths, "summary", "");
    ASSERT_CELLS(summary, "mean_forward_saccade", "5.667");
    ASSERT_CELLS(summary, "regression_rate", "0.25");
    ASSERT_CELLS(summary, "skip_rate", "0.2");
    ASSERT_CELLS(summary, "skip_rate_low", ".");
    ASSERT_CELLS(summary, "never_fixated_rate", "0.1667");
    ASSERT_CELLS(summary, "refixation_rate", "0.3333");
    ASSERT_CELLS(summary, "mean_fixation_duration", "140");
    ASSERT_CELLS(summary, "mean_gaze_duration", "176.7");
    ASSERT_CELLS(summary, "fixations", "9");
    ASSERT_CELLS(summary, "positions", "shown");
    wid_table_free(summary);
    wid_scanpaths_free(paths);
}

TEST(invalid_steps_count_for_nothing_unless_kept) {
    const char *path =
        "position,duration,blink\n1,100,-\n5,110,after\n15,120,-\n40,130,-\n21,140,-\n";
    wid_scanpaths *paths = people(passage_text(SENTENCE), path, "");
    wid_table *words = table_of(paths, "words", "");
    ASSERT_CELLS(words, "reached", "1 1 1 1 1 0");
    ASSERT_CELLS(words, "skipped", ". 0 . . . .");
    ASSERT_CELLS(words, "gaze_duration", ". . . . . .");
    wid_table_free(words);
    wid_scanpaths_free(paths);

    paths = people(passage_text(SENTENCE), path, "keep_invalid=1");
    words = table_of(paths, "words", "");
    ASSERT_CELLS(words, "skipped", "0 0 1 0 1 1");
    ASSERT_CELLS(words, "gaze_duration", "100 110 . 120 . .");
    wid_table_free(words);
    wid_scanpaths_free(paths);
}

TEST(punctuation_goes_with_its_word_and_can_exclude_it) {
    /*                                0123456789012345678901234567890 */
    wid_text *text = passage_text("So \"we\", don't go well-fed at all");
    wid_scanpaths *paths =
        people(text, "position\n2\n3\n7\n8\n22\n", "exclude_edges=1 exclude_punctuated=1");
    wid_table *fixations = table_of(paths, "fixations", ""), *words = table_of(paths, "words", "");
    ASSERT_CELLS(fixations, "word", "we we we don't fed");
    ASSERT_CELLS(fixations, "letter", "-1 0 4 0 0");
    ASSERT_CELLS(words, "excluded", "1 1 1 0 1 1 0 1");
    wid_table *summary = table_of(paths, "summary", "");
    ASSERT_CELLS(summary, "skip_rate", "1");
    wid_table_free(summary);
    wid_table_free(fixations);
    wid_table_free(words);
    wid_scanpaths_free(paths);
}

TEST(the_picture_numbers_fixations_under_their_letters) {
    wid_scanpaths *paths = people(passage_text("The quick 狐狸 jumps over it."),
                                  "position\n1\n5\n14\n11\n-4\n19\n40\n", "keep_invalid=1");
    char *picture = NULL;
    ASSERT_OK(wid_scanpaths_draw(paths, append_to_string, (void *)&picture,
                                 test_options("picture_width=20"), ERR));
    ck_assert_str_eq(picture, "reader 0, passage 0\n"
                              " the quick 狐狸 jumps\n"
                              "  ^0  ^1         ^2\n"
                              "             ^3\n"
                              "<4\n"
                              " over it\n"
                              " ^5     >6\n");
    free(picture);
    wid_scanpaths_free(paths);
}

TEST(bad_requests_are_refused) {
    wid_scanpaths *paths = people(passage_text(SENTENCE), PATH, "");
    static const char *const CASES[][3] = {{"nonsense", "", "skipping"},
                                           {"words", "by=length", "does not split"},
                                           {"skipping", "by=length", "already split"},
                                           {"skipping", "by=colour", "\"colour\""},
                                           {"skipping", "by=zipf", "needs a language model"}};
    wid_table *table = NULL;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        ASSERT_FAILS(
            wid_scanpaths_table(paths, CASES[i][0], test_options(CASES[i][1]), &table, ERR),
            WID_ERROR_ARGUMENT, CASES[i][2]);
    ASSERT_FAILS(wid_scanpaths_table(paths, "targets", NULL, &table, ERR), WID_ERROR_INPUT,
                 "no targets");
    ASSERT_FAILS(wid_scanpaths_table(NULL, "words", NULL, &table, ERR), WID_ERROR_ARGUMENT,
                 "needs");
    ASSERT_FAILS(wid_scanpaths_draw(paths, NULL, NULL, NULL, ERR), WID_ERROR_ARGUMENT, "needs");
    wid_scanpaths_free(paths);
}
