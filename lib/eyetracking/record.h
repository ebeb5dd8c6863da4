/* From cleaned fixations to the trials of scanpaths. */
#ifndef EYETRACKING_RECORD_H
#define EYETRACKING_RECORD_H

#include "eyetracking/fixation.h"
#include "measures/scanpaths.h"

typedef struct {
    bool has_x, has_y, finds_stray;
} recorded_parts;

/* Records every trial, and logs what its measures will leave out. The list has each trial's
 * fixations together and in order. */
wid_status record_trials(const fixation_list *list, recorded_parts how, wid_scanpaths *paths,
                         wid_error **error);

#endif
