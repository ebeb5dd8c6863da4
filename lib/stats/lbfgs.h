/* Maximising a function of many variables from its gradient alone, by limited-memory BFGS. */
#ifndef STATS_LBFGS_H
#define STATS_LBFGS_H

#include "base/arena.h"

typedef wid_status (*lbfgs_objective)(void *data, const double *x, double *value, double *gradient,
                                      wid_error **error);

typedef struct {
    lbfgs_objective objective;
    void *data;
    size_t size;
    const double *curvatures; /* a positive guess at each variable's second derivative, negated */
    double tolerance;         /* the search ends when a step promises less gain than this */
    int most_evaluations;
} lbfgs_problem;

/* Moves `x` to the maximum. */
wid_status lbfgs_maximise(const lbfgs_problem *problem, double *x, arena *memory, bool *converged,
                          wid_error **error);

/* The last few steps of a search, and how the gradient fell over each. */
typedef struct {
    size_t size, steps;
    double *moves, *changes;
} lbfgs_history;

wid_status lbfgs_history_init(lbfgs_history *past, size_t size, arena *memory, wid_error **error);

typedef struct {
    const double *x, *gradient;
} lbfgs_point;

void lbfgs_remember(lbfgs_history *past, lbfgs_point from, lbfgs_point to);

/* Replaces a vector with a first guess at the inverse of the curvature times that vector. */
typedef void (*lbfgs_guess)(void *data, double *vector);

/* Gives the step to the maximum that the guess and the history suggest, and returns the slope along
 * it. */
double lbfgs_direction(const lbfgs_history *past, lbfgs_guess guess, void *data,
                       const double *gradient, double *direction);

#endif
