/* The layouts of a written table. */
#ifndef TABLE_WRITE_H
#define TABLE_WRITE_H

#include "base/file.h"
#include "table/table.h"

/* Rounded and padded, for people. */
wid_status table_write_aligned(const wid_table *table, sink *out, const wid_options *options,
                               wid_error **error);

/* Reports progress at some rows, and never for a short table. */
wid_status table_write_progress(const wid_table *table, size_t row, const wid_options *options,
                                wid_error **error);

/* True for text, ending in a NUL, that is written with an apostrophe before it. */
bool is_formula(slice text);

#endif
