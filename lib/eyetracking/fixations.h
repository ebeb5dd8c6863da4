/* From a user's table of fixations to scanpaths. */
#ifndef EYETRACKING_FIXATIONS_H
#define EYETRACKING_FIXATIONS_H

#include "measures/scanpaths.h"

/* The choices of the option `positions`. */
enum { POSITIONS_AUTO, POSITIONS_SHOWN, POSITIONS_READ };

/* As wid_scanpaths_from_fixations, with the kind's `shown` and `strict` given. */
wid_status fixations_read(const wid_table *table, const wid_table *boxes, const wid_text *text,
                          const wid_ngram *model, scanpath_kind kind, const wid_options *options,
                          wid_scanpaths **paths, wid_error **error);

#endif
