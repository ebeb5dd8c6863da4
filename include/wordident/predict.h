/** @file
 * What an acuity model predicts for words that are flashed one at a time.
 *
 * For a word `w`, the probability of the response `r`, of the same length, is in proportion to its
 * frequency times exp(-sum over the letters of rate times the distance from `r`'s to `w`'s).
 */
#ifndef WORDIDENT_PREDICT_H
#define WORDIDENT_PREDICT_H

#include "wordident/acuity.h"
#include "wordident/trials.h"

WID_BEGIN_DECLS

/** Predicts for the column `word` of `words`, or for the whole lexicon if that is NULL. The table
 * called `name` is one of:
 * - `words`: each `word`'s `accuracy` at each `fixation`;
 * - `fixations`: its mean over the words of each `length`, plain and as `weighted_accuracy`;
 * - `best`: each `word`'s optimal viewing position, as a `fixation` and `from_centre`;
 * - `responses`: the `probability` of each `response` to each `word` at each `fixation`.
 *
 * Each word costs one pass over those of its length.
 * Options: `prediction`, `look`, `shown`, `sheet`, `threads`. */
WID_API wid_status wid_acuity_predict(const wid_acuity *model, const wid_lexicon *lexicon,
                                      const wid_table *words, const char *name,
                                      const wid_options *options, wid_table **table,
                                      wid_error **error);

/** Sets the `predicted` accuracy beside that `observed` in `trials`. The table called `name` is
 * `words` (by `word` and `fixation`) or `fixations` (by `length` and `fixation`).
 * Options: `level`, `threads`. */
WID_API wid_status wid_acuity_compare(const wid_acuity *model, const wid_trials *trials,
                                      const char *name, const wid_options *options,
                                      wid_table **table, wid_error **error);

WID_END_DECLS
#endif
