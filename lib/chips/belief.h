/* A *belief* is the posterior over a word, given the visual input I and one state of the language
 * model (Bicknell & Levy 2012, equation 1):
 *
 *     p(w | I) = chi(I, w) p(w) / sum_w' chi(I, w') p(w')
 *
 * chi is 1 for the candidates of a pattern (pattern.h) and 0 for other words, and p(w) is the
 * model's probability in that state. A belief holds the numerators as weights, and the denominator
 * as `total`. Candidate i weighs `backoff * shares[i]`, plus a correction if the state lists that
 * word, so a belief costs only as much as its corrections.
 *
 * When the earlier words are uncertain, the posterior is a *blend*: a sum of such beliefs, each
 * weighted by the prefixes that end in its state. That is equation 8 (see mixture.h). */
#ifndef CHIPS_BELIEF_H
#define CHIPS_BELIEF_H

#include "chips/pattern.h"

/* Probabilities closer than this are equal. */
#define TIE 1e-12

typedef struct cached_gains cached_gains;
typedef struct group_sums group_sums;

/* One term of a blend: the belief after one state, and the weight of the prefixes that end in that
 * state. */
typedef struct {
    belief *posterior;
    double weight;
} component;

struct belief {
    pattern *seen;
    ngram_state state;
    uint32_t longer_count; /* how many of `own`'s corrections change the next state */
    uint64_t owner;        /* 0, or the serial of the only passage for which it holds */
    double total;

    /* After a context of several words, a belief differs little from the belief after the last of
     * them, which many contexts share. `lower_order` then points to that belief, and `own.backoff`
     * scales it. Each of `own`'s corrections adds to one of `lower_order`'s, and its `index` is
     * that one's place in the list. Otherwise `lower_order` is NULL, and `own` has all the
     * weights. */
    belief *lower_order;
    weights own;

    /* A blend has these components, and no weights of its own. */
    const component *components;
    size_t component_count;

    /* These are filled in by belief_summarise. */
    bool is_summarised;
    unsigned longest;
    uint32_t possible_count; /* candidates of positive weight */
    uint32_t top;            /* the index of a candidate with the greatest weight */
    double top_share;

    /* These are worked out when first needed. */
    double entropy; /* negative until then */
    cached_gains *cached;
    group_sums *sums;
};

/* The cached belief about a pattern after one state of the language model. */
wid_status belief_after(workspace *ws, pattern *seen, ngram_state state, belief **found);

/* The cached blend of beliefs about one pattern. A single component gives its own belief. */
wid_status belief_of_blend(workspace *ws, pattern *seen, const component *components, size_t count,
                           belief **found);

/* Gives a belief's weights as one list, however they are stored. They are valid until the next
 * call. */
weights belief_weights(const belief *posterior, workspace *ws);

/* Weights, and a factor for them. */
typedef struct {
    weights weight;
    double scale;
} scaled_weights;

/* The belief that a component shares with the others whose contexts end in the same word. */
static inline const belief *component_shared(component from) {
    return from.posterior->lower_order ? from.posterior->lower_order : from.posterior;
}

/* Gives the weights of the component at `*next`, summed with those of the following components that
 * end in the same word and lead to the same states, and moves `*next` past them. Thousands of
 * contexts can end in "the", and its list is then read only once. The result is valid until the
 * next call of this function or of belief_weights. */
scaled_weights components_take_next(const component *components, size_t count, workspace *ws,
                                    size_t *next);

/* Writes the sum of the components' weights to `storage`, which has room for a correction to each
 * candidate. */
weights components_blend(const component *components, size_t count, workspace *ws,
                         correction *storage);

/* Counts the possible candidates, and finds the longest and the most probable. */
void belief_summarise(workspace *ws, belief *posterior);

/* The place of a candidate's correction, or NOT_FOUND. */
uint32_t weights_place(weights weight, uint32_t index);

/* Writes every candidate's weight. */
void weights_expand(weights weight, const pattern *seen, double *each);

/* The index of the heaviest candidate of a summarised belief, the first by spelling on a tie. */
uint32_t belief_best(workspace *ws, const belief *posterior);

/* 0 if the word is no candidate. */
double belief_probability(workspace *ws, const belief *posterior, uint32_t word);

#endif
