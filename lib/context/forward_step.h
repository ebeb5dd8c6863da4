/* The inside of a forward step, for the files that share its work. See forward.h. */
#ifndef CONTEXT_FORWARD_STEP_H
#define CONTEXT_FORWARD_STEP_H

#include "context/forward.h"

/* A difference that is smaller than this share of its terms is summed afresh. */
#define LEAST_DIFFERENCE 1e-4

/* What the longer states did with one word of a state. `joined` is the weight that they gave it,
 * where it leads to the same state either way. */
typedef struct {
    double diverted, joined;
} tally;

/* A word that a state lists. */
typedef struct {
    tally longer;
    double probability;
    ngram_state next;
    bool heaviest_lists;
} listing;

/* The weight that arrives at a state. One child often brings nearly all of it, so that part is kept
 * apart, and is left out whole where the child lists a word. Subtracting it would leave noise. */
typedef struct {
    double from_heaviest, from_rest;
    uint32_t heaviest;
    uint32_t first_listing, listing_count;
} arrival;

/* For 64 consecutive words. */
typedef struct {
    uint64_t tallied, heaviest_lists;
} tally_block;

struct forward {
    interrupt *watch;
    ARRAY(arrival) arrivals; /* for each component */
    ARRAY(listing) listings;
    ARRAY(uint32_t) indices; /* of each listing's word in the set */
    ending_list as_unknown;  /* what <unk> gets */

    /* The empty context lists every word, so its tallies are by index. One is valid only if its bit
     * in `blocks` is set, and a block only if its bit in `used_blocks` is. So a step with few words
     * clears next to nothing. */
    ARRAY(tally) tallies;
    ARRAY(tally_block) blocks;
    ARRAY(uint64_t) used_blocks;
    ARRAY(correction) corrections;

    /* The current step. */
    const mixture *from;
    const wid_ngram *model;
    const uint32_t *words;
    word_slice asked;
    uint32_t known_end;
    ending_list *endings; /* NULL if only the weights are wanted */
    bool tracks_states;   /* a word can lead to more than one state, and that matters */
    bool is_range;        /* the known words are consecutive */
    bool is_dense;        /* every tally is valid */
    bool has_tallies;     /* any is */
};

static inline uint64_t bit_of(uint32_t index) {
    return (uint64_t)1 << index % 64;
}

static inline double arriving(const arrival *at) {
    return at->from_heaviest + at->from_rest;
}

/* The model's own state, for one that may stand for outside predictions. */
static inline ngram_state model_state(const forward *step, ngram_state state) {
    const context *priors = step->from->priors;
    return context_is_outside(priors, state)
               ? priors->true_states.items[context_outside_word(priors, state)]
               : state;
}

static inline bool is_used(const forward *step, uint32_t block) {
    return step->used_blocks.items[block / 64] & bit_of(block);
}

static inline bool is_tallied(const forward *step, uint32_t index) {
    return is_used(step, index / 64) && (step->blocks.items[index / 64].tallied & bit_of(index));
}

static inline tally *tally_of(forward *step, uint32_t index) {
    tally_block *block = &step->blocks.items[index / 64];
    tally *own = &step->tallies.items[index];
    if (!is_used(step, index / 64)) {
        step->used_blocks.items[index / 4096] |= bit_of(index / 64);
        *block = (tally_block){0, 0};
        step->has_tallies = true;
    }
    if (!(block->tallied & bit_of(index)))
        *own = (tally){0, 0};
    block->tallied |= bit_of(index);
    return own;
}

static inline uint32_t index_if_asked(const forward *step, uint32_t word) {
    uint32_t index = word_set_find(step->asked.set, word);
    return index >= step->asked.first && index < step->asked.end ? index : NOT_FOUND;
}

static inline outside_list outside_rows(const forward *step) {
    const context *priors = step->from->priors;
    return step->from->outside == EMPTY_CONTEXT
               ? (outside_list){0}
               : context_outside(priors, context_outside_word(priors, step->from->outside));
}

static inline uint32_t word_of_row(const forward *step, outside_prediction row) {
    return step->from->priors->words.word_of_type[row.type];
}

static inline ngram_state state_after(const forward *step, ngram_state state, uint32_t word) {
    return context_follow(step->from->priors, model_state(step, state), word).next;
}

static inline wid_status add_ending(forward *step, uint32_t index, ngram_state state, double weight,
                                    wid_error **error) {
    if (weight > 0)
        TRY_PUSH(*step->endings, ((ending){step->words[index], state, weight}), error);
    return WID_OK;
}

bool forward_lists_token(const forward *step, ngram_state state, uint32_t token);

/* The weight that arrives at a component and is not diverted from `word`, with no subtraction. */
double forward_sum_undiverted(const forward *step, uint32_t place, uint32_t word);

/* The weight that a component gives to a word, with what longer states have joined to it. */
static inline double weight_of(const forward *step, uint32_t place, uint32_t index, listing word) {
    const arrival *at = &step->arrivals.items[place];
    double offered = at->from_rest + (word.heaviest_lists ? 0 : at->from_heaviest);
    double weight = (offered - word.longer.diverted) * word.probability + word.longer.joined;
    if (weight >= LEAST_DIFFERENCE * offered * word.probability)
        return weight;
    return forward_sum_undiverted(step, place, step->words[index]) * word.probability +
           word.longer.joined;
}

/* Goes from the longest states to the shortest, but leaves out the component at place 1, whose
 * words are only listed. A caller can often do without distributing those. */
wid_status forward_distribute_known(forward *step, wid_error **error);

/* Distributes the component at place 1. */
wid_status forward_distribute_last(forward *step, wid_error **error);

/* Adds what the model's lists do not give: unknown words, and floors. */
wid_status forward_add_others(forward *step, wid_error **error);

#endif
