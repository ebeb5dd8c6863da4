/* Carrying a user's other columns into a result. */
#include "table/sheet.h"

#include "base/number.h"
#include "table/numeral.h"

#include <math.h>
#include <string.h>

static bool is_exact_integer(slice text) {
    int64_t value;
    char again[NUMBER_TEXT_SIZE];
    return number_parse_integer(text, &value) && value != MISSING_INTEGER &&
           slice_equals(text, (slice){again, number_format_integer(value, again)});
}

/* True if `value` is written as `text`, but for the decimal mark and pandas' ".0". */
static bool is_exact_real(slice text, double value) {
    char again[NUMBER_TEXT_SIZE + 2];
    size_t size = number_format_real(value, again);
    if (size + 2 == text.size && !strpbrk(again, ".e")) {
        again[size++] = '.';
        again[size++] = '0';
    }
    for (size_t i = 0; i < MIN(size, text.size); i++)
        if (again[i] == '.' && text.bytes[i] == ',')
            again[i] = ',';
    return slice_equals(text, (slice){again, size});
}

/* The narrowest type that holds all of a text column as it was written. */
static int32_t lossless_type(field source) {
    int32_t type = WID_COLUMN_TEXT;
    for (size_t row = 0; row < source.table->rows; row++) {
        char scratch[NUMBER_TEXT_SIZE];
        slice text = field_text(source, row, scratch);
        double value;
        if (field_is_blank(source, row))
            continue;
        if (type != WID_COLUMN_REAL && is_exact_integer(text))
            type = WID_COLUMN_INTEGER;
        else if (field_real(source, row, &value, NULL) == WID_OK && is_exact_real(text, value))
            type = WID_COLUMN_REAL;
        else
            return WID_COLUMN_TEXT;
    }
    return type;
}

static wid_status copy_numbers(field source, int32_t type, const char *name, const size_t *rows,
                               wid_table *to, wid_error **error) {
    int64_t *integers = type == WID_COLUMN_INTEGER ? table_add_integers(to, name) : NULL;
    double *reals = type == WID_COLUMN_INTEGER ? NULL : table_add_reals(to, name);
    TRY_ALLOC(integers || reals, error);
    for (size_t row = 0; row < to->rows; row++) {
        if (rows[row] != SIZE_MAX && !field_is_blank(source, rows[row]))
            TRY(integers ? field_integer(source, rows[row], &integers[row], error)
                         : field_real(source, rows[row], &reals[row], error));
        else if (integers)
            integers[row] = MISSING_INTEGER;
        else
            reals[row] = NAN;
    }
    return WID_OK;
}

static wid_status field_copy(field source, const char *name, const size_t *rows, wid_table *to,
                             wid_error **error) {
    int32_t type = source.cells->type == WID_COLUMN_TEXT ? lossless_type(source) : WID_COLUMN_TEXT;
    if (type != WID_COLUMN_TEXT)
        return copy_numbers(source, type, name, rows, to, error);
    table_add_gathered(to, name, source.cells, rows);
    return table_check(to, error);
}

static wid_status copy_under_free_name(field source, const size_t *rows, wid_table *to,
                                       buffer *name, wid_error **error) {
    name->count = 0;
    TRY(buffer_append(name, slice_of(source.cells->name), error));
    for (size_t tries = 1; wid_table_find_column(to, name->items) >= 0; tries++) {
        name->count = 0;
        TRY(tries == 1 ? buffer_format(name, error, "input_%s", source.cells->name)
                       : buffer_format(name, error, "input_%s_%zu", source.cells->name,
                                       to->columns.count + tries));
    }
    return field_copy(source, name->items, rows, to, error);
}

/* R and pandas write a first column of row numbers, without a name. */
static bool is_row_numbers(field source) {
    return source.numeric && source.table->origin && source.table->origin->has_header &&
           strcmp(source.cells->name, "column 1") == 0;
}

wid_status sheet_pass_through(const wid_table *table, const field *used, size_t used_count,
                              const size_t *rows, wid_table *to, wid_error **error) {
    buffer name = {0};
    wid_status status = WID_OK;
    for (size_t i = 0; i < table->columns.count && status == WID_OK; i++) {
        field source = field_at(table, i, NULL);
        bool is_wanted = !is_row_numbers(source);
        for (size_t j = 0; j < used_count; j++)
            is_wanted &= used[j].cells != source.cells;
        if (is_wanted)
            status = copy_under_free_name(source, rows, to, &name, error);
    }
    memory_free(name.items);
    return status;
}
