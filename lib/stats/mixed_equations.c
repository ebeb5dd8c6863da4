#include "stats/mixed_equations.h"

#include "base/vector.h"
#include "stats/algebra.h"

#include <string.h>

/* The precision of the penalty that keeps the groups' deviations at a sum of zero. */
static const double STIFF = 1e8;

wid_status equations_init(mixed_equations *made, const mixed_problem *problem, arena *memory,
                          wid_error **error) {
    size_t traits = problem->traits, random = problem->units * traits;
    size_t fixed = problem->size + problem->groups * traits;
    *made = (mixed_equations){problem,
                              fixed,
                              fixed + random,
                              .prior_sd = ARENA_NEW(memory, double, fixed),
                              .covariance = ARENA_NEW(memory, double, traits *traits),
                              .precision = ARENA_NEW(memory, double, traits *traits),
                              .variance = ARENA_NEW(memory, double, fixed *fixed),
                              .unit_variances = ARENA_NEW(memory, double, random *traits),
                              .responses = ARENA_NEW(memory, double, random *fixed),
                              .coupling = ARENA_NEW(memory, double, traits *fixed),
                              .scratch = ARENA_NEW(memory, double, fixed *fixed)};
    TRY_ALLOC(made->prior_sd && made->covariance && made->precision && made->variance &&
                  made->unit_variances && made->responses && made->coupling && made->scratch,
              error);
    return WID_OK;
}

static double dot(const double *a, const double *b, size_t count) {
    return vector_kernels_for_cpu()->dot(a, b, count);
}

/* A unit depends on x and, if there are groups, on its own group's g. Numbering these in turn,
 * number i adds to the unit's parameter `parameter_of`, and is the fixed effect `effect_of`. */
static size_t effect_count(const mixed_problem *problem) {
    return problem->size + (problem->groups ? problem->traits : 0);
}

static size_t parameter_of(const mixed_problem *problem, size_t i) {
    return i < problem->size ? i : i - problem->size;
}

static size_t effect_of(const mixed_problem *problem, size_t unit, size_t i) {
    return i < problem->size ? i : i + problem->group_of[unit] * problem->traits;
}

void equations_distribute(const mixed_equations *of, const double *point, unit_evaluation *units) {
    const mixed_problem *problem = of->problem;
    for (size_t unit = 0; unit < problem->units; unit++) {
        double *own = memset(units[unit].parameters, 0, problem->size * sizeof(double));
        for (size_t i = 0; i < effect_count(problem); i++)
            own[parameter_of(problem, i)] += point[effect_of(problem, unit, i)];
        for (size_t trait = 0; trait < problem->traits; trait++)
            own[trait] += point[of->fixed + unit * problem->traits + trait];
    }
}

/* The precision of the prior between two fixed effects. */
static double prior_precision(const mixed_equations *of, size_t i, size_t j) {
    size_t size = of->problem->size, traits = of->problem->traits;
    bool same_trait = i >= size && j >= size && (i - size) % traits == (j - size) % traits;
    return (i == j ? 1 / (of->prior_sd[i] * of->prior_sd[i]) : 0) + (same_trait ? STIFF : 0);
}

double equations_objective(const mixed_equations *of, const double *point,
                           const unit_evaluation *units, double *gradient) {
    const mixed_problem *problem = of->problem;
    size_t traits = problem->traits;
    double *excess = of->scratch, value = 0;
    for (size_t i = 0; i < of->fixed; i++)
        excess[i] = point[i] - (i < problem->size ? problem->centre[i] : 0);
    for (size_t i = 0; i < of->fixed; i++) {
        gradient[i] = 0;
        for (size_t j = 0; j < of->fixed; j++)
            gradient[i] -= prior_precision(of, i, j) * excess[j];
        value += gradient[i] * excess[i] / 2;
    }
    for (size_t unit = 0; unit < problem->units; unit++) {
        size_t first = of->fixed + unit * traits;
        value += units[unit].value;
        for (size_t i = 0; i < effect_count(problem); i++)
            gradient[effect_of(problem, unit, i)] += units[unit].gradient[parameter_of(problem, i)];
        for (size_t trait = 0; trait < traits; trait++) {
            double penalty = dot(of->precision + trait * traits, point + first, traits);
            gradient[first + trait] = units[unit].gradient[trait] - penalty;
            value -= penalty * point[first + trait] / 2;
        }
    }
    return value;
}

