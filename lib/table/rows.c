#include "table/rows.h"

#include <math.h>

wid_status rows_add(row_list *rows, const row_value *values, wid_error **error) {
    for (size_t i = 0; i < rows->width; i++) {
        double value = rows->columns[i].type == WID_COLUMN_TEXT ? NAN : values[i].number;
        if (values[i].text) {
            uint32_t id = 0;
            TRY(string_set_add(&rows->strings, slice_of(values[i].text), &id, error));
            value = id;
        }
        TRY_PUSH(rows->values, value, error);
    }
    return WID_OK;
}

static wid_status fill_column(const row_list *rows, size_t index, wid_table *table,
                              wid_error **error) {
    row_column spec = rows->columns[index];
    column *text = spec.type == WID_COLUMN_TEXT ? table_add_text(table, spec.name, NULL) : NULL;
    double *reals = spec.type == WID_COLUMN_REAL ? table_add_reals(table, spec.name) : NULL;
    int64_t *integers =
        spec.type == WID_COLUMN_INTEGER ? table_add_integers(table, spec.name) : NULL;
    uint8_t *flags = spec.type == WID_COLUMN_FLAG ? table_add_flags(table, spec.name) : NULL;
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        double value = rows->values.items[row * rows->width + index];
        if (reals)
            reals[row] = isfinite(value) ? value : NAN;
        else if (integers)
            integers[row] = isnan(value) ? MISSING_INTEGER : (int64_t)value;
        else if (flags)
            flags[row] = isnan(value) ? MISSING_FLAG : value != 0;
        else if (!isnan(value))
            TRY(column_set_text(text, row, string_set_get(&rows->strings, (uint32_t)value), error));
    }
    return WID_OK;
}

static wid_status fill(const void *data, wid_table *table, wid_error **error) {
    const row_list *rows = data;
    for (size_t i = 0; i < rows->width; i++)
        if (rows->columns[i].name)
            TRY(fill_column(rows, i, table, error));
    return notes_extend(&table->notes, &rows->notes, error);
}

wid_status rows_build(const row_column *columns, size_t width, row_producer produce,
                      const void *data, wid_table **table, wid_error **error) {
    row_list rows = {columns, .width = width};
    wid_status status = produce(data, &rows, error);
    if (status == WID_OK)
        status = table_build(rows.values.count / width, fill, &rows, table, error);
    memory_free(rows.values.items);
    string_set_free(&rows.strings);
    notes_free(&rows.notes);
    return status;
}
