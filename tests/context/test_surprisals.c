/* Tables of each word's surprisal, as other tools write them. */
#include "base/memory.h"
#include "measures/kit.h"

#include <math.h>
#include <string.h>

#define STIMULI "item,text\n7,\"The well-fed cat hasn't, Ann.\"\n8,A cat\n"
enum { WORDS = 8 };

/* Every word that it lacks has 3 bits. */
static wid_ngram *unigrams(void) {
    wid_lexicon *lexicon = NULL;
    wid_ngram *model = NULL;
    const char *const words[] = {"x", "y"};
    ASSERT_OK(wid_lexicon_from_arrays(words, (double[]){1, 7}, 2, NULL, &lexicon, ERR));
    ASSERT_OK(wid_ngram_from_lexicon(lexicon, &model, ERR));
    wid_lexicon_free(lexicon);
    return model;
}

typedef struct {
    wid_ngram *model;
    wid_text *text;
    wid_table *rows, *scores;
} scoring_job;

static scoring_job job_of(const char *rows) {
    return (scoring_job){unigrams(), stimuli_text(STIMULI), csv(rows), NULL};
}

static void job_free(scoring_job job) {
    wid_ngram_free(job.model);
    wid_text_free(job.text);
    wid_table_free(job.rows);
    wid_table_free(job.scores);
}

static wid_status score(scoring_job *job, const wid_options *options, wid_error **error) {
    wid_text *text = NULL;
    wid_status status =
        wid_text_with_predictions(job->text, NULL, job->rows, options, &text, error);
    if (status == WID_OK)
        status = wid_ngram_score(job->model, text, options, &job->scores, error);
    wid_text_free(text);
    return status;
}

#define CHUNKS(a, b)                                                                               \
    a "The,NA\n" a "well-fed,-8\n" a "cat,-1\n" a "\"hasn't,\",-2\n" a "Ann.,-5\n" b

/* A surprisal of 0 stands for the model's. */
static const struct {
    const char *settings, *rows;
    double scale, surprisals[WORDS];
    const char *note;
} TABLES[] = {
    /* pangoling */
    {"allow_unknown=1 surprisal_unit=nats",
     "sent_n,word,lp\n" CHUNKS("1,", "2,A,NA\n2,cat,-6\n"),
     M_LOG2E,
     {0, 4, 4, 1, 2, 5, 0, 6},
     "divided equally: 1"},
    /* minicons, whose sentences count from 1 and not as the items do */
    {"allow_unknown=1 surprisal_unit=bits",
     "sentence_id,token,score\n1,The,0.0\n1,Ġwell,1\n1,-,9\n1,fed,2\n1,▁cat,4\n1,has,1\n1,##n,2\n"
     "1,',1\n1,t,1\n1,\",\",9\n1,Ann,6\n1,.,9\n2,<|endoftext|>,0\n2,A,7\n2,cat,8\n2,</s>,9\n",
     1,
     {0, 1, 2, 4, 5, 6, 7, 8},
     "were left out: 5"},
    /* Items in another order, and words numbered between spaces. */
    {"allow_unknown=1",
     "item,word_number,word,surprisal_nats\n8,1,a,1\n8,2,cat,2\n7,1,the,4\n7,2,well-fed,2\n"
     "7,3,cat,5\n7,4,hasnt,6\n7,5,ann,7\n",
     M_LOG2E,
     {4, 1, 1, 5, 6, 7, 1, 2},
     "divided equally"},
    {"allow_unknown=1 surprisal_unit=log10 surprisal_column=gpt",
     "item,word,gpt\n" CHUNKS("7,", "9,other,-1\n"),
     M_LN10 *M_LOG2E,
     {0, 4, 4, 1, 2, 5, 0, 0},
     "such as \"9\""},
    {"allow_unknown=1",
     "passage,word_index,surprisal,surprisal_unit\n1,1,2,bits\n0,3,40,Bits\n1,1,2,bits\n",
     1,
     {0, 0, 0, 40, 0, 0, 0, 2},
     "get the model's: 6"},
    {"allow_unknown=1 surprisal_unit=probability",
     "item,word,cloze\n8,a,0\n8,cat,0.25\n",
     1,
     {0, 0, 0, 0, 0, 0, 0, 2},
     "get the model's: 7"},
};

