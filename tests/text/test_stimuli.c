/* Tables of stimuli, and of predictions. */
#include "measures/kit.h"

REPEATED_TEST(forms_of_one_target_agree, 5) {
    static const char *const FORMS[][2] = {
        {"text,n\n\"É, the [old cat].\",1\n", ""},
        {"Sentence;n\nÉ, the*  old cat.*;1\n", "target_marks=**"},
        {"text;target\nÉ, the old cat.;Old Cat\n;\n", ""},
        {"s;t\nÉ, [the] old cat.;old cat\n", "text_column=s target_column=t target_marks="},
        {"text;list\nNot [this];2\nÉ, the «old cat».;1\n", "target_marks=«» where=list=1"}};
    wid_text *text = NULL;
    ASSERT_OK(try_stimuli(FORMS[_i][0], FORMS[_i][1], &text));
    wid_scanpaths *paths = people(text, "position\n0\n", "");
    wid_table *targets = table_of(paths, "targets", "");
    ASSERT_CELLS(targets, "target", "old cat");
    ASSERT_CELLS(targets, "word_index", "2");
    wid_table_free(targets);
    wid_scanpaths_free(paths);
}

TEST(unclear_targets_are_refused) {
    static const char *const CASES[][2] = {{"text,n\nthe [cat,1\n", "goes between"},
                                           {"text,n\nthe] cat,1\n", "goes between"},
                                           {"text,n\n[the [cat]],1\n", "goes between"},
                                           {"text,n\n[a=the] [a=cat],1\n", "two regions"},
                                           {"text,n\nthe [] cat,1\n", "goes between"},
                                           {"text,n\nthe [cat]s,1\n", "whole words"},
                                           {"text,n\nthe [!] cat,1\n", "whole words"},
                                           {"text,target\nthe cat and the dog,the\n", "2 times"},
                                           {"text,target\nthe cats,cat\n", "0 times"},
                                           {"text,preview\nthe cat,dog\n", "needs a target"},
                                           {"text,n\n?!,1\n", "a letter"},
                                           {"text,n\n,1\n", "no sentence"},
                                           {"item,words\n1,the cat\n", "text_column"}};
    wid_text *text = NULL;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        ASSERT_FAILS(try_stimuli(CASES[i][0], "", &text), WID_ERROR_INPUT, CASES[i][1]);
    ASSERT_FAILS(try_stimuli("text,n\na,1\n", "target_marks=*", &text), WID_ERROR_ARGUMENT,
                 "two characters");
    ASSERT_FAILS(try_stimuli(NULL, "", &text), WID_ERROR_ARGUMENT, "needs");
}

static wid_status try_predictions(const wid_ngram *model, const char *content, wid_text **result) {
    wid_text *text = stimuli_text("item,text\nx,the odd [stranger] saw a dog\n");
    wid_table *table = csv(content);
    wid_status status = wid_text_with_predictions(text, model, table, NULL, result, ERR);
    wid_table_free(table);
    wid_text_free(text);
    return status;
}

static wid_table *targets_with(const wid_ngram *model, const char *predictions) {
    wid_text *text = NULL;
    wid_scanpaths *paths = NULL;
    ASSERT_OK(try_predictions(model, predictions, &text));
    ASSERT_OK(wid_simulate_reading(model, NULL, text,
                                   test_options("readers=200 alpha=0.9 retina=LLL"), &paths, ERR));
    wid_table *targets = table_of(paths, "targets", "");
    wid_scanpaths_free(paths);
    wid_text_free(text);
    return targets;
}

TEST(predictions_set_surprisal_and_steer_the_reader) {
    wid_ngram *model = grammar_model();
    wid_table *sure =
        targets_with(model, "item,word_number,word,response,cloze\nx,3,Stranger,stranger,0.96\n"
                            "x,3,,walrus,0.04\nx,3,,no idea,0.01\n");
    wid_table *torn =
        targets_with(model, "word_index,candidate,probability\n2,stranger,0.13\n2,strained,0.52\n"
                            "2,Stranger,0.13\n2,strangle,0.26\n2,cat,0\n");
    ck_assert_double_eq_tol(wid_table_number(sure, "surprisal", 0), -log2(0.96), 1e-6);
    ck_assert_double_eq_tol(wid_table_number(torn, "surprisal", 0), 2, 1e-6);
    ck_assert_int_eq(wid_table_note_tally(sure, 0), 1);
    ck_assert_double_gt(wid_table_number(sure, "skip_rate", 0),
                        wid_table_number(torn, "skip_rate", 0) + 0.2);
    wid_table_free(sure);
    wid_table_free(torn);
    wid_ngram_free(model);
}

