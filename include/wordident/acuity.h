/** @file
 * Acuity models: the rate at which a letter is taken in, by its distance from the eye.
 *
 * Letter `i` of a word fixated at `f` has the rate `e(i - f - gaze_offset)`, plus `bonus_left` if
 * it is the first and `bonus_right` if it is the last. Fixations count from 1, the first letter.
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
