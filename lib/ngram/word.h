/* A word of a text as a model scores it: as its own token, as its parts, or as <unk>.
 *
 * Many frequency lists and corpora are split at apostrophes. In a model of one, a word such as
 * "don't" has the probability of its parts in turn (ours):
 *
 *     p(don't | h) = p(don | h) p(t | h don)
 *
 * Where <unk> stands for all unknown words together, one of them has an equal share of it, as in
 * IRSTLM: p(w | h) = p(<unk> | h) / unknown_types. */
#ifndef NGRAM_WORD_H
#define NGRAM_WORD_H

#include "ngram/ngram.h"

enum { MOST_PARTS = 3 };

typedef struct {
    uint32_t tokens[MOST_PARTS];
    uint32_t count;
} ngram_word;

/* `spelling` obeys the model's word rules. */
ngram_word ngram_word_of(const wid_ngram *model, slice spelling);

/* Whether it is neither an ordinary word nor made of parts. */
static inline bool ngram_word_is_unknown(const wid_ngram *model, const ngram_word *word) {
    return word->count == 1 && word->tokens[0] >= model->lexicon->size;
}

/* Turns the transition for a word's first token into that for the word. */
static inline ngram_transition ngram_finish_word(const wid_ngram *model, const ngram_word *word,
                                                 ngram_transition step) {
    if (word->tokens[0] == ngram_unknown_word(model))
        step.log_probability -= model->log_unknown_types;
    for (uint32_t i = 1; i < word->count; i++) {
        ngram_transition part = ngram_follow(model, step.next, word->tokens[i]);
        step = (ngram_transition){step.log_probability + part.log_probability, part.next};
    }
    return step;
}

static inline ngram_transition ngram_follow_word(const wid_ngram *model, ngram_state state,
                                                 const ngram_word *word) {
    return ngram_finish_word(model, word, ngram_follow(model, state, word->tokens[0]));
}

/* In the unit of the model's lexicon: the unigram probability, or the product of those of the
 * word's parts. 0 for an unknown word. */
double ngram_frequency(const wid_ngram *model, slice spelling);

/* That as a share of all ordinary words. An unknown word has the share of the rarest. */
double ngram_relative_frequency(const wid_ngram *model, slice spelling);

#endif
