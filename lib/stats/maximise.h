/* Maximising a log-likelihood within bounds, by Fisher scoring with Levenberg's damping. The
 * coordinates must be such that a step of 1 is large but not absurd. The information may be
 * singular: the point does not move in directions that make no difference. */
#ifndef STATS_MAXIMISE_H
#define STATS_MAXIMISE_H

#include "base/arena.h"
#include "stats/intervals.h"

typedef struct {
    double *x, value, *gradient, *information;
} ascent_point;

/* Fills in the rest of `at` from its `x`. The value may be NaN or infinite. */
typedef wid_status (*ascent_objective)(void *subject, ascent_point *at, wid_error **error);

typedef struct {
    ascent_objective objective;
    void *subject;
    size_t size;
    interval *bounds;
    double tolerance; /* the search ends when a full step promises less gain than this */
    int64_t most_steps;
    ascent_point best; /* its `x` is the start */
    bool converged;
    ascent_point trial; /* after convergence its `x` is one step on from `best`, untried */
    double *system, *step;
} ascent;

/* Allocates the arrays, for any `size` up to `most`. */
wid_status ascent_prepare(ascent *search, size_t most, arena *memory, wid_error **error);

wid_status ascent_run(ascent *search, wid_error **error);

#endif
