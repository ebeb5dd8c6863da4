/* Entropies, in bits (Bicknell & Levy 2012, equation 3):
 *
 *     H(w | I) = -sum_w p(w | I) log2 p(w | I)
 *
 * A landing splits the candidates into groups that would look alike (partition.h). The input that
 * shows group g has the probability m_g, the sum of its members' probabilities (equation 5). So the
 * entropy that is expected to remain is
 *
 *     sum_g m_g H(w | g) = sum_g m_g log2 m_g - sum_w p(w) log2 p(w).
 *
 * The code calls the sum of m log2 m over a partition's groups its *xlogx*. The expected entropy is
 * then the partition's xlogx less that of ALL_DISTINCT, and ALL_ALIKE gives equation 3 itself.
 *
 * A landing may also show something of earlier words (equation 11; see lookback.h). An *outcome* is
 * one thing that could be seen of them, with the weights that the candidates would then have. The
 * outcomes' weights add up to 1, and an xlogx runs over the groups of every outcome.
 *
 * These differences are accurate to about 1e-15, which is too coarse when one candidate has nearly
 * all the weight. That *dominant* candidate is kept separate, and its terms are subtracted
 * analytically. */
#ifndef CHIPS_ENTROPY_H
#define CHIPS_ENTROPY_H

#include "chips/belief.h"
#include "chips/partition.h"

/* A candidate is dominant above this share. Up to it, the entropy is above 0.01. */
#define DOMINANT_SHARE 0.999

/* A candidate's correction, or the sum of a run's. */
typedef struct {
    uint32_t index;
    uint32_t end; /* for a run, how many of the outcome's corrections are in it or before it */
    double extra;
} term;

typedef struct {
    double backoff;
    double left_out; /* backoff log2 backoff, which every xlogx omits, as it cancels */
    double dominant_weight;
    uint32_t count, run_count;
    const term *corrections, *runs; /* both ascending */
} outcome;

typedef struct {
    const pattern *seen;
    uint32_t dominant; /* a candidate's index, or NOT_FOUND */
    outcome *items;
    size_t count, capacity;
    term *terms;
    size_t term_count, term_capacity;
} outcome_list;

wid_status outcomes_init(outcome_list *list, arena *pool, size_t bytes, wid_error **error);

/* Empties the list, for outcomes that will add up to the summarised belief `whole`. */
wid_status outcomes_open(outcome_list *list, workspace *ws, const belief *whole);

wid_status outcomes_add(outcome_list *list, workspace *ws, weights weight, double scale,
                        wid_error **error);

/* Whether the list has room for one more outcome of any size. */
bool outcomes_have_room(const outcome_list *list);

/* Opens the list with `whole` as its only outcome. */
wid_status outcomes_of(outcome_list *list, workspace *ws, const belief *whole, wid_error **error);

double outcomes_xlogx(const outcome_list *list, workspace *ws, const partition *split);

/* The same for a single outcome without a dominant candidate. It also writes the mass of each
 * correction's group to every `stride`th entry of `masses`. */
double outcomes_xlogx_and_masses(const outcome_list *list, workspace *ws, const partition *split,
                                 double *masses, size_t stride);

/* Fills in the entropy of a belief, with the list as scratch. */
wid_status belief_find_entropy(belief *posterior, outcome_list *list, workspace *ws,
                               wid_error **error);

#endif
