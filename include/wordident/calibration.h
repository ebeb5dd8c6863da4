/** @file
 * The timed reader against people's fixations: how likely they are, and which parameters fit them.
 *
 * A parameter that keeps at least 80% of its prior variance is `undetermined`. One person alone
 * gets one set of parameters. A row `word_sd:X` is the spread between words, which is estimated
 * after the fit from how alike different readers' errors are on one word. It has no standard error,
 * and one well above the default comes out too low.
 *
 * The table of parameters is of version 2. In one of version 1, `gain` and `crowding` carry over,
 * and each other row moves the nearest parameter by its distance from that version's default.
 */
#ifndef WORDIDENT_CALIBRATION_H
#define WORDIDENT_CALIBRATION_H

#include "wordident/acuity.h"
#include "wordident/measures.h"

WID_BEGIN_DECLS

/** Scores the fixations of `people`, which need durations and a model, and makes the table called
 * `name`. Each duration and each step gets its surprisal in bits, under the timed reader and under
 * a baseline that knows only the layout. `acuity` may be NULL. */
WID_API wid_status wid_likelihood(const wid_scanpaths *people, const wid_acuity *acuity,
                                  const char *name, const wid_options *options, wid_table **table,
                                  wid_error **error);

/** Fits the timed reader and its baseline to `people` by maximum likelihood, with the defaults as
 * a prior. Parameters that the options give are held. `parameters` has the estimates, each reader's
 * own among them, and `fit` the mean scores. It draws no random numbers. `acuity` may be NULL. */
WID_API wid_status wid_calibrate(const wid_scanpaths *people, const wid_acuity *acuity,
                                 const wid_options *options, wid_table **parameters,
                                 wid_table **fit, wid_error **error);

/** Gives `options` the `parameters` of a calibration, as made or as read from a file. The options
 * `set`, `gain` and `crowding` win over them, and so does a table that was applied earlier. */
WID_API wid_status wid_calibration_apply(const wid_table *parameters, wid_options *options,
                                         wid_error **error);

WID_END_DECLS
#endif
