/* A language model from the inside: an automaton with back-off.
 *
 * Words 0 to `lexicon->size` - 1 are the lexicon's: the ordinary words of positive probability.
 * The marks, and tokens that can never be candidates, follow them. Every model has the three marks;
 * one without a usable <unk> gets one with the least probability of an ordinary word.
 *
 * A state is the longest end of the history that makes a difference to what follows. */
#ifndef NGRAM_NGRAM_H
#define NGRAM_NGRAM_H

#include "lexicon/lexicon.h"
#include "wordident/ngram.h"

enum { HIGHEST_ORDER = 5 };

/* A log10 probability or back-off weight at or below this is a true zero. */
#define LOG_ZERO (-99.0F)

typedef uint32_t ngram_state;
enum { EMPTY_CONTEXT = 0 };

/* The words that a state lists. Any other has `log_backoff` plus its value in `shorter`. The empty
 * context lists every word, so its arrays are indexed by word. */
typedef struct {
    const uint32_t *words; /* ascending */
    const float *log_probabilities;
    uint32_t count;
    float log_backoff;
    ngram_state shorter;
} ngram_successors;

ngram_successors ngram_successors_of(const wid_ngram *model, ngram_state state);

/* The state after the successor at `index` in the list of `state`. */
ngram_state ngram_successor_state(const wid_ngram *model, ngram_state state, uint32_t index);

/* The state after <s>. */
ngram_state ngram_start(const wid_ngram *model);
ngram_state ngram_next(const wid_ngram *model, ngram_state state, uint32_t word);

/* With back-off; at most LOG_ZERO if the word cannot follow. */
double ngram_log_probability(const wid_ngram *model, ngram_state state, uint32_t word);

/* Every state is below this. */
uint32_t ngram_state_limit(const wid_ngram *model);

uint32_t ngram_unknown_word(const wid_ngram *model);

/* The word with this spelling, in the lexicon or after it, or NOT_FOUND. Never a mark. */
uint32_t ngram_find(const wid_ngram *model, slice spelling);

/* Fails if most of the text's words are unknown to the model, unless the `unknown` options allow
 * it. The text obeys the model's word rules. */
wid_status ngram_check_coverage(const wid_ngram *model, const wid_text *text,
                                const wid_options *options, wid_error **error);

#endif
