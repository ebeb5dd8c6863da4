/** @file
 * Trials of a viewing-position experiment, in which a word is flashed and then named.
 *
 * A table of trials has the columns `word`, `fixation` (1 is the first letter; it may be
 * fractional), and `correct` or `response`. It may have `subject` and `exposure`.
 *
 * If it has both outcomes, `correct` decides wherever it has a value. A response that is blank or
 * not in the lexicon is an error trial. Without a column of subjects, each file is one. A fixation
 * more than half a letter outside its word needs the option `allow_outside`. Trials are refused if
 * the lexicon lacks most of their words, or has none of the responses that they are scored by,
 * unless `allow_unknown` is set.
 */
#ifndef WORDIDENT_TRIALS_H
#define WORDIDENT_TRIALS_H

#include "wordident/lexicon.h"

WID_BEGIN_DECLS

/** Trials, with their words looked up in their readers' lexicons. */
typedef struct wid_trials wid_trials;

/** Takes `count` tables of trials, each with the lexicon that its readers knew. `items` is NULL, or
 * a table that gives the `word` of each `item` code, which the trials then have in its place. */
WID_API wid_status wid_trials_new(const wid_table *const *tables,
                                  const wid_lexicon *const *lexicons, int64_t count,
                                  const wid_table *items, const wid_options *options,
                                  wid_trials **trials, wid_error **error);

WID_API void wid_trials_free(wid_trials *trials);

/** Makes the table called `name`, with notes on the rows that were left out. */
WID_API wid_status wid_trials_table(const wid_trials *trials, const char *name, wid_table **table,
                                    wid_error **error);

WID_END_DECLS
#endif
