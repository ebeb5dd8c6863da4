/* Weights over a pattern's candidates. Candidate i weighs `backoff * shares[i]`, plus its
 * correction if it has one, so the cost of a belief is that of its corrections. */
#ifndef CHIPS_BELIEF_H
#define CHIPS_BELIEF_H

#include "chips/pattern.h"

/* Probabilities closer than this are equal. */
#define TIE 1e-12

typedef struct outlook outlook;
typedef struct footing footing;

/* The belief after one state, and the weight of the prefixes that end in that state. */
typedef struct {
    belief *held;
    double weight;
} source;

struct belief {
    pattern *seen;
    ngram_state state;
    uint32_t longer_count; /* own corrections that lead to a longer state than backing off does */
    uint64_t owner;        /* the serial of the only passage that it holds for, or 0 */
    double total;

    /* After a long context, a belief is mostly that after its last word, which many contexts share.
     * Then `shorter` is that belief, `own.backoff` scales it, and the index of each of `own`'s
     * corrections is the place of the one of `shorter` that it adds to. */
    belief *shorter;
    weights own;

    /* With doubt about the state, a belief is instead a blend of these. */
    const source *sources;
    size_t source_count;

    /* These are filled in by belief_survey. */
    bool is_surveyed;
    unsigned longest;
    uint32_t alive; /* candidates of positive weight */
    uint32_t top;   /* a heaviest one */
    double top_share;

    /* These are worked out when first needed. */
    double entropy; /* negative until then */
    outlook *prospects;
    footing *as_footing;
};

/* The cached belief about a pattern after one state of the language model. */
wid_status belief_after(workshop *shop, pattern *seen, ngram_state state, belief **found);

/* The cached blend of beliefs about one pattern. That of a single source is its own belief. */
wid_status belief_of_blend(workshop *shop, pattern *seen, const source *sources, size_t count,
                           belief **found);

/* Valid until the next call. */
weights belief_weights(const belief *held, workshop *shop);

/* Weights, and a factor for them. */
typedef struct {
    weights weight;
    double scale;
} part;

/* The belief that a source has in common with the others that end in the same word. */
static inline const belief *source_shared(source from) {
    return from.held->shorter ? from.held->shorter : from.held;
}

/* Takes the source at `*next`, together with the following ones that end in the same word and go on
 * to the same states. Thousands of contexts can end in "the", and its list is then read once. The
 * result is valid until the next call, of this function or of belief_weights. */
part sources_take_part(const source *sources, size_t count, workshop *shop, size_t *next);

/* Writes their weights, added up, to `storage`, which has room for a correction to each candidate.
 */
weights sources_blend(const source *sources, size_t count, workshop *shop, correction *storage);

void belief_survey(workshop *shop, belief *held);

/* The place of a candidate's correction, or NOT_FOUND. */
uint32_t weights_place(weights weight, uint32_t index);

/* Writes every candidate's weight. */
void weights_expand(weights weight, const pattern *seen, double *each);

/* The index of the heaviest candidate of a surveyed belief, the first by spelling on a tie. */
uint32_t belief_best(workshop *shop, const belief *held);

/* 0 if the word is no candidate. */
double belief_probability(workshop *shop, const belief *held, uint32_t word);

#endif
