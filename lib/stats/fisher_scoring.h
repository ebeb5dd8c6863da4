/* Maximising a log-likelihood within bounds, by Fisher scoring with Levenberg's damping:
 *
 *     step = (information + damping * identity)^-1 gradient
 *
 * The coordinates must be scaled so that a step of 1 is large but not absurd. The information may
 * be singular: the point does not move in directions that make no difference. */
#ifndef STATS_FISHER_SCORING_H
#define STATS_FISHER_SCORING_H

#include "base/arena.h"
#include "stats/intervals.h"

typedef struct {
    double *x, value, *gradient, *information;
} scoring_point;

/* Fills in the rest of `at` from its `x`. The value may be NaN or infinite. */
typedef wid_status (*scoring_objective)(void *data, scoring_point *at, wid_error **error);

typedef struct {
    scoring_objective objective;
    void *data;
    size_t size;
    interval *bounds;
    double tolerance; /* the search ends when a full step promises less gain than this */
    int64_t most_steps;
    scoring_point best; /* its `x` is the start */
    bool converged;
    scoring_point trial; /* after convergence its `x` is one step on from `best`, untried */
    double *system, *step;
} fisher_scoring;

/* Allocates the arrays, for any `size` up to `most`. */
wid_status fisher_scoring_prepare(fisher_scoring *search, size_t most, arena *memory,
                                  wid_error **error);

wid_status fisher_scoring_run(fisher_scoring *search, wid_error **error);

#endif
