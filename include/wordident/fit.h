/** @file
 * Fitting acuity models to trials, by maximum likelihood.
 *
 * The models are `gaussian-symmetric`, `gaussian-asymmetric`, `free-symmetric` and
 * `free-asymmetric`. What the trials do not determine has a `status` and no estimate.
 *
 * - `undetermined`: the parameter makes no difference, is tied up with others, or runs off (an `se`
 *   above 30, for a sigma that of its logarithm).
 * - `at_bound`: the lapse rate is estimated as 0, and has no standard error.
 * - `all_correct`, `all_wrong`: the likelihood has no maximum.
 * - `one_fixation`: no word length has two fixations.
 * - `not_converged`: the search stalled, or used up its `iterations`.
 * - `no_trials`: none of the group's words has competitors.
 *
 * Damped Fisher scoring climbs from a neutral start and from the best included model, and keeps the
 * higher end. `se` comes from the expected information, or for responses from the observed, and a
 * sigma's interval is on the log scale. `df` is the rank of the information matrix. In a fit to
 * responses, an answer that is no word of the right length counts only as an error. The rates hold
 * at an exposure of 1, or at the median if all are above or all below 1.
 *
 * With fractional eccentricities a free curve does not include the Gaussian, so those tests are
 * empty. A bootstrap replicate that does not converge is left out, and one in which a parameter
 * runs off counts in its interval but not in its standard error.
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
