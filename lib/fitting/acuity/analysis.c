#include "fitting/acuity/analysis.h"

#include <math.h>

static const double TOLERANCE = 1e-9;

const char *fit_status_name(fit_status status) {
    static const char *const names[] = {"ok",        "no_trials",    "all_correct",
                                        "all_wrong", "one_fixation", "not_converged"};
    return names[status];
}

int analysis_reach(const experiment *reduced, const fit_settings *settings) {
    double reach = 0;
    for (size_t i = 0; i < reduced->trial_count; i++) {
        const trial *row = reduced->trials[i];
        double gaze = row->fixation + settings->base.values[GAZE_OFFSET];
        reach = fmax(reach, fmax(gaze - 1, trial_length(reduced->plan.trials, row) - gaze));
    }
    return MIN((int)ceil(reach) + settings->fitted[GAZE_OFFSET], LONGEST_REACH);
}

/* Between whole eccentricities a free curve is straight, so it cannot follow a Gaussian. */
static bool has_whole_eccentricities(const fitter *self) {
    const experiment *reduced = self->model.reduced;
    for (size_t i = 0; i < reduced->trial_count; i++) {
        double gaze = reduced->trials[i]->fixation + self->settings.base.values[GAZE_OFFSET];
        if (gaze != floor(gaze))
            return false;
    }
    return !self->settings.fitted[GAZE_OFFSET];
}

/* With one fixation, an eccentricity cannot be told from a place in the word. */
static fit_status status_of_data(const likelihood *model) {
    const experiment *reduced = model->reduced;
    double right = 0;
    bool fixations_vary = false;
    for (size_t i = 0; i < reduced->cell_count; i++)
        right += model->counts[reduced->cells[i].first_outcome + OUTCOME_RIGHT];
    for (size_t i = 1; i < reduced->trial_count && !fixations_vary; i++) {
        const trial *row = reduced->trials[i], *last = reduced->trials[i - 1];
        fixations_vary =
            row->fixation != last->fixation && row->part == last->part &&
            trial_length(reduced->plan.trials, row) == trial_length(reduced->plan.trials, last);
    }
    if (!reduced->trial_count)
        return FIT_NO_TRIALS;
    if (right == (double)reduced->trial_count || right == 0)
        return right > 0 ? FIT_ALL_CORRECT : FIT_ALL_WRONG;
    return fixations_vary ? FIT_OK : FIT_ONE_FIXATION;
}

static acuity_curve neutral_start(const fit_settings *settings, curve_shape shape) {
    acuity_curve start = settings->base;
    start.shape = GAUSSIAN_SYMMETRIC;
    start.values[FIRST_OF_CURVE] = 2.5;
    start.values[FIRST_OF_CURVE + 1] = fmax(3, start.reach / 2.0);
    if (settings->fitted[LAPSE] && start.values[LAPSE] == 0)
        start.values[LAPSE] = 0.02;
    return curve_widened(&start, shape, start.reach);
}

/* Keeps the result of a search if it is clearly higher than `best`, or as high and has converged.
 */
static wid_status try_start(fitter *self, const acuity_curve *start, estimate *best,
                            wid_error **error) {
    TRY(fitter_run(self, start, TOLERANCE, error));
    double margin = self->search.converged && best->status != FIT_OK ? -1e-3 : 1e-3;
    if (self->search.converged == (best->status == FIT_OK))
        margin = 1e-7;
    if (self->search.best.value > best->log_likelihood + margin) {
        best->status = self->search.converged ? FIT_OK : FIT_NOT_CONVERGED;
        best->log_likelihood = self->search.best.value;
        best->curve = fitter_curve_at(self, self->search.best.x);
    }
    return WID_OK;
}

static const estimate *best_included(const estimate *models, curve_shape shape) {
    const estimate *asymmetric = &models[GAUSSIAN_ASYMMETRIC],
                   *nonparametric = &models[FREE_SYMMETRIC];
    if (shape != FREE_ASYMMETRIC)
        return &models[GAUSSIAN_SYMMETRIC];
    return asymmetric->log_likelihood > nonparametric->log_likelihood ? asymmetric : nonparametric;
}

/* The rank can be too low at the maximum itself, so the rank at the neutral start counts too. */
static wid_status fit_shape(fitter *self, curve_shape shape, arena *memory, estimate *models,
                            wid_error **error) {
    estimate *result = &models[shape];
    acuity_curve start = result->curve;
    result->status = FIT_NOT_CONVERGED;
    result->log_likelihood = -INFINITY;
    TRY(infer_rank(self, &start, &result->rank, error));
    TRY(try_start(self, &start, result, error));
    if (shape != GAUSSIAN_SYMMETRIC) {
        start = curve_widened(&best_included(models, shape)->curve, shape, start.reach);
        TRY(try_start(self, &start, result, error));
    }
    return result->status == FIT_OK ? infer_errors(self, result, memory, error) : WID_OK;
}

static wid_status compare(fitter *self, const analysis *result, comparison *test,
                          wid_error **error) {
    const estimate *restricted = &result->models[test->restricted],
                   *full = &result->models[test->full];
    if (restricted->status != FIT_OK)
        return WID_OK;
    if (test->robust) {
        unsigned df = 0;
        clustered_test found = {0};
        TRY(infer_asymmetry(self, &restricted->curve, &df, &found, error));
        *test = (comparison){test->restricted,     test->full, true, found.f, df,
                             found.denominator_df, found.p};
        return WID_OK;
    }
    bool nested =
        result->shapes_are_nested || shape_is_free(test->restricted) == shape_is_free(test->full);
    if (full->status != FIT_OK || !nested || full->rank < restricted->rank)
        return WID_OK;
    test->statistic = fmax(0, 2 * (full->log_likelihood - restricted->log_likelihood));
    test->df = full->rank - restricted->rank;
    test->p = test->df > 0 ? chi_square_tail(test->statistic, full->rank - restricted->rank) : NAN;
    return WID_OK;
}

wid_status analyse(fitter *self, curve_shape last, arena *memory, analysis *result,
                   wid_error **error) {
    static const curve_shape pairs[COMPARISON_COUNT][2] = {
        {GAUSSIAN_SYMMETRIC, GAUSSIAN_ASYMMETRIC}, {FREE_SYMMETRIC, FREE_ASYMMETRIC},
        {GAUSSIAN_SYMMETRIC, GAUSSIAN_ASYMMETRIC}, {FREE_SYMMETRIC, FREE_ASYMMETRIC},
        {GAUSSIAN_SYMMETRIC, FREE_SYMMETRIC},      {GAUSSIAN_ASYMMETRIC, FREE_ASYMMETRIC},
        {GAUSSIAN_SYMMETRIC, FREE_ASYMMETRIC}};
    fit_status status = status_of_data(&self->model);
    result->shapes_are_nested = has_whole_eccentricities(self);
    for (curve_shape shape = GAUSSIAN_SYMMETRIC; shape <= last; shape++) {
        result->models[shape] = (estimate){status, .curve = neutral_start(&self->settings, shape)};
        if (status == FIT_OK)
            TRY(fit_shape(self, shape, memory, result->models, error));
    }
    for (size_t i = 0; i < COMPARISON_COUNT; i++) {
        result->tests[i] =
            (comparison){pairs[i][0], pairs[i][1], i <= ROBUST_FREE_TEST, NAN, NAN, NAN, NAN};
        if (pairs[i][1] <= last)
            TRY(compare(self, result, &result->tests[i], error));
    }
    return WID_OK;
}
