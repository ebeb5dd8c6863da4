#include "stats/mixed_equations.h"

#include "stats/lbfgs.h"

#include <math.h>
#include <string.h>

enum { MOST_EVALUATIONS = 100, COVARIANCE_ROUNDS = 2 };

/* The search ends when a full step promises less gain in log-likelihood than this. */
static const double TOLERANCE = 0.5;

/* Within this gain of its maximum, the objective is taken to be about quadratic. */
static const double QUADRATIC = 500;

/* The first covariance counts as this many units. */
static const double PRIOR_UNITS = 4;

/* The SD of whatever is held, which keeps every matrix invertible. */
static const double HELD_SD = 1e-7;

typedef struct {
    double *x, value, *gradient;
    unit_evaluation *units;
} point;

typedef struct {
    const mixed_problem *problem;
    mixed_equations equations;
    lbfgs_history past;
    point now, next;
    double *step, promised;
    double *sums, *variance; /* scratch, trait by trait */
} search;

static wid_status evaluate(search *job, point *at, mixed_fit *fit, wid_error **error) {
    equations_distribute(&job->equations, at->x, at->units);
    fit->evaluations++;
    return job->problem->evaluate(job->problem->data, at->units, error);
}

/* Finds the step, and gives the gain that it promises. */
static double promise(search *job, const lbfgs_history *past) {
    return lbfgs_direction(past, equations_solve, &job->equations, job->now.gradient, job->step) /
           2;
}

/* Earlier steps mislead if they were far from here, or where the curvature is nearly 0. */
static wid_status find_step(search *job, wid_error **error) {
    point *now = &job->now;
    if (!equations_factor(&job->equations, now->units))
        return FAIL(error, WID_ERROR_INPUT,
                    "the data are all but impossible with the parameters that are given");
    now->value = equations_objective(&job->equations, now->x, now->units, now->gradient);
    lbfgs_history none = {.size = job->past.size};
    double plain = promise(job, &none);
    job->promised = promise(job, &job->past);
    if (plain > QUADRATIC || job->promised > 4 * plain) {
        job->past.steps = 0;
        job->promised = promise(job, &none);
    }
    return WID_OK;
}

/* Takes as much of the step as gains anything. */
static wid_status take_step(search *job, mixed_fit *fit, wid_error **error) {
    point from = job->now, *to = &job->next;
    for (double share = 1; fit->evaluations < MOST_EVALUATIONS; share /= 3) {
        for (size_t i = 0; i < job->equations.length; i++)
            to->x[i] = from.x[i] + share * job->step[i];
        TRY(evaluate(job, to, fit, error));
        to->value = equations_objective(&job->equations, to->x, to->units, to->gradient);
        if (to->value > from.value) {
            lbfgs_remember(&job->past, (lbfgs_point){from.x, from.gradient},
                           (lbfgs_point){to->x, to->gradient});
            job->now = *to;
            *to = from;
            break;
        }
    }
    return WID_OK;
}

static double first_covariance(const mixed_problem *problem, size_t i, size_t j) {
    double value = problem->covariance[i * problem->traits + j];
    return i == j ? MAX(value, HELD_SD * HELD_SD) : value;
}

/* Takes the SDs and the correlations that are not held from `found`, a covariance. */
static void take_covariance(search *job, const double *found) {
    const mixed_problem *problem = job->problem;
    size_t traits = problem->traits;
    double *sd = job->variance;
    for (size_t i = 0; i < traits; i++)
        sd[i] =
            sqrt(problem->holds_sd[i] ? first_covariance(problem, i, i) : found[i * traits + i]);
    for (size_t i = 0; i < traits; i++)
        for (size_t j = 0; j < traits; j++) {
            double held = first_covariance(problem, i, j) /
                          sqrt(first_covariance(problem, i, i) * first_covariance(problem, j, j));
            double free = found[MAX(i, j) * traits + MIN(i, j)] /
                          sqrt(found[i * traits + i] * found[j * traits + j]);
            job->equations.covariance[i * traits + j] =
                sd[i] * sd[j] * (problem->holds_correlations ? held : free);
        }
}

