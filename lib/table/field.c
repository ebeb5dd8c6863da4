/* The values of a column's cells. */
#include "table/sheet.h"

#include "base/number.h"
#include "base/unicode.h"
#include "table/numeral.h"

#include <math.h>

static bool is_numeric(const string_set *values) {
    bool has_value = false;
    for (uint32_t i = 0; i < values->count; i++) {
        slice text = unicode_trim(string_set_get(values, i));
        bool flag;
        if (numeral_marks(text) || numeral_parse_flag(text, &flag))
            has_value = true;
        else if (!numeral_is_missing(text))
            return false;
    }
    return has_value || values->count <= 1;
}

field field_at(const wid_table *table, size_t index, const wid_options *options) {
    const column *cells = table->columns.items[index];
    field found = {.table = table,
                   .cells = cells,
                   .decimal = option_choice(options, OPTION_DECIMAL),
                   .numeric = is_numeric(&cells->dictionary)};
    for (uint32_t i = 0; i < cells->dictionary.count; i++)
        found.marks |= numeral_evidence(unicode_trim(string_set_get(&cells->dictionary, i)));
    return found;
}

slice field_text(field source, size_t row, char scratch[NUMBER_TEXT_SIZE]) {
    const column *cells = source.cells;
    if (!cells || !column_has(cells, row))
        return slice_of("");
    if (cells->type == WID_COLUMN_TEXT)
        return unicode_trim(string_set_get(&cells->dictionary, (uint32_t)cells->codes[row]));
    if (cells->type == WID_COLUMN_REAL)
        return (slice){scratch, number_format_real(cells->reals[row], scratch)};
    return (slice){scratch, number_format_integer(column_integer(cells, row), scratch)};
}

bool field_is_blank(field source, size_t row) {
    if (!source.cells || !column_has(source.cells, row))
        return true;
    if (source.cells->type != WID_COLUMN_TEXT)
        return false;
    char scratch[NUMBER_TEXT_SIZE];
    slice text = field_text(source, row, scratch);
    return text.size == 0 ||
           (source.numeric && !is_ascii_digit(*text.bytes) && numeral_is_missing(text));
}

/* The decimal mark of a number such as 1,234 or 1.234, whose own mark is `written`; or 0 if
 * neither its column nor its file settles that. */
static unsigned settle_mark(field source, size_t row, unsigned written) {
    row_origin file = source.table->origin ? source.table->origin->rows[row] : (row_origin){0};
    if (written == MARK_COMMA) {
        if (source.marks == MARK_POINT || source.marks == MARK_COMMA)
            return source.marks;
        return file.marks == MARK_COMMA ? MARK_COMMA : 0;
    }
    if (source.marks == MARK_POINT || file.marks == MARK_POINT)
        return MARK_POINT;
    return (source.marks | file.marks) & MARK_COMMA || file.has_semicolons ? 0 : MARK_POINT;
}

static wid_status parse_real(field source, size_t row, slice text, double *value,
                             wid_error **error) {
    if (source.decimal) {
        if (numeral_parse(text, (unsigned)source.decimal, value))
            return WID_OK;
        return FIELD_FAIL(source, row, error, "expected a number with a decimal %s",
                          source.decimal == MARK_COMMA ? "comma" : "point");
    }
    double by_point;
    double by_comma = 0;
    bool has_point = numeral_parse(text, MARK_POINT, &by_point);
    bool has_comma = numeral_has_mark(text) && numeral_parse(text, MARK_COMMA, &by_comma);
    if (!has_point && !has_comma)
        return FIELD_FAIL(source, row, error, "expected a number");
    unsigned mark = has_point ? MARK_POINT : MARK_COMMA;
    if (has_point && has_comma && by_point != by_comma)
        mark = settle_mark(source, row, fabs(by_point) < fabs(by_comma) ? MARK_POINT : MARK_COMMA);
    if (!mark)
        return FIELD_FAIL(source, row, error,
                          "that could be %g or %g; set the option `decimal` to point or comma",
                          by_point, by_comma);
    *value = mark == MARK_POINT ? by_point : by_comma;
    return WID_OK;
}

wid_status field_real(field source, size_t row, double *value, wid_error **error) {
    const column *cells = source.cells;
    if (field_is_blank(source, row))
        return FIELD_FAIL(source, row, error, "expected a number, but the value is missing");
    char scratch[NUMBER_TEXT_SIZE];
    if (cells->type == WID_COLUMN_TEXT)
        return parse_real(source, row, field_text(source, row, scratch), value, error);
    *value =
        cells->type == WID_COLUMN_REAL ? cells->reals[row] : (double)column_integer(cells, row);
    return isfinite(*value) ? WID_OK : FIELD_FAIL(source, row, error, "expected a finite number");
}

wid_status field_integer(field source, size_t row, int64_t *value, wid_error **error) {
    const double largest_exact = 9007199254740992.0;
    char scratch[NUMBER_TEXT_SIZE];
    if (number_parse_integer(field_text(source, row, scratch), value))
        return WID_OK;
    double real;
    TRY(field_real(source, row, &real, error));
    if (real != floor(real) || fabs(real) > largest_exact)
        return FIELD_FAIL(source, row, error, "expected a whole number of at most 15 digits");
    *value = (int64_t)real;
    return WID_OK;
}

wid_status field_flag(field source, size_t row, bool *value, wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    if (numeral_parse_flag(field_text(source, row, scratch), value))
        return WID_OK;
    return FIELD_FAIL(source, row, error, "expected 1 or 0, True or False, or yes or no");
}
