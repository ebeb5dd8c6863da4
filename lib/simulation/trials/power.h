/* Power analyses from the inside. */
#ifndef SIMULATION_TRIALS_POWER_H
#define SIMULATION_TRIALS_POWER_H

#include "fitting/acuity/analysis.h"
#include "wordident/power.h"

enum { GAUSSIAN_VALUES = FIRST_OF_CURVE + 3 };
enum { ROBUST, LIKELIHOOD_RATIO, METHOD_COUNT };

/* What one experiment found, by parameter of `gaussian-asymmetric`; NaN if not estimated. */
typedef struct {
    fit_status status;
    double p[METHOD_COUNT];
    double values[GAUSSIAN_VALUES], errors[GAUSSIAN_VALUES];
    interval ranges[GAUSSIAN_VALUES];
} experiment_result;

struct wid_power {
    acuity_curve truth; /* as `gaussian-asymmetric`; NaN for what a free curve has no value of */
    fit_settings settings;
    double level;
    int64_t first;
    size_t count, trial_count;
    experiment_result *results;
    note_list notes;
};

#endif
