/** @file
 * Tables through the Arrow C Data Interface, for Polars, DuckDB, Arrow itself and others.
 *
 * This header only names Arrow's structs. Their definitions come from the library that takes the
 * data, such as Arrow's `arrow/c/abi.h`, which may be included before or after this one.
 *
 * Integers, reals and the codes of text are shared with the table. Flags, validity masks and the
 * strings of dictionaries are converted to Arrow's layout. An export keeps the table's memory alive
 * until its `release` callback is called, which any thread may do, before or after
 * wid_table_free(). It has the columns that the table had when it was made.
 */
#ifndef WORDIDENT_ARROW_H
#define WORDIDENT_ARROW_H

#include "wordident/table.h"

WID_BEGIN_DECLS

struct ArrowSchema;
struct ArrowArray;
struct ArrowArrayStream;

/** Fills the caller's structs with the table as one record batch: a struct array with a child for
 * each column. The caller releases both. Text that is not UTF-8 is refused. */
WID_API wid_status wid_table_export_arrow(const wid_table *table, struct ArrowSchema *schema,
                                          struct ArrowArray *array, wid_error **error);

/** The same as a stream of that one batch, which is converted only when it is asked for. */
WID_API wid_status wid_table_export_arrow_stream(const wid_table *table,
                                                 struct ArrowArrayStream *stream,
                                                 wid_error **error);

WID_END_DECLS
#endif
