/* Trials reduced to counts. A *look* is a fixation with an exposure, and a *cell* is a stimulus
 * under a look. Each cell has a run of *outcomes*: right, wrong, and, where responses are fitted,
 * each competitor that was answered. "Wrong" then counts only the answers that are not competitors.
 * A *block* holds the stimuli whose odds are summed together. */
#ifndef FITTING_ACUITY_EXPERIMENT_H
#define FITTING_ACUITY_EXPERIMENT_H

#include "acuity/competitors.h"
#include "acuity/curve.h"
#include "base/parallel.h"
#include "fitting/acuity/trials.h"
#include "stats/clusters.h"

#define ALL_GROUPS UINT32_MAX

enum { OUTCOME_RIGHT, OUTCOME_WRONG, FIRST_ANSWER };

typedef struct {
    uint32_t row; /* the stimulus, among the block's words */
    uint32_t first_outcome, outcome_count;
} experiment_cell;

typedef struct {
    double fixation, exposure;
    uint32_t first_cell, cell_count;
} experiment_look;

typedef struct {
    competitor_block competitors;
    uint32_t part;
    experiment_look *looks;
    size_t look_count;
} experiment_block;

typedef struct {
    const wid_trials *trials;
    uint32_t group; /* or ALL_GROUPS */
    const letter_distances *distances;
    double exponent;
    bool by_response, exponent_varies;
} experiment_plan;

typedef struct {
    arena memory;
    experiment_plan plan;
    ARRAY(experiment_block) blocks;
    ARRAY(double *) matrices; /* the distances for each part */
    experiment_cell *cells;
    size_t cell_count, outcome_count, trial_count;
    uint32_t *answers; /* by outcome: the answered word, among its candidates */
    double *counts;    /* by outcome */
    /* The group's trials, in an order that does not depend on the order of the table's rows. */
    const trial **trials;
    uint32_t *outcome_of, *cell_of;
    clustering words, subjects, pairs;
} experiment;

/* The plan for evaluating a given model on whether the answers were right. */
static inline experiment_plan experiment_plan_for(const wid_acuity *model, const wid_trials *trials,
                                                  size_t group) {
    return (experiment_plan){trials, (uint32_t)group, &model->distances,
                             .exponent = model->curve.values[FREQUENCY_EXPONENT]};
}

/* A word that is alone at its length is always read rightly, which says nothing about acuity. */
bool trial_has_competitors(const wid_trials *trials, const trial *row);

/* The caller frees `reduced`, which starts as zeros, after a failure too. */
wid_status experiment_build(experiment *reduced, experiment_plan plan, worker *self,
                            wid_error **error);
void experiment_free(experiment *reduced);

static inline void look_rates(const experiment_look *look, const acuity_curve *curve,
                              unsigned length, double *rates) {
    curve_rates(curve, length, look->fixation, look->exposure, rates);
}

#endif
