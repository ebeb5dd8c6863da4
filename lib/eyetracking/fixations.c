#include "eyetracking/fixations.h"

#include "base/sort.h"
#include "eyetracking/places.h"
#include "table/numeral.h"
#include "table/roles.h"
#include "wordident/people.h"

#include <math.h>

enum { ROWS_PER_REPORT = 1 << 16 };
static const double LONGEST_FIXATION = 1e7;

typedef struct {
    size_t row;
    uint32_t reader, trial, passage; /* trials are numbered as they first appear */
    int32_t position;
    uint8_t blinks;
    double order, duration;
} fixation;

typedef struct {
    const wid_options *options;
    wid_table *table;
    wid_scanpaths *paths;
    field subject, trial, order, duration, blink;
    passage_finder passages;
    place_reader places;
    string_set trials;
    buffer key;
    ARRAY(fixation) rows;
    size_t nameless, placeless, on_text;

    ARRAY(int32_t) positions;
    ARRAY(double) durations;
    ARRAY(uint8_t) blinks;
    ARRAY(uint32_t) lines;
    analysis scratch;
} fixation_reader;

/* A field keeps the first column that is found for it. */
static wid_status find_fields(fixation_reader *job, wid_error **error) {
    const struct {
        field *found;
        field_spec spec;
    } wanted[] = {
        {&job->subject, {SUBJECT_HEADERS, OPTION_SUBJECT_COLUMN, true}},
        {&job->subject, {"reader", OPTION_SUBJECT_COLUMN, true}},
        {&job->trial, {"trial trial_id TRIAL_INDEX", OPTION_TRIAL_COLUMN, true}},
        {&job->order, {"fixation fixation_index CURRENT_FIX_INDEX", OPTION_ORDER_COLUMN, true}},
        {&job->duration,
         {"duration fix_duration fixation_duration CURRENT_FIX_DURATION", OPTION_DURATION_COLUMN,
          true}},
        {&job->blink, {"blink CURRENT_FIX_BLINK_AROUND", OPTION_BLINK_COLUMN, true}},
    };
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        if (!wanted[i].found->cells)
            TRY(field_find(job->table, wanted[i].spec, job->options, wanted[i].found, error));
    roles_take_files_as_subjects(&job->subject);
    return field_check_labels(job->subject, error);
}

/* A plain yes does not say on which side the blink was, so it counts for both. */
static wid_status read_blinks(field source, size_t row, uint8_t *blinks, wid_error **error) {
    static const char *const SIDES[] = {"none", "before", "after", "both"};
    char scratch[32];
    slice cell = field_text(source, row, scratch);
    if (numeral_is_missing(cell))
        return WID_OK;
    for (*blinks = 0; *blinks < COUNT_OF(SIDES); ++*blinks)
        if (unicode_equal_ignoring_case(cell, slice_of(SIDES[*blinks])))
            return WID_OK;
    bool blinked = false;
    if (field_flag(source, row, &blinked, NULL) != WID_OK)
        return FIELD_FAIL(source, row, error, "it must be before, after, both, none, yes or no");
    *blinks = blinked ? BLINK_BEFORE | BLINK_AFTER : 0;
    return WID_OK;
}

static wid_status read_duration(field source, size_t row, double *duration, wid_error **error) {
    *duration = NAN;
    if (field_is_blank(source, row))
        return WID_OK;
    TRY(field_real(source, row, duration, error));
    if (*duration < 0 || *duration > LONGEST_FIXATION)
        return FIELD_FAIL(source, row, error, "a duration is from 0 to %.0f ms", LONGEST_FIXATION);
    return WID_OK;
}

