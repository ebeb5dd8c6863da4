/* The steps of cleaning, stray starts, and the count of what they leave out. */
#include "measures/kit.h"

#include <string.h>

/*                              0   4   8    13  17   22   27  31  35   40 */
static const char SENTENCE[] = "The old king had four sons and one dear girl";

static wid_scanpaths *read_sentence(const char *fixations, const char *settings) {
    return people(passage_text(SENTENCE), fixations, settings);
}

static double logged(const wid_scanpaths *paths, const char *step, const char *column) {
    wid_table *log = table_of(paths, "cleaning", "");
    double value = NAN;
    for (int64_t row = 0; row < wid_table_row_count(log); row++)
        if (strcmp(wid_table_text(log, "step", row), step) == 0)
            value = wid_table_number(log, column, row);
    wid_table_free(log);
    return value;
}

static const char ROUGH[] = "position,duration,blink\n1,200,-\n5,50,-\n6,210,-\n9,60,-\n14,900,-\n"
                            "18,220,after\n23,230,-\n28,240,-\n";

TEST(no_fixation_is_cleaned_unless_asked) {
    wid_scanpaths *paths = read_sentence(ROUGH, "");
    ASSERT_COLUMN(paths, "fixations", "", "duration", "200 50 210 60 900 220 230 240");
    ck_assert(isnan(logged(paths, "too_short", "count")));
    ck_assert_double_eq(logged(paths, "across_blink", "count"), 1);
    ck_assert_double_eq(logged(paths, "invalid_first_pass", "count"), 4);
    ck_assert_double_eq(logged(paths, "invalid_first_pass", "out_of"), 7);
    wid_scanpaths_free(paths);
}

TEST(each_step_is_taken_in_turn_and_counted) {
    wid_scanpaths *paths = read_sentence(
        ROUGH, "merge_shorter_than=80 shortest_fixation=80 longest_fixation=800 drop_blinks=1");
    ASSERT_COLUMN(paths, "fixations", "", "position", "1 6 14 18 23 28");
    ASSERT_COLUMN(paths, "fixations", "", "duration", "200 260 . . 230 240");
    ASSERT_COLUMN(paths, "words", "", "skipped", ". 0 1 0 0 . 0 . . .");
    ASSERT_COLUMN(paths, "words", "", "total_time", "200 260 . . . 230 240 . . .");
    static const char *const STEPS[] = {"merged", "too_short", "too_long", "at_blink"};
    static const double TOTALS[] = {8, 7, 6, 6};
    for (int i = 0; i < 4; i++) {
        ck_assert_double_eq(logged(paths, STEPS[i], "count"), 1);
        ck_assert_double_eq(logged(paths, STEPS[i], "out_of"), TOTALS[i]);
    }
    ck_assert_double_eq(logged(paths, "too_long", "limit"), 800);
    wid_scanpaths_free(paths);
}

REPEATED_TEST(a_short_fixation_joins_its_nearer_neighbour, 5) {
    static const char *const CASES[][3] = {
        {"position,duration\n1,200\n3,50\n4,100\n", "merge_within=2", "200 150"},
        {"position,duration\n2,100\n3,50\n4,200\n", "merge_within=1", "100 250"},
        {"position,duration\n1,200\n3,50\n5,100\n", "merge_within=1", "200 50 100"},
        {"position,duration,blink\n2,200,after\n3,50,-\n", "merge_within=1", "200 50"},
        {"subject,position,duration\na,2,200\nb,3,50\n", "merge_within=1", "200 50"}};
    char settings[64] = "merge_shorter_than=80 ";
    wid_scanpaths *paths =
        read_sentence(CASES[_i][0], strncat(settings, CASES[_i][1], sizeof settings / 2));
    ASSERT_COLUMN(paths, "fixations", "", "duration", CASES[_i][2]);
    wid_scanpaths_free(paths);
}

TEST(a_blink_outlasts_the_fixation_beside_it) {
    wid_scanpaths *paths = read_sentence(
        "position,duration,blink\n1,200,-\n5,200,-\n7,30,both\n9,200,-\n", "shortest_fixation=80");
    ASSERT_COLUMN(paths, "fixations", "", "saccade_in", ". 4 .");
    wid_scanpaths_free(paths);
}

