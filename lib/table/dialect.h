/* Finding, from a table's first records, what separates its cells and where it starts. */
#ifndef TABLE_DIALECT_H
#define TABLE_DIALECT_H

#include "base/options.h"
#include "table/record.h"

typedef struct {
    slice table; /* the text, less the lines above a header whose line was given */
    size_t lines_above;
    char separator;
    size_t title_count; /* records above the table, empty ones aside */
    bool has_header;
    bool has_units;     /* in a row between the header and the numbers */
    bool has_row_names; /* as R writes them: a first column that the header has no cell for */
} dialect;

enum { FIND_HEADER = -1 };

/* `header_line` counts from 1, and is 0 for a table without a header. */
wid_status dialect_find(slice text, int64_t header_line, const wid_options *options, dialect *found,
                        wid_error **error);

#endif
