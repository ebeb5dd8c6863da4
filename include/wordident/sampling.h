/** @file
 * The sampling Bayesian Reader (Norris 2006): trials in which noisy evidence about each letter
 * builds up at an acuity model's rates, and is weighed against all words of that length.
 *
 * Times are in the unit of the acuity model's exposure, which is 1 unless it was fitted to trials
 * that state theirs. A trial's noise depends only on the seed, the lexicon, the word, the fixation
 * and the trial's number, so a run can be split by words or by trials.
 *
 * The acuity model's gaze offset and frequency exponent apply. Its lapses replace the answer by a
 * blind guess, and leave the time as it is. Ties for the best word are broken at random. Very long
 * words can time out under a Gaussian curve, since one fixation gives almost nothing about their
 * far letters.
 */
#ifndef WORDIDENT_SAMPLING_H
#define WORDIDENT_SAMPLING_H

#include "wordident/acuity.h"
#include "wordident/lexicon.h"

WID_BEGIN_DECLS

/** The trials of one run. */
typedef struct wid_sampling wid_sampling;

/** Shows each word in the `word` column of `words` (of the lexicon, if that is NULL) at each
 * fixation, for a fixed exposure or, with the option `threshold`, until the reader is that sure.
 * A word that the lexicon lacks joins it with its smallest frequency. The model's letters must be
 * equally confusable. Each look costs one multiplication per letter of each candidate, and each
 * trial 16 bytes. */
WID_API wid_status wid_sampling_run(const wid_acuity *model, const wid_lexicon *lexicon,
                                    const wid_table *words, const wid_options *options,
                                    wid_sampling **sampling, wid_error **error);

WID_API void wid_sampling_free(wid_sampling *sampling);

/** Makes the table called `name`. After an exposure, those that sum up trials have
 * `accuracy_matching` and `accuracy_best`. With a threshold they have `accuracy`, `error_rate`,
 * `timeout_rate` and, over the correct trials, `mean_time`, `sd_time`, `time_q10`, `median_time`
 * and `time_q90`. Columns that end in `_se` are Monte Carlo standard errors. */
WID_API wid_status wid_sampling_table(const wid_sampling *sampling, const char *name,
                                      wid_table **table, wid_error **error);

WID_END_DECLS
#endif
