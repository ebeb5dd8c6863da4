/* A passage's priors: what a reader expects of a word after the words before it. This is p(w) in
 * equation 1 of Bicknell & Levy (2012), and each factor of p(W) in their equation 9.
 *
 * This layer joins the language model to one passage, in three ways that are ours. The passage's
 * unknown words (those that the model lacks) become candidates, as ngram/word.h scores them.
 * *Outside predictions*, such as cloze norms, replace the model's wherever the user gave them. A
 * word of the passage that would be impossible where it stands is *floored*: it gets the least
 * probability of an ordinary word.
 *
 * The *base* is the unigram distribution, to which every state backs off. forward.h computes the
 * predictions. */
#ifndef CONTEXT_CONTEXT_H
#define CONTEXT_CONTEXT_H

#include "context/vocabulary.h"

#include <math.h>

typedef struct {
    wid_ngram *model;
    vocabulary words;
    wid_passage *passage; /* by the model's word rules */

    /* These serial numbers change whenever the text or the passage does. They are never 0 or
     * equal. */
    uint64_t text_serial, passage_serial;

    ARRAY(ngram_state) true_states; /* before each word, given the true words before it */
    ARRAY(uint64_t) floored;        /* the floored_key of each floored word, ascending */
    bool has_outside_predictions;

    /* If the passage has few unknown words, every prediction lists them, and the base stays the
     * same for all passages. Many would make predictions long, so they are then put in the base
     * instead. */
    bool unknowns_in_base;
    ARRAY(uint32_t) passage_unknowns; /* ascending */
    ARRAY(uint32_t) listed_unknowns;  /* those of them that are not in the base */
    double *unknown_bases;
} context;

void context_init(context *priors, const wid_ngram *model);
void context_free(context *priors);

/* Costs nothing for the same passage again. After a failure there is no passage. */
wid_status context_begin(context *priors, const wid_passage *passage, wid_error **error);

static inline uint32_t context_true_word(const context *priors, size_t index) {
    return priors->words.word_of_type[priors->passage->tokens[index]];
}

/* Faster than ngram_from_log, and may differ from it in the last few bits. */
static inline double context_from_log(double log_probability) {
    return log_probability <= LOG_ZERO ? 0 : exp2(log_probability * BITS_PER_DIGIT);
}

/* The unigram probability. It is 0 for an unknown word that is not in the base. */
static inline double context_base(const context *priors, uint32_t word) {
    const wid_lexicon *known = priors->words.known;
    return word < known->size ? known->frequencies[word]
                              : priors->unknown_bases[word - known->size];
}

/* The state from which to predict the passage's word number `index`, when the words before it led
 * to `state`. Where there are outside predictions, `state` is ignored. */
ngram_state context_state_for(const context *priors, size_t index, ngram_state state);

static inline bool context_is_outside(const context *priors, ngram_state state) {
    return state >= ngram_state_limit(priors->model);
}

/* The number of the word whose outside predictions `state` stands for. */
static inline size_t context_outside_word(const context *priors, ngram_state state) {
    return state - ngram_state_limit(priors->model);
}

/* Whether predictions from `state` hold for this passage only, even for the model's own words. */
static inline bool context_is_passage_specific(const context *priors, ngram_state state) {
    return priors->floored.count > 0 || context_is_outside(priors, state);
}

typedef struct {
    const outside_prediction *rows;
    size_t count;
} outside_list;

/* The outside predictions for the passage's word number `index`. */
outside_list context_outside(const context *priors, size_t index);

/* The factor that makes the model's other words share what those predictions leave over. */
double context_outside_backoff(const context *priors, size_t index);

/* What the model alone says of a word. */
static inline ngram_transition context_follow(const context *priors, ngram_state state,
                                              uint32_t word) {
    ngram_word tokens = vocabulary_tokens(&priors->words, word);
    return ngram_follow_word(priors->model, state, &tokens);
}

/* The surprisal of the passage's word number `index`, given the true words before it, in bits. */
double context_surprisal(const context *priors, size_t index);

/* That word's share of the model's ordinary words, above 0; see ngram_relative_frequency. */
static inline double context_frequency(const context *priors, size_t index) {
    slice spelling = vocabulary_spelling(&priors->words, context_true_word(priors, index));
    return ngram_relative_frequency(priors->model, spelling);
}

/* Whether that word has no probability of its own there, and so must be floored. */
bool context_needs_floor(const context *priors, size_t index);

static inline uint64_t floored_key(ngram_state state, uint32_t word) {
    return (uint64_t)state << 32 | word;
}

#endif
