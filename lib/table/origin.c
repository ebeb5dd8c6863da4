/* Where a table's rows came from, and the messages that say so. */
#include "table/sheet.h"

#include "base/c_locale.h"
#include "base/number.h"
#include "base/unicode.h"

#include <string.h>

enum { LONGEST_REASON = 1024, MOST_LISTED_COLUMNS = 30 };

wid_status origin_attach(wid_table *table, const table_origin *model, wid_error **error) {
    table_origin *origin =
        memory_raw(sizeof *origin + (table->rows * sizeof(row_origin)) + model->names.size, 1);
    TRY_ALLOC(origin, error);
    *origin = *model;
    origin->clean_columns = table->columns.count;
    origin->names.bytes = memcpy(origin->rows + table->rows, model->names.bytes, model->names.size);
    table->origin = origin;
    return WID_OK;
}

const char *sheet_name(const wid_table *table) {
    return table->origin ? table->origin->names.bytes : "the table";
}

bool sheet_has_header(const wid_table *table) {
    return !table->origin || table->origin->has_header;
}

wid_status sheet_context(const wid_table *table, size_t row, wid_status status, wid_error **error) {
    const table_origin *origin = table->origin;
    if (!origin)
        return error_context(error, status, "row %zu", row);
    return error_context(error, status, "%s:%lu", origin->names.bytes + origin->rows[row].name,
                         (unsigned long)origin->rows[row].line);
}

void field_complain(field source, size_t row, wid_error **error, const char *format, ...) {
    char reason[LONGEST_REASON];
    char scratch[NUMBER_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    c_vformat(reason, sizeof reason, format, arguments);
    va_end(arguments);
    const char *name = source.cells ? source.cells->name : "(absent)";
    error_set(error, WID_ERROR_INPUT, "%s%s has \"%.*s\": %s",
              slice_starts_with(slice_of(name), "column ") ? "" : "column ", name,
              SLICE_ARGS(unicode_excerpt(field_text(source, row, scratch))), reason);
    sheet_context(source.table, row, WID_ERROR_INPUT, error);
}

static wid_status list_columns(const wid_table *table, buffer *list, wid_error **error) {
    if (!sheet_has_header(table))
        return buffer_format(list, error, "it has no header, and its columns are 1 to %zu",
                             table->columns.count);
    TRY(buffer_append(list, slice_of("its columns are:"), error));
    for (size_t i = 0; i < MIN(table->columns.count, MOST_LISTED_COLUMNS); i++)
        TRY(buffer_format(list, error, "%s %.*s", i ? "," : "",
                          SLICE_ARGS(unicode_excerpt(slice_of(table->columns.items[i]->name)))));
    return buffer_append(list, slice_of(table->columns.count > MOST_LISTED_COLUMNS ? ", ..." : ""),
                         error);
}

wid_status sheet_refuse(const wid_table *table, wid_error **error, const char *format, ...) {
    char reason[LONGEST_REASON];
    va_list arguments;
    va_start(arguments, format);
    c_vformat(reason, sizeof reason, format, arguments);
    va_end(arguments);
    buffer list = {0};
    wid_status status = list_columns(table, &list, error);
    if (status == WID_OK)
        status = FAIL(error, WID_ERROR_INPUT, "%s: %s; %s", sheet_name(table), reason, list.items);
    memory_free(list.items);
    return status;
}
