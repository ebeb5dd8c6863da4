/* Every form of a table of fixations, and what is refused. */
#include "measures/kit.h"

#include <string.h>

static void assert_fixations(wid_scanpaths *paths, const char *positions, const char *steps) {
    wid_table *table = table_of(paths, "fixations", "");
    ASSERT_CELLS(table, "position", positions);
    ASSERT_CELLS(table, "saccade_in", steps);
    wid_table_free(table);
    wid_scanpaths_free(paths);
}

REPEATED_TEST(forms_of_one_trial_agree, 10) {
    static const char *const FORMS[][2] = {
        {"position\n1\n5\nNA\n12\n9\n", ""},
        {"letter_n,duration\n2,90\n6,90\n,.\n13,90\n10,90\n", ""},
        {"Char No;z\n1;0\n5;0\n.;0\n12;0\n9;0\n", "position_column=char_no first_position=0"},
        {"position,CURRENT_FIX_INDEX\n9,50\n1,3\n12,40\n5,7\nNaN,8\n", ""},
        {"x,y\n119.9,5\n150,5\n170,80\n225,5\n195,5\n",
         "origin=100 letter_width=10 line_top=0 line_bottom=20"},
        {"x,z\n385,0\n345,0\n,0\n275,0\n305,0\n", "origin=400 letter_width=10 right_to_left=1"},
        {"position\n1\n5\n-1\n12\n9\n", ""},
        {"letter_n\n2\n6\n-99\n13\n10\n", ""},
        {"eye,position\nL,3\nR,1\nR,5\nL,3\nR,\nRight,12\nR,9\n", "eye=right"},
        {"position,phase\n7,practice\n1,test\n5,test\n,test\n12,test\n9,test\n",
         "where=phase=test"}};
    assert_fixations(people(passage_text("The old, grey cat"), FORMS[_i][0], FORMS[_i][1]),
                     "1 5 . 12 9", ". 4 . . -3");
}

REPEATED_TEST(boxes_give_positions_and_a_return_sweep_has_no_length, 5) {
#define HEAD "word,left,right,top,bottom\n"
#define LOWER "grey,0,40,20,40\ncat,50,80,20,40\n"
    static const char *const FORMS[][2] = {
        {HEAD "The,0,30,0,20\n\"old,\",40,80,0,20\n" LOWER, ""},
        {HEAD "The,0,30,0,20\nold,30,80,0,20\n" LOWER "The,0,30,0,20\n", ""},
        {HEAD "The,0,40,0,20\nold,40,80,0,20\n" LOWER, "box_space=after"},
        {HEAD "The,0,35,0,20\nold,35,80,0,20\n" LOWER, "box_space=split"},
        {HEAD "The,-30,0,0,20\nold,-80,-40,0,20\ngrey,-40,0,20,40\ncat,-80,-50,20,40\n",
         "right_to_left=1"}};
    const char *pixels = _i < 4 ? "x,y\n15,5\n32,5\n75,5\n5,25\n65,25\n65,45\n"
                                : "x,y\n-15,5\n-32,5\n-75,5\n-5,25\n-65,25\n-65,45\n";
    wid_scanpaths *paths = NULL;
    ASSERT_OK(try_people(passage_text("The old, grey cat"), pixels, FORMS[_i][0], NULL,
                         FORMS[_i][1], &paths));
    assert_fixations(paths, "1 3 7 9 15 .", ". 2 4 . 6 .");
}

TEST(hyphenated_words_may_have_one_box_or_two) {
    static const char *const BOXES[] = {HEAD "well-fed,0,80,0,9\ncat,90,120,0,9\n",
                                        HEAD "well,0,50,0,9\nfed,50,80,0,9\ncat,90,120,0,9\n"};
    for (int i = 0; i < 2; i++) {
        wid_scanpaths *paths = NULL;
        ASSERT_OK(try_people(passage_text("well-fed cat"), "x,y\n5,5\n65,5\n95,5\n", BOXES[i], NULL,
                             "", &paths));
        assert_fixations(paths, "0 6 9", ". 6 3");
    }
}

