/* The gain of each landing l, for a word after one state of the language model:
 *
 *     gain(l) = H(w | input so far) - sum_I p(I | l) H(w | input so far, I)
 *
 * The sum is the inner part of equation 6 in Bicknell & Levy (2012). This is most of the work of
 * planning, so the gains are cached with the belief. */
#ifndef CHIPS_GAINS_H
#define CHIPS_GAINS_H

#include "chips/belief.h"

/* The landings that can show anything run from the retina's reach before the word to its reach past
 * the longest candidate's space. */
static inline size_t landing_count(summary whole, const retina *eye) {
    return whole.longest + 1 + 2 * (size_t)eye->reach;
}

struct belief_gains {
    size_t count;
    double entropy;
    double *slack;         /* NULL, or by how much each gain may be too low */
    double *length_masses; /* for a part: the weight of each length up to the longest */
    double gains[];
};

/* Fills in the `gains` of a belief that has a possible candidate. */
wid_status belief_find_gains(believer *beliefs, belief *wanted, wid_error **error);

/* The least entropy that the landing at `index` can be expected to leave. */
static inline double gains_least_left(const belief_gains *found, ptrdiff_t index) {
    if (index < 0 || (size_t)index >= found->count)
        return found->entropy;
    return found->entropy - found->gains[index] - (found->slack ? found->slack[index] : 0);
}

#endif
