/* Cells that name something: an item, a participant or a condition. */
#include "base/number.h"
#include "base/unicode.h"
#include "table/field.h"

/* Programs write the number 12 as 12.0 where a column has empty cells. */
slice field_label(field source, size_t row, char scratch[32]) {
    slice text = field_text(source, row, scratch);
    int64_t whole = 0;
    if (text.size > 2 && slice_equals(slice_after(text, text.size - 2), slice_of(".0")) &&
        number_parse_integer((slice){text.bytes, text.size - 2}, &whole))
        text.size -= 2;
    return text;
}

typedef struct {
    bool *is_seen; /* by code */
    string_set normal_forms;
    ARRAY(size_t) first_rows; /* by normal form */
    ARRAY(int32_t) normal_form;
} label_check;

/* Removes the differences that are likely typing mistakes: case, width and a final full stop. */
static wid_status normalise_label(slice label, label_check *job, wid_error **error) {
    enum { FIRST_WIDE = 0xFF01, LAST_WIDE = 0xFF5E };
    label.size -= label.size > 1 && label.bytes[label.size - 1] == '.';
    for (job->normal_form.count = 0; label.size;) {
        int32_t point = unicode_take_point(&label);
        if (point >= FIRST_WIDE && point <= LAST_WIDE)
            point -= FIRST_WIDE - '!';
        TRY_PUSH(job->normal_form, unicode_lower(point), error);
    }
    return WID_OK;
}

static wid_status check_label(field source, size_t row, label_check *job, wid_error **error) {
    char scratch[2][NUMBER_TEXT_SIZE];
    slice label = field_label(source, row, scratch[0]);
    TRY(normalise_label(label, job, error));
    slice key = {(const char *)job->normal_form.items, job->normal_form.count * sizeof(int32_t)};
    uint32_t id;
    TRY(string_set_add(&job->normal_forms, key, &id, error));
    if (id == job->first_rows.count)
        TRY_PUSH(job->first_rows, row, error);
    slice earlier = field_label(source, job->first_rows.items[id], scratch[1]);
    if (slice_equals(label, earlier))
        return WID_OK;
    return FIELD_FAIL(source, row, error,
                      "an earlier row has \"%.*s\"; spell the two alike if they are the same, and "
                      "otherwise let more than case or a full stop tell them apart",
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
