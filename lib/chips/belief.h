/* A *belief* is the posterior over a word, given the visual input I and one state of the language
 * model (Bicknell & Levy 2012, equation 1):
 *
 *     p(w | I) = chi(I, w) p(w) / sum_w' chi(I, w') p(w')
 *
 * chi is 1 for the candidates of a pattern (pattern.h) and 0 for other words, and p(w) is the
 * model's probability in that state. The numerators are quick to find again (context/forward.h), so
 * only what is worked out from them is cached. */
#ifndef CHIPS_BELIEF_H
#define CHIPS_BELIEF_H

#include "chips/entropy.h"

/* What identifying needs to know of some weights. */
typedef struct {
    double total;            /* the denominator above */
    double most;             /* the greatest weight */
    uint32_t top;            /* the index of a candidate that has it */
    uint32_t possible_count; /* candidates of positive weight */
    unsigned longest;        /* of those */
} summary;

summary summary_of(const pattern *seen, weights weight, const vocabulary *words);

static inline double summary_top_share(summary whole) {
    return whole.possible_count == 1 ? 1 : MIN(whole.most / whole.total, 1);
}

static inline uint32_t summary_dominant(summary whole) {
    return whole.most > DOMINANT_SHARE * whole.total ? whole.top : NOT_FOUND;
}

typedef struct belief_gains belief_gains;
typedef struct lower_order lower_order;

/* What the reader has worked out about the word in focus. */
typedef struct {
    double entropy;   /* negative until it is needed */
    int16_t *targets; /* NULL until the planner keeps some */
} conclusions;

typedef struct belief belief;
struct belief {
    pattern *seen;
    ngram_state state;
    summary whole;
    belief *parts[PARTS]; /* if the pattern has parts */

    /* These are worked out when first needed. */
    belief_gains *gains;
    lower_order *as_lower_order;
    conclusions found;
};

/* Makes beliefs, and their gains (gains.h). */
typedef struct {
    const context *priors;
    cache *store;
    splitter *split;

    mixture state;
    forward *step;
    distribution words;
    const belief *weighed; /* NULL, or the belief whose weights these are */
    weights weight;
} believer;

/* Free it after a failure too. */
wid_status believer_init(believer *beliefs, const linear_model *linear, const context *priors,
                         splitter *split, wid_error **error);
void believer_free(believer *beliefs);

/* Makes room for patterns of up to `word_count` candidates. */
wid_status believer_reserve(believer *beliefs, size_t word_count, wid_error **error);

/* The cached belief about a pattern that is its own `shared` one, after one state. */
wid_status belief_after(believer *beliefs, pattern *seen, ngram_state state, belief **found,
                        wid_error **error);

/* Puts a belief's weights in `beliefs->weight`. */
wid_status belief_weigh(believer *beliefs, const belief *wanted, wid_error **error);

#endif
