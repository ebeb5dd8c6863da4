/** @file
 * The record of each call's options and tables, from which the command and the bindings are made.
 *
 * `calls` is a list of functions' names, separated by spaces, such as those that one job makes:
 * `"wid_ngram_score wid_text_load"`. A name may be followed by `-GROUP` for each group of options
 * that the job does not offer for that call, or by `-where`: `"wid_text_load-words"`.
 *
 * The option `where` chooses the rows of one table. In a job it belongs to the first of the calls
 * that reads it, and wid_options_select() gives the options for the others.
 */
#ifndef WORDIDENT_CALLS_H
#define WORDIDENT_CALLS_H

#include "wordident/options.h"

WID_BEGIN_DECLS

/** Lists the `calls` (NULL for all), a row each: the `call`, the `groups` of options that it reads,
 * and the table that its `where` applies to, if any. A group that is written `group:option=choice`
 * is read only when that choice is made. */
WID_API wid_status wid_calls_describe(const char *calls, wid_table **table, wid_error **error);

/** Lists the options that the `calls` (NULL for all) may read, the main ones first. The columns are
 * those of wid_options_describe(), and the first `call` that reads the option. */
WID_API wid_status wid_calls_options(const char *calls, wid_table **table, wid_error **error);

/** Lists the result tables of the `calls` (NULL for all), a row each: the `call`, the `table`, its
 * `help`, and the `columns` that it may have, separated by spaces. Which of those it has can depend
 * on the options and the data, and a user's own columns may be added to them. */
WID_API wid_status wid_calls_tables(const char *calls, wid_table **table, wid_error **error);

/** Fails, and names the option, if one is set that none of the `calls` would read. Without this
 * check a call ignores such an option, so that one set can serve a whole program. */
WID_API wid_status wid_options_check(const wid_options *options, const char *calls,
                                     wid_error **error);

/** Copies the options that the `calls` would read, and the progress callback. */
WID_API wid_status wid_options_select(const wid_options *options, const char *calls,
                                      wid_options **selected, wid_error **error);

WID_END_DECLS
#endif
