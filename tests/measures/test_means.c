/* Breakdowns, targets and contrasts, and their errors. */
#include "base/random.h"
#include "measures/estimate.h"
#include "measures/kit.h"

/* Subjects a, b and c on "one two three four". */
static const char THREE_READERS[] = "subject,position\n"
                                    "a,0\na,4\na,9\na,10\na,15\n"
                                    "b,0\nb,9\nb,14\n"
                                    "c,0\nc,5\nc,11\nc,3\n";

TEST(breakdowns_split_words_and_steps) {
    wid_scanpaths *paths = people(passage_text("one two three four"), THREE_READERS, "");
    wid_table *table = table_of(paths, "skipping", "");
    ASSERT_CELLS(table, "length", "3 4 5");
    ASSERT_CELLS(table, "skip_rate", "0.3333 0 0");
    ASSERT_CELLS(table, "skip_rate_count", "3 2 3");
    wid_table_free(table);

    table = table_of(paths, "landing", "");
    ASSERT_CELLS(table, "length", "3 3 4 4 5 5");
    ASSERT_CELLS(table, "landing_letter", "1 2 1 2 2 4");
    ASSERT_CELLS(table, "share", "0.5 0.5 0.5 0.5 0.6667 0.3333");
    wid_table_free(table);

    table = table_of(paths, "refixation", "");
    ASSERT_CELLS(table, "refixation_rate", "0 0 . . 0.5 0");
    wid_table_free(table);

    table = table_of(paths, "saccades", "");
    ASSERT_CELLS(table, "saccade", "-8 1 4 5 6 9");
    ASSERT_CELLS(table, "count", "1 1 1 4 1 1");
    wid_table_free(table);

    table = table_of(paths, "breakdown", "by=subject");
    ASSERT_CELLS(table, "subject", "a b c");
    ASSERT_CELLS(table, "mean_saccade_in", "4.667 7 5.5");
    wid_table_free(table);
    wid_scanpaths_free(paths);
}

TEST(intervals_are_over_readers) {
    wid_scanpaths *paths = people(passage_text("one two three four"), THREE_READERS, "");
    /* Forward steps add up to 15 in 4, 14 in 2 and 11 in 2, so the residuals are -5, 4 and 1. */
    wid_table *table = table_of(paths, "summary", "");
    ck_assert_double_eq_tol(wid_table_number(table, "mean_forward_saccade_high", 0),
                            5 + 4.302653 * sqrt(42 * 1.5) / 8, 1e-5);
    wid_table_free(table);

    /* Steps of 9 are 0 of 4, 1 of 2 and 0 of 3: readers who made none still count. */
    cluster_sums nines = {0};
    cluster_sums_add(&nines, 0, 4);
    cluster_sums_add(&nines, 1, 2);
    cluster_sums_add(&nines, 0, 3);
    table = table_of(paths, "saccades", "");
    ck_assert_double_eq_tol(wid_table_number(table, "share_high", 5),
                            estimate_mean(&nines, true, false).high, 1e-12);
    wid_table_free(table);
    wid_scanpaths_free(paths);
}

TEST(intervals_cover_a_rate_that_varies_between_clusters) {
    random_stream random = random_open(1, RANDOM_TRIALS, 0, 0);
    int covered = 0;
    for (int experiment = 0; experiment < 1000; experiment++) {
        cluster_sums sums = {0};
        for (int cluster = 0; cluster < 20; cluster++) {
            double rate = 0.1 + 0.4 * random_uniform(&random), hits = 0;
            for (int i = 0; i < 50; i++)
                hits += random_uniform(&random) < rate;
            cluster_sums_add(&sums, hits, 50);
        }
        estimate found = estimate_mean(&sums, true, false);
        covered += found.low < 0.3 && 0.3 < found.high;
    }
    ck_assert_int_ge(covered, 930);
    ck_assert_int_le(covered, 970);
}

/* Half of the words are nearly always skipped and half nearly never, so a binomial interval would
 * be two thirds too wide. */
TEST(intervals_between_replicates_are_no_wider_than_their_error) {
    random_stream random = random_open(1, RANDOM_TRIALS, 0, 0);
    int covered = 0;
    for (int experiment = 0; experiment < 1000; experiment++) {
        cluster_sums sums = {0};
        for (int reader = 0; reader < 10; reader++) {
            double hits = 0;
            for (int i = 0; i < 100; i++)
                hits += random_uniform(&random) < (i % 2 ? 0.9 : 0.1);
            cluster_sums_add(&sums, hits, 100);
        }
        estimate found = estimate_mean(&sums, true, true);
        covered += found.low < 0.5 && 0.5 < found.high;
    }
    ck_assert_int_ge(covered, 930);
    ck_assert_int_le(covered, 970);
}
END_TEST

