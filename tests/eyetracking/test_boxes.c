/* Boxes of letters and phrases, interest areas as places, and texts that boxes spell. */
#include "measures/kit.h"

#define LETTERS "I,0,10,0,9\nr,20,30,0,9\na,30,40,0,9\nn,40,50,0,9\n.,50,60,0,9\n"

REPEATED_TEST(forms_of_one_page_agree, 7) {
    static const char *const FORMS[] = {
        "char,left,right,top,bottom\n" LETTERS,
        "word,left,width,top,height\nI,0,10,0,9\nran.,20,40,0,9\n",
        "left,right,top,bottom\n0,10,0,9\n20,30,0,9\n30,40,0,9\n40,50,0,9\n50,60,0,9\n",
        "word,left,right,top,bottom\nI,0,10,0,9\nran,20,30,0,9\nran,30,40,0,9\nran,40,50,0,9\n"
        "ran,50,60,0,9\n",
        "label,left,right,top,bottom\nI,0,10,0,9\n,10,20,0,9\nr,20,30,0,9\na,30,40,0,9\n"
        "n,40,50,0,9\n.,50,60,0,9\n",
        "label,left,right,top,bottom\nI ran.,0,60,0,9\n",
        "label,left,right,top,bottom\nI_ra,0,40,0,9\nn.,40,60,0,9\n"};
    wid_scanpaths *paths = NULL;
    ASSERT_OK(try_people(passage_text("I ran."), "x,y\n5,5\n15,5\n35,5\n55,5\n65,5\n", FORMS[_i],
                         NULL, "", &paths));
    ASSERT_COLUMN(paths, "fixations", "", "position", "0 1 3 5 .");
    wid_scanpaths_free(paths);
}

static wid_status try_spelling(const char *boxes, wid_text **text) {
    wid_table *table = csv(boxes);
    wid_status status = wid_text_from_boxes(table, NULL, text, ERR);
    wid_table_free(table);
    return status;
}

/* Letters of 9 pixels with margins of 3, on lines that are 20, 30 and 30 high. */
#define SIZED_LETTERS                                                                              \
    "IA_ID,IA_LABEL,IA_AREA\n1,I,320\n2,r,280\n3,a,180\n4,n,240\n5,f,360\n6,o,270\n7,r,390\n8,a,"  \
    "510\n9,u,360\n10,s,360\n"

REPEATED_TEST(labels_spell_the_text, 7) {
    static const char *const CASES[][2] = {
        {"char,left,right,top,bottom\n" LETTERS LETTERS, "I ran."},
        {"IA_ID,IA_LABEL\n1,I\n2, \n3,r\n4,a\n5,n\n", "I ran"},
        {"IA_ID,IA_LABEL\n1,[I]_ran\n2,off\n", "[I] ran off"},
        {"word,left,right,top,bottom\nWe,0,20,0,9\nran,30,60,0,9\noff,0,30,10,19\n", "We ran\noff"},
        {SIZED_LETTERS, "I ran\nfor a\nus"},
        {"IA_ID,IA_LABEL,IA_AREA\n1,p,120\n2,a,90\n3,?,50\n4,n,130\n5,u,120\n", "pa? nu"},
        {"char,left,right,top,bottom\nI,0,16,0,9\na,16,30,0,9\nt,30,39,0,9\ne,39,51,0,9\n",
         "I ate"}};
    wid_text *text = NULL;
    wid_table *passages = NULL;
    ASSERT_OK(try_spelling(CASES[_i][0], &text));
    ASSERT_OK(wid_text_table(text, "passages", &passages, ERR));
    ASSERT_CELLS(passages, "shown", CASES[_i][1]);
    wid_table_free(passages);
    wid_text_free(text);
}

TEST(labels_that_spell_no_words_are_refused) {
    wid_text *text = NULL;
    ASSERT_FAILS(try_spelling("IA_ID,IA_LABEL\n1,I\n2,r\n3,a\n4,n\n", &text), WID_ERROR_INPUT,
                 "where their words end");
    ASSERT_FAILS(
        try_spelling("IA_ID,IA_LABEL\n1,A\n2,fi\n3,n\n4,e\n5,o\n6,l\n7,d\n8,c\n9,a\n10,t\n", &text),
        WID_ERROR_INPUT, "where their words end");
    ASSERT_FAILS(try_spelling("IA_ID,size\n1,4\n", &text), WID_ERROR_INPUT, "IA_LABEL");
}

