/** @file
 * Fitting acuity models to trials, by maximum likelihood.
 *
 * The models are `gaussian-symmetric`, `gaussian-asymmetric`, `free-symmetric` and
 * `free-asymmetric`. What the trials do not determine has a `status` and no estimate.
 */
#ifndef WORDIDENT_FIT_H
#define WORDIDENT_FIT_H

#include "wordident/acuity.h"
#include "wordident/trials.h"

WID_BEGIN_DECLS

/** The four models as fitted to some trials, with their tests. */
typedef struct wid_fit wid_fit;

/** Fits the four models, to each group of the trials if they have groups, and tests them against
 * each other. `confusion` is NULL, or a matrix as for wid_acuity_with_confusion(). After one pass
 * over the lexicon for each stimulus, the cost depends only on the distinct words and fixations. */
WID_API wid_status wid_fit_run(const wid_trials *trials, const wid_table *confusion,
                               const wid_options *options, wid_fit **fit, wid_error **error);

WID_API void wid_fit_free(wid_fit *fit);

/** Makes the table called `name`. */
WID_API wid_status wid_fit_table(const wid_fit *fit, const char *name, wid_table **table,
                                 wid_error **error);

/** Gives one fitted model. `name` may be NULL for `gaussian-asymmetric`, and `group` is NULL unless
 * the trials have groups. Fails if the model has no estimates. */
WID_API wid_status wid_fit_model(const wid_fit *fit, const char *name, const char *group,
                                 wid_acuity **model, wid_error **error);

/** Learns how confusable the letters are from the words that were answered, given the rates of
 * `model`, which is usually fitted to the same responses. The matrix has the columns `shown`,
 * `answered`, `count` (a share of its row) and `distance`. */
WID_API wid_status wid_confusion_learn(const wid_acuity *model, const wid_trials *trials,
                                       const wid_options *options, wid_table **confusion,
                                       wid_error **error);

WID_END_DECLS
#endif
