#include "eyetracking/fixations.h"

#include "base/sort.h"
#include "eyetracking/cells.h"
#include "eyetracking/clean.h"
#include "eyetracking/eyes.h"
#include "eyetracking/places.h"
#include "eyetracking/record.h"
#include "eyetracking/trial_labels.h"
#include "table/roles.h"
#include "table/sheet.h"
#include "wordident/people.h"

#include <string.h>

enum { ROWS_PER_REPORT = 1 << 16 };

typedef struct {
    const wid_options *options;
    wid_table *table;
    wid_scanpaths *paths;
    field subject, trial, order, duration, blink, eye;
    passage_finder passages;
    place_reader places;
    string_set trials;
    buffer key;
    bool passages_by_trial; /* the fixations name no passage, and the boxes of their trials do */
    fixation_list rows;
    bool *ended; /* for each trial */
} fixation_reader;

static wid_status find_fields(fixation_reader *job, wid_error **error) {
    const wanted_field wanted[] = {
        {&job->subject, {SUBJECT_HEADERS, OPTION_SUBJECT_COLUMN, true}},
        {&job->subject, {"reader", OPTION_SUBJECT_COLUMN, true}},
        {&job->trial, {TRIAL_HEADERS, OPTION_TRIAL_COLUMN, true}},
        {&job->order, {"fixation fixation_index CURRENT_FIX_INDEX", OPTION_ORDER_COLUMN, true}},
        {&job->duration,
         {"duration fix_duration fixation_duration CURRENT_FIX_DURATION", OPTION_DURATION_COLUMN,
          true}},
        {&job->blink, {"blink CURRENT_FIX_BLINK_AROUND", OPTION_BLINK_COLUMN, true}},
        {&job->eye, {"eye EYE_USED", OPTION_EYE_COLUMN, true}},
    };
    TRY(field_find_all(job->table, wanted, COUNT_OF(wanted), job->options, error));
    roles_take_files_as_subjects(&job->subject);
    return field_check_labels(job->subject, error);
}

static wid_status assign_trial(fixation_reader *job, fixation_row *next, wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    if (job->subject.cells)
        TRY(string_set_add(&job->paths->subjects, field_label(job->subject, next->row, scratch),
                           &next->reader, error));
    uint32_t numbers[] = {next->reader, next->passage};
    job->key.count = 0;
    TRY(buffer_append(&job->key, (slice){(const char *)numbers, sizeof numbers}, error));
    if (job->trial.cells)
        TRY(buffer_append(&job->key, field_label(job->trial, next->row, scratch), error));
    TRY(string_set_add(&job->trials, buffer_text(&job->key), &next->trial, error));
    next->order = NAN;
    if (field_is_blank(job->order, next->row))
        return WID_OK;
    return field_real(job->order, next->row, &next->order, error);
}

static wid_status find_passage(fixation_reader *job, size_t row, uint32_t *passage,
                               wid_error **error) {
    if (job->passages_by_trial)
        return box_trials_find(&job->places.trials, job->subject, job->trial, row, passage, error);
    return passage_finder_find(&job->passages, row, passage, error);
}

static wid_status read_row(fixation_reader *job, size_t row, wid_error **error) {
    cleaning_log *log = &job->paths->cleaning;
    fixation_row next = {.row = row};
    TRY(find_passage(job, row, &next.passage, error));
    cleaning_count(log, CLEANING_NO_PASSAGE, next.passage == NOT_FOUND, 1);
    if (next.passage == NOT_FOUND)
        return WID_OK;
    bool nameless = job->subject.cells && field_is_blank(job->subject, row);
    cleaning_count(log, CLEANING_NO_SUBJECT, nameless, 1);
    if (nameless)
        return WID_OK;
    TRY(assign_trial(job, &next, error));
    TRY(place_reader_read(&job->places, &next, error));
    TRY(read_blinks(job->blink, row, &next.blinks, error));
    TRY_PUSH(job->rows, next, error);
    return WID_OK;
}

static wid_status report_passages(const fixation_reader *job, wid_error **error) {
    if (!job->passages_by_trial)
        return passage_finder_report(&job->passages, &job->paths->notes, error);
    size_t lost = job->paths->cleaning.counts[CLEANING_NO_PASSAGE];
    if (lost == job->table->rows)
        return FAIL(error, WID_ERROR_INPUT, "the boxes have none of the fixations' trials");
    return notes_count(&job->paths->notes, lost, error,
                       "fixations whose trial has no boxes on the text were left out");
}