static wid_status assign_trial(fixation_reader *job, fixation *next, wid_error **error) {
    char scratch[32];
    if (job->subject.cells)
        TRY(string_set_add(&job->paths->subjects, field_label(job->subject, next->row, scratch),
                           &next->reader, error));
    uint32_t known = job->trials.count, numbers[] = {next->reader, next->passage};
    job->key.count = 0;
    TRY(buffer_append(&job->key, (slice){(const char *)numbers, sizeof numbers}, error));
    if (job->trial.cells)
        TRY(buffer_append(&job->key, field_label(job->trial, next->row, scratch), error));
    TRY(string_set_add(&job->trials, (slice){job->key.items, job->key.count}, &next->trial, error));
    if (job->order.cells)
        return field_real(job->order, next->row, &next->order, error);
    if (next->trial + 1 >= known)
        return WID_OK;
    error_set(error, WID_ERROR_INPUT,
              "this row's trial already ended at an earlier one; see the options `subject_column` "
              "and `trial_column`, or `order_column` for unsorted rows");
    return sheet_context(job->table, next->row, WID_ERROR_INPUT, error);
}

static wid_status read_row(fixation_reader *job, size_t row, wid_error **error) {
    fixation next = {.row = row};
    TRY(passage_finder_find(&job->passages, row, &next.passage, error));
    if (next.passage == NOT_FOUND)
        return WID_OK;
    if (job->subject.cells && field_is_blank(job->subject, row)) {
        job->nameless++;
        return WID_OK;
    }
    TRY(assign_trial(job, &next, error));
    TRY(place_reader_read(&job->places, row, next.passage, &next.position, error));
    job->placeless += next.position == NO_POSITION;
    TRY(read_duration(job->duration, row, &next.duration, error));
    TRY(read_blinks(job->blink, row, &next.blinks, error));
    TRY_PUSH(job->rows, next, error);
    return WID_OK;
}

static wid_status read_rows(fixation_reader *job, wid_error **error) {
    for (size_t row = 0; row < job->table->rows; row++) {
        if (row % ROWS_PER_REPORT == 0)
            TRY(options_progress(job->options, "taking fixations", row, job->table->rows, error));
        TRY(read_row(job, row, error));
    }
    TRY(passage_finder_report(&job->passages, &job->paths->notes, error));
    if (job->rows.count == 0)
        return FAIL(error, WID_ERROR_INPUT, "no fixation has both a subject and a passage");
    if (job->placeless > 0 && !job->paths->kind.strict)
        TRY(notes_add(&job->paths->notes, job->placeless, error,
                      "fixations with no position, which show nothing: %zu", job->placeless));
    if (job->nameless == 0)
        return WID_OK;
    return notes_add(&job->paths->notes, job->nameless, error,
                     "fixations with no subject were left out: %zu", job->nameless);
}

static bool comes_before(const void *first, const void *second, const void *context) {
    (void)context;
    const fixation *a = first, *b = second;
    if (a->reader != b->reader)
        return a->reader < b->reader;
    return a->trial != b->trial ? a->trial < b->trial : a->order < b->order;
}

static wid_status sort_and_count(fixation_reader *job, wid_error **error) {
    wid_scanpaths *paths = job->paths;
    const fixation *rows = job->rows.items;
    TRY(sort_items(job->rows.items, job->rows.count, sizeof *rows, comes_before, NULL, error));
    for (size_t i = 0; i < job->rows.count; i++)
        if (i == 0 || rows[i].trial != rows[i - 1].trial)
            paths->word_count += (size_t)scanpaths_areas(paths, rows[i].passage).count;
        else if (job->order.cells && rows[i].order == rows[i - 1].order)
            return FIELD_FAIL(job->order, rows[i].row, error,
                              "its trial has that twice; see the options `subject_column`, "
                              "`trial_column` and `order_column`");
    paths->trial_count = job->trials.count;
    paths->reader_count = MAX(paths->subjects.count, 1);
    paths->kind.timed = job->duration.cells != NULL;
    return scanpaths_reserve(paths, 1, error);
}

/* NULL if every step counts as one within a line. */
static const uint32_t *find_lines(fixation_reader *job, const fixation *rows, size_t count) {
    const uint32_t *word_lines = scanpaths_lines(job->paths, rows->passage);
    if (!word_lines || !job->paths->kind.strict)
        return NULL;
    area_list words = scanpaths_areas(job->paths, rows->passage);
    for (size_t i = 0; i < count; i++) {
        int32_t word = area_at(words, rows[i].position, -1);
        job->lines.items[i] = word_lines[MIN(MAX(word, 0), words.count - 1)];
    }
    return job->lines.items;
}

