/* Cells that name something: an item, a participant or a condition. */
#include "base/number.h"
#include "base/unicode.h"
#include "table/field.h"

#include <math.h>
#include <string.h>

/* Programs write the number 12 as 12.0 where a column has empty cells. */
slice field_label(field source, size_t row, char scratch[NUMBER_TEXT_SIZE]) {
    slice text = field_text(source, row, scratch);
    int64_t whole = 0;
    if (text.size > 2 && slice_equals(slice_after(text, text.size - 2), slice_of(".0")) &&
        number_parse_integer((slice){text.bytes, text.size - 2}, &whole))
        text.size -= 2;
    return text;
}

/* The digits of a whole number, less leading zeros and a fraction of zeros; or else nothing. */
static slice whole_digits(slice text) {
    size_t digits = 0, zeros = 0;
    while (digits < text.size && is_ascii_digit(text.bytes[digits]))
        digits++;
    for (size_t i = digits; i < text.size; i++)
        if (i == digits ? text.bytes[i] != '.' && text.bytes[i] != ',' : text.bytes[i] != '0')
            return slice_of("");
    while (zeros + 1 < digits && text.bytes[zeros] == '0')
        zeros++;
    return (slice){text.bytes + zeros, digits - zeros};
}

/* NumPy and spreadsheets may write 12 as 1.2e+01. A label such as 1e2 has no sign. */
static slice without_exponent(slice text, char scratch[NUMBER_TEXT_SIZE]) {
    const double largest_exact = 1e15;
    double value;
    if (!memchr(text.bytes, '+', text.size) || !number_parse_real(text, &value) ||
        value != floor(value) || fabs(value) > largest_exact)
        return text;
    return (slice){scratch, number_format_integer((int64_t)value, scratch)};
}

slice field_key(field source, size_t row, char scratch[NUMBER_TEXT_SIZE]) {
    slice text = without_exponent(field_text(source, row, scratch), scratch);
    slice digits = whole_digits(text);
    if (unicode_equal_ignoring_case(text, slice_of("true")))
        return slice_of("1");
    if (unicode_equal_ignoring_case(text, slice_of("false")))
        return slice_of("0");
    return digits.size > 0 ? digits : text;
}

wid_status key_normalise(slice key, buffer *to, wid_error **error) {
    enum { FIRST_WIDE = 0xFF01, LAST_WIDE = 0xFF5E };
    key.size -= key.size > 1 && key.bytes[key.size - 1] == '.';
    for (to->count = 0; key.size;) {
        int32_t point = unicode_take_point(&key);
        if (point >= FIRST_WIDE && point <= LAST_WIDE)
            point -= FIRST_WIDE - '!';
        point = unicode_lower(point);
        TRY(buffer_append(to, (slice){(const char *)&point, sizeof point}, error));
    }
    return WID_OK;
}

wid_status field_refuse_merged(field source, size_t row, wid_error **error) {
    return FIELD_FAIL(source, row, error,
                      "that is how a spreadsheet saves merged cells, or a value that is typed only "
                      "once; write the value in each of its rows");
}

typedef struct {
    bool *is_seen; /* by code */
    string_set normal_forms;
    ARRAY(size_t) first_rows; /* by normal form */
    buffer normal_form;
} label_check;

static wid_status check_label(field source, size_t row, label_check *job, wid_error **error) {
    char scratch[2][NUMBER_TEXT_SIZE];
    TRY(key_normalise(field_key(source, row, scratch[0]), &job->normal_form, error));
    slice key = buffer_text(&job->normal_form);
    uint32_t id;
    TRY(string_set_add(&job->normal_forms, key, &id, error));
    if (id == job->first_rows.count)
        TRY_PUSH(job->first_rows, row, error);
    slice earlier = field_label(source, job->first_rows.items[id], scratch[1]);
    if (slice_equals(field_label(source, row, scratch[0]), earlier))
        return WID_OK;
    return FIELD_FAIL(source, row, error,
                      "an earlier row has \"%.*s\"; spell the two alike if they are the same, and "
                      "otherwise let more than case, zeros or a full stop tell them apart",
                      SLICE_ARGS(unicode_excerpt(earlier)));
}

static wid_status check_rows(field source, label_check *job, wid_error **error) {
    TRY_ALLOC(job->is_seen, error);
    for (size_t row = 0; row < source.table->rows; row++) {
        if (field_is_blank(source, row) || job->is_seen[source.cells->codes[row]])
            continue;
        job->is_seen[source.cells->codes[row]] = true;
        TRY(check_label(source, row, job, error));
    }
    return WID_OK;
}

wid_status field_check_labels(field source, wid_error **error) {
    if (!source.cells || source.cells->dictionary.count < 2)
        return WID_OK;
    label_check job = {.is_seen = NEW(bool, source.cells->dictionary.count)};
    wid_status status = check_rows(source, &job, error);
    memory_free(job.is_seen);
    memory_free(job.first_rows.items);
    memory_free(job.normal_form.items);
    string_set_free(&job.normal_forms);
    return status;
}
