/* What the tests of the table reader share. */
#ifndef TESTS_TEXT_SHEETS_H
#define TESTS_TEXT_SHEETS_H

#include "base/number.h"
#include "support/support.h"
#include "table/field.h"

#include <string.h>

static inline wid_status parse_sheet(const char *bytes, const char *settings, wid_table **table) {
    return wid_sheet_parse(bytes, (int64_t)strlen(bytes), test_options(settings), table, ERR);
}

/* `expected` has the header and then the rows, with | between cells and / between rows. */
static inline void assert_cells(const wid_table *table, const char *expected) {
    buffer all = {0};
    for (size_t line = 0; line <= table->rows; line++) {
        for (size_t i = 0; i < table->columns.count; i++) {
            char scratch[NUMBER_TEXT_SIZE];
            field source = {.table = table, .cells = table->columns.items[i]};
            slice text =
                line ? field_text(source, line - 1, scratch) : slice_of(source.cells->name);
            ASSERT_OK(buffer_format(&all, ERR, "%c%.*s", i ? '|' : '/', SLICE_ARGS(text)));
        }
    }
    ck_assert_str_eq(all.items + 1, expected);
    memory_free(all.items);
}

#endif
