/** @file
 * Scanpaths, simulated or people's, and the reading measures that are made from them.
 *
 * Columns with EyeLink Data Viewer's names have its definitions. They are about interest areas,
 * which without boxes are the runs between spaces, and they ignore blinks and stray starts. An area
 * that was never fixated has a count and dwell time of 0, is skipped, and lacks the rest.
 *
 * - `IA_FIXATION_COUNT` and `IA_DWELL_TIME` are of all its fixations.
 * - `IA_SKIP` says that it was not fixated before any area with a higher ID, and
 *   `IA_FIRST_FIX_PROGRESSIVE` that it was.
 * - `IA_FIRST_FIXATION_` and `IA_FIRST_RUN_` are of its first fixation in any pass, and of the run
 *   that starts there. `IA_REGRESSION_PATH_DURATION` lasts from there until a higher ID is fixated.
 * - `IA_REGRESSION_IN` is an entry from a higher ID. `IA_REGRESSION_OUT_FULL` is an exit to a lower
 *   one, and `IA_REGRESSION_OUT` is such an exit before a higher one was fixated.
 *
 * A rate's effective sample size is taken above the real one only between simulated readers. They
 * read the same words, so their rates vary less than binomial ones.
 */
#ifndef WORDIDENT_MEASURES_H
#define WORDIDENT_MEASURES_H

#include "wordident/table.h"

WID_BEGIN_DECLS

/** The fixations of some readers on the passages of one text, from wid_simulate_reading() or
 * wid_scanpaths_from_fixations(). */
typedef struct wid_scanpaths wid_scanpaths;

WID_API void wid_scanpaths_free(wid_scanpaths *paths);

/** Makes the table called `name`. The option `by` splits the breakdowns further. The tables about
 * targets and conditions need a text made by wid_text_from_stimuli(). */
WID_API wid_status wid_scanpaths_table(const wid_scanpaths *paths, const char *name,
                                       const wid_options *options, wid_table **table,
                                       wid_error **error);

/** Writes each passage as plain text, with its numbered fixations under the words. */
WID_API wid_status wid_scanpaths_draw(const wid_scanpaths *paths, wid_write_fn write, void *user,
                                      const wid_options *options, wid_error **error);

WID_END_DECLS
#endif
