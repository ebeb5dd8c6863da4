/* Weights over a pattern's candidates. Candidate i weighs `backoff * shares[i]`, plus its
 * correction if it has one, so the cost of a belief is that of its corrections. */
#ifndef CHIPS_BELIEF_H
#define CHIPS_BELIEF_H

#include "chips/pattern.h"

/* Probabilities closer than this are equal. */
#define TIE 1e-12

typedef struct outlook outlook;
typedef struct footing footing;

typedef struct {
    double backoff;
    uint32_t count;
    const correction *corrections; /* by ascending index */
} weights;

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

/* A belief with the given weights, which it borrows. */
belief belief_from(pattern *seen, weights weight);

/* Valid until the next call. */
weights belief_weights(const belief *held, workshop *shop);

weights weights_scaled(weights weight, double scale, correction *to);

/* Adds a belief's own corrections to a copy of those of its `shorter`. */
void belief_add_own(const belief *held, double scale, correction *to);

void belief_survey(workshop *shop, belief *held);

/* Writes every candidate's weight. */
void weights_expand(weights weight, const pattern *seen, double *each);

/* The index of the heaviest candidate of a surveyed belief, the first by spelling on a tie. */
uint32_t belief_best(workshop *shop, const belief *held);

/* 0 if the word is no candidate. */
double belief_probability(workshop *shop, const belief *held, uint32_t word);

#endif
