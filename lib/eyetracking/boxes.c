#include "eyetracking/boxes.h"

#include "base/sort.h"
#include "eyetracking/overlay.h"
#include "table/roles.h"

typedef struct {
    const wid_options *options;
    wid_scanpaths *paths;
    box_trials *trials;
    wid_table *chosen;
    box_table table;
    passage_finder passages;
    passage_index spellings;
    string_set seen;
    buffer key;
    ARRAY(table_box) boxes;
} box_reader;

wid_status open_passages(passage_finder *finder, const wid_table *table, const wid_text *text,
                         const char *rows_are, const wid_options *options, bool *another_way,
                         wid_error **error) {
    field id;
    TRY(passage_finder_column(table, options, &id, error));
    *another_way &= table->rows > 0 && !(id.cells && option_is_set(options, OPTION_PASSAGE_COLUMN));
    if (!*another_way)
        return passage_finder_open(finder, table, text, rows_are, options, error);
    wid_status status = passage_finder_open(finder, table, text, rows_are, options, NULL);
    *another_way = status != WID_OK;
    return status == WID_ERROR_MEMORY ? OUT_OF_MEMORY(error) : WID_OK;
}

static wid_status passage_index_add(passage_index *index, const buffer *key, uint32_t passage,
                                    wid_error **error) {
    uint32_t number = 0;
    TRY(string_set_add(&index->keys, buffer_text(key), &number, error));
    if (number == index->passages.count)
        TRY_PUSH(index->passages, passage, error);
    else if (index->passages.items[number] != passage)
        index->passages.items[number] = NOT_FOUND;
    return WID_OK;
}

static uint32_t passage_index_find(const passage_index *index, const buffer *key) {
    uint32_t number = string_set_find(&index->keys, buffer_text(key));
    return number == NOT_FOUND ? NOT_FOUND : index->passages.items[number];
}

static void passage_index_free(passage_index *index) {
    string_set_free(&index->keys);
    memory_free(index->passages.items);
}

static wid_status make_trial_key(field subject, field reading, size_t row, buffer *key,
                                 wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    key->count = 0;
    TRY(buffer_append(key, field_key(subject, row, scratch), error));
    TRY(buffer_append(key, (slice){"", 1}, error));
    return buffer_append(key, field_key(reading, row, scratch), error);
}

wid_status box_trials_find(box_trials *trials, field subject, field reading, size_t row,
                           uint32_t *passage, wid_error **error) {
    TRY(make_trial_key(subject, reading, row, &trials->key, error));
    *passage = passage_index_find(&trials->index, &trials->key);
    return WID_OK;
}

void box_trials_free(box_trials *trials) {
    passage_index_free(&trials->index);
    memory_free(trials->key.items);
}

static wid_status index_spellings(box_reader *job, wid_error **error) {
    const wid_text *text = job->paths->text;
    for (uint32_t passage = 0; passage < text->passage_count; passage++) {
        job->key.count = 0;
        TRY(append_unspaced(&job->key, text_shown(text, passage), error));
        TRY(passage_index_add(&job->spellings, &job->key, passage, error));
    }
    return WID_OK;
}

/* An interest-area report repeats each box for each participant. */
static wid_status add_box(box_reader *job, size_t row, uint32_t passage, wid_error **error) {
    table_box next = {.passage = passage, .row = row};
    TRY(box_table_read(&job->table, row, &next.place, error));
    TRY(box_table_spell(&job->table, row, row + 1, &job->key, error));
    TRY(buffer_append(&job->key, (slice){(const char *)&next.place, sizeof next.place}, error));
    TRY(buffer_append(&job->key, (slice){(const char *)&passage, sizeof passage}, error));
    uint32_t number = 0;
    TRY(string_set_add(&job->seen, buffer_text(&job->key), &number, error));
    if (number == job->boxes.count)
        TRY_PUSH(job->boxes, next, error);
    return WID_OK;
}