TEST(a_line_break_in_the_text_is_a_return_sweep) {
    assert_fixations(people(passage_text("The old\ngrey cat"), "position\n1\n5\n9\n14\n", ""),
                     "1 5 9 14", ". 4 . 5");
}

TEST(blinks_break_the_step_on_their_side) {
    const char *path =
        "position,blink\n0,NONE\n1,BEFORE\n2,.\n3,AFTER\n4,0\n5,no\n6,yes\n7,\n8,both\n9,-\n";
    assert_fixations(people(passage_text("The old, grey cat"), path, ""), "0 1 2 3 4 5 6 7 8 9",
                     ". . 1 1 . 1 . . . .");
}

static const char ITEMS[] = "item,condition,text\n7,a,The old cat\n7,b,The big cat\n8,a,A dog\n";

TEST(rows_find_their_trials_and_the_rest_are_counted) {
    wid_scanpaths *paths = people(
        stimuli_text(ITEMS),
        "subject,trial,item,condition,position\np2,1,7,b,5\np1,1,8.0,a,2\np2,2,7,b,6\np2,3,99,a,1\n"
        "p2,4,,a,1\n,5,7,a,1\n",
        "");
    wid_table *table = table_of(paths, "fixations", "");
    ASSERT_CELLS(table, "subject", "p2 p2 p1");
    ASSERT_CELLS(table, "trial", "0 1 2");
    ASSERT_CELLS(table, "word", "big big dog");
    ASSERT_CELLS(table, "condition", "b b a");
    ck_assert_int_eq(wid_table_note_count(table), 3);
    ck_assert_ptr_nonnull(strstr(wid_table_note(table, 1), "\"99\""));
    for (int64_t note = 0; note < 3; note++)
        ck_assert_int_eq(wid_table_note_tally(table, note), 1);
    wid_table_free(table);
    wid_scanpaths_free(paths);
}

TEST(ambiguous_tables_name_their_cause) {
    static const char *const CASES[][4] = {
        {"passage,letter_n\n0,0\n", NULL, "", "first_position"},
        {"passage,x\n0,1\n", NULL, "", "position_column"},
        {"passage,position\n0,1.5\n", NULL, "", "whole number"},
        {"passage,position\n0,3000000000\n", NULL, "", "beyond"},
        {"passage,position\n3,1\n", NULL, "", "from 0 to 2"},
        {"position\n1\n", NULL, "", "passage_column"},
        {"item,position\n7,1\n", NULL, "", "several stimuli"},
        {"item,condition,position\n9,a,1\n", NULL, "", "any other row"},
        {"sent_id,position\n1,1\n", NULL, "", "`sent_id`"},
        {"passage,position\n0,1\n1,1\n0,5\n", NULL, "", "already ended"},
        {"passage,position,fixation\n0,1,1\n0,5,1\n", NULL, "", "twice"},
        {"passage,position,duration\n0,1,-5\n", NULL, "", "a duration is"},
        {"passage,position,duration\n0,1,0.2\n0,5,0.3\n0,9,1.1\n", NULL, "", "too short"},
        {"passage,position,duration\n0,1,200000\n", NULL, "", "too long"},
        {"passage,position,eye\n0,1,L\n0,1,R\n", NULL, "", "both eyes"},
        {"passage,position,eye\n0,1,0\n0,1,1\n", NULL, "eye=left", "`where`"},
        {"passage,position\n0,1\n", NULL, "eye=left", "eye_column"},
        {"passage,position,fixation\n0,1,1\n0,5,\n", NULL, "", "place in order"},
        {"passage,position,blink\n0,1,often\n", NULL, "", "before, after"},
        {"passage,position\n0,310\n0,420\n0,1\n", NULL, "", "2 of the 3"},
        {"passage,subject,position\n0,,1\n", NULL, "", "both a subject"},
        {"passage,x,y\n2,1,1\n", "passage," HEAD "2,A,0,9,0,9\n", "", "1 different boxes"},
        {"passage,x,y\n2,1,1\n", "passage," HEAD "2,A,0,9,0,9\n2,cat,9,30,0,9\n", "", "\"dog\""},
        {"passage,x,y\n2,1,1\n", "passage," HEAD "2,A,30,39,0,9\n2,dog,0,30,0,9\n", "",
         "right_to_left"},
        {"passage,x,y\n2,1,1\n", "passage," HEAD "2,A,9,9,0,9\n", "", "greater"},
        {"passage,x,y\n0,1,1\n", "passage," HEAD "2,A,0,9,0,9\n2,dog,9,30,0,9\n", "", "no boxes"}};
    wid_scanpaths *paths = NULL;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        ASSERT_FAILS(
            try_people(stimuli_text(ITEMS), CASES[i][0], CASES[i][1], NULL, CASES[i][2], &paths),
            WID_ERROR_INPUT, CASES[i][3]);
    ASSERT_FAILS(
        try_people(passage_text("a\nb"), "x\n1\n", NULL, NULL, "origin=0 letter_width=1", &paths),
        WID_ERROR_INPUT, "several lines");
    ASSERT_FAILS(try_people(passage_text("a"), "x\n1\n", NULL, NULL, "origin=0", &paths),
                 WID_ERROR_ARGUMENT, "go together");
    ASSERT_FAILS(try_people(passage_text("a"), NULL, NULL, NULL, "", &paths), WID_ERROR_ARGUMENT,
                 "needs");
}

