/* The *observer*: Mr. Chips, given the fixations of stored scanpaths in place of its own. Trials
 * run in parallel. */
#ifndef FITTING_OBSERVER_OBSERVER_H
#define FITTING_OBSERVER_OBSERVER_H

#include "base/parallel.h"
#include "chips/chips.h"
#include "measures/view.h"

/* A reader that has just begun a trial's passage. */
typedef struct {
    const wid_scanpaths *paths;
    wid_chips *reader;
    wid_passage *passage;
    analysis current;
    const wid_options *options;
    ARRAY(uint8_t) seen;           /* by position as read: it has been in view */
    int32_t resumed;               /* the last word at which the reader started again, or 0 */
    size_t fixation_row, word_row; /* of the trial's first, in the tables of each */
    worker *self;
    double share_before, share; /* of the worker's task */
} observer;

typedef wid_status (*trial_observer)(observer *on, const void *columns, wid_error **error);

/* Calls `observe` for every trial. Options: `chips`, `motor`, `threads`. */
wid_status observer_run(view *of, trial_observer observe, const void *columns, wid_error **error);

/* Makes a fixation of the trial, unless it has no position. */
wid_status observer_fixate(observer *on, uint32_t fixation, wid_error **error);

/* Whether more positions from the focus up to `position` are unseen than `most_unseen` allows. */
bool observer_is_cut_off(const observer *on, int32_t position);

/* Between the scanpaths' positions and the reader's. */
int64_t observer_to_read(const observer *on, int64_t position);
int64_t observer_from_read(const observer *on, int64_t position);

/* The columns that say what the reader is working on after each fixation, and what it would do. */
typedef struct {
    int64_t *focus, *target;
    double *entropy, *expected_entropy;
} plan_columns;

/* A table_check must follow. */
plan_columns plan_columns_add(wid_table *table);

/* There is no target once the passage is finished, or for a fixation without a position. */
wid_status plan_columns_put(plan_columns to, observer *on, uint32_t fixation, wid_error **error);

#endif