TEST(unclear_predictions_are_refused) {
#define HEAD "word_index,word,candidate,probability\n"
    static const char *const CASES[][2] = {
        {HEAD "6,,cat,0.5\n", "from 0 to 5"},
        {HEAD "3,stranger,cat,0.5\n", "\"saw\""},
        {HEAD "2,,cat,45\n", "percentage"},
        {HEAD "2,,cat,-2.5\n", "logarithm"},
        {HEAD "2,,cat,0.7\n2,,cat,0.7\n", "1.4"},
        {HEAD "2,,...,0.7\n", "no prediction"},
        {"place,candidate,probability\n2,cat,0.5\n", "word_number"}};
    wid_ngram *model = grammar_model();
    wid_text *text = NULL;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        ASSERT_FAILS(try_predictions(model, CASES[i][0], &text), WID_ERROR_INPUT, CASES[i][1]);
    ASSERT_FAILS(try_predictions(model, NULL, &text), WID_ERROR_ARGUMENT, "needs");
    wid_ngram_free(model);
}

/* The surprisals of `stimuli` by a model that keeps case, and gives each word 3 bits. */
static wid_table *scores_of(const char *stimuli, const char *settings) {
    const char *const words[] = {"The", "old", "cat", "x"};
    wid_lexicon *lexicon = NULL;
    wid_ngram *model = NULL;
    wid_text *text = NULL;
    wid_table *scores = NULL;
    ASSERT_OK(wid_lexicon_from_arrays(words, (double[]){1, 1, 1, 5}, 4, test_options("keep_case=1"),
                                      &lexicon, ERR));
    ASSERT_OK(wid_ngram_from_lexicon(lexicon, &model, ERR));
    ASSERT_OK(try_stimuli(stimuli, settings, &text));
    ASSERT_OK(wid_ngram_score(model, text, NULL, &scores, ERR));
    wid_text_free(text);
    wid_ngram_free(model);
    wid_lexicon_free(lexicon);
    return scores;
}

static const char *const CLOZE[][3] = {
    {"text,cloze\nThe old [cat],0.5\nThe [old] cat,0.25\n", "", "3 3 1 3 2 3"},
    {"text;Cloze Probability\n\"The [old cat].\";0,25\n", "keep_case=1", "3 1 1"},
    {"text,p\nThe old [cat],1\n", "cloze_column=p", "3 3 0"},
    {"text,cloze\nThe [old],0\nThe [old],NA\nThe old,0.5\n[old],0.5\n", "", "3 3 3 3 3 3 1"},
    {"text,cloze\nThe [old],high\nThe [cat],low\n", "", "3 3 3 3"},
    {"text,cloze\nThe [old],1\nThe [cat],2\n", "factors=cloze", "3 3 3 3"},
    {"text,cloze\nThe [old],80\n", "cloze_column=none", "3 3"},
};

REPEATED_TEST(a_column_of_cloze_predicts_the_targets, sizeof CLOZE / sizeof *CLOZE) {
    wid_table *scores = scores_of(CLOZE[_i][0], CLOZE[_i][1]);
    ASSERT_CELLS(scores, "surprisal", CLOZE[_i][2]);
    wid_table_free(scores);
}

REPEATED_TEST(a_cloze_that_is_no_probability_is_refused, 3) {
    static const char *const TABLES[] = {"text,cloze\na [cat],80\n", "text,cloze\na [cat],80%\n",
                                         "text,cloze\na [cat],-0.5\n"};
    wid_text *text = NULL;
    ASSERT_FAILS(try_stimuli(TABLES[_i], "", &text), WID_ERROR_INPUT, "`cloze_column`");
}
