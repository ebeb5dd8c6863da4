/* Unused columns that could fill an unfilled role. Taking one would be a guess, and ignoring it
 * could change the numbers, so the job is refused until the user says which. */
#include "table/roles.h"

#include "base/number.h"
#include "base/unicode.h"
#include "table/numeral.h"
#include "table/sheet.h"

#include <math.h>
#include <string.h>

/* Counts the groups of rows that agree in some columns. */
typedef struct {
    const wid_table *table;
    buffer key;
    wid_status status; /* a failure is kept here, so that the tests below can be plain functions */
    wid_error **error;
} grouping;

static const column *cells_of(const grouping *rows, option_id option) {
    return roles_get(rows->table, option).cells;
}

static bool agree(const column *cells, size_t row, size_t other) {
    char scratch[2][NUMBER_TEXT_SIZE];
    field source = {.cells = cells};
    return slice_equals(field_text(source, row, scratch[0]), field_text(source, other, scratch[1]));
}

static wid_status add_groups(grouping *rows, const column *const by[3], string_set *groups) {
    for (size_t row = 0; row < rows->table->rows; row++) {
        rows->key.count = 0;
        for (size_t i = 0; i < 3; i++) {
            char scratch[NUMBER_TEXT_SIZE];
            TRY(buffer_append(&rows->key, field_text((field){.cells = by[i]}, row, scratch),
                              rows->error));
            TRY(buffer_append(&rows->key, (slice){"", 1}, rows->error));
        }
        uint32_t id;
        TRY(string_set_add(groups, buffer_text(&rows->key), &id, rows->error));
    }
    return WID_OK;
}

/* Any of the columns may be NULL. */
static size_t count_groups(grouping *rows, const column *a, const column *b, const column *c) {
    string_set groups = {0};
    if (rows->status == WID_OK)
        rows->status = add_groups(rows, (const column *const[]){a, b, c}, &groups);
    size_t count = groups.count;
    string_set_free(&groups);
    return count;
}

/* The number of runs of one value, or 0 if more than a tenth of them are single rows. */
static size_t count_long_runs(field source) {
    size_t runs = 0, singles = 0;
    for (size_t start = 0, end = 0; start < source.table->rows; start = end, runs++) {
        while (end < source.table->rows && agree(source.cells, start, end))
            end++;
        singles += end == start + 1;
    }
    return 10 * singles > runs ? 0 : runs;
}

static bool has_only(field source, bool (*is_right)(slice)) {
    size_t values = 0;
    for (size_t row = 0; row < source.table->rows; row++) {
        char scratch[NUMBER_TEXT_SIZE];
        slice text = field_text(source, row, scratch);
        if (numeral_is_missing(text))
            continue;
        if (!is_right(text))
            return false;
        values++;
    }
    return values > 0;
}

static bool is_number(slice text) {
    return numeral_marks(text) != 0;
}

static bool is_flag(slice text) {
    bool value;
    return numeral_parse_flag(text, &value);
}

static bool is_text(slice text) {
    return !is_number(text) && !is_flag(text);
}

/* The tests of a column's cells. */

static bool has_numbers(grouping *rows, field source) {
    (void)rows;
    return has_only(source, is_number);
}

static bool has_flags(grouping *rows, field source) {
    (void)rows;
    return has_only(source, is_flag);
}

static bool has_text(grouping *rows, field source) {
    (void)rows;
    return has_only(source, is_text);
}

static bool varies(grouping *rows, field source) {
    return count_groups(rows, source.cells, NULL, NULL) > 1;
}

static bool has_numeric_levels(grouping *rows, field source) {
    return has_numbers(rows, source) &&
           2 * count_groups(rows, source.cells, NULL, NULL) <= source.table->rows &&
           varies(rows, source);
}

static bool changes_between_runs(grouping *rows, field source) {
    (void)rows;
    return count_long_runs(source) > 1;
}

/* Its values recur, and group the rows otherwise than the files do, which are else the subjects. */
static bool regroups_subjects(grouping *rows, field source) {
    const column *files = cells_of(rows, OPTION_SUBJECT_COLUMN);
    size_t pairs = count_groups(rows, files, source.cells, NULL);
    return pairs < source.table->rows && (pairs > count_groups(rows, files, NULL, NULL) ||
                                          pairs > count_groups(rows, source.cells, NULL, NULL));
}