/* One round of expectation-maximisation, with each b where the next step would take it. */
static void update_covariance(search *job) {
    const mixed_problem *problem = job->problem;
    size_t traits = problem->traits, count = traits * traits;
    double share = 1 / (PRIOR_UNITS + (double)problem->units);
    for (size_t i = 0; i < count; i++)
        job->sums[i] = share * PRIOR_UNITS * first_covariance(problem, i / traits, i % traits);
    for (size_t unit = 0; unit < problem->units; unit++) {
        const double *now = job->now.x + job->equations.fixed + unit * traits;
        const double *step = job->step + job->equations.fixed + unit * traits;
        equations_unit_variance(&job->equations, unit, false, job->variance);
        for (size_t i = 0; i < count; i++)
            job->sums[i] += share * (job->variance[i] + (now[i / traits] + step[i / traits]) *
                                                            (now[i % traits] + step[i % traits]));
    }
    take_covariance(job, job->sums);
}

static void hold_undetermined(search *job, bool *undetermined) {
    mixed_equations *equations = &job->equations;
    for (size_t i = 0; i < job->problem->size; i++) {
        double sd = job->problem->prior_sd[i], left = equations->variance[i * equations->fixed + i];
        undetermined[i] = sd > 0 && left > UNDETERMINED_SHARE * sd * sd;
        if (undetermined[i])
            equations->prior_sd[i] = HELD_SD;
    }
}

static void move_to_start(search *job) {
    const mixed_equations *equations = &job->equations;
    size_t traits = job->problem->traits;
    for (size_t i = 0; i < equations->length; i++) {
        bool varies =
            i < equations->fixed
                ? equations->prior_sd[i] > HELD_SD
                : job->problem->covariance[(i - equations->fixed) % traits * (traits + 1)] > 0;
        job->now.x[i] += varies ? job->problem->start[i] : 0;
    }
}

static wid_status find_maximum(search *job, mixed_fit *fit, wid_error **error) {
    TRY(evaluate(job, &job->now, fit, error));
    TRY(find_step(job, error));
    hold_undetermined(job, fit->undetermined);
    if (job->problem->start) {
        move_to_start(job);
        TRY(evaluate(job, &job->now, fit, error));
    }
    for (;;) {
        TRY(find_step(job, error));
        for (int round = 0; round < COVARIANCE_ROUNDS; round++) {
            update_covariance(job);
            TRY(find_step(job, error));
        }
        fit->converged = job->promised < TOLERANCE;
        if (fit->converged || fit->evaluations >= MOST_EVALUATIONS)
            return WID_OK;
        TRY(take_step(job, fit, error));
    }
}

static wid_status allocate_point(const search *job, point *made, arena *memory, wid_error **error) {
    size_t size = job->problem->size;
    made->x = ARENA_NEW(memory, double, job->equations.length);
    made->gradient = ARENA_NEW(memory, double, job->equations.length);
    made->units = ARENA_NEW(memory, unit_evaluation, job->problem->units);
    TRY_ALLOC(made->x && made->gradient && made->units, error);
    for (size_t unit = 0; unit < job->problem->units; unit++) {
        double *block = ARENA_RAW(memory, double, (size + 2) * size);
        TRY_ALLOC(block, error);
        made->units[unit] = (unit_evaluation){block, 0, block + size, block + 2 * size};
    }
    return WID_OK;
}

