/** @file
 * Tables of named, typed, contiguous columns: every tabular result, and every tabular input.
 *
 * A written table is UTF-8, with one header line and LF line ends. A real has enough digits to give
 * back the same bits, and a decimal point in any locale. Only an empty cell is missing; empty text
 * is two quotes, and so is a missing value in a table of one column. Text is quoted if it holds a
 * separator, a quote or a line end, or has a space at either end. Text that starts with `=`, `+`,
 * `-` or an at sign, other than a lone sign or a number, gets an apostrophe before it, which
 * sheet.h takes off again.
 *
 * An aligned table that is wider than the option `screen_width` is cut into panels, and a single
 * wide row becomes a list.
 */
#ifndef WORDIDENT_TABLE_H
#define WORDIDENT_TABLE_H

#include "wordident/options.h"

WID_BEGIN_DECLS

/** The types of column. */
enum {
    WID_COLUMN_INTEGER = 0, /**< `int64_t` */
    WID_COLUMN_REAL = 1,    /**< `double` */
    WID_COLUMN_FLAG = 2,    /**< `uint8_t`, 1 or 0 */
    WID_COLUMN_TEXT = 3     /**< `int32_t` codes into the column's dictionary */
};

/** Makes a table of `rows` rows and no columns, to be filled from arrays. */
WID_API wid_status wid_table_new(int64_t rows, wid_table **table, wid_error **error);

/** Adds a copy of `values`, an array of the numeric `type`. `valid` is NULL, or has a 0 for each
 * missing value. A NaN is missing too. */
WID_API wid_status wid_table_add_numbers(wid_table *table, const char *name, int32_t type,
                                         const void *values, const uint8_t *valid,
                                         wid_error **error);

/** Adds a copy of `values`, in which NULL is a missing value. */
WID_API wid_status wid_table_add_text(wid_table *table, const char *name, const char *const *values,
                                      wid_error **error);

WID_API void wid_table_free(wid_table *table);

WID_API int64_t wid_table_row_count(const wid_table *table);
WID_API int64_t wid_table_column_count(const wid_table *table);
WID_API const char *wid_table_column_name(const wid_table *table, int64_t column);

/** One of the `WID_COLUMN_` numbers. */
WID_API int32_t wid_table_column_type(const wid_table *table, int64_t column);

/** The index of the column called `name`, or -1. */
WID_API int64_t wid_table_find_column(const wid_table *table, const char *name);

/** A column's values, as an array of its type. Missing reals are NaN and missing codes -1. */
WID_API const void *wid_table_values(const wid_table *table, int64_t column);

/** A byte per row, 0 where the value is missing; or NULL if the column has no missing value. */
WID_API const uint8_t *wid_table_validity(const wid_table *table, int64_t column);

/** The number of distinct strings that a text column's codes index. */
WID_API int64_t wid_table_dictionary_size(const wid_table *table, int64_t column);

/** The string that a code stands for. */
WID_API const char *wid_table_dictionary_entry(const wid_table *table, int64_t column,
                                               int64_t code);

/** One cell of a numeric column, or NaN if there is none. */
WID_API double wid_table_number(const wid_table *table, const char *column, int64_t row);

/** One cell of a text column, or NULL if there is none. */
WID_API const char *wid_table_text(const wid_table *table, const char *column, int64_t row);

/** Notes say what a user should know about a result, such as which rows were left out. */
WID_API int64_t wid_table_note_count(const wid_table *table);
WID_API const char *wid_table_note(const wid_table *table, int64_t note);

/** How many rows or words the note is about, or 0. */
WID_API int64_t wid_table_note_tally(const wid_table *table, int64_t note);

/** Writes the table with a header. */
WID_API wid_status wid_table_write(const wid_table *table, wid_write_fn write, void *user,
                                   const wid_options *options, wid_error **error);

/** Writes the table to a file, which is replaced only once complete. */
WID_API wid_status wid_table_save(const wid_table *table, const char *path,
                                  const wid_options *options, wid_error **error);

WID_END_DECLS
#endif