static wid_status add_rows(box_reader *job, size_t first, size_t end, uint32_t passage,
                           wid_error **error) {
    if (passage == NOT_FOUND)
        return WID_OK;
    for (size_t row = first; row < end; row++)
        TRY(add_box(job, row, passage, error));
    if (!job->table.trial.cells)
        return WID_OK;
    TRY(make_trial_key(job->table.subject, job->table.trial, first, &job->key, error));
    return passage_index_add(&job->trials->index, &job->key, passage, error);
}

static wid_status add_by_column(box_reader *job, wid_error **error) {
    for (size_t row = 0; row < job->chosen->rows; row++) {
        uint32_t passage = 0;
        TRY(passage_finder_find(&job->passages, row, &passage, error));
        TRY(add_rows(job, row, row + 1, passage, error));
    }
    return passage_finder_report(&job->passages, &job->paths->notes, error);
}

static wid_status add_by_spelling(box_reader *job, wid_error **error) {
    TRY(index_spellings(job, error));
    size_t lost = 0;
    for (size_t first = 0, end = 0; first < job->chosen->rows; first = end) {
        TRY(box_table_page(&job->table, first, &end, error));
        TRY(box_table_spell(&job->table, first, end, &job->key, error));
        uint32_t passage = passage_index_find(&job->spellings, &job->key);
        lost += passage == NOT_FOUND ? end - first : 0;
        TRY(add_rows(job, first, end, passage, error));
    }
    if (lost == job->chosen->rows)
        return FIELD_FAIL(job->table.label, 0, error,
                          "the boxes neither spell a passage of the text nor name one in a column "
                          "that the stimuli share; see the option `passage_column`");
    return notes_count(&job->paths->notes, lost, error,
                       "boxes that spell no one passage of the text were left out");
}

static bool in_earlier_passage(const void *a, const void *b, const void *context) {
    (void)context;
    return ((const table_box *)a)->passage < ((const table_box *)b)->passage;
}

static wid_status overlay_passages(box_reader *job, wid_error **error) {
    const wid_text *text = job->paths->text;
    interest_area_set *set = &job->paths->interest_areas;
    const table_box *boxes = job->boxes.items;
    TRY_ALLOC(set->first_of_passage = NEW(size_t, text->passage_count + 1), error);
    TRY(sort_items(job->boxes.items, job->boxes.count, sizeof *boxes, in_earlier_passage, NULL,
                   error));
    for (size_t passage = 0, first = 0, end = 0; passage < text->passage_count;
         passage++, first = end) {
        while (end < job->boxes.count && boxes[end].passage == passage)
            end++;
        if (end > first)
            TRY(overlay_boxes(&job->table, boxes + first, end - first, text, job->options, set,
                              error));
        set->first_of_passage[passage + 1] = end;
    }
    return WID_OK;
}

static wid_status read_boxes(box_reader *job, const wid_table *table, wid_error **error) {
    TRY(sheet_select(table, NULL, &job->chosen, error));
    TRY(box_table_open(&job->table, job->chosen, job->options, error));
    TRY(notes_extend(&job->paths->notes, &job->chosen->notes, error));
    job->trials->has_subjects = job->table.subject.cells != NULL;
    bool by_spelling = job->table.label.cells != NULL;
    TRY(open_passages(&job->passages, job->chosen, job->paths->text, "boxes", job->options,
                      &by_spelling, error));
    TRY(roles_check(job->chosen, job->options, &job->paths->notes, error));
    TRY(by_spelling ? add_by_spelling(job, error) : add_by_column(job, error));
    return overlay_passages(job, error);
}

wid_status boxes_read(const wid_table *table, const wid_options *options, wid_scanpaths *paths,
                      box_trials *trials, box_kind *kind, wid_error **error) {
    box_reader job = {.options = options, .paths = paths, .trials = trials};
    wid_status status = read_boxes(&job, table, error);
    *kind = (box_kind){box_table_has_pixels(&job.table), job.table.id.cells != NULL};
    wid_table_free(job.chosen);
    passage_finder_free(&job.passages);
    passage_index_free(&job.spellings);
    string_set_free(&job.seen);
    memory_free(job.key.items);
    memory_free(job.boxes.items);
    return status;
}
