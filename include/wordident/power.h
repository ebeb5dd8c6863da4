/** @file
 * Simulated viewing-position experiments, and the power to find an asymmetry in them.
 *
 * A design is a table with a column `word`. With a column `fixation` (and perhaps `exposure` and
 * `subject`), its rows are the trials. Without, each participant sees each word once, and the
 * fixations rotate over the words and the participants.
 */
#ifndef WORDIDENT_POWER_H
#define WORDIDENT_POWER_H

#include "wordident/acuity.h"
#include "wordident/lexicon.h"

WID_BEGIN_DECLS

/** The results of many simulated experiments. */
typedef struct wid_power wid_power;

/** Simulates the experiment numbered `first_replicate`, as a table of trials with responses. */
WID_API wid_status wid_simulate_trials(const wid_acuity *model, const wid_lexicon *lexicon,
                                       const wid_table *design, const wid_options *options,
                                       wid_table **trials, wid_error **error);

/** Simulates many experiments, and fits both Gaussian models to the correctness of each. The fits
 * know the model's confusion matrix, but not its lapses, exponent or offset. A test rejects when
 * its p is below 1 - `level`. */
WID_API wid_status wid_power_run(const wid_acuity *model, const wid_lexicon *lexicon,
                                 const wid_table *design, const wid_options *options,
                                 wid_power **power, wid_error **error);

WID_API void wid_power_free(wid_power *power);

/** Makes the table called `name`. */
WID_API wid_status wid_power_table(const wid_power *power, const char *name, wid_table **table,
                                   wid_error **error);

WID_END_DECLS
#endif
