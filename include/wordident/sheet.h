/** @file
 * The one reader of users' tables. Cells stay text, and rows remember their file and line, until
 * a call that takes the table says what its columns mean.
 *
 * The layout is found from a file's first 200 rows. The options `separator` and `header_line`
 * overrule it.
 *
 * - Titles and `#` comments above the header, and a row of units under it, are left out with a
 *   note. So are, silently, empty rows, Markdown's fences, trailing separators and repeats of the
 *   header. Row names, as R and pandas write them, are accepted.
 * - In a header, case does not matter, and a space, `_`, `-` and `.` are the same.
 * - A short row has missing cells, unless spaces separate them. A long row is refused.
 * - A flag is 1 or 0, true or false, or yes or no, also as spreadsheets write them in other
 *   European languages.
 * - In a column of numbers or flags, these are missing: `NA`, `NaN`, `N/A`, `<NA>`, `None`, `NULL`,
 *   `undefined`, a full stop, one or two hyphens, and a spreadsheet's errors for a missing value.
 * - Between tables, 9, 09 and 9.0 are the same item or condition. Within one, two that differ only
 *   in case, by leading zeros or by a last full stop are refused.
 * - A column that passes through to a result becomes numbers only if nothing is lost, so 007 and
 *   1.10 stay text.
 *
 * Double quotes are ordinary text unless a pair of them encloses the cell. Such a cell may hold
 * separators, line ends and doubled quotes. Two stray quotes must not swallow the rows between
 * them, so if a line between them looks like a whole row, the first of these rules applies:
 *
 * - The option `quotes` decides.
 * - If every cell of the header is quoted, as by R, they wrap one cell.
 * - If tabs or spaces separate the cells, or the first quote is alone in its cell, they are text.
 * - Otherwise the file is refused.
 *
 * Thousands may be grouped. `1,234` means what its column's other numbers show, or else 1.234 if
 * the file has decimal commas. `1.234` has a decimal point if its column or file shows one, or if
 * the file has neither decimal commas nor semicolons. Otherwise each is refused, and the option
 * `decimal` settles it.
 *
 * A column can be named by its header, by its number from 1, or as `none`. A job is refused if a
 * role is unfilled while an unused column has a header like that role's and cells that would change
 * the results. A column with an unrelated header is suspected only of being the subject or the
 * item.
 *
 * In the option `where`, text must match exactly, and numbers and flags match by value. No value
 * means a missing cell. A comparison such as `rt>=200` leaves out a row whose cell is missing. An
 * unknown column is an error, and so is leaving no row.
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
