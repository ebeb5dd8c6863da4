/* The analysis of one experiment, as in the Results of the 2010 acuity paper: four models, and
 * likelihood-ratio tests between those that are nested.
 *
 *     chi-square = 2 (log L of the full model - log L of the restricted one)
 *
 * Ours: the degrees of freedom are the difference between the ranks of the two information
 * matrices, where the paper counts parameters. Each model is also started from the best of those
 * nested in it, and asymmetry also gets a robust test (inference.h). */
#ifndef FITTING_ACUITY_ANALYSIS_H
#define FITTING_ACUITY_ANALYSIS_H

#include "fitting/acuity/inference.h"

/* Without a test, its numbers are NaN. */
typedef struct {
    curve_shape restricted, full;
    bool robust;
    double statistic, df, denominator_df, p;
} comparison;

enum { ROBUST_GAUSSIAN_TEST, ROBUST_FREE_TEST, GAUSSIAN_RATIO_TEST, COMPARISON_COUNT = 7 };

typedef struct {
    estimate models[CURVE_SHAPE_COUNT];
    comparison tests[COMPARISON_COUNT];
    bool shapes_are_nested;
} analysis;

/* The largest eccentricity that a free curve needs for the experiment. */
int analysis_reach(const experiment *reduced, const fit_settings *settings);

/* Fits the shapes up to `last`, on the fitter's counts. Covariances go into `memory`. */
wid_status analyse(fitter *self, curve_shape last, arena *memory, analysis *result,
                   wid_error **error);

const char *fit_status_name(fit_status status);

#endif
