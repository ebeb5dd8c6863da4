/* The field's usual steps of cleaning, and finding where a trial's reading begins. */
#ifndef EYETRACKING_CLEAN_H
#define EYETRACKING_CLEAN_H

#include "eyetracking/fixation.h"
#include "measures/scanpaths.h"

/* Leaves out the discarded fixations if a column `has_lines`, takes the steps that the options ask
 * for, and counts all in the log of `paths`. The list has each trial's fixations together and in
 * order. Options: `cleaning`. */
wid_status clean_fixations(fixation_list *list, bool has_lines, const wid_options *options,
                           wid_scanpaths *paths, wid_error **error);

/* How many of a trial's opening fixations lie ahead of the place where it then begins to read. */
uint32_t count_stray(const fixation_row *rows, size_t count, area_list words);

#endif