static const column *column_of_stimuli(const grouping *rows) {
    static const option_id options[] = {OPTION_PASSAGE_COLUMN, OPTION_STIMULUS_COLUMN,
                                        OPTION_ITEM_COLUMN, OPTION_TRIAL_COLUMN};
    const column *cells = NULL;
    for (size_t i = 0; i < COUNT_OF(options) && !cells; i++)
        cells = cells_of(rows, options[i]);
    return cells;
}

/* Each value has its rows together, at least for each stimulus, and within a file several values
 * share a stimulus. */
static bool looks_like_subjects(grouping *rows, field source) {
    size_t runs = count_long_runs(source);
    if (runs < 2 || has_flags(rows, source))
        return false;
    const column *files = cells_of(rows, OPTION_SUBJECT_COLUMN);
    const column *stimuli = column_of_stimuli(rows);
    size_t groups = count_groups(rows, files, stimuli, source.cells);
    return runs <= groups && groups > count_groups(rows, files, stimuli, NULL);
}

static bool splits_trials(grouping *rows, field source) {
    const column *subjects = cells_of(rows, OPTION_SUBJECT_COLUMN);
    const column *passages = cells_of(rows, OPTION_PASSAGE_COLUMN);
    return changes_between_runs(rows, source) &&
           count_groups(rows, subjects, passages, source.cells) >
               count_groups(rows, subjects, passages, NULL);
}

static bool continues_trial(const grouping *rows, size_t row) {
    return agree(cells_of(rows, OPTION_SUBJECT_COLUMN), row, row - 1) &&
           agree(cells_of(rows, OPTION_PASSAGE_COLUMN), row, row - 1) &&
           agree(cells_of(rows, OPTION_TRIAL_COLUMN), row, row - 1);
}

/* Its numbers fall somewhere within a trial, so it would put the rows in another order. */
static bool reorders_rows(grouping *rows, field source) {
    double last = NAN;
    for (size_t row = 0; row < source.table->rows; row++) {
        double value = NAN;
        if (field_real(source, row, &value, NULL) != WID_OK)
            return false;
        if (value < last && continues_trial(rows, row))
            return true;
        last = value;
    }
    return false;
}

/* It has two values, and some trial has both. */
static bool has_both_eyes(grouping *rows, field source) {
    for (size_t row = 1; row < source.table->rows; row++)
        if (!agree(source.cells, row, row - 1) && continues_trial(rows, row))
            return count_groups(rows, source.cells, NULL, NULL) == 2;
    return false;
}

/* Some value occurs in several conditions or, where factors make those, in several rows. */
static bool spans_conditions(grouping *rows, field source) {
    size_t values = count_groups(rows, source.cells, NULL, NULL);
    if (cells_of(rows, OPTION_FACTORS))
        return values > 1 && values < source.table->rows;
    return values > 1 &&
           count_groups(rows, source.cells, cells_of(rows, OPTION_CONDITION_COLUMN), NULL) > values;
}

/* No value occurs twice in a condition, and on average each occurs in two or more. */
static bool pairs_conditions(grouping *rows, field source) {
    size_t values = count_groups(rows, source.cells, NULL, NULL);
    size_t pairs = count_groups(rows, source.cells, cells_of(rows, OPTION_CONDITION_COLUMN), NULL);
    return values > 1 && pairs == source.table->rows && 2 * values <= pairs;
}

typedef bool (*cell_test)(grouping *rows, field source);

/* A column is a candidate if its header suggests the role and its cells pass `fits`, or if they
 * pass `is_evident` whatever the header. In the lists of headers, `*` stands for any text. */
typedef struct {
    option_id option;
    const char *suggestive;
    cell_test fits, is_evident;
    const char *other; /* headers that mean something else */
} rule;