static wid_status record_trial(fixation_reader *job, const fixation *rows, size_t count,
                               trial_slot slot, wid_error **error) {
    TRY(ARRAY_RESERVE(job->positions, count, error));
    TRY(ARRAY_RESERVE(job->durations, count, error));
    TRY(ARRAY_RESERVE(job->blinks, count, error));
    TRY(ARRAY_RESERVE(job->lines, count, error));
    for (size_t i = 0; i < count; i++) {
        job->positions.items[i] = rows[i].position;
        job->durations.items[i] = rows[i].duration;
        job->blinks.items[i] = rows[i].blinks;
    }
    trial path = {.reader = rows->reader,
                  .passage = rows->passage,
                  .fixation_count = (uint32_t)count,
                  .positions = job->positions.items,
                  .durations = job->duration.cells ? job->durations.items : NULL,
                  .blinks = job->paths->kind.strict ? job->blinks.items : NULL,
                  .lines = find_lines(job, rows, count)};
    TRY(scanpaths_record(job->paths, &path, slot, &job->scratch, error));
    for (uint32_t i = 0; i < count; i++)
        job->on_text += analysis_on_text(&job->scratch, i);
    return WID_OK;
}

static wid_status record_trials(fixation_reader *job, wid_error **error) {
    const fixation *rows = job->rows.items;
    trial_slot slot = {0};
    for (size_t first = 0, end = 0; first < job->rows.count; first = end, slot.index++) {
        while (end < job->rows.count && rows[end].trial == rows[first].trial)
            end++;
        TRY(record_trial(job, rows + first, end - first, slot, error));
        slot.first_word += (size_t)job->scratch.areas.count;
    }
    return WID_OK;
}

/* Pixels taken for positions, or a wrong origin, put most fixations off the text. */
static wid_status check_on_text(const fixation_reader *job, wid_error **error) {
    size_t off = job->rows.count - job->on_text;
    if (off == 0 || !job->paths->kind.strict)
        return WID_OK;
    if (off > job->on_text)
        return FAIL(error, WID_ERROR_INPUT,
                    "%zu of the %zu fixations are off the text; check their column and units, or "
                    "set the option `keep_invalid`",
                    off, job->rows.count);
    return notes_add(&job->paths->notes, off, error,
                     "fixations off the text, whose steps do not count: %zu", off);
}

static wid_status take_fixations(fixation_reader *job, const wid_table *boxes, wid_error **error) {
    wid_scanpaths *paths = job->paths;
    TRY(notes_extend(&paths->notes, &job->table->notes, error));
    TRY(place_reader_open(&job->places, job->table, boxes, paths, job->options, error));
    TRY(find_fields(job, error));
    TRY(passage_finder_open(&job->passages, job->table, paths->text, "fixations", job->options,
                            error));
    TRY(roles_check(job->table, job->options, &paths->notes, error));
    TRY(read_rows(job, error));
    TRY(sort_and_count(job, error));
    TRY(record_trials(job, error));
    return check_on_text(job, error);
}

static void free_reader(fixation_reader *job) {
    wid_table_free(job->table);
    passage_finder_free(&job->passages);
    place_reader_free(&job->places);
    string_set_free(&job->trials);
    memory_free(job->key.items);
    memory_free(job->rows.items);
    memory_free(job->positions.items);
    memory_free(job->durations.items);
    memory_free(job->blinks.items);
    memory_free(job->lines.items);
    analysis_free(&job->scratch);
}

wid_status fixations_read(const wid_table *table, const wid_table *boxes, const wid_text *text,
                          const wid_ngram *model, scanpath_kind kind, const wid_options *options,
                          wid_scanpaths **paths, wid_error **error) {
    fixation_reader job = {.options = options};
    wid_status status = sheet_select(table, options, &job.table, error);
    if (status == WID_OK)
        status = scanpaths_new(text, model, kind, options, &job.paths, error);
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
