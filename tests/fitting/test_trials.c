#include "acuity/fixtures.h"

#define CLEAN "subject,word,fixation,correct\n1,cat,1,1\n1,rôti,2.5,0\n2,null,4,1\n"

static wid_status read_trials(const char *text, const char *items, const char *settings,
                              wid_table **result) {
    wid_lexicon *lexicon = lexicon_of("word,frequency\ncat,3\ncut,2\nrôti,1\nnull,1\n");
    wid_table *table = sheet_of(text), *codes = items ? sheet_of(items) : NULL;
    wid_trials *trials = NULL;
    wid_status status =
        wid_trials_new((const wid_table *[]){table}, (const wid_lexicon *[]){lexicon}, 1, codes,
                       test_options(settings), &trials, ERR);
    wid_table_free(table);
    wid_table_free(codes);
    wid_lexicon_free(lexicon);
    if (status == WID_OK)
        ASSERT_OK(wid_trials_table(trials, "trials", result, ERR));
    wid_trials_free(trials);
    return status;
}

static const struct {
    const char *text, *items, *settings, *note;
    int64_t tally;
} forms[] = {
    {.text = "Participant; Stimulus "
             ";Fixation;Corr\r\n1;CAT;1;True\r\n1;ro\u0302ti;2,5;False\r\n2;null;4;TRUE\r\n",
     .settings = ""},
    {.text = "subject,word,fixation,response\n1,cat,1, Cat \n1,rôti,2.5,\n2,null,4,null\n",
     .settings = ""},
    {.text = "subject,word,fixation,correct\n1,cat,0,1\n1,rôti,1.5,0\n2,null,3,1\n",
     .settings = "first_position=0"},
    {.text = "subj,word,fixation,correct\n1,cat,1,1\n1,rôti,2.5,0\n2,null,4,1\n", .settings = ""},
    {.text = "subject,word,target,fixation,correct\n1,cat,x,1,1\n1,rôti,x,2.5,0\n2,null,x,4,1\n",
     .settings = ""},
    {.text = "subject,item,fixation,correct\n1,7.0,1,1\n1,b,2.5,0\n2,9,4,1\n",
     .items = "item,word\n9,null\n7,cat\n,\nb,rôti\n7,Cat\n",
     .settings = ""},
    {"text,pos,key_resp.corr,welcome.rt,participant,\n,,,3.1,1,\ncat,1,1,,1,\nrôti,2.5,0,,1,\nnull,"
     "4,1,,2,\n,,,0.4,2,\n",
     NULL, "stimulus_column=text fixation_column=pos correct_column=key_resp.corr", "not trials",
     2},
    {CLEAN "2,cut,1,NA\n", NULL, "", "correct is empty", 1},
    {CLEAN "3,cut,1,1\n3,cut,9,1\n", NULL, "where=subject!=3", "left out", 2},
    {"subject,word,fixation,response,correct\n1,cat,1,cat,\n1,rôti,2.5,null,0\n2,null,4,nul,1\n",
     NULL, "", "says otherwise", 1},
};

REPEATED_TEST(trials_are_the_same_however_they_are_logged, COUNT_OF(forms)) {
    wid_table *clean = NULL, *other = NULL;
    ASSERT_OK(read_trials(CLEAN, NULL, "", &clean));
    ASSERT_OK(read_trials(forms[_i].text, forms[_i].items, forms[_i].settings, &other));
    ck_assert_double_eq(wid_table_number(clean, "fixation", 1), 2.5);
    ck_assert_int_eq(wid_table_row_count(other), 3);
    assert_rows_equal(clean, other, 0);
    if (forms[_i].note)
        ck_assert_int_eq(note_tally(other, forms[_i].note), forms[_i].tally);
    wid_table_free(clean);
    wid_table_free(other);
}
END_TEST