/* Adds to `variance`, which holds information for now, what a unit says of the fixed effects. */
static bool add_unit(mixed_equations *of, size_t unit, const double *information) {
    const mixed_problem *problem = of->problem;
    size_t size = problem->size, traits = problem->traits, fixed = of->fixed;
    double *own = of->unit_variances + unit * traits * traits;
    double *response = of->responses + unit * traits * fixed;
    memset(of->coupling, 0, traits * fixed * sizeof(double));
    for (size_t i = 0; i < effect_count(problem); i++) {
        const double *row = information + parameter_of(problem, i) * size;
        size_t effect = effect_of(problem, unit, i);
        for (size_t j = 0; j < effect_count(problem); j++)
            of->variance[effect * fixed + effect_of(problem, unit, j)] +=
                row[j < size ? j : j - size];
        for (size_t trait = 0; trait < traits; trait++)
            of->coupling[trait * fixed + effect] = row[trait];
    }
    for (size_t i = 0; i < traits * traits; i++)
        own[i] = information[i / traits * size + i % traits] + of->precision[i];
    if (!algebra_invert(traits, own, of->scratch))
        return false;
    algebra_multiply((product_size){traits, traits, fixed}, matrix_of(own, traits),
                     matrix_of(of->coupling, fixed), response);
    for (size_t i = 0; i < traits * fixed; i++)
        of->coupling[i] = -of->coupling[i];
    algebra_multiply_add((product_size){fixed, traits, fixed}, transpose_of(of->coupling, fixed),
                         matrix_of(response, fixed), of->variance);
    return true;
}

bool equations_factor(mixed_equations *of, const unit_evaluation *units) {
    size_t traits = of->problem->traits;
    memcpy(of->precision, of->covariance, traits * traits * sizeof(double));
    if (!algebra_invert(traits, of->precision, of->scratch))
        return false;
    for (size_t i = 0; i < of->fixed * of->fixed; i++)
        of->variance[i] = prior_precision(of, i / of->fixed, i % of->fixed);
    for (size_t unit = 0; unit < of->problem->units; unit++)
        if (!add_unit(of, unit, units[unit].information))
            return false;
    return algebra_invert(of->fixed, of->variance, of->scratch);
}

void equations_solve(void *equations, double *vector) {
    const mixed_equations *of = equations;
    size_t traits = of->problem->traits, fixed = of->fixed;
    double *random = vector + fixed, *left = memcpy(of->scratch, vector, fixed * sizeof(double));
    for (size_t row = 0; row < of->length - fixed; row++)
        for (size_t i = 0; i < fixed; i++)
            left[i] -= of->responses[row * fixed + i] * random[row];
    for (size_t i = 0; i < fixed; i++)
        vector[i] = dot(of->variance + i * fixed, left, fixed);
    for (size_t first = 0; first < of->length - fixed; first += traits) {
        memcpy(left, random + first, traits * sizeof(double));
        for (size_t row = first; row < first + traits; row++)
            random[row] = dot(of->unit_variances + row * traits, left, traits) -
                          dot(of->responses + row * fixed, vector, fixed);
    }
}

/* An error in the fixed effects moves b against it, and also reaches the whole trait directly. */
void equations_unit_variance(mixed_equations *of, size_t unit, bool whole, double *variance) {
    const mixed_problem *problem = of->problem;
    size_t traits = problem->traits, fixed = of->fixed;
    double *rows = memcpy(of->coupling, of->responses + unit * traits * fixed,
                          traits * fixed * sizeof(double));
    for (size_t i = 0; whole && i < effect_count(problem); i++)
        if (parameter_of(problem, i) < traits)
            rows[parameter_of(problem, i) * fixed + effect_of(problem, unit, i)] -= 1;
    memcpy(variance, of->unit_variances + unit * traits * traits, traits * traits * sizeof(double));
    algebra_multiply((product_size){traits, fixed, fixed}, matrix_of(rows, fixed),
                     matrix_of(of->variance, fixed), of->scratch);
    algebra_multiply_add((product_size){traits, fixed, traits}, matrix_of(of->scratch, fixed),
                         transpose_of(rows, fixed), variance);
}
