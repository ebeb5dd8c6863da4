#include "fitting/acuity/inference.h"

#include "stats/algebra.h"
#include "stats/whitening.h"

#include <math.h>
#include <string.h>

/* A coordinate that runs off to infinity stops with a standard error of thousands. */
static const double LARGEST_ERROR = 30;

/* The likelihood around one curve, in the fitter's coordinates. */
typedef struct {
    fitter *owner;
    arena memory;
    size_t size;
    double *scores; /* outcome by value of the curve */
    whitening white;
} local_analysis;

static bool is_lapse_at_zero(const fitter *self, size_t coordinate) {
    return self->parameters[coordinate] == LAPSE && self->curve.values[LAPSE] == 0;
}

/* The second derivatives along one whitened direction and each other, by central differences. */
static wid_status differentiate(local_analysis *here, const double *direction, double *row,
                                wid_error **error) {
    fisher_scoring *search = &here->owner->search;
    double step = 1e-3;
    for (size_t i = 0; i < here->size; i++)
        step = fmin(step, 1e-2 / fabs(direction[i]));
    for (int sign = -1; sign <= 1; sign += 2) {
        for (size_t i = 0; i < here->size; i++)
            search->trial.x[i] = search->best.x[i] + sign * step * direction[i];
        TRY(fitter_evaluate(here->owner, &search->trial, error));
        for (size_t i = 0; i < here->size; i++)
            search->trial.gradient[i] *= -sign / (2 * step);
        algebra_multiply_add((product_size){here->white.rank, here->size, 1},
                             matrix_of(here->white.basis, here->size),
                             matrix_of(search->trial.gradient, 1), row);
    }
    return WID_OK;
}

/* For fits to responses, the information of likelihood.h has the right rank, but the right size
 * only if the model is true. So it is replaced by the negative Hessian, found numerically within
 * its range, if that is positive definite. */
static wid_status measure_information(local_analysis *here, wid_error **error) {
    size_t rank = here->white.rank, size = here->size;
    double *hessian = ARENA_NEW(&here->memory, double, rank *rank);
    double *partial = ARENA_NEW(&here->memory, double, rank *size);
    TRY_ALLOC(hessian && partial, error);
    for (size_t k = 0; k < rank; k++)
        TRY(differentiate(here, here->white.basis + k * size, hessian + k * rank, error));
    for (size_t k = 0; k < rank; k++)
        for (size_t j = 0; j < k; j++)
            hessian[k * rank + j] = hessian[j * rank + k] =
                (hessian[k * rank + j] + hessian[j * rank + k]) / 2;
    whitening measured;
    TRY(whiten(rank, hessian, &here->memory, &measured, error));
    if (measured.rank < rank)
        return WID_OK;
    double *information = here->owner->search.best.information;
    algebra_multiply((product_size){rank, rank, size}, matrix_of(hessian, rank),
                     matrix_of(here->white.root, size), partial);
    algebra_multiply((product_size){size, rank, size}, transpose_of(here->white.root, size),
                     matrix_of(partial, size), information);
    return whiten(size, information, &here->memory, &here->white, error);
}

static wid_status evaluate_at(local_analysis *here, const acuity_curve *curve, wid_error **error) {
    fitter *self = here->owner;
    const experiment *reduced = self->model.reduced;
    fitter_place(self, curve);
    size_t size = here->size = self->search.size;
    here->scores = ARENA_RAW(&here->memory, double, reduced->outcome_count *curve_size(curve));
    TRY_ALLOC(self->model.scores = here->scores, error);
    wid_status status = fitter_evaluate(self, &self->search.best, error);
    self->model.scores = NULL;
    TRY(status);
    double *information = self->search.best.information;
    for (size_t i = 0; i < size * size; i++)
        if (is_lapse_at_zero(self, i / size) || is_lapse_at_zero(self, i % size))
            information[i] = 0;
    TRY(whiten(size, information, &here->memory, &here->white, error));
    return reduced->plan.by_response ? measure_information(here, error) : WID_OK;
}

/* Gives each trial `count` combinations of its scores. */
static wid_status combine_scores(local_analysis *here, const double *combinations, size_t count,
                                 clustered_scores *scores, wid_error **error) {
    const fitter *self = here->owner;
    const experiment *reduced = self->model.reduced;
    size_t values = curve_size(&self->curve);
    double *by_value = ARENA_NEW(&here->memory, double, values *count);
    double *combined = ARENA_RAW(&here->memory, double, reduced->outcome_count *count);
    TRY_ALLOC(by_value && combined, error);
    for (size_t i = 0; i < here->size; i++)
        for (size_t k = 0; k < count; k++)
            by_value[self->parameters[i] * count + k] =
                combinations[k * here->size + i] *
                coordinate_scale(&self->curve, self->parameters[i]);
    algebra_multiply((product_size){reduced->outcome_count, values, count},
                     matrix_of(here->scores, values), matrix_of(by_value, count), combined);
    *scores = (clustered_scores){reduced->trial_count, count,          combined,
                                 reduced->outcome_of,  reduced->words, reduced->subjects,
                                 reduced->pairs};
    return WID_OK;
}

wid_status infer_rank(fitter *self, const acuity_curve *curve, unsigned *rank, wid_error **error) {
    fitter_place(self, curve);
    TRY(fitter_evaluate(self, &self->search.best, error));
    arena memory = {0};
    whitening white = {0};
    wid_status status =
        whiten(self->search.size, self->search.best.information, &memory, &white, error);
    *rank = (unsigned)white.rank;
    arena_free(&memory);
    return status;
}