static wid_status start_search(search *job, arena *memory, wid_error **error) {
    const mixed_problem *problem = job->problem;
    size_t size = problem->size, traits = problem->traits;
    TRY(equations_init(&job->equations, problem, memory, error));
    TRY(lbfgs_history_init(&job->past, job->equations.length, memory, error));
    TRY(allocate_point(job, &job->now, memory, error));
    TRY(allocate_point(job, &job->next, memory, error));
    job->step = ARENA_NEW(memory, double, job->equations.length);
    job->sums = ARENA_NEW(memory, double, traits *traits);
    job->variance = ARENA_NEW(memory, double, traits *traits);
    TRY_ALLOC(job->step && job->sums && job->variance, error);
    memcpy(job->now.x, problem->centre, size * sizeof(double));
    for (size_t i = 0; i < job->equations.fixed; i++)
        job->equations.prior_sd[i] =
            MAX(problem->prior_sd[i < size ? i : (i - size) % traits], HELD_SD);
    for (size_t i = 0; i < traits * traits; i++)
        job->equations.covariance[i] = first_covariance(problem, i / traits, i % traits);
    return WID_OK;
}

/* The sum of two fixed effects, or with a `sign` of -1 their difference, or with 0 the first. */
static fitted_value combine(const search *job, size_t first, size_t second, double sign) {
    const double *variance = job->equations.variance;
    size_t fixed = job->equations.fixed;
    double squared = variance[first * fixed + first] + 2 * sign * variance[first * fixed + second] +
                     sign * sign * variance[second * fixed + second];
    return (fitted_value){job->now.x[first] + sign * job->now.x[second], sqrt(MAX(squared, 0))};
}

/* A unit says as much about an SD as the square of its reliability. */
static void describe_units(search *job, mixed_fit *fit) {
    size_t traits = job->problem->traits;
    for (size_t unit = 0; unit < job->problem->units; unit++) {
        equations_unit_variance(&job->equations, unit, true, job->variance);
        for (size_t trait = 0, diagonal = 0; trait < traits; trait++, diagonal += traits + 1) {
            double left = job->equations.unit_variances[unit * traits * traits + diagonal];
            fit->units[unit * traits + trait] = (fitted_value){
                job->now.units[unit].parameters[trait], sqrt(job->variance[diagonal])};
            fit->sd_information[trait] += pow(1 - left / fit->covariance[diagonal], 2);
        }
    }
}

static wid_status describe(search *job, arena *memory, mixed_fit *fit, wid_error **error) {
    const mixed_problem *problem = job->problem;
    size_t size = problem->size, traits = problem->traits, count = problem->groups * traits;
    fit->parameters = ARENA_NEW(memory, fitted_value, size);
    fit->units = ARENA_NEW(memory, fitted_value, problem->units * traits);
    fit->groups = ARENA_NEW(memory, fitted_value, count);
    fit->differences = ARENA_NEW(memory, fitted_value, count);
    fit->sd_information = ARENA_NEW(memory, double, traits);
    fit->covariance = job->equations.covariance;
    TRY_ALLOC(fit->parameters && fit->units && fit->groups && fit->differences &&
                  fit->sd_information,
              error);
    for (size_t i = 0; i < size; i++)
        fit->parameters[i] = combine(job, i, i, 0);
    for (size_t i = 0; i < count; i++) {
        fit->groups[i] = combine(job, i % traits, size + i, 1);
        fit->differences[i] = combine(job, size + i, size + i % traits, -1);
    }
    describe_units(job, fit);
    fit->excess = job->now.x;
    for (size_t i = 0; i < size; i++)
        fit->excess[i] -= problem->centre[i];
    return WID_OK;
}

double mixed_log_sd_error(const mixed_fit *fit, size_t trait) {
    return 1 / sqrt(2 * (fit->sd_information[trait] + PRIOR_UNITS));
}

wid_status mixed_run(const mixed_problem *problem, arena *memory, mixed_fit *fit,
                     wid_error **error) {
    search job = {.problem = problem};
    *fit = (mixed_fit){.undetermined = ARENA_NEW(memory, bool, problem->size)};
    TRY_ALLOC(fit->undetermined, error);
    TRY(start_search(&job, memory, error));
    TRY(find_maximum(&job, fit, error));
    return describe(&job, memory, fit, error);
}
