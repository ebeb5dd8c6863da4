/* The Newton equations of stats/mixed.h, which are Henderson's mixed-model equations.
 *
 * A point lists the *fixed* effects, which are x and then each group's g, and after them each
 * unit's b. Units are linked only through the fixed effects. So with A the information about a
 * unit's b, and B that between b and the fixed effects, the Schur complement takes B' A^-1 B off
 * the information about those, and no matrix is larger than they are. */
#ifndef STATS_MIXED_EQUATIONS_H
#define STATS_MIXED_EQUATIONS_H

#include "stats/mixed.h"

typedef struct {
    const mixed_problem *problem;
    size_t fixed, length;           /* how many fixed effects there are, and how many in all */
    double *prior_sd;               /* by fixed effect */
    double *covariance, *precision; /* S, which the caller sets, and its inverse */

    double *variance;       /* of the fixed effects */
    double *unit_variances; /* A^-1, unit by trait by trait */
    double *responses;      /* A^-1 B, unit by trait by fixed effect */
    double *coupling;       /* B, of one unit at a time */
    double *scratch;
} mixed_equations;

wid_status equations_init(mixed_equations *made, const mixed_problem *problem, arena *memory,
                          wid_error **error);

/* Sets each unit's `parameters` from a point. */
void equations_distribute(const mixed_equations *of, const double *point, unit_evaluation *units);

/* Gives the objective and its gradient at a point, from the units as evaluated there. */
double equations_objective(const mixed_equations *of, const double *point,
                           const unit_evaluation *units, double *gradient);

/* Works out the variances, from S and the units' information. False if they are not finite. */
bool equations_factor(mixed_equations *of, const unit_evaluation *units);

/* After that, replaces a gradient with the Newton step. It is an lbfgs_guess. */
void equations_solve(void *equations, double *vector);

/* Gives the posterior covariance of a unit's b, or with `whole` of its traits x + g + b. */
void equations_unit_variance(mixed_equations *of, size_t unit, bool whole, double *variance);

#endif
