/* The columns that bear EyeLink Data Viewer's names, worked by hand from its definitions. */
#include "measures/kit.h"

#define DATAVIEWER "column_names=dataviewer"

/* Its areas start at 0, 4, 13, 17, 19 and 23. */
static const char SENTENCE[] = "The well-fed cat - Tom slept.";

/* The areas 1, 3, 3, 2, 3, none, 1, 5 and 3. */
static const char PATH[] = "subject,TRIAL_INDEX,CURRENT_FIX_INDEX,position,duration\n"
                           "a,7,2,1,100\na,7,3,13,110\na,7,4,15,120\na,7,5,10,130\na,7,6,14,140\n"
                           "a,7,7,.,150\na,7,8,1,160\na,7,10,20,170\na,7,11,14,180\n";

TEST(areas_have_data_viewers_definitions) {
    wid_scanpaths *paths = people(passage_text(SENTENCE), PATH, "");
    wid_table *areas = table_of(paths, "areas", "");
    ASSERT_CELLS(areas, "IA_LABEL", "The well-fed cat - Tom slept.");
    ASSERT_CELLS(areas, "IA_FIXATION_COUNT", "2 1 4 0 1 0");
    ASSERT_CELLS(areas, "IA_DWELL_TIME", "260 130 550 0 170 0");
    ASSERT_CELLS(areas, "IA_SKIP", "0 1 0 1 0 1");
    ASSERT_CELLS(areas, "IA_FIRST_FIX_PROGRESSIVE", "1 0 1 . 1 .");
    ASSERT_CELLS(areas, "IA_FIRST_FIXATION_INDEX", "2 5 3 . 10 .");
    ASSERT_CELLS(areas, "IA_FIRST_FIXATION_DURATION", "100 130 110 . 170 .");
    ASSERT_CELLS(areas, "IA_FIRST_RUN_DWELL_TIME", "100 130 230 . 170 .");
    ASSERT_CELLS(areas, "IA_FIRST_RUN_FIXATION_COUNT", "1 1 2 . 1 .");
    ASSERT_CELLS(areas, "IA_REGRESSION_IN_COUNT", "0 1 1 . 0 .");
    ASSERT_CELLS(areas, "IA_REGRESSION_OUT", "0 0 1 . 1 .");
    ASSERT_CELLS(areas, "IA_REGRESSION_OUT_COUNT", "0 0 1 . 1 .");
    ASSERT_CELLS(areas, "IA_REGRESSION_PATH_DURATION", "100 130 810 . 350 .");
    wid_table_free(areas);
    wid_scanpaths_free(paths);
}

TEST(only_the_full_count_has_regressions_after_the_first_pass) {
    wid_scanpaths *paths = people(passage_text("a b c d"), "position\n0\n2\n4\n6\n4\n2\n", "");
    ASSERT_COLUMN(paths, "areas", "", "IA_REGRESSION_OUT", "0 0 0 1");
    ASSERT_COLUMN(paths, "areas", "", "IA_REGRESSION_OUT_FULL", "0 0 1 1");
    wid_scanpaths_free(paths);
}

TEST(words_and_fixations_join_with_the_reports) {
    wid_scanpaths *paths = people(passage_text(SENTENCE), PATH, "");
    wid_table *words = table_of(paths, "words", DATAVIEWER), *none = NULL;
    ASSERT_CELLS(words, "RECORDING_SESSION_LABEL", "a a a a a a");
    ASSERT_CELLS(words, "TRIAL_INDEX", "7 7 7 7 7 7");
    ASSERT_CELLS(words, "word", "the well fed cat tom slept");
    ASSERT_CELLS(words, "IA_ID", "1 2 2 3 5 6");
    ck_assert_int_eq(wid_table_find_column(words, "trial"), -1);
    ASSERT_COLUMN(paths, "fixations", DATAVIEWER, "CURRENT_FIX_INDEX", "2 3 4 5 6 7 8 10 11");
    ASSERT_COLUMN(paths, "fixations", DATAVIEWER, "CURRENT_FIX_INTEREST_AREA_ID",
                  "1 3 3 2 3 . 1 5 3");
    ASSERT_FAILS(wid_scanpaths_table(paths, "summary", test_options(DATAVIEWER), &none, ERR),
                 WID_ERROR_ARGUMENT, "only to the tables");
    wid_table_free(words);
    wid_scanpaths_free(paths);
}
