/* Checking and cleaning the columns that came from a caller's arrays, as is done for files. */
#include "table/sheet.h"

#include "base/decode.h"
#include "base/unicode.h"

#include <string.h>

typedef struct {
    const wid_table *table;
    size_t *rows;
    buffer *scratch;
} cleaning;

static size_t clean_column_count(const wid_table *table) {
    return table->origin ? table->origin->clean_columns : 0;
}

static wid_status clean_string(slice raw, buffer *scratch, slice *clean, wid_error **error) {
    scratch->count = 0;
    TRY(decode_check(raw, error));
    TRY(unicode_clean(raw, scratch, error));
    *clean = buffer_text(scratch);
    return WID_OK;
}

static wid_status add_clean_column(const cleaning *job, const column *from, wid_table *table,
                                   wid_error **error) {
    slice clean;
    TRY(clean_string(slice_of(from->name), job->scratch, &clean, error));
    column *cells = from->type == WID_COLUMN_TEXT
                        ? table_add_text(table, clean.bytes, NULL)
                        : table_add_gathered(table, clean.bytes, from, job->rows);
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows && from->type == WID_COLUMN_TEXT; row++) {
        if (!column_has(from, row))
            continue;
        slice raw = string_set_get(&from->dictionary, (uint32_t)from->codes[row]);
        TRY(sheet_context(job->table, row, clean_string(raw, job->scratch, &clean, error), error));
        TRY(column_set_text(cells, row, clean, error));
    }
    return WID_OK;
}

static wid_status fill_clean(const void *data, wid_table *table, wid_error **error) {
    const cleaning *job = data;
    const wid_table *from = job->table;
    TRY_ALLOC(job->rows, error);
    for (size_t row = 0; row < table->rows; row++)
        job->rows[row] = row;
    for (size_t i = 0; i < from->columns.count; i++) {
        const column *cells = from->columns.items[i];
        if (i < clean_column_count(from))
            table_add_gathered(table, cells->name, cells, job->rows);
        else
            TRY(add_clean_column(job, cells, table, error));
    }
    if (from->origin) {
        TRY(origin_attach(table, from->origin, error));
        memcpy(table->origin->rows, from->origin->rows, table->rows * sizeof(row_origin));
    }
    return notes_extend(&table->notes, &from->notes, error);
}

static bool is_plain(slice text) {
    for (size_t i = 0; i < text.size; i++)
        if ((uint8_t)text.bytes[i] >= FIRST_NON_ASCII || text.bytes[i] == '\r')
            return false;
    return true;
}

static bool is_surely_clean(const wid_table *table) {
    for (size_t i = clean_column_count(table); i < table->columns.count; i++) {
        const column *cells = table->columns.items[i];
        const buffer *strings = &cells->dictionary.bytes;
        if (!is_plain(slice_of(cells->name)) || !is_plain(buffer_text(strings)))
            return false;
    }
    return true;
}

wid_status sheet_clean(const wid_table *table, wid_table **clean, wid_error **error) {
    if (is_surely_clean(table)) {
        *clean = retain(table);
        return WID_OK;
    }
    buffer scratch = {0};
    cleaning job = {table, NEW_RAW(size_t, table->rows), &scratch};
    wid_status status = table_build(table->rows, fill_clean, &job, clean, error);
    memory_free(job.rows);
    memory_free(scratch.items);
    return status;
}
