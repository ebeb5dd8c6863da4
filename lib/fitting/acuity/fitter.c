#include "fitting/acuity/fitter.h"

#include <math.h>

fit_settings fit_settings_from(const wid_options *options) {
    return (fit_settings){
        .fitted = {[BONUS_LEFT] = true,
                   [BONUS_RIGHT] = true,
                   [LAPSE] = option_flag(options, OPTION_FIT_LAPSE),
                   [FREQUENCY_EXPONENT] = option_flag(options, OPTION_FIT_FREQUENCY_EXPONENT),
                   [GAZE_OFFSET] = option_flag(options, OPTION_FIT_GAZE_OFFSET)},
        .most_steps = option_integer(options, OPTION_ITERATIONS)};
}

static wid_status objective(void *data, scoring_point *at, wid_error **error) {
    return fitter_evaluate(data, at, error);
}

wid_status fitter_prepare(fitter *self, const experiment *reduced, const fit_settings *settings,
                          arena *memory, wid_error **error) {
    size_t most = FIRST_OF_CURVE + 2 * (size_t)MAX(settings->base.reach, 1) + 1;
    self->settings = *settings;
    self->search = (fisher_scoring){objective, self, .most_steps = settings->most_steps};
    TRY(likelihood_prepare(&self->model, reduced, most, memory, error));
    self->model.offset_is_fixed = !settings->fitted[GAZE_OFFSET];
    return fisher_scoring_prepare(&self->search, most, memory, error);
}

/* A search that ends on the bound of a sigma or a rate has found no estimate for it. */
static interval coordinate_bounds(const acuity_curve *curve, unsigned parameter) {
    if (curve_parameter_is_sigma(curve, parameter))
        return (interval){log(0.05), log(1000)};
    interval range = curve_range(curve, parameter);
    return (interval){fmax(range.lower, -1000), fmin(range.upper, 1000)};
}

void fitter_place(fitter *self, const acuity_curve *curve) {
    fisher_scoring *search = &self->search;
    self->curve = *curve;
    search->size = 0;
    for (unsigned parameter = 0; parameter < curve_size(curve); parameter++) {
        if (!is_fitted(&self->settings, parameter))
            continue;
        double value = curve->values[parameter];
        search->best.x[search->size] =
            curve_parameter_is_sigma(curve, parameter) ? log(value) : value;
        search->bounds[search->size] = coordinate_bounds(curve, parameter);
        self->parameters[search->size++] = parameter;
    }
}

acuity_curve fitter_curve_at(const fitter *self, const double *x) {
    acuity_curve curve = self->curve;
    for (size_t i = 0; i < self->search.size; i++) {
        unsigned parameter = self->parameters[i];
        curve.values[parameter] = curve_parameter_is_sigma(&curve, parameter) ? exp(x[i]) : x[i];
    }
    return curve;
}

double coordinate_scale(const acuity_curve *curve, unsigned parameter) {
    return curve_parameter_is_sigma(curve, parameter) ? curve->values[parameter] : 1;
}

wid_status fitter_evaluate(fitter *self, scoring_point *at, wid_error **error) {
    acuity_curve curve = fitter_curve_at(self, at->x);
    TRY(likelihood_evaluate(&self->model, &curve, error));
    size_t size = self->search.size, values = curve_size(&curve);
    double scales[MOST_PARAMETERS];
    for (size_t i = 0; i < size; i++)
        scales[i] = coordinate_scale(&curve, self->parameters[i]);
    at->value = self->model.value;
    for (size_t i = 0; i < size; i++) {
        const double *row = self->model.information + self->parameters[i] * values;
        at->gradient[i] = scales[i] * self->model.gradient[self->parameters[i]];
        for (size_t j = 0; j < size; j++)
            at->information[i * size + j] = scales[i] * scales[j] * row[self->parameters[j]];
    }
    return WID_OK;
}

wid_status fitter_run(fitter *self, const acuity_curve *start, double tolerance,
                      wid_error **error) {
    fitter_place(self, start);
    self->search.tolerance = tolerance;
    return fisher_scoring_run(&self->search, error);
}