TEST(unknown_stimuli_become_words_but_unknown_responses_do_not) {
    wid_table *table = NULL;
    ASSERT_OK(read_trials("word,fixation,response\ncat,1,kat\ncot,1,cot\n", NULL, "", &table));
    ck_assert_ptr_null(wid_table_text(table, "response", 0));
    ck_assert_double_eq(wid_table_number(table, "correct", 0), 0);
    ck_assert_double_eq(wid_table_number(table, "correct", 1), 1);
    ck_assert_int_eq(note_tally(table, "no word of the lexicon"), 1);
    ck_assert_int_eq(note_tally(table, "such as \"cot\""), 1);
    wid_table_free(table);
}
END_TEST

TEST(what_is_ambiguous_or_wrong_is_named) {
    const char *cases[][4] = {
        {CLEAN "2,cat,0,1\n", "", "`first_position` to 0"},
        {CLEAN, "first_position=0", "letters are 0 to 3"},
        {CLEAN "2,cat,4,1\n", "", "`allow_outside`"},
        {CLEAN "2,cat,14,1\n", "allow_outside=1", "too far"},
        {CLEAN "2,cat,1,2\n", "", "1 or 0"},
        {CLEAN "2,two words,1,1\n", "", "one word"},
        {CLEAN ",cat,1,1\n", "", "needs a value"},
        {CLEAN, "per=condition", "condition"},
        {"word,fixation\ncat,1\n", "", "`correct`"},
        {"word,fixation,correct\ncat,,1\n", "", "no trials"},
        {"word,fixation,correct,exposure\ncat,1,1,0\n", "", "above 0"},
        {"word,fixation,correct\nw1,1,1\nw2,1,0\n", "", "`allow_unknown`"},
        {"word,fixation,response\ncat,1,left\ncut,1,right\n", "", "`response_column`"},
        {"item,fixation,correct\n3,1,1\n", "", "no such item", "item,word\n1,cat\n"},
        {"item,fixation,correct\n1,1,1\n", "", "another word", "item,word\n1,cat\n1,cut\n"},
    };
    wid_table *table = NULL;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ASSERT_FAILS(read_trials(cases[i][0], cases[i][3], cases[i][1], &table), WID_ERROR_INPUT,
                     cases[i][2]);
    ASSERT_FAILS(
        read_trials(CLEAN
                    "1,aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,1,1\n",
                    NULL, "", &table),
        WID_ERROR_LIMIT, "64 letters");
}
END_TEST

typedef struct {
    const wid_table *tables[2], *items;
    const wid_lexicon *lexicons[2];
} two_lexicons;

static wid_status divide(void *subject, wid_options *options, wid_error **error) {
    const two_lexicons *given = subject;
    wid_trials *trials = NULL;
    wid_table *table = NULL;
    TRY(wid_trials_new(given->tables, given->lexicons, 2, given->items, options, &trials, error));
    wid_status status = wid_trials_table(trials, "trials", &table, error);
    if (status == WID_OK) {
        ck_assert_str_eq(wid_table_text(table, "word", 2), "chat");
        ck_assert_str_eq(wid_table_text(table, "group", 2), "fr");
        ck_assert_double_eq(wid_table_number(table, "lexicon", 2), 1);
    }
    wid_table_free(table);
    wid_trials_free(trials);
    return status;
}

TEST(rows_are_divided_among_lexicons_and_survive_faults) {
    wid_table *table = sheet_of(
        "item,fixation,response,exposure,list\n2,1,chat,50,fr\n1,2,cut,50,en\n3,2,,50,en\n");
    wid_table *items = sheet_of("item,word\n1,cat\n2,chat\n3,cot\n");
    wid_lexicon *english = lexicon_of("word,frequency\ncat,3\ncut,2\n");
    wid_lexicon *french = lexicon_of("word,frequency\nchat,3\nchut,2\n");
    two_lexicons given = {{table, table}, items, {english, french}};
    ASSERT_FAILS(divide(&given, NULL, ERR), WID_ERROR_ARGUMENT, "`lexicon_for`");
    assert_survives_faults(divide, &given, "lexicon_for=list=en lexicon_for=list=fr per=list");
    given.lexicons[1] = NULL;
    ASSERT_FAILS(divide(&given, NULL, ERR), WID_ERROR_ARGUMENT, "lexicons");
    wid_table_free(table);
    wid_table_free(items);
    wid_lexicon_free(english);
    wid_lexicon_free(french);
}
END_TEST
