/* The columns of the fixations that are about whole trials, such as a group or an age. */
#ifndef EYETRACKING_TRIAL_LABELS_H
#define EYETRACKING_TRIAL_LABELS_H

#include "eyetracking/fixation.h"
#include "measures/scanpaths.h"
#include "table/field.h"

/* Gives `paths` the columns of `table` that are constant in each trial of the list, except the
 * `used` ones and those that repeat the stimuli's. */
wid_status trial_labels_find(const wid_table *table, const field *used, size_t used_count,
                             const fixation_list *list, wid_scanpaths *paths, wid_error **error);

#endif
