/* Finding, from a table's first records, what separates its cells and where it starts. */
#ifndef TABLE_DIALECT_H
#define TABLE_DIALECT_H

#include "base/options.h"
#include "table/record.h"

typedef struct {
    char separator;
    size_t title_count; /* records above the table, empty ones aside */
    bool has_header;
    bool has_units;     /* in a row between the header and the numbers */
    bool has_row_names; /* as R writes them: a first column that the header has no cell for */
} dialect;

wid_status dialect_find(slice text, const wid_options *options, dialect *found, wid_error **error);

#endif