REPEATED_TEST(sizes_that_do_not_settle_the_words_are_refused, 6) {
    static const char *const PAGES[] = {
        "IA_ID,IA_LABEL,IA_AREA\n1,I,90\n2,r,90\n3,a,90\n4,n,90\n",     /* no box holds a space */
        "IA_ID,IA_LABEL,IA_AREA\n1,I,110\n2,r,130\n3,a,90\n4,n,170\n",  /* a proportional font */
        "IA_ID,IA_LABEL,IA_AREA\n1,w,150\n2,e,150\n3,g,150\n4,o,150\n", /* a space or a new line */
        "IA_ID,IA_LABEL,IA_AREA\n1,I,160.5\n2,a,140\n3,m,120\n",        /* no whole pixels */
        "IA_ID,IA_LABEL,IA_AREA\n1,t,300\n2,h,200\n3,e,300\n",          /* or three words */
        (SIZED_LETTERS "11,x,270\n")};
    wid_text *text = NULL;
    ASSERT_FAILS(try_spelling(PAGES[_i], &text), WID_ERROR_INPUT, "where their words end");
}

TEST(a_lost_accent_does_not_cut_a_word) {
    wid_text *text = NULL;
    ASSERT_FAILS(try_spelling("IA_ID,IA_LABEL,IA_AREA\n1,b,120\n2,a,90\n3,?,10\n4,l,120\n", &text),
                 WID_ERROR_INPUT, "`split_at_spaces`");
}

/* Two people read two sentences in different orders, and no column names the sentence. */
static const char AREAS[] = "RECORDING_SESSION_LABEL,TRIAL_INDEX,IA_ID,IA_LABEL\n"
                            "a,1,1,The\na,1,2,well-fed\na,1,3,cat\na,1,4,slept.\n"
                            "a,2,1,Dogs\na,2,2,bark.\nb,1,1,Dogs\nb,1,2,bark.\n";
static const char IN_AREAS[] =
    "RECORDING_SESSION_LABEL,TRIAL_INDEX,CURRENT_FIX_INTEREST_AREA_ID,CURRENT_FIX_DURATION\n"
    "a,1,1,100\na,1,2,110\na,1,3,120\na,1,3,130\na,1,4,140\nb,1,2,150\nb,1,.,160\nb,2,1,170\n";

REPEATED_TEST(trials_find_their_passage_through_the_areas, 2) {
    wid_text *text = NULL;
    if (_i == 0)
        ASSERT_OK(try_spelling(AREAS, &text));
    else
        text = stimuli_text("list,text\nx,Dogs bark.\nx,The well-fed cat slept.\n");
    wid_scanpaths *paths = NULL;
    ASSERT_OK(try_people(text, IN_AREAS, AREAS, NULL, "", &paths));
    wid_table *words = table_of(paths, "words", "");
    ASSERT_CELLS(words, "word", "the well fed cat slept dogs bark");
    ASSERT_CELLS(words, "total_time", "100 . . 250 140 . 150");
    ASSERT_CELLS(words, "gaze_duration", ". . . 250 . . .");
    ASSERT_CELLS(words, "skipped", ". . . 0 0 . .");
    ck_assert_int_eq(wid_table_note_tally(words, 0), 1);
    wid_table_free(words);
    wid_scanpaths_free(paths);
}

TEST(a_trial_without_boxes_is_not_put_on_the_only_passage) {
    wid_scanpaths *paths = NULL;
    ASSERT_OK(try_people(passage_text("Dogs bark."), "trial,area_id\n1,1\n2,2\n",
                         "trial,IA_ID,IA_LABEL\n2,1,Dogs\n2,2,bark.\n", NULL, "", &paths));
    ASSERT_COLUMN(paths, "fixations", "", "word", "bark");
    wid_scanpaths_free(paths);
}

