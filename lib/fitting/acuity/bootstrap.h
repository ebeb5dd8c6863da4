/* The bootstrap: refitting an experiment's models to trials drawn with replacement, as in the
 * Results of the 2010 acuity paper. Drawing whole subjects or words instead is ours. */
#ifndef FITTING_ACUITY_BOOTSTRAP_H
#define FITTING_ACUITY_BOOTSTRAP_H

#include "fitting/acuity/analysis.h"

/* One model's replicates; all zeros if it has none. */
typedef struct {
    size_t count;
    double *values;     /* replicate by value of the curve; NaN if the replicate did not converge */
    bool *undetermined; /* the same shape: the value was running off to infinity, or had no data */
} replicates;

/* Options: `bootstrap`, `seed`, `threads`. The replicates go into `memory`. */
wid_status bootstrap(const experiment *reduced, const fit_settings *settings,
                     const analysis *fitted, const wid_options *options, arena *memory,
                     replicates results[CURVE_SHAPE_COUNT], wid_error **error);

#endif