/* In a, gazes are 100 and 200 on item 1, and 300 and 300 on item 2; in b, 250 and 250, 400 and 600.
 */
static const char GAZES[] =
    "subject,id,position,duration\n"
    "s,1a,0,1\ns,1a,4,100\ns,1a,13,1\nt,1a,0,1\nt,1a,4,200\nt,1a,13,1\n"
    "s,1b,0,1\ns,1b,4,150\ns,1b,8,100\ns,1b,13,1\nt,1b,0,1\nt,1b,9,250\nt,1b,13,1\n"
    "s,2a,0,1\ns,2a,4,300\ns,2a,13,1\nt,2a,0,1\nt,2a,4,300\nt,2a,13,1\n"
    "s,2b,0,1\ns,2b,4,400\ns,2b,13,1\nt,2b,0,1\nt,2b,4,600\nt,2b,13,1\n";

TEST(targets_are_averaged_and_contrasted_within_items) {
    wid_text *text = stimuli_text("id,item,condition,length,text\n1a,1,a,x,The [old] cat sat\n"
                                  "1b,1,b,y,The [old cat] sat\n2a,2,a,x,The [big] dog sat\n"
                                  "2b,2,b,y,The [red] dog sat\n9,9,filler,z,No target here\n");
    wid_scanpaths *paths = people(text, GAZES, "passage_column=id duration_unit=ms");
    wid_table *table = table_of(paths, "targets", "");
    ASSERT_CELLS(table, "target", "old old cat big red");
    ASSERT_CELLS(table, "length", "3 7 3 3");
    ASSERT_CELLS(table, "input_length", "x y x y");
    ASSERT_CELLS(table, "mean_gaze_duration", "150 250 300 500");
    ASSERT_CELLS(table, "mean_gaze_duration_se", "50 0 0 100");
    ASSERT_CELLS(table, "refixation_rate", "0 0.5 0 0");
    wid_table_free(table);

    table = table_of(paths, "contrasts", "");
    int64_t gaze = wid_table_row_count(table) - 3;
    ck_assert_str_eq(wid_table_text(table, "measure", gaze), "mean_gaze_duration");
    ck_assert_str_eq(wid_table_text(table, "baseline", gaze), "a");
    ck_assert_double_eq(wid_table_number(table, "difference", gaze), 150);
    ck_assert_double_eq_tol(wid_table_number(table, "high", gaze), 150 + 12.7062 * 50, 0.01);
    ck_assert_double_eq(wid_table_number(table, "paired", gaze), 1);
    wid_table_free(table);

    table = table_of(paths, "conditions", "");
    ck_assert_double_eq(wid_table_number(table, "mean", 2 * gaze), 225);
    ck_assert_double_eq_tol(wid_table_number(table, "se", 2 * gaze + 1), 125, 1e-9);
    wid_table_free(table);

    table = table_of(paths, "breakdown", "by=condition,word_index");
    ASSERT_CELLS(table, "condition", "a a a a b b b b");
    ASSERT_CELLS(table, "mean_gaze_duration", ". 225 . . . 383.3 175 .");
    wid_table_free(table);
    wid_scanpaths_free(paths);
}

TEST(conditions_without_shared_items_get_welchs_interval) {
    wid_text *text =
        stimuli_text("id,condition,text\n1a,a,The [old] cat sat\n1b,b,The [old cat] sat\n"
                     "2a,a,The [big] dog sat\n2b,b,The [red] dog sat\n");
    wid_scanpaths *paths = people(text, GAZES, "passage_column=id duration_unit=ms");
    wid_table *table = table_of(paths, "contrasts", "");
    int64_t gaze = wid_table_row_count(table) - 3;
    ck_assert_double_eq(wid_table_number(table, "paired", gaze), 0);
    ck_assert_double_eq_tol(wid_table_number(table, "se", gaze), hypot(75, 125), 1e-9);
    ck_assert_double_eq_tol(wid_table_number(table, "low", gaze), -631.07, 0.01);
    wid_table_free(table);
    wid_scanpaths_free(paths);
}
