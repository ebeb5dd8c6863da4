/* A row of a user's table of fixations, as it was understood. */
#ifndef EYETRACKING_FIXATION_H
#define EYETRACKING_FIXATION_H

#include "measures/trial.h"

typedef struct {
    size_t row;
    uint32_t reader, trial, passage; /* trials are numbered as they first appear */
    int32_t position;
    uint32_t line; /* of the nearest word */
    uint8_t blinks;
    bool discarded; /* whoever assigned the lines gave it none */
    fixation_record record;
    double order, duration, x, y; /* NaN where missing */
} fixation_row;

typedef ARRAY(fixation_row) fixation_list;

/* In a list that has each trial's fixations together, the end of the trial that starts at `first`.
 */
static inline size_t end_of_trial(const fixation_list *list, size_t first) {
    size_t end = first + 1;
    while (end < list->count && list->items[end].trial == list->items[first].trial)
        end++;
    return end;
}

#endif
