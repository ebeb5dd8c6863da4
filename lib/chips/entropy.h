/* Entropies from sparse weights.
 *
 * An *outcome* is one thing that could be seen of the earlier words, with the weights that the
 * candidates would then have. Given outcomes whose weights sum to 1, the *spread* of a partition is
 * the sum of m log2 m over every outcome's groups, give or take a constant. What is left to know
 * after seeing the partition is its spread less that of ALL_DISTINCT.
 *
 * Such differences are good to about 1e-15, which is too coarse when one candidate has nearly all
 * the weight. That candidate is then kept *apart*, and its terms are differenced analytically. */
#ifndef CHIPS_ENTROPY_H
#define CHIPS_ENTROPY_H

#include "chips/belief.h"
#include "chips/partition.h"

/* Up to this share for the heaviest candidate, the entropy is above 0.01 and none is kept apart. */
#define DOMINANT_SHARE 0.999

/* A candidate's correction, or the sum of a run's. */
typedef struct {
    uint32_t index;
    uint32_t end; /* for a run, how many of the outcome's corrections are in it or before it */
    double extra;
} term;

typedef struct {
    double backoff;
    double left_out; /* m log2 m for the back-off: the constant that no spread includes */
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

/* Empties the list, for outcomes that will add up to the surveyed belief `whole`. */
wid_status outcomes_open(outcome_list *list, workspace *ws, const belief *whole);

wid_status outcomes_add(outcome_list *list, workspace *ws, weights weight, double scale,
                        wid_error **error);

/* Whether any further outcome would fit. */
bool outcomes_have_room(const outcome_list *list);

/* Opens the list with `whole` as its only outcome. */
wid_status outcomes_of(outcome_list *list, workspace *ws, const belief *whole, wid_error **error);

double outcomes_xlogx(const outcome_list *list, workspace *ws, const partition *split);

/* The same for a single outcome with none apart, which also writes the mass of each correction's
 * group, `stride` numbers apart. */
double outcomes_xlogx_and_masses(const outcome_list *list, workspace *ws, const partition *split,
                                 double *masses, size_t stride);

/* Fills in the entropy of a belief, with the list as scratch. */
wid_status belief_find_entropy(belief *posterior, outcome_list *list, workspace *ws,
                               wid_error **error);

#endif
