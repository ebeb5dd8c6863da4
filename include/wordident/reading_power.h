/** @file
 * Planning a reading experiment: its expected effects, and the power to find them.
 *
 * Subjects are timed readers, who read the stimuli in the lists of a Latin square. Subjects and
 * words vary as people's do, anew in each experiment. Each contrast of the targets is tested over
 * both subjects and items. An experiment depends only on the seed and its number, so neither
 * threads nor dividing the experiments between jobs changes it.
 */
#ifndef WORDIDENT_READING_POWER_H
#define WORDIDENT_READING_POWER_H

#include "wordident/acuity.h"
#include "wordident/ngram.h"

WID_BEGIN_DECLS

/** Simulates experiments on a text that was made from stimuli, and makes the table called `name`.
 * `acuity` may be NULL. wid_calibration_apply gives the options a pilot's parameters. */
WID_API wid_status wid_reading_power(const wid_ngram *model, const wid_acuity *acuity,
                                     const wid_text *stimuli, const char *name,
                                     const wid_options *options, wid_table **table,
                                     wid_error **error);

/** Makes the table `power` from a table `experiments`, which may join those of several jobs. A test
 * rejects when its p is below 1 - `level`. */
WID_API wid_status wid_summarise_power(const wid_table *experiments, const wid_options *options,
                                       wid_table **power, wid_error **error);

WID_END_DECLS
#endif
