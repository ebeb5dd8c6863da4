/** @file
 * Scanpaths, simulated or people's, and the reading measures that are made from them.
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