TEST(a_fixation_that_was_assigned_to_no_line_is_left_out) {
    wid_scanpaths *paths = people(passage_text("The old king\nhad four"),
                                  "x,line,duration\n1,1,100\n5,1,110\n90,,40\n6,1,120\n9,1,130\n",
                                  "origin=0 letter_width=1");
    ASSERT_COLUMN(paths, "words", "", "gaze_duration", ". 230 . . .");
    ck_assert_double_eq(logged(paths, "no_line", "count"), 1);
    wid_scanpaths_free(paths);
}

TEST(every_row_is_kept_or_counted) {
    wid_scanpaths *paths = people(stimuli_text("item,text\n1,The cat\n"),
                                  "subject,phase,trial,item,eye,fixation,position,duration\n"
                                  "a,practice,0,1,L,1,1,200\na,test,1,9,L,1,1,200\n"
                                  "a,test,2,1,L,1,1,200\na,test,2,1,R,1,1,200\n"
                                  "a,test,2,1,L,2,5,200\n,test,2,1,L,3,1,200\n"
                                  "a,test,3,1,.,.,.,.\na,test,4,1,L,1,1,20\n",
                                  "where=phase=test eye=left shortest_fixation=80");
    static const char *const STEPS[] = {"where",     "no_passage",  "no_subject",
                                        "other_eye", "no_fixation", "too_short"};
    for (int i = 0; i < 6; i++) {
        ck_assert_double_eq(logged(paths, STEPS[i], "count"), 1);
        ck_assert_double_eq(logged(paths, STEPS[i], "out_of"), 8 - i);
    }
    ck_assert_double_eq(logged(paths, "empty_trial", "count"), 2);
    ASSERT_COLUMN(paths, "summary", "", "fixations", "2");
    wid_scanpaths_free(paths);
}

REPEATED_TEST(opening_fixations_are_stray_if_reading_then_begins_earlier, 7) {
    static const char *const CASES[][2] = {{"position\n36\n1\n5\n", "1 0 0"},
                                           {"position\n28\n36\nNA\n14\n1\n5\n", "1 1 1 1 0 0"},
                                           {"position\n1\n41\n5\n9\n", "1 1 0 0"},
                                           {"position\n5\n1\n9\n", "0 0 0"},
                                           {"position\n14\n18\n23\n", "0 0 0"},
                                           {"position\n1\n9\n18\n1\n", "0 0 0 0"},
                                           {"position\n9\n14\n18\n23\n28\n1\n", "0 0 0 0 0 0"}};
    wid_scanpaths *paths = read_sentence(CASES[_i][0], "");
    ASSERT_COLUMN(paths, "fixations", "", "stray", CASES[_i][1]);
    wid_scanpaths_free(paths);
}

TEST(a_stray_start_does_not_cost_the_first_pass) {
    const char *path = "position,duration\n36,90\n1,100\n5,110\n9,120\n18,130\n36,140\n41,150\n";
    wid_scanpaths *paths = read_sentence(path, "");
    ASSERT_COLUMN(paths, "words", "", "gaze_duration", ". 110 120 . 130 . . . . .");
    ASSERT_COLUMN(paths, "words", "", "total_time", "100 110 120 . 130 . . . 230 150");
    ASSERT_COLUMN(paths, "summary", "", "regression_rate", "0");
    ck_assert_double_eq(logged(paths, "stray", "count"), 1);
    ck_assert_double_eq(logged(paths, "invalid_first_pass", "count"), 3);
    wid_scanpaths_free(paths);
    paths = read_sentence(path, "keep_stray_starts=1");
    ASSERT_COLUMN(paths, "words", "", "gaze_duration", ". . . . . . . . . .");
    wid_scanpaths_free(paths);
}

TEST(a_step_that_cannot_apply_is_refused) {
    static const char *const CASES[][3] = {
        {"position\n1\n", "longest_fixation=800", "durations"},
        {"position\n1\n", "drop_blinks=1", "blinks"},
        {"position,duration\n1,50\n", "shortest_fixation=80", "too short"},
        {"area_id,duration\n1,50\n", "area_column=area_id merge_shorter_than=80", "letter"}};
    wid_scanpaths *paths = NULL;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        ASSERT_FAILS(
            try_people(passage_text(SENTENCE), CASES[i][0], NULL, NULL, CASES[i][1], &paths),
            WID_ERROR_INPUT, CASES[i][2]);
}
