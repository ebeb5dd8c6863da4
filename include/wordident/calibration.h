/** @file
 * Calibrating the timed reader to people's fixations.
 */
#ifndef WORDIDENT_CALIBRATION_H
#define WORDIDENT_CALIBRATION_H

#include "wordident/acuity.h"
#include "wordident/measures.h"

WID_BEGIN_DECLS

/** Finds the options under which the timed reader's measures come nearest to those of `people`,
 * which need durations and a model. Options that are set stay as they are. `acuity` may be NULL.
 * `parameters` has each `option` and its `value`. `fit` has each `measure`, for `people` and for
 * the `model`. */
WID_API wid_status wid_calibrate(const wid_scanpaths *people, const wid_acuity *acuity,
                                 const wid_options *options, wid_table **parameters,
                                 wid_table **fit, wid_error **error);

/** Sets those of `options` that are not yet set from the `parameters` of a calibration, as made or
 * as read from a file. */
WID_API wid_status wid_calibration_apply(const wid_table *parameters, wid_options *options,
                                         wid_error **error);

WID_END_DECLS
#endif
