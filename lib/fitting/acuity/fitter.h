/* Maximum likelihood for one shape of curve at a time, on one thread.
 *
 * The search moves in *coordinates*: one for each fitted parameter, with sigmas as logarithms. */
#ifndef FITTING_ACUITY_FITTER_H
#define FITTING_ACUITY_FITTER_H

#include "acuity/curve.h"
#include "fitting/acuity/likelihood.h"
#include "stats/fisher_scoring.h"

typedef struct {
    acuity_curve base; /* the fixed terms, the starts of fitted ones, the reach and the exposure */
    bool fitted[FIRST_OF_CURVE];
    int64_t most_steps;
} fit_settings;

typedef struct {
    fit_settings settings;
    likelihood model;
    fisher_scoring search;
    acuity_curve curve;                   /* the current one */
    unsigned parameters[MOST_PARAMETERS]; /* by coordinate */
} fitter;

/* Reads the `fitted_terms` options, which say what is fitted. `base` is then the caller's to set.
 */
fit_settings fit_settings_from(const wid_options *options);

static inline bool is_fitted(const fit_settings *settings, unsigned parameter) {
    return parameter >= FIRST_OF_CURVE || settings->fitted[parameter];
}

/* The fitter points to itself, so it must not be moved. Set `model.self` before each use. */
wid_status fitter_prepare(fitter *self, const experiment *reduced, const fit_settings *settings,
                          arena *memory, wid_error **error);

/* Makes a curve the current one, and sets `search.best.x` to its coordinates. */
void fitter_place(fitter *self, const acuity_curve *curve);

/* The current curve, moved to the given coordinates. */
acuity_curve fitter_curve_at(const fitter *self, const double *x);

/* The derivative of a parameter by its coordinate. */
double coordinate_scale(const acuity_curve *curve, unsigned parameter);

wid_status fitter_evaluate(fitter *self, scoring_point *at, wid_error **error);

/* Maximises the likelihood from `start`, and leaves the result in `search`. */
wid_status fitter_run(fitter *self, const acuity_curve *start, double tolerance, wid_error **error);

#endif