TEST(the_observer_skips_a_stray_start_and_needs_letters) {
    wid_ngram *model = grammar_model();
    wid_scanpaths *paths[3] = {0};
    static const char *const FORMS[][2] = {{"position\n1\n5\n9\n", ""},
                                           {"position\n18\n1\n5\n9\n", ""},
                                           {"area_id\n1\n", "area_column=area_id"}};
    for (int i = 0; i < 3; i++)
        ASSERT_OK(try_people(passage_text("the old cat saw a dog"), FORMS[i][0], NULL, model,
                             FORMS[i][1], &paths[i]));
    wid_table *clean = NULL, *stray = NULL, *none = NULL;
    ASSERT_OK(wid_scanpaths_follow(paths[0], "words", NULL, &clean, ERR));
    ASSERT_OK(wid_scanpaths_follow(paths[1], "words", NULL, &stray, ERR));
    for (int word = 0; word < 3; word++)
        ck_assert_double_eq(wid_table_number(stray, "entropy", word),
                            wid_table_number(clean, "entropy", word));
    ASSERT_FAILS(wid_scanpaths_follow(paths[2], "words", NULL, &none, ERR), WID_ERROR_INPUT,
                 "letter");
    wid_table_free(clean);
    wid_table_free(stray);
    for (int i = 0; i < 3; i++)
        wid_scanpaths_free(paths[i]);
    wid_ngram_free(model);
}

TEST(an_area_of_several_letters_gives_no_letter) {
    wid_scanpaths *paths = people(passage_text("The \"old\" cat sat"), "word_n\n1\n2\n0\n4\n3\n",
                                  "area_column=word_n");
    ASSERT_COLUMN(paths, "fixations", "", "word", "the old . sat cat");
    ASSERT_COLUMN(paths, "fixations", "", "position", ". . . . .");
    ASSERT_COLUMN(paths, "fixations", "", "saccade_in", ". . . . .");
    ASSERT_COLUMN(paths, "words", "", "landing_letter", ". . . .");
    ASSERT_COLUMN(paths, "words", "", "never_fixated", "0 0 0 0");
    ASSERT_COLUMN(paths, "summary", "", "regression_rate", ".");
    ASSERT_COLUMN(paths, "summary", "", "interword_regression_rate", "0.5");
    wid_scanpaths_free(paths);
}

TEST(an_area_of_one_letter_gives_its_position) {
    wid_scanpaths *paths = NULL;
    ASSERT_OK(try_people(passage_text("I ran"), "area_id\n11\n13\n12\n",
                         "IA_ID,IA_LABEL\n11,I\n12,r\n13,a\n14,n\n", NULL, "", &paths));
    ASSERT_COLUMN(paths, "fixations", "", "position", "0 3 2");
    wid_table *none = NULL;
    ASSERT_FAILS(
        wid_scanpaths_table(paths, "words", test_options("column_names=dataviewer"), &none, ERR),
        WID_ERROR_ARGUMENT, "`areas`");
    wid_scanpaths_free(paths);
}

TEST(areas_that_do_not_fit_the_text_are_refused) {
    static const char *const CASES[][3] = {
        {"area_id\n1\n", NULL, "give boxes"},
        {"area_id,CURRENT_FIX_INTEREST_AREA_LABEL\n2,cat\n", NULL, "\"old\""},
        {"area_id\n4\n", "IA_ID,IA_LABEL\n1,The\n2,old\n3,cat\n", "none with that ID"},
        {"area_id\n1\n", "IA_ID,IA_LABEL\n1,The\n2,cat\n", "2 different boxes"}};
    wid_scanpaths *paths = NULL;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        ASSERT_FAILS(
            try_people(passage_text("The old cat"), CASES[i][0], CASES[i][1], NULL, "", &paths),
            WID_ERROR_INPUT, CASES[i][2]);
}

typedef struct {
    wid_table *areas, *fixations;
} reports;

static wid_status measure_reports(void *subject, wid_options *options, wid_error **error) {
    static const char *const NAMES[] = {"areas", "layout", "cleaning", "words"};
    const reports *pair = subject;
    wid_text *text = NULL;
    wid_scanpaths *paths = NULL;
    wid_status status = wid_text_from_boxes(pair->areas, options, &text, error);
    if (status == WID_OK)
        status = wid_scanpaths_from_fixations(pair->fixations, pair->areas, text, NULL, options,
                                              &paths, error);
    for (size_t i = 0; status == WID_OK && i < sizeof NAMES / sizeof *NAMES; i++) {
        wid_table *table = NULL;
        status = wid_scanpaths_table(paths, NAMES[i], options, &table, error);
        wid_table_free(table);
    }
    wid_scanpaths_free(paths);
    wid_text_free(text);
    return status;
}

TEST(reports_survive_faults) {
    reports pair = {csv(AREAS), csv(IN_AREAS)};
    assert_survives_faults(measure_reports, &pair, "shortest_fixation=105");
    wid_table_free(pair.areas);
    wid_table_free(pair.fixations);
}