typedef struct {
    wid_table *stimuli, *predictions, *fixations, *boxes;
    wid_ngram *model;
} materials;

static wid_status take_and_follow(void *subject, wid_options *options, wid_error **error) {
    const materials *with = subject;
    wid_text *plain = NULL, *text = NULL;
    wid_scanpaths *paths = NULL;
    wid_table *tables[3] = {0};
    wid_status status = wid_text_from_stimuli(with->stimuli, options, &plain, error);
    if (status == WID_OK)
        status =
            wid_text_with_predictions(plain, with->model, with->predictions, options, &text, error);
    if (status == WID_OK)
        status = wid_scanpaths_from_fixations(with->fixations, with->boxes, text, with->model,
                                              options, &paths, error);
    for (int i = 0; status == WID_OK && i < 2; i++)
        status = wid_scanpaths_follow(paths, i ? "words" : "fixations", options, &tables[i], error);
    if (status == WID_OK)
        status = wid_replay(with->model, text, with->fixations, options, &tables[2], error);
    for (int i = 0; i < 3; i++)
        wid_table_free(tables[i]);
    wid_scanpaths_free(paths);
    wid_text_free(text);
    wid_text_free(plain);
    return status;
}

TEST(people_survive_faults) {
    materials with = {
        csv("item,target,text\n1,cat,\"The\ncat\"\n2,,\n"),
        csv("item,word_index,candidate,probability\n1,1,cat,0.5\n1,1,?,0.1\n"),
        csv("subject,item,x,y,position,duration\ns,1,5,5,0,200\ns,1,5,15,5,100\ns,3,1,1,1,1\n"),
        csv("item," HEAD "1,The,0,30,0,9\n1,cat,0,30,10,19\n"), grammar_model()};
    assert_survives_faults(take_and_follow, &with,
                           "retina=L threads=1 memory=4 positions=shown column_names=dataviewer");
    wid_table_free(with.stimuli);
    wid_table_free(with.predictions);
    wid_table_free(with.fixations);
    wid_table_free(with.boxes);
    wid_ngram_free(with.model);
}

REPEATED_TEST(durations_come_in_any_unit, 3) {
    static const char *const FORMS[][2] = {
        {"position,duration\n1,215\n5,1100\n", ""},
        {"position,duration\n1,0.215\n5,1.1\n", "duration_unit=s"},
        {"position,duration\n1,215000\n5,1100000\n", "duration_unit=us"}};
    wid_scanpaths *paths = people(passage_text("the cat"), FORMS[_i][0], FORMS[_i][1]);
    wid_table *table = table_of(paths, "fixations", "");
    ck_assert_double_eq(wid_table_number(table, "duration", 0), 215);
    ck_assert_double_eq(wid_table_number(table, "duration", 1), 1100);
    wid_table_free(table);
    wid_scanpaths_free(paths);
}

TEST(a_trial_with_one_eye_keeps_it) {
    wid_scanpaths *paths =
        people(passage_text("the cat"),
               "subject,EYE_USED,position\na,LEFT,0\na,LEFT,1\nb,RIGHT,2\na,RIGHT,3\na,RIGHT,4\n",
               "eye=left");
    ASSERT_COLUMN(paths, "fixations", "", "position", "0 1 2");
    wid_scanpaths_free(paths);
}