static wid_status read_rows(fixation_reader *job, wid_error **error) {
    for (size_t row = 0; row < job->table->rows; row++) {
        if (row % ROWS_PER_REPORT == 0)
            TRY(options_progress(job->options, "taking fixations", row, job->table->rows, error));
        TRY(read_row(job, row, error));
    }
    TRY(report_passages(job, error));
    if (job->rows.count == 0)
        return FAIL(error, WID_ERROR_INPUT, "no fixation has both a subject and a passage");
    size_t count = job->rows.count;
    TRY(keep_one_eye(job->eye, job->trials.count, job->options, &job->rows, error));
    if (option_is_set(job->options, OPTION_EYE))
        cleaning_count(&job->paths->cleaning, CLEANING_OTHER_EYE, count - job->rows.count, count);
    return read_durations(job->duration, job->options, &job->rows, error);
}

/* Without a column to order them, a trial's rows must be together. */
static wid_status check_together(fixation_reader *job, wid_error **error) {
    TRY_ALLOC(job->ended = NEW(bool, job->trials.count), error);
    for (size_t first = 0; first < job->rows.count; first = end_of_trial(&job->rows, first)) {
        const fixation_row *next = &job->rows.items[first];
        if (!job->ended[next->trial]) {
            job->ended[next->trial] = true;
            continue;
        }
        error_set(error, WID_ERROR_INPUT,
                  "this row's trial already ended at an earlier one; see the options "
                  "`subject_column` and `trial_column`, or `order_column` for unsorted rows");
        return sheet_context(job->table, next->row, WID_ERROR_INPUT, error);
    }
    return WID_OK;
}

static bool comes_before(const void *first, const void *second, const void *context) {
    (void)context;
    const fixation_row *a = first, *b = second;
    if (a->reader != b->reader)
        return a->reader < b->reader;
    return a->trial != b->trial ? a->trial < b->trial : a->order < b->order;
}

/* Data Viewer's numbers are kept, since filters leave gaps in them. */
static wid_status number_trial(const fixation_reader *job, fixation_row *rows, size_t count,
                               wid_error **error) {
    const column *order = job->order.cells;
    bool has_numbers = order && header_is_among(order->name, "CURRENT_FIX_INDEX");
    for (size_t i = 0; i < count; i++) {
        if (order && isnan(rows[i].order))
            return FIELD_FAIL(job->order, rows[i].row, error,
                              "a fixation needs its place in order");
        if (order && i > 0 && rows[i].order == rows[i - 1].order)
            return FIELD_FAIL(job->order, rows[i].row, error,
                              "its trial has that twice; see the options `subject_column`, "
                              "`trial_column` and `order_column`");
        rows[i].record.number = (int64_t)i + 1;
        if (has_numbers)
            TRY(field_integer(job->order, rows[i].row, &rows[i].record.number, error));
    }
    return WID_OK;
}

/* Data Viewer gives a trial with no fixation one row of full stops. */
static bool is_placeholder(const fixation_row *row) {
    return row->position == NO_POSITION && isnan(row->x) && isnan(row->duration) &&
           isnan(row->order);
}

static wid_status put_in_order(fixation_reader *job, wid_error **error) {
    fixation_list *rows = &job->rows;
    if (!job->order.cells)
        TRY(check_together(job, error));
    TRY(sort_items(rows->items, rows->count, sizeof(fixation_row), comes_before, NULL, error));
    size_t kept = 0;
    for (size_t first = 0, end = 0; first < rows->count; first = end) {
        end = end_of_trial(rows, first);
        if (end - first == 1 && is_placeholder(&rows->items[first]))
            continue;
        TRY(number_trial(job, rows->items + first, end - first, error));
        memmove(rows->items + kept, rows->items + first, (end - first) * sizeof(fixation_row));
        kept += end - first;
    }
    cleaning_count(&job->paths->cleaning, CLEANING_NO_FIXATION, rows->count - kept, rows->count);
    rows->count = kept;
    return kept > 0 ? WID_OK : FAIL(error, WID_ERROR_INPUT, "no row has a place or a duration");
}

/* Pixels taken for positions, or a wrong origin, put most fixations off the text. */
static wid_status check_on_text(const fixation_reader *job, wid_error **error) {
    size_t off = job->paths->cleaning.counts[CLEANING_OFF_TEXT];
    if (2 * off <= job->rows.count || !job->paths->kind.strict)
        return WID_OK;
    return FAIL(error, WID_ERROR_INPUT,
                "%zu of the %zu fixations are off the text; check their column and units, or "
                "set the option `keep_invalid`",
                off, job->rows.count);
}

