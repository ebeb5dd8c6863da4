/* Maximising a function of many variables from its gradient alone, by limited-memory BFGS. */
#ifndef STATS_LBFGS_H
#define STATS_LBFGS_H

#include "base/arena.h"

typedef wid_status (*lbfgs_objective)(void *subject, const double *x, double *value,
                                      double *gradient, wid_error **error);

typedef struct {
    lbfgs_objective objective;
    void *subject;
    size_t size;
    const double *curvatures; /* a positive guess at each variable's second derivative, negated */
    double tolerance;         /* the search ends when a step promises less gain than this */
    int most_evaluations;
} lbfgs_problem;

/* Moves `x` to the maximum. */
wid_status lbfgs_maximise(const lbfgs_problem *problem, double *x, arena *memory, bool *converged,
                          wid_error **error);

#endif