REPEATED_TEST(hebrew_runs_leftward_from_either_edge, 3) {
    static const char *const FORMS[][2] = {
        {NULL, "origin=200 letter_width=10"},
        {NULL, "origin=100 letter_width=10"},
        {HEAD "אני,170,200,0,9\nגר,140,160,0,9\nכאן,100,130,0,9\n", ""}};
    wid_scanpaths *paths = NULL;
    ASSERT_OK(try_people(passage_text("אני גר כאן"), "x,y\n185,5\n155,5\n115,5\n", FORMS[_i][0],
                         NULL, FORMS[_i][1], &paths));
    assert_fixations(paths, "1 4 8", ". 3 4");
}

REPEATED_TEST(lines_come_from_heights_or_from_a_column, 5) {
#define GRID "origin=100 letter_width=10"
    static const char *const FORMS[][3] = {
        {"x,y\n115,5\n155,9\n115,41\n155,48\n195,45\n", NULL,
         GRID " line_top=0 line_bottom=20 line_spacing=40"},
        {"x,y,line\n115,90,1\n155,90,1\n115,0,2\n155,0,2\n195,0,2\n115,0,\n", NULL, GRID},
        {"x,line\n115,0\n155,0\n115,1\n155,1\n195,1\n115,-1\n", NULL, GRID},
        {"x,row\n115,1\n155,1\n115,2\n155,2\n195,2\n115,0\n", NULL,
         GRID " line_column=row first_line=1"},
        {"x,y,line\n115,90,1\n155,90,1\n115,0,2\n155,0,2\n195,0,2\n115,0,\n",
         HEAD "The,100,130,0,20\nold,140,170,0,20\ngrey,100,140,40,60\ncat,150,180,40,60\n", ""}};
    wid_scanpaths *paths = NULL;
    ASSERT_OK(try_people(passage_text("The old\ngrey cat"), FORMS[_i][0], FORMS[_i][1], NULL,
                         FORMS[_i][2], &paths));
    ASSERT_COLUMN(paths, "fixations", "", "x", "115 155 115 155 195");
    ASSERT_COLUMN(paths, "fixations", "", "line", "0 0 1 1 .");
    ASSERT_COLUMN(paths, "layout", "", "x_start", "100 140 100 150");
    assert_fixations(paths, "1 5 9 13 .", ". 4 . 4 .");
    ASSERT_FAILS(
        try_people(passage_text("a\nb"), "x,line\n100,0\n100,2\n", NULL, NULL, GRID, &paths),
        WID_ERROR_INPUT, "first_line");
}

TEST(columns_that_are_constant_in_a_trial_pass_through_and_split) {
    wid_scanpaths *paths = people(
        stimuli_text(ITEMS),
        "subject,Group,age,item,condition,pupil,position\n"
        "a,child,9,8,a,700,0\na,child,9,8,a,710,3\nb,adult,31,8,a,720,0\nb,adult,31,8,a,720,0\n",
        "");
    wid_table *words = table_of(paths, "words", "");
    ASSERT_CELLS(words, "Group", "child child adult adult");
    ASSERT_CELLS(words, "age", "9 9 31 31");
    ck_assert_int_eq(wid_table_find_column(words, "pupil"), -1);
    ck_assert_int_eq(wid_table_find_column(words, "input_condition"), -1);
    ASSERT_COLUMN(paths, "breakdown", "by=group", "Group", "child adult");
    ASSERT_COLUMN(paths, "breakdown", "by=group", "never_fixated_rate", "0 0.5");
    wid_table_free(words);
    wid_scanpaths_free(paths);
}

TEST(participants_have_the_same_headers_as_in_trials) {
    wid_scanpaths *paths = people(passage_text("the cat"), "subject_nr,position\n7,1\n8,5\n", "");
    wid_table *table = table_of(paths, "fixations", "");
    ASSERT_CELLS(table, "subject", "7 8");
    wid_table_free(table);
    wid_scanpaths_free(paths);
}
END_TEST