static bool is_determined(const local_analysis *here, size_t i, double variance) {
    const fisher_scoring *search = &here->owner->search;
    double room = fmin(search->best.x[i] - search->bounds[i].lower,
                       search->bounds[i].upper - search->best.x[i]);
    return is_lapse_at_zero(here->owner, i) ||
           (here->white.estimable[i] && sqrt(variance) < LARGEST_ERROR && room > 1e-9);
}

static wid_status find_influences(local_analysis *here, const acuity_curve *curve, double **inverse,
                                  clustered_scores *influences, wid_error **error) {
    TRY(evaluate_at(here, curve, error));
    size_t size = here->size;
    TRY_ALLOC(*inverse = ARENA_RAW(&here->memory, double, size *size), error);
    algebra_multiply((product_size){size, here->white.rank, size},
                     transpose_of(here->white.basis, size), matrix_of(here->white.basis, size),
                     *inverse);
    return combine_scores(here, *inverse, size, influences, error);
}

static wid_status copy_influences(local_analysis *here, const acuity_curve *curve, arena *memory,
                                  double **influences, wid_error **error) {
    double *inverse = NULL;
    clustered_scores found;
    TRY(find_influences(here, curve, &inverse, &found, error));
    size_t count = here->owner->model.reduced->outcome_count * found.width;
    TRY_ALLOC(*influences = ARENA_RAW(memory, double, count), error);
    memcpy(*influences, found.values, count * sizeof(double));
    return WID_OK;
}

wid_status infer_influences(fitter *self, const acuity_curve *curve, arena *memory,
                            double **influences, wid_error **error) {
    local_analysis here = {.owner = self};
    wid_status status = copy_influences(&here, curve, memory, influences, error);
    arena_free(&here.memory);
    return status;
}

static wid_status find_errors(local_analysis *here, estimate *result, wid_error **error) {
    double *inverse = NULL, robust[MOST_PARAMETERS];
    clustered_scores influences;
    TRY(find_influences(here, &result->curve, &inverse, &influences, error));
    size_t size = here->size, values = curve_size(&result->curve);
    TRY(clustered_errors(&influences, &here->memory, robust, error));
    const unsigned *parameters = here->owner->parameters;
    for (size_t i = 0; i < size; i++) {
        double scale = coordinate_scale(&result->curve, parameters[i]);
        result->undetermined[parameters[i]] = !is_determined(here, i, inverse[i * size + i]);
        result->robust_errors[parameters[i]] = scale * robust[i];
        for (size_t j = 0; j < size; j++)
            result->covariance[parameters[i] * values + parameters[j]] =
                inverse[i * size + j] * scale * coordinate_scale(&result->curve, parameters[j]);
    }
    result->rank = MAX(result->rank, (unsigned)here->white.rank);
    return WID_OK;
}

wid_status infer_errors(fitter *self, estimate *result, arena *memory, wid_error **error) {
    size_t values = curve_size(&result->curve);
    TRY_ALLOC(result->covariance = ARENA_NEW(memory, double, values *values), error);
    local_analysis here = {.owner = self};
    wid_status status = find_errors(&here, result, error);
    arena_free(&here.memory);
    return status;
}

static wid_status test_asymmetry(local_analysis *here, const acuity_curve *widened, unsigned *df,
                                 clustered_test *test, wid_error **error) {
    TRY(evaluate_at(here, widened, error));
    size_t size = here->size, count = 0;
    const unsigned *parameters = here->owner->parameters;
    double *symmetric = ARENA_NEW(&here->memory, double, size *size), *contrasts = NULL;
    TRY_ALLOC(symmetric, error);
    for (size_t i = 0; i < size; i++)
        for (size_t j = 0; j < size; j++)
            symmetric[i * size + j] =
                i == j || parameters[j] == curve_mirror(widened, parameters[i]);
    TRY(whitening_complement(&here->white, symmetric, size, &here->memory, &contrasts, &count,
                             error));
    *df = (unsigned)count;
    *test = (clustered_test){NAN, NAN, NAN};
    if (!count)
        return WID_OK;
    clustered_scores scores;
    TRY(combine_scores(here, contrasts, count, &scores, error));
    return clustered_mean_test(&scores, &here->memory, test, error);
}

wid_status infer_asymmetry(fitter *self, const acuity_curve *symmetric, unsigned *df,
                           clustered_test *test, wid_error **error) {
    curve_shape shape = shape_is_free(symmetric->shape) ? FREE_ASYMMETRIC : GAUSSIAN_ASYMMETRIC;
    acuity_curve widened = curve_widened(symmetric, shape, symmetric->reach);
    local_analysis here = {.owner = self};
    wid_status status = test_asymmetry(&here, &widened, df, test, error);
    arena_free(&here.memory);
    return status;
}

double estimate_error(const estimate *result, unsigned parameter) {
    if (result->status != FIT_OK || result->undetermined[parameter])
        return NAN;
    double variance = result->covariance[(size_t)parameter * (curve_size(&result->curve) + 1)];
    return variance > 0 ? sqrt(variance) : NAN;
}

interval estimate_interval(const estimate *result, unsigned parameter, double level) {
    double value = result->curve.values[parameter];
    double radius = normal_quantile((1 + level) / 2) * estimate_error(result, parameter);
    if (curve_parameter_is_sigma(&result->curve, parameter))
        return (interval){value * exp(-radius / value), value * exp(radius / value)};
    interval range = curve_range(&result->curve, parameter);
    return (interval){MAX(range.lower, value - radius), MIN(range.upper, value + radius)};
}
