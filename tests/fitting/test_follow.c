#include "measures/kit.h"

#include <stdio.h>

static wid_table *followed(const char *sentence, const char *fixations, const char *name,
                           const char *settings) {
    static const char *const WORDS[] = {"the", "cat", "car", "cab", "dog", "sat", "sad"};
    static const double FREQUENCIES[] = {4, 2, 1, 1, 4, 3, 1};
    wid_lexicon *lexicon = NULL;
    wid_ngram *model = NULL;
    wid_scanpaths *paths = NULL;
    wid_table *table = NULL;
    ASSERT_OK(wid_lexicon_from_arrays(WORDS, FREQUENCIES, 7, NULL, &lexicon, ERR));
    ASSERT_OK(wid_ngram_from_lexicon(lexicon, &model, ERR));
    ASSERT_OK(try_people(passage_text(sentence), fixations, NULL, model, "", &paths));
    ASSERT_OK(wid_scanpaths_follow(paths, name, test_options(settings), &table, ERR));
    wid_scanpaths_free(paths);
    wid_ngram_free(model);
    wid_lexicon_free(lexicon);
    return table;
}

/* The eye sees "the", then "e, c", and then only "sa". The comma takes no position as read. */
static const char SENTENCE[] = "The, car sat dog";
static const char PATH[] = "position\n1\n4\n9\n";

TEST(a_word_gets_what_was_known_before_it_was_reached) {
    wid_table *words = followed(SENTENCE, PATH, "words", "retina=LLL noise=0");
    ASSERT_CELLS(words, "probability", "0.25 0.0625 0.1875 .");
    ASSERT_CELLS(words, "entropy", "2.578 2.578 2.578 .");
    ASSERT_CELLS(words, "accepted", "0 1 . .");
    ASSERT_CELLS(words, "observer_confidence", "1 0.5 . .");
    ASSERT_CELLS(words, "observer_correct", "1 0 . .");
    wid_table_free(words);

    words = followed(SENTENCE, "position\n2\n9\n", "words", "retina=LLLLL noise=0");
    ASSERT_CELLS(words, "skipped", ". 1 0 .");
    ASSERT_CELLS(words, "probability", "0.25 0.25 0.1875 .");
    ASSERT_CELLS(words, "entropy", "2.578 1.5 2.578 .");
    ASSERT_CELLS(words, "target_letter", ". 5 1 .");
    wid_table_free(words);

    words = followed(SENTENCE, "position\n2\n9\n", "words", "");
    ASSERT_CELLS(words, "identified_before", "0 1 0 .");
    ck_assert_double_eq(wid_table_number(words, "probability", 1), 1);
    wid_table_free(words);
}

TEST(a_fixation_gets_the_plan_and_the_persons_gain) {
    wid_table *table = followed(SENTENCE, PATH, "fixations", "retina=LLL noise=0");
    ASSERT_CELLS(table, "focus", "5 5 9");
    ASSERT_CELLS(table, "entropy", "2.578 1.5 0.8113");
    ASSERT_CELLS(table, "target", "6 8 12");
    ASSERT_CELLS(table, "best_gain", "2.578 1.5 0.8113");
    ASSERT_CELLS(table, "gain", "2 0 .");
    ASSERT_CELLS(table, "gain_ratio", "0.7758 0 .");
    ASSERT_CELLS(table, "next_probability", "0.0625 0.1875 0.25");
    ASSERT_CELLS(table, "accepted", "0 0 1");
    wid_table_free(table);
}

REPEATED_TEST(the_landing_and_what_follows_change_no_regressor, 8) {
    char other[64];
    (void)snprintf(other, sizeof other, "position\n1\n5\n%d\n6\n14\n", 8 + _i);
    wid_table *usual =
        followed(SENTENCE, "position\n1\n5\n15\n", "words", "retina=bLLLb alpha=0.9");
    wid_table *changed = followed(SENTENCE, other, "words", "retina=bLLLb alpha=0.9");
    static const char *const REGRESSORS[] = {"entropy", "probability", "target_letter"};
    for (int i = 0; i < 3; i++)
        ck_assert_double_eq(wid_table_number(usual, REGRESSORS[i], 2),
                            wid_table_number(changed, REGRESSORS[i], 2));
    wid_table_free(usual);
    wid_table_free(changed);
}

TEST(beyond_unseen_text_only_frequency_is_known_and_reading_resumes) {
    const char *jump = "position\n1\n18\n";
    wid_table *words = followed("The car sat dog sad cab", jump, "words", "retina=LLLLLLL");
    ASSERT_CELLS(words, "cut_off", "0 0 0 1 1 .");
    ASSERT_CELLS(words, "probability", "0.25 0.25 0.1875 0.25 0.0625 .");
    ASSERT_CELLS(words, "accepted", "0 1 1 1 0 .");
    ASSERT_CELLS(words, "observer_correct", "1 . . . 1 .");
    wid_table_free(words);
    words = followed("The car sat dog sad cab", jump, "words", "retina=LLLLLLL most_unseen=20");
    ASSERT_CELLS(words, "cut_off", "0 0 0 0 0 .");
    ASSERT_CELLS(words, "probability", "0.25 0.25 0.1875 0.25 0.0625 .");
    wid_table_free(words);
}

TEST(following_needs_a_model) {
    wid_scanpaths *paths = people(passage_text(SENTENCE), PATH, "");
    wid_table *table = NULL;
    ASSERT_FAILS(wid_scanpaths_follow(paths, "words", NULL, &table, ERR), WID_ERROR_ARGUMENT,
                 "model");
    ASSERT_FAILS(wid_scanpaths_follow(NULL, "words", NULL, &table, ERR), WID_ERROR_ARGUMENT,
                 "needs");
    ASSERT_FAILS(wid_replay(NULL, NULL, NULL, NULL, &table, ERR), WID_ERROR_ARGUMENT, "needs");
    wid_scanpaths_free(paths);
}
