/* Weights over a pattern's candidates. Candidate i weighs `backoff * shares[i]`, plus its
 * correction if it has one, so the cost of a belief is that of its corrections. */
#ifndef CHIPS_BELIEF_H
#define CHIPS_BELIEF_H

#include "chips/pattern.h"

/* Probabilities closer than this are equal. */
#define TIE 1e-12

typedef struct cached_gains cached_gains;
typedef struct group_sums group_sums;

/* The belief after one state, and the weight of the prefixes that end in that state. */
typedef struct {
    belief *posterior;
    double weight;
} component;

struct belief {
    pattern *seen;
    ngram_state state;
    uint32_t longer_count; /* own corrections that lead to a longer state than backing off does */
    uint64_t owner;        /* the serial of the only passage that it holds for, or 0 */
    double total;

    /* After a long context, a belief is mostly that after its last word, which many contexts share.
     * Then `lower_order` is that belief, `own.backoff` scales it, and the index of each of `own`'s
     * corrections is the place of the one of `lower_order` that it adds to. */
    belief *lower_order;
    weights own;

    /* With doubt about the state, a belief is instead a blend of these. */
    const component *components;
    size_t component_count;

    /* These are filled in by belief_summarise. */
    bool is_summarised;
    unsigned longest;
    uint32_t possible_count; /* candidates of positive weight */
    uint32_t top;            /* a heaviest one */
    double top_share;

    /* These are worked out when first needed. */
    double entropy; /* negative until then */
    cached_gains *cached;
    group_sums *sums;
};

/* The cached belief about a pattern after one state of the language model. */
wid_status belief_after(workspace *ws, pattern *seen, ngram_state state, belief **found);

/* The cached blend of beliefs about one pattern. That of a single source is its own belief. */
wid_status belief_of_blend(workspace *ws, pattern *seen, const component *components, size_t count,
                           belief **found);

/* Valid until the next call. */
weights belief_weights(const belief *posterior, workspace *ws);

/* Weights, and a factor for them. */
typedef struct {
    weights weight;
    double scale;
} scaled_weights;

/* The belief that a source has in common with the others that end in the same word. */
static inline const belief *component_shared(component from) {
    return from.posterior->lower_order ? from.posterior->lower_order : from.posterior;
}

/* Takes the source at `*next`, together with the following ones that end in the same word and go on
 * to the same states. Thousands of contexts can end in "the", and its list is then read once. The
 * result is valid until the next call, of this function or of belief_weights. */
scaled_weights components_take_next(const component *components, size_t count, workspace *ws,
                                    size_t *next);

/* Writes their weights, added up, to `storage`, which has room for a correction to each candidate.
 */
weights components_blend(const component *components, size_t count, workspace *ws,
                         correction *storage);

void belief_summarise(workspace *ws, belief *posterior);

/* The place of a candidate's correction, or NOT_FOUND. */
uint32_t weights_place(weights weight, uint32_t index);

/* Writes every candidate's weight. */
void weights_expand(weights weight, const pattern *seen, double *each);

/* The index of the heaviest candidate of a surveyed belief, the first by spelling on a tie. */
uint32_t belief_best(workspace *ws, const belief *posterior);

/* 0 if the word is no candidate. */
double belief_probability(workspace *ws, const belief *posterior, uint32_t word);

#endif
