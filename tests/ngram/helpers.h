/* What the tests of language models share. */
#ifndef TESTS_NGRAM_HELPERS_H
#define TESTS_NGRAM_HELPERS_H

#include "base/random.h"
#include "ngram/build.h"
#include "support/support.h"

#include <math.h>
#include <string.h>

/* Of order 3, with a comma, a word of probability 0, and back-off weights of all kinds. */
extern const char SMALL_MODEL[];

wid_text *text_of(const char *shown, const char *settings);
wid_ngram *model_of(const char *arpa);
wid_ngram *trained_on(const char *corpus, const char *settings);

/* A wid_write_fn for a `buffer`. */
int32_t append_to_buffer(void *user, const char *bytes, int64_t size);

/* The caller frees it with memory_free. */
char *arpa_of(const wid_ngram *model, const char *settings);

/* Writing and reading gives the same automaton and lexicon, to the bit. */
void assert_round_trip(const wid_ngram *model);

/* The word for a token, which may be a mark. */
uint32_t word_of(const wid_ngram *model, const char *token);

/* Of the last of some space-separated tokens, after the others and nothing else. */
double log_probability_of(const wid_ngram *model, const char *tokens);

/* Over every word but <s>. */
double total_probability(const wid_ngram *model, ngram_state state);

/* The tally of the note that contains `fragment`, or -1. */
int64_t tally_of(const note_list *notes, const char *fragment);

/* Makes a model of one-letter words that obeys none of the usual rules: any n-gram may be listed
 * or not, with any numbers. In its tables ^, $ and ? are <s>, </s> and <unk>. */
#define WILD_TOKENS "abcd,^$?"
enum { WILD_WORDS = 4, WILD_MOST_GRAMS = 400 };

typedef struct {
    char words[HIGHEST_ORDER + 1];
    double log_probability, log_backoff;
} wild_gram;

typedef struct {
    size_t order, count;
    wild_gram grams[WILD_MOST_GRAMS];
    wid_ngram *loaded;
} wild_model;

void wild_model_make(wild_model *wild, int seed);

/* The definition of backing off, applied to the whole history. */
double wild_log_probability(const wild_model *wild, const char *sequence);

/* The word for one of those characters. */
uint32_t word_of_letter(const wid_ngram *model, char token);

#endif