static bool has_note(const wid_table *table, const char *part) {
    for (int64_t i = 0; i < wid_table_note_count(table); i++)
        if (strstr(wid_table_note(table, i), part))
            return true;
    return false;
}

REPEATED_TEST(rows_find_their_words, COUNT_OF(TABLES)) {
    scoring_job job = job_of(TABLES[_i].rows);
    ASSERT_OK(score(&job, test_options(TABLES[_i].settings), ERR));
    for (int64_t row = 0; row < WORDS; row++) {
        double given = TABLES[_i].surprisals[row] * TABLES[_i].scale;
        ck_assert_double_eq_tol(wid_table_number(job.scores, "surprisal", row),
                                given > 0 ? given : 3, 1e-5);
        ck_assert_str_eq(wid_table_text(job.scores, "surprisal_source", row),
                         given > 0 ? "outside" : "model");
    }
    ck_assert(has_note(job.scores, TABLES[_i].note));
    job_free(job);
}
END_TEST

static const char *const REFUSED[][3] = {
    {"", "item,word,surprisal\n8,a,1\n8,cat,2\n", "`surprisal_unit`"},
    {"", "item,word,gpt\n8,a,1\n8,cat,2\n", "`surprisal_column`"},
    {"", "item,word,surprisal,surprisal_unit\n8,a,1,bans\n", "a unit is"},
    {"", "item,word,bits\n8,a,1\n8,cat,-2\n", "other sign"},
    {"", "item,word,bits\n8,a,1\n8,cat,2000\n", "above 1000"},
    {"surprisal_unit=probability", "item,word,prob\n8,a,1\n8,cat,2\n", "from 0 to 1"},
    {"", "item,word,bits\n8,a,1\n8,dog,2\n", "the text has \"cat\""},
    {"", "item,word,bits\n8,a,1\n8,ca,2\n", "goes on with \"cat\""},
    {"", "item,word,bits\n8,a,1\n8,cat,2\n8,too,2\n", "whole passage"},
    {"", "word,bits\n" CHUNKS("", ""), "goes on with \"a\""},
    {"", "item,word_index,word,bits\n7,3,the,1\n", "the text has \"cat\""},
    {"", "item,word_index,bits\n7,3,1\n7,3,2\n", "another surprisal"},
    {"", "item,bits\n7,1\n", "or `word`"},
    {"", "item,word,bits\n8,a,\n8,cat,\n", "no word has"},
    {"", "item,word,bits\n", "no rows"},
};

REPEATED_TEST(unclear_surprisals_are_refused, COUNT_OF(REFUSED)) {
    scoring_job job = job_of(REFUSED[_i][1]);
    ASSERT_FAILS(score(&job, test_options(REFUSED[_i][0]), ERR), WID_ERROR_INPUT, REFUSED[_i][2]);
    job_free(job);
}
END_TEST

TEST(a_word_that_is_no_candidate_has_a_share_of_the_remainder) {
    scoring_job job = job_of("item,word_index,candidate,probability,score\n8,1,x,0.5625,1\n");
    ASSERT_OK(score(&job, test_options("allow_unknown=1"), ERR));
    ck_assert_double_eq_tol(wid_table_number(job.scores, "surprisal", 7), 4, 1e-5);
    ck_assert_str_eq(wid_table_text(job.scores, "surprisal_source", 7), "remainder");
    job_free(job);
}
END_TEST

static wid_status score_and_free(void *subject, wid_options *options, wid_error **error) {
    scoring_job job = *(scoring_job *)subject;
    wid_status status = score(&job, options, error);
    wid_table_free(job.scores);
    return status;
}

REPEATED_TEST(surprisals_survive_faults, 3) {
    scoring_job job = job_of(TABLES[_i].rows);
    assert_survives_faults(score_and_free, &job, "allow_unknown=1 surprisal_unit=nats threads=1");
    job_free(job);
}
END_TEST
