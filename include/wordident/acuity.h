/** @file
 * Acuity models: the rate at which a letter is taken in, by its distance from the eye.
 *
 * Letter `i` of a word fixated at `f` has the rate `e(i - f - gaze_offset)`, plus `bonus_left` if
 * it is the first and `bonus_right` if it is the last. Fixations count from 1, the first letter.
 *
 * A free curve is interpolated linearly, and falls to 0 one letter past its last value. In a
 * confusion matrix, an empty cell gets half of the least share, a negative distance becomes 0, and
 * a letter that is missing is at 1 from all others. A matrix of capitals serves a lower-case
 * lexicon.
 *
 * A saved model looks like this. Its first four lines come in that order, and `reach` is a free
 * curve's largest eccentricity. Each parameter then appears once, and `distance` lines are
 * optional. Blank lines and `#` comments are ignored. An `undetermined` value is one of many that
 * fit the trials as well, so predictions that use it carry a note.
 *
 *     wordident-acuity 1
 *     model gaussian-symmetric
 *     reach 6
 *     exposure 50
 *     peak 1.48
 *     sigma 4.59
 *     bonus_left 0 undetermined
 *     bonus_right 0 undetermined
 *     lapse 0
 *     frequency_exponent 1
 *     gaze_offset 0
 *     distance a e 0.61
 *     end
 */
#ifndef WORDIDENT_ACUITY_H
#define WORDIDENT_ACUITY_H

#include "wordident/table.h"

WID_BEGIN_DECLS

/** A curve of rates, with its bonuses and other terms. */
typedef struct wid_acuity wid_acuity;

/** Makes a model with a Gaussian curve. */
WID_API wid_status wid_acuity_new(const wid_options *options, wid_acuity **model,
                                  wid_error **error);

/** Makes a model with a free curve, from an odd `count` of rates at whole eccentricities, with the
 * middle one at the eye. */
WID_API wid_status wid_acuity_from_rates(const double *rates, int64_t count,
                                         const wid_options *options, wid_acuity **model,
                                         wid_error **error);

/** Makes a copy of `model` whose letters are as confusable as `confusion` says. That table has the
 * shown letters in one column, and a column of counts or shares for each answered letter; or
 * else the three columns `shown`, `answered` and `count`. */
WID_API wid_status wid_acuity_with_confusion(const wid_acuity *model, const wid_table *confusion,
                                             const wid_options *options, wid_acuity **result,
                                             wid_error **error);

/** Reads a saved model. */
WID_API wid_status wid_acuity_load(const char *path, wid_acuity **model, wid_error **error);

/** Reads a saved model from memory. */
WID_API wid_status wid_acuity_parse(const char *bytes, int64_t size, wid_acuity **model,
                                    wid_error **error);

/** Writes a small text file. Loading it gives the same results to the bit. */
WID_API wid_status wid_acuity_save(const wid_acuity *model, const char *path, wid_error **error);

/** Writes the same text to a callback. */
WID_API wid_status wid_acuity_write(const wid_acuity *model, wid_write_fn write, void *user,
                                    wid_error **error);

WID_API void wid_acuity_free(wid_acuity *model);

/** Makes the table called `name`. */
WID_API wid_status wid_acuity_table(const wid_acuity *model, const char *name, wid_table **table,
                                    wid_error **error);

WID_END_DECLS
#endif
