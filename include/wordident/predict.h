/** @file
 * What an acuity model predicts for words that are flashed one at a time.
 *
 * For a word `w`, the probability of the response `r`, of the same length, is in proportion to its
 * frequency times exp(-sum over the letters of rate times the distance from `r`'s to `w`'s).
 *
 * Fixations that tie for best give their mean, and a word with no other of its length has no best
 * one. A comparison pools fractional fixations to the nearest half letter, and pools the exposures
 * if there are more than 12.
 */
#ifndef WORDIDENT_PREDICT_H
#define WORDIDENT_PREDICT_H

#include "wordident/acuity.h"
#include "wordident/trials.h"

WID_BEGIN_DECLS

/** Makes the table called `name` for the column `word` of `words`, or for the whole lexicon if that
 * is NULL. Each word costs one pass over those of its length. */
WID_API wid_status wid_acuity_predict(const wid_acuity *model, const wid_lexicon *lexicon,
                                      const wid_table *words, const char *name,
                                      const wid_options *options, wid_table **table,
                                      wid_error **error);

/** Makes the table called `name`, which sets the predicted accuracy beside that observed in
 * `trials`. */
WID_API wid_status wid_acuity_compare(const wid_acuity *model, const wid_trials *trials,
                                      const char *name, const wid_options *options,
                                      wid_table **table, wid_error **error);

WID_END_DECLS
#endif
