/* The durations and blinks in a table of fixations. */
#ifndef EYETRACKING_CELLS_H
#define EYETRACKING_CELLS_H

#include "eyetracking/fixation.h"
#include "table/field.h"

wid_status read_blinks(field source, size_t row, uint8_t *blinks, wid_error **error);

/* Gives each fixation its duration in ms. Options: `fixations`. */
wid_status read_durations(field source, const wid_options *options, fixation_list *list,
                          wid_error **error);

#endif
