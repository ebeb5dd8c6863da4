/* A calibration from the inside. */
#ifndef FITTING_TIMED_CALIBRATION_H
#define FITTING_TIMED_CALIBRATION_H

#include "fitting/timed/scorer.h"
#include "timed/population.h"

typedef struct {
    population start;
    mixed_fit fit;
    double *weights; /* each reader's fitted parameters in turn */
} model_fit;

typedef struct {
    scorer job;
    bool pooled; /* all readers share one set of parameters */
    size_t units, groups;
    size_t *starts;                /* each unit's first trial, and then the count of all */
    const bool *fitted, *held_out; /* by passage */
    int models;
    model_fit fits[MODEL_COUNT];
    double word_sds[WORD_EFFECT_COUNT]; /* NaN if undetermined */
} calibration;

/* The table of estimates, which wid_calibration_apply reads. */
wid_status calibration_parameters(const calibration *done, wid_table **table, wid_error **error);

#endif
