/* The regions of stimuli, trial by trial. */
#include "measures/kit.h"

static const char TWO_READERS[] = "subject,position,duration\n"
                                  "a,1,100\na,5,110\na,9,120\na,14,130\na,19,140\na,23,150\n"
                                  "b,1,200\nb,5,210\nb,9,220\nb,19,240\nb,23,250\n";

TEST(a_lone_target_has_the_words_before_and_after_it) {
    wid_scanpaths *paths = people(
        stimuli_text("Item,Condition,text\n1,x,The old [king had] four sons\n"), TWO_READERS, "");
    wid_table *regions = table_of(paths, "regions", "");
    ASSERT_CELLS(regions, "subject", "a a a b b b");
    ASSERT_CELLS(regions, "Condition", "x x x x x x");
    ASSERT_CELLS(regions, "region", "before target after before target after");
    ASSERT_CELLS(regions, "length", "7 8 9 7 8 9");
    ASSERT_CELLS(regions, "gaze_duration", ". 250 . . 220 .");
    ASSERT_CELLS(regions, "total_time", "210 250 290 410 220 490");
    wid_table *targets = table_of(paths, "targets", "by=reader");
    ASSERT_CELLS(targets, "subject", "a b");
    ASSERT_CELLS(targets, "mean_gaze_duration", "250 220");
    wid_table *breakdown = table_of(paths, "breakdown", "by=condition");
    ASSERT_CELLS(breakdown, "Condition", "x");
    wid_table_free(breakdown);
    wid_table_free(targets);
    wid_table_free(regions);
    wid_scanpaths_free(paths);
}

TEST(several_regions_have_names_or_numbers) {
    wid_scanpaths *paths =
        people(stimuli_text("condition,text\nx,The [old] [noun_1=king] [had] four sons\n"),
               TWO_READERS, "");
    wid_table *regions = table_of(paths, "regions", ""), *none = NULL;
    ASSERT_CELLS(regions, "region", "1 noun_1 3 1 noun_1 3");
    ASSERT_CELLS(regions, "words", "old king had old king had");
    ASSERT_CELLS(regions, "skipped", "0 0 0 0 0 1");
    wid_table *targets = table_of(paths, "targets", "");
    ASSERT_CELLS(targets, "region", "1 noun_1 3");
    ASSERT_CELLS(targets, "mean_gaze_duration", "160 170 130");
    ASSERT_FAILS(wid_scanpaths_table(paths, "conditions", NULL, &none, ERR), WID_ERROR_INPUT,
                 "[target=");
    ASSERT_FAILS(wid_scanpaths_table(paths, "targets", test_options("by=length"), &none, ERR),
                 WID_ERROR_ARGUMENT, "only by reader");
    wid_table_free(targets);
    wid_table_free(regions);
    wid_scanpaths_free(paths);
}

REPEATED_TEST(conditions_compare_the_target_among_several_regions, 2) {
    static const char *const FORMS[] = {
        "condition,text\nx,The [old] [target=king] [had] four sons\n",
        "condition,target,text\nx,king,The [old] king [had] four sons\n"};
    wid_scanpaths *paths = people(stimuli_text(FORMS[_i]), TWO_READERS, "");
    wid_table *conditions = table_of(paths, "conditions", "");
    int64_t last = wid_table_row_count(conditions) - 1;
    ck_assert_str_eq(wid_table_text(conditions, "measure", last), "mean_total_time");
    ck_assert_double_eq(wid_table_number(conditions, "mean", last), 170);
    wid_table_free(conditions);
    wid_scanpaths_free(paths);
}

TEST(a_simulated_region_of_one_word_is_that_word) {
    wid_ngram *model = grammar_model();
    wid_text *text = stimuli_text("item,text\n1,the old [cat] saw a dog\n");
    wid_scanpaths *paths = NULL;
    ASSERT_OK(wid_simulate_reading(model, NULL, text, test_options("readers=5"), &paths, ERR));
    wid_table *regions = table_of(paths, "regions", ""), *words = table_of(paths, "words", "");
    ck_assert_int_eq(wid_table_row_count(regions), 15);
    static const char *const COLUMNS[] = {"reader", "skipped", "fixation_count", "surprisal"};
    for (int64_t reader = 0; reader < 5; reader++)
        for (size_t i = 0; i < sizeof COLUMNS / sizeof *COLUMNS; i++)
            ck_assert_double_eq(wid_table_number(regions, COLUMNS[i], 3 * reader + 1),
                                wid_table_number(words, COLUMNS[i], 6 * reader + 2));
    wid_table_free(words);
    wid_table_free(regions);
    wid_scanpaths_free(paths);
    wid_text_free(text);
    wid_ngram_free(model);
}
