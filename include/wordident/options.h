/** @file
 * Options, by name. One set can serve every call: each reads only its own groups, and
 * wid_options_check() finds an option that none would read.
 */
#ifndef WORDIDENT_OPTIONS_H
#define WORDIDENT_OPTIONS_H

#include "wordident/base.h"

WID_BEGIN_DECLS

/** A set of options, and a progress callback. */
typedef struct wid_options wid_options;

/** Rows and columns; see table.h. */
typedef struct wid_table wid_table;

/** Hears that `done` of `total` parts of the job named `stage` are finished, always on the thread
 * that made the call. Returns 0 to go on, or anything else to cancel. */
typedef int32_t (*wid_progress_fn)(void *user, const char *stage, int64_t done, int64_t total);

/** Makes a set of options, all at their defaults. */
WID_API wid_status wid_options_new(wid_options **options, wid_error **error);

WID_API void wid_options_free(wid_options *options);

/** Sets any option from text, as typed on a command line. In `name`, `-` and `_` are the same.
 * An option of type `list` gains one item with each call. */
WID_API wid_status wid_options_set(wid_options *options, const char *name, const char *value,
                                   wid_error **error);

/** Sets a `real`, `integer` or `flag` option. */
WID_API wid_status wid_options_set_integer(wid_options *options, const char *name, int64_t value,
                                           wid_error **error);

/** Sets a `real` option, or an `integer` one to a whole number. */
WID_API wid_status wid_options_set_real(wid_options *options, const char *name, double value,
                                        wid_error **error);

/** Has long jobs report to `progress`, which may be NULL. */
WID_API void wid_options_set_progress(wid_options *options, wid_progress_fn progress, void *user);

/** Lists the options of the space-separated `groups` (NULL for all), a row each: `name`, `groups`,
 * `type` (`flag`, `integer`, `real`, `choice`, `text` or `list`), `default`, `range` and `help`. */
WID_API wid_status wid_options_describe(const char *groups, wid_table **table, wid_error **error);

WID_END_DECLS
#endif
