#include "eyetracking/trial_labels.h"

#include "table/sheet.h"

typedef struct {
    const wid_table *table;
    ARRAY(field) left_out;
    ARRAY(size_t) rows; /* each trial's first */
} label_finder;

static bool cells_agree(field a, size_t row, field b, size_t other) {
    char scratch[2][NUMBER_TEXT_SIZE];
    return slice_equals(field_key(a, row, scratch[0]), field_key(b, other, scratch[1]));
}

static bool is_constant(field source, const fixation_list *list) {
    const column *cells = source.cells;
    for (const fixation_row *next = list->items + 1; next < list->items + list->count; next++) {
        size_t row = next->row, before = next[-1].row;
        if (cells->type == WID_COLUMN_TEXT && cells->codes[row] == cells->codes[before])
            continue;
        if (next->trial == next[-1].trial && !cells_agree(source, row, source, before))
            return false;
    }
    return true;
}

static bool repeats_stimuli(const label_finder *job, field source, const wid_scanpaths *paths) {
    const wid_table *labels = paths->text->labels;
    size_t index = 0;
    if (!labels || sheet_match_column(labels, slice_of(source.cells->name), &index) != 1)
        return false;
    field theirs = field_at(labels, index, NULL);
    for (size_t i = 0; i < job->rows.count; i++)
        if (!cells_agree(source, job->rows.items[i], theirs, paths->trials[i].passage))
            return false;
    return true;
}

static bool is_among(const column *cells, const field *fields, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (fields[i].cells == cells)
            return true;
    return false;
}

static wid_status fill_labels(const void *data, wid_table *table, wid_error **error) {
    const label_finder *job = data;
    return sheet_pass_through(job->table, job->left_out.items, job->left_out.count, job->rows.items,
                              table, error);
}

static wid_status find_labels(label_finder *job, const field *used, size_t used_count,
                              const fixation_list *list, wid_scanpaths *paths, wid_error **error) {
    for (size_t first = 0; first < list->count; first = end_of_trial(list, first))
        TRY_PUSH(job->rows, list->items[first].row, error);
    for (size_t i = 0; i < job->table->columns.count; i++) {
        field source = field_at(job->table, i, NULL);
        if (is_among(source.cells, used, used_count) || !is_constant(source, list) ||
            repeats_stimuli(job, source, paths))
            TRY_PUSH(job->left_out, source, error);
    }
    if (job->left_out.count == job->table->columns.count)
        return WID_OK;
    return table_build(job->rows.count, fill_labels, job, &paths->trial_labels, error);
}

wid_status trial_labels_find(const wid_table *table, const field *used, size_t used_count,
                             const fixation_list *list, wid_scanpaths *paths, wid_error **error) {
    label_finder job = {.table = table};
    wid_status status = find_labels(&job, used, used_count, list, paths, error);
    memory_free(job.left_out.items);
    memory_free(job.rows.items);
    return status;
}