static wid_status clean_and_record(fixation_reader *job, wid_error **error) {
    wid_scanpaths *paths = job->paths;
    paths->kind.timed = job->duration.cells != NULL;
    if (option_flag(job->options, OPTION_DROP_BLINKS) && !job->blink.cells)
        return FAIL(error, WID_ERROR_INPUT, "the option `drop_blinks` needs a column of blinks");
    TRY(clean_fixations(&job->rows, job->places.line.cells != NULL, job->options, paths, error));
    recorded_parts how = {job->places.x.cells != NULL, job->places.y.cells != NULL,
                          paths->kind.strict &&
                              !option_flag(job->options, OPTION_KEEP_STRAY_STARTS)};
    TRY(record_trials(&job->rows, how, paths, error));
    TRY(check_on_text(job, error));
    cleaning_count(&paths->cleaning, CLEANING_EMPTY_TRIAL, job->trials.count - paths->trial_count,
                   job->trials.count);
    return cleaning_add_notes(&paths->cleaning, &paths->notes, error);
}

static wid_status keep_labels(const fixation_reader *job, wid_error **error) {
    const place_reader *places = &job->places;
    const field used[] = {job->subject,
                          job->order,
                          job->duration,
                          job->blink,
                          job->passages_by_trial ? (field){0} : job->passages.id,
                          places->position,
                          places->x,
                          places->y,
                          places->line,
                          places->area,
                          places->area_label};
    job->paths->names_trials = job->trial.cells != NULL;
    return trial_labels_find(job->table, used, COUNT_OF(used), &job->rows, job->paths, error);
}

/* Even a text of one passage need not be what a trial without boxes showed. */
static wid_status choose_passages(fixation_reader *job, wid_error **error) {
    bool has_trials = box_trials_apply(&job->places.trials, job->subject, job->trial);
    job->passages_by_trial = has_trials;
    TRY(open_passages(&job->passages, job->table, job->paths->text, "fixations", job->options,
                      &job->passages_by_trial, error));
    job->passages_by_trial |= has_trials && !job->passages.id.cells;
    return WID_OK;
}

static wid_status take_fixations(fixation_reader *job, const wid_table *boxes, wid_error **error) {
    wid_scanpaths *paths = job->paths;
    TRY(notes_extend(&paths->notes, &job->table->notes, error));
    TRY(place_reader_open(&job->places, job->table, boxes, paths, job->options, error));
    TRY(find_fields(job, error));
    TRY(choose_passages(job, error));
    TRY(roles_check(job->table, job->options, &paths->notes, error));
    TRY(read_rows(job, error));
    TRY(put_in_order(job, error));
    TRY(clean_and_record(job, error));
    return keep_labels(job, error);
}

static void free_reader(fixation_reader *job) {
    wid_table_free(job->table);
    passage_finder_free(&job->passages);
    place_reader_free(&job->places);
    string_set_free(&job->trials);
    memory_free(job->key.items);
    memory_free(job->rows.items);
    memory_free(job->ended);
}

wid_status fixations_read(const wid_table *table, const wid_table *boxes, const wid_text *text,
                          const wid_ngram *model, scanpath_kind kind, const wid_options *options,
                          wid_scanpaths **paths, wid_error **error) {
    fixation_reader job = {.options = options};
    wid_status status = sheet_select(table, options, &job.table, error);
    if (status == WID_OK)
        status = scanpaths_new(text, model, kind, options, &job.paths, error);
    if (status == WID_OK && option_is_set(options, OPTION_WHERE))
        cleaning_count(&job.paths->cleaning, CLEANING_WHERE, table->rows - job.table->rows,
                       table->rows);
    if (status == WID_OK)
        status = take_fixations(&job, boxes, error);
    free_reader(&job);
    if (status != WID_OK)
        wid_scanpaths_free(job.paths);
    *paths = status == WID_OK ? job.paths : NULL;
    return status;
}

wid_status wid_scanpaths_from_fixations(const wid_table *fixations, const wid_table *boxes,
                                        const wid_text *text, const wid_ngram *model,
                                        const wid_options *options, wid_scanpaths **paths,
                                        wid_error **error) {
    REQUIRE(fixations && text && paths, error);
    scanpath_kind kind = {.shown = option_choice(options, OPTION_POSITIONS) != POSITIONS_READ,
                          .strict = !option_flag(options, OPTION_KEEP_INVALID)};
    return fixations_read(fixations, boxes, text, model, kind, options, paths, error);
}
