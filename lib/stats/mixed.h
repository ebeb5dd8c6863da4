/* Maximum likelihood with random effects, by Laplace's approximation.
 *
 * Each of several units, such as readers, has the parameters `x` with its own normal deviations `b`
 * added to the first few, the *traits*. Units may belong to groups, whose deviations `g` are fixed
 * effects that sum to zero. The search maximises
 *
 *     sum over units of [ log L(x + g + b) - b' S^-1 b / 2 ]  -  sum of ((x - centre) / sd)^2 / 2
 *
 * by Newton steps (stats/mixed_equations.h), which limited-memory BFGS corrects, since the
 * information that the units give may be only an estimate of their curvature. The covariance S
 * follows by expectation-maximisation, allowing for the uncertainty in x as restricted maximum
 * likelihood does, and is drawn toward its first value as if by a few more units. */
#ifndef STATS_MIXED_H
#define STATS_MIXED_H

#include "base/arena.h"

/* A parameter is undetermined if the data leave this share of its prior variance. */
#define UNDETERMINED_SHARE 0.8

/* A unit's log-likelihood at its `parameters`, with its gradient and information. */
typedef struct {
    double *parameters;
    double value, *gradient, *information;
} unit_evaluation;

typedef wid_status (*unit_evaluator)(void *data, unit_evaluation *units, wid_error **error);

typedef struct {
    size_t size, traits, units;
    size_t groups;            /* 0 for none */
    const uint32_t *group_of; /* by unit */
    unit_evaluator evaluate;
    void *data;

    const double *centre;
    const double *prior_sd;   /* 0 holds a parameter at its centre */
    const double *covariance; /* the first S. A variance of 0 keeps a trait from varying. */
    const bool *holds_sd;     /* by trait */
    bool holds_correlations;
    const double *start; /* NULL, or the `excess` of a similar fit, to start from */
} mixed_problem;

typedef struct {
    double value, se;
} fitted_value;

typedef struct {
    fitted_value *parameters;
    bool *undetermined;        /* the data add little to the prior, so it stayed at its centre */
    fitted_value *units;       /* unit by trait: x + g + b */
    fitted_value *groups;      /* group by trait: x + g */
    fitted_value *differences; /* group by trait: its g less that of the first group */
    double *covariance;
    double *sd_information; /* by trait: the effective sample size for its SD */
    double *excess;         /* all effects, less their priors' means */
    size_t evaluations;
    bool converged;
} mixed_fit;

/* The result is in `memory`. */
wid_status mixed_run(const mixed_problem *problem, arena *memory, mixed_fit *fit,
                     wid_error **error);

/* The standard error of the logarithm of a trait's SD. */
double mixed_log_sd_error(const mixed_fit *fit, size_t trait);

#endif
