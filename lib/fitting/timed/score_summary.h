/* The mean scores of the reader and the baseline, with intervals. */
#ifndef FITTING_TIMED_SCORE_SUMMARY_H
#define FITTING_TIMED_SCORE_SUMMARY_H

#include "fitting/timed/scorer.h"

typedef struct {
    fixation_score *of[MODEL_COUNT];
} model_scores;

/* Adds the columns of a summary to `table`. Each row is of the passages in its `included`, or of
 * all if that is NULL. */
wid_status score_summary_add(scorer *job, model_scores scores, const bool *const *included,
                             wid_table *table, wid_error **error);

#endif
