/* A simulated reading experiment (ours). Subjects are timed readers drawn from the population, and
 * each reads each item once. An item's conditions rotate over the subjects and the items, as the
 * lists of a Latin square do. Each experiment has new subjects, a new order of the items, and new
 * effects of the words (timed/word_effects.h). Fillers are not read. */
#ifndef SIMULATION_READING_EXPERIMENT_H
#define SIMULATION_READING_EXPERIMENT_H

#include "simulation/reading/timed_reader.h"
#include "timed/setting.h"

/* One item in one condition. */
typedef struct {
    wid_passage *passage;
    uint32_t item, condition;
    page shown;
    int32_t stop; /* a fixation from this position on completes all the measures */
} stimulus;

/* All zeros can be freed. */
typedef struct {
    const wid_options *options;
    wid_scanpaths *layout; /* has the text, its targets and its notes, but no trials */
    timed_setting setting;
    ARRAY(stimulus) stimuli;     /* in order of item and condition */
    ARRAY(size_t) first_of_item; /* and then the count of all */
    size_t subjects, items;      /* of an experiment, which may use an item several times */
    size_t lists;                /* the most conditions of any item */
    measure measures[WORD_MEASURES];
    size_t measure_count;
} reading_design;

wid_status reading_design_open(reading_design *design, const wid_ngram *model,
                               const wid_acuity *acuity, const wid_text *stimuli,
                               const wid_options *options, wid_error **error);
void reading_design_free(reading_design *design);

/* By subject and then item. `values` has that for each of the design's measures in turn. */
typedef struct {
    uint32_t *passages, *conditions;
    double *values;
} experiment_trials;

/* The trials are in `pool`. */
wid_status reading_experiment_run(const reading_design *design, int64_t number, worker *self,
                                  arena *pool, experiment_trials *trials, wid_error **error);

/* The table `trials`, of `count` experiments. */
wid_status reading_experiments_list(const reading_design *design, int64_t first, size_t count,
                                    wid_table **table, wid_error **error);

#endif