static const rule rules[] = {
    {OPTION_SUBJECT_COLUMN,
     "*subj* *particip* *proband* *person* *sujet* *soggett* *teilnehm* *reader* *observer* sub "
     "sub_* subid subn* s ss sid id pid pp pp_* ppt* ppn* ppid vp vp_* vpn* name",
     regroups_subjects, looks_like_subjects,
     "*block* *session* *run* *phase* *cond* *practice* *trial* *rep* *list* *day* *eye* *auge* "
     "*zeile* *line* "
     "*page* *sent* *word* *region* *area* *ia_* *aoi* *roi* *target* *task* *dur* *time* *blink* "
     "x y *_x *_y"},
    {OPTION_TRIAL_COLUMN, "*trial* rep *repet* *reading* *presentation* *block* *session* run pass",
     splits_trials, NULL, "*time* *dur*"},
    {OPTION_PASSAGE_COLUMN, "*item* *passage* stim stim_id stimulus stimulus_id textid",
     changes_between_runs, NULL, ""},
    {OPTION_ORDER_COLUMN,
     "order time timestamp onset start start_time stime *fix_start fixn* fix_n* fixid fix_id "
     "fix_index fixation_n* fixation_id",
     reorders_rows, NULL, ""},
    {OPTION_DURATION_COLUMN, "*dur* *dauer* ms fixtime fix_time fixation_time", has_numbers, NULL,
     "*sac* *trial* *blink* *word* *area* *ia_* *next* *prev*"},
    {OPTION_BLINK_COLUMN, "*blink*", varies, NULL, "*dur* *count* *start* *end* *trial*"},
    {OPTION_EYE_COLUMN, "*eye* *auge* oeil ojo occhio", has_both_eyes, NULL, "*blink* *valid*"},
    {OPTION_LINE_COLUMN, "line* *_line *_line_* *zeile*", has_numbers, NULL,
     "*_in_* *len* *count* *height* *width* *_x *_y"},
    {OPTION_ITEM_COLUMN, "*item* id *_id *frame* *pair* set", spans_conditions, pairs_conditions,
     "*list* *len* *freq*"},
    {OPTION_PREVIEW_COLUMN, "*preview* *parafov*", has_text, NULL, "*type* *cond* *kind* *valid*"},
    {OPTION_FIXATION_COLUMN, "*fix* pos *_pos *position* ovp letter", has_numbers, NULL, "*dur*"},
    {OPTION_EXPOSURE_COLUMN, "*expos* *dur* *presentation* soa stim_time", has_numeric_levels, NULL,
     "*resp* *key* *fix* *mask* *trial* *blank*"},
    {OPTION_CORRECT_COLUMN, "*corr* acc *_acc *accura*", has_flags, NULL, "*incorr* *prac* *prev*"},
};

static bool is_candidate(grouping *rows, const rule *wanted, size_t index) {
    const column *cells = rows->table->columns.items[index];
    if (roles_use(rows->table, cells) || header_is_like(cells->name, wanted->other))
        return false;
    cell_test test =
        header_is_like(cells->name, wanted->suggestive) ? wanted->fits : wanted->is_evident;
    return test && test(rows, field_at(rows->table, index, NULL));
}

static wid_status refuse_candidates(grouping *rows, const rule *wanted, buffer *names) {
    for (size_t i = 0; i < rows->table->columns.count; i++) {
        bool is_found = is_candidate(rows, wanted, i);
        TRY(rows->status);
        if (is_found)
            TRY(buffer_format(names, rows->error, "%s%s", names->count ? " or " : "",
                              rows->table->columns.items[i]->name));
    }
    if (names->count == 0)
        return WID_OK;
    return FAIL(rows->error, WID_ERROR_INPUT,
                "%s: no column has a usual name for the %.*s, but it could be %s; set the option "
                "`%s` to that column, or to none if the table has no such column",
                sheet_name(rows->table), SLICE_ARGS(roles_get(rows->table, wanted->option).name),
                names->items, option_name(wanted->option));
}

wid_status roles_refuse_unfilled(const wid_table *table, option_id option, wid_error **error) {
    role wanted = roles_get(table, option);
    if (wanted.is_named || (wanted.cells && !wanted.is_file))
        return WID_OK;
    grouping rows = {.table = table, .error = error};
    buffer names = {0};
    wid_status status = WID_OK;
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].option == wanted.option)
            status = refuse_candidates(&rows, &rules[i], &names);
    memory_free(rows.key.items);
    memory_free(names.items);
    return status;
}
