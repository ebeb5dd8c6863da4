/* Factorial designs, with gaze durations whose contrasts can be worked out by hand. */
#include "measures/kit.h"

#include <stdio.h>
#include <string.h>

#define HEADER "item,frequency,preview,text\n"
#define ITEM(item, frequency)                                                                      \
    item "," frequency ",valid,The [old] cat\n" item "," frequency ",mask,The [old] cat\n"
#define WITHIN HEADER ITEM("1", "high") ITEM("1", "low") ITEM("2", "high") ITEM("2", "low")
#define MIXED HEADER ITEM("1", "high") ITEM("3", "low") ITEM("2", "high") ITEM("4", "low")

static const int GAZES[] = {200, 240, 220, 300, 300, 320, 340, 440};

/* One reading of each of the first eight stimuli, which its item and levels name. */
static wid_scanpaths *readings(const char *stimuli) {
    char fixations[2000] = "item,frequency,preview,position,duration\n";
    const char *row = stimuli;
    for (size_t i = 0; i < 3 * sizeof GAZES / sizeof *GAZES; i++) {
        row = i % 3 == 0 ? strchr(row, '\n') + 1 : row;
        size_t used = strlen(fixations);
        (void)snprintf(fixations + used, sizeof fixations - used, "%.*s%zu,%d\n",
                       (int)(strchr(row, 'T') - row), row, 4 * (i % 3), GAZES[i / 3]);
    }
    wid_text *text = NULL;
    ASSERT_OK(try_stimuli(stimuli, "factors=frequency,preview", &text));
    return people(text, fixations, "");
}

static void assert_gaze(const wid_scanpaths *paths, const char *name, const char *column,
                        const char *expected) {
    wid_table *table = table_of(paths, name, "");
    char found[200] = "";
    const char *all = cells(table, column);
    for (int64_t row = 0; row < wid_table_row_count(table); row++) {
        size_t size = strcspn(all, " ");
        size += all[size] == ' ';
        if (strcmp(wid_table_text(table, "measure", row), "mean_gaze_duration") == 0)
            strncat(found, all, size);
        all += size;
    }
    ck_assert_str_eq(found, expected);
    wid_table_free(table);
}

TEST(main_effects_and_an_interaction_within_items) {
    wid_scanpaths *paths = readings(WITHIN ",,,A filler\n");
    assert_gaze(paths, "conditions", "condition", "high:valid high:mask low:valid low:mask ");
    assert_gaze(paths, "conditions", "mean", "250 280 280 370 ");
    assert_gaze(paths, "contrasts", "term", "frequency preview frequency:preview ");
    assert_gaze(paths, "contrasts", "condition", "low mask low:mask ");
    assert_gaze(paths, "contrasts", "baseline", "high valid high:valid ");
    assert_gaze(paths, "contrasts", "difference", "60 60 60 ");
    assert_gaze(paths, "contrasts", "se", "20 0 20 ");
    assert_gaze(paths, "contrasts", "paired", "1 1 1 ");
    assert_gaze(paths, "item_contrasts", "item", "1 2 1 2 1 2 ");
    assert_gaze(paths, "item_contrasts", "difference", "40 80 60 60 40 80 ");
    wid_scanpaths_free(paths);
}

/* The items' means are 220 and 310, and 260 and 390; their preview effects 40, 20, 80 and 100. */
TEST(a_factor_may_vary_between_items) {
    wid_scanpaths *paths = readings(MIXED);
    assert_gaze(paths, "contrasts", "difference", "60 60 60 ");
    assert_gaze(paths, "contrasts", "se", "79.06 7.071 14.14 ");
    assert_gaze(paths, "contrasts", "items", "4 4 4 ");
    wid_table *table = NULL;
    ASSERT_FAILS(wid_scanpaths_table(paths, "item_contrasts", NULL, &table, ERR), WID_ERROR_INPUT,
                 "no item has all");
    wid_scanpaths_free(paths);
}

TEST(factors_must_be_crossed) {
    wid_scanpaths *paths = readings(WITHIN "3,middle,mask,The [old] cat\n");
    wid_table *table = NULL;
    ASSERT_FAILS(wid_scanpaths_table(paths, "contrasts", NULL, &table, ERR), WID_ERROR_INPUT,
                 "make 6 conditions, but the stimuli have only 5");
    wid_scanpaths_free(paths);
}

TEST(a_factor_that_the_fixations_lack_is_named) {
    wid_text *text = NULL;
    wid_scanpaths *paths = NULL;
    ASSERT_OK(try_stimuli(WITHIN, "factors=frequency,preview", &text));
    ASSERT_FAILS(try_people(text, "item,frequency,position\n1,low,0\n", NULL, NULL, "", &paths),
                 WID_ERROR_INPUT, "for the factor `preview` too");
}

TEST(bad_factors_are_refused_with_their_cause) {
    wid_text *text = NULL;
    const char *both = "factors=frequency factors=preview";
    ASSERT_FAILS(try_stimuli(WITHIN, "factors=length", &text), WID_ERROR_INPUT, "`length`");
    ASSERT_FAILS(try_stimuli(WITHIN, "factors=item,item", &text), WID_ERROR_ARGUMENT, "different");
    ASSERT_FAILS(try_stimuli(WITHIN "3,,mask,A [cat]\n", both, &text), WID_ERROR_INPUT, "merged");
    ASSERT_FAILS(try_stimuli(WITHIN "２,low,x,A [cat]\n", both, &text), WID_ERROR_INPUT, "item");
    ASSERT_FAILS(try_stimuli(WITHIN "3,Low,mask,A [cat]\n", both, &text), WID_ERROR_INPUT, "Low");
}
