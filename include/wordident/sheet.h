/** @file
 * The one reader of users' tables. Cells stay text, and rows remember their file and line, until
 * a call that takes the table says what its columns mean.
 */
#ifndef WORDIDENT_SHEET_H
#define WORDIDENT_SHEET_H

#include "wordident/table.h"

WID_BEGIN_DECLS

/** Reads `count` files, plain or gzipped, as one table. Columns are matched by name, and with
 * several files a last column, `file`, has each row's path.
 *
 * The call that takes the table applies `where`, so it need not be set here. If it is, the rows are
 * chosen at once. One set of options may serve several tables, so a condition on a column that this
 * one lacks is passed over with a note. */
WID_API wid_status wid_sheet_load(const char *const *paths, int64_t count,
                                  const wid_options *options, wid_table **table, wid_error **error);

/** Reads a table from memory. */
WID_API wid_status wid_sheet_parse(const char *bytes, int64_t size, const wid_options *options,
                                   wid_table **table, wid_error **error);

WID_END_DECLS
#endif
