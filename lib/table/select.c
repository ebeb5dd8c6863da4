/* Choosing a table's rows by conditions such as `subject!=3,7` and `duration>=80`. */
#include "table/sheet.h"

#include "base/number.h"
#include "base/unicode.h"
#include "table/numeral.h"
#include "table/roles.h"

#include <math.h>
#include <string.h>

typedef struct {
    const wid_table *table;
    row_filter filter;
    const wid_options *options;
    bool *left_out, *matched; /* by row */
    size_t *rows;
    size_t count;
    note_list notes;
    buffer condition;
} selection;

/* Yes and no are 1 and 0 only in a column that has no other words. */
static bool as_number(field source, slice text, double *value) {
    unsigned marks = numeral_marks(text);
    if (marks)
        return numeral_parse(text, marks == MARK_COMMA ? MARK_COMMA : MARK_POINT, value);
    bool flag = false;
    bool is_flag = source.numeric && numeral_parse_flag(text, &flag);
    *value = flag;
    return is_flag;
}

/* Marks the rows that have `value`: the same text, or the same number, or the same yes or no. */
static size_t match_value(field source, slice value, bool *matched) {
    const double largest_exact = 1e15;
    double wanted;
    bool is_number = as_number(source, value, &wanted) && MAX(wanted, -wanted) < largest_exact;
    bool wants_blank = value.size == 0 || (source.numeric && numeral_is_missing(value));
    size_t count = 0;
    for (size_t row = 0; row < source.table->rows; row++) {
        char scratch[NUMBER_TEXT_SIZE];
        slice text = field_text(source, row, scratch);
        double number;
        bool matches = slice_equals(text, value) || (wants_blank && field_is_blank(source, row)) ||
                       (is_number && as_number(source, text, &number) && number == wanted);
        matched[row] |= matches;
        count += matches;
    }
    return count;
}

/* A value that no row has is probably a typing mistake, unless its rows were left out on loading.
 */
static wid_status note_unmatched(selection *job, field source, slice value, wid_error **error) {
    bool was_chosen_on_loading = job->filter.is_final && job->filter.option == OPTION_WHERE &&
                                 job->table->origin && job->table->origin->is_filtered;
    if (was_chosen_on_loading)
        return WID_OK;
    return notes_add(&job->notes, 0, error, "the option `%s`: no row has \"%.*s\" in the column %s",
                     option_name(job->filter.option), SLICE_ARGS(value), source.cells->name);
}

static wid_status match_values(selection *job, field source, slice values, wid_error **error) {
    memset(job->matched, 0, job->table->rows);
    /* A cell may itself have a comma. */
    if (string_set_find(&source.cells->dictionary, values) != NOT_FOUND) {
        if (!match_value(source, values, job->matched))
            return note_unmatched(job, source, values, error);
        return WID_OK;
    }
    for (;;) {
        const char *comma = memchr(values.bytes, ',', values.size);
        slice value = unicode_trim(comma ? slice_between(values.bytes, comma) : values);
        if (!match_value(source, value, job->matched))
            TRY(note_unmatched(job, source, value, error));
        if (!comma)
            return WID_OK;
        values = slice_between(comma + 1, slice_end(values));
    }
}

static wid_status refuse_column(selection *job, slice name, size_t matches, wid_error **error) {
    const char *option = option_name(job->filter.option);
    if (job->filter.is_final || matches > 0)
        return sheet_refuse(job->table, error, "%s called \"%.*s\", which the option `%s` names",
                            matches ? "several columns are" : "no column is", SLICE_ARGS(name),
                            option);
    return notes_add(&job->notes, 0, error,
                     "%s has no column \"%.*s\", so the option `%s` does not apply it there",
                     sheet_name(job->table), SLICE_ARGS(name), option);
}

/* `relation` starts with < or >. A missing value meets no comparison. */
static wid_status keep_in_range(selection *job, field source, const char *relation,
                                wid_error **error) {
    bool allows_equal = relation[1] == '=';
    slice typed = unicode_trim(slice_of(relation + 1 + allows_equal));
    double limit;
    if (!number_parse_real(typed, &limit))
        return FAIL(
            error, WID_ERROR_ARGUMENT,
            "the option `%s` compares %s with \"%.*s\", but needs a number such as 80 or 0.5",
            option_name(job->filter.option), source.cells->name, SLICE_ARGS(typed));
    for (size_t row = 0; row < job->table->rows; row++) {
        double value = NAN;
        if (!job->left_out[row] && !field_is_blank(source, row))
            TRY(field_real(source, row, &value, error));
        bool is_beyond = *relation == '<' ? value < limit : value > limit;
        job->left_out[row] = !is_beyond && !(allows_equal && value == limit);
    }
    return WID_OK;
}

/* `relation` starts with =, == or !=. */
static wid_status keep_matching(selection *job, field source, const char *relation,
                                wid_error **error) {
    slice values = unicode_trim(slice_of(relation + 1 + (relation[1] == '=')));
    TRY(match_values(job, source, values, error));
    for (size_t row = 0; row < job->table->rows; row++)
        job->left_out[row] |= job->matched[row] == (*relation == '!');
    return WID_OK;
}

static wid_status apply_condition(selection *job, const char *typed, wid_error **error) {
    job->condition.count = 0;
    TRY(unicode_clean(slice_of(typed), &job->condition, error));
    const char *text = job->condition.items, *relation = strpbrk(text, "=<>");
    if (!relation || relation == text)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `%s` is \"%s\", but must be COLUMN=VALUE, or the same with !=, <, "
                    "<=, > or >=",
                    option_name(job->filter.option), typed);
    relation -= *relation == '=' && relation[-1] == '!';
    slice name = unicode_trim(slice_between(text, relation));
    size_t index;
    size_t matches = sheet_match_column(job->table, name, &index);
    if (matches != 1)
        return refuse_column(job, name, matches, error);
    field source = field_at(job->table, index, job->options);
    return *relation == '<' || *relation == '>' ? keep_in_range(job, source, relation, error)
                                                : keep_matching(job, source, relation, error);
}

static wid_status fill_chosen(const void *data, wid_table *table, wid_error **error) {
    const selection *job = data;
    const wid_table *from = job->table;
    for (size_t i = 0; i < from->columns.count; i++)
        table_add_gathered(table, from->columns.items[i]->name, from->columns.items[i], job->rows);
    if (from->origin) {
        TRY(origin_attach(table, from->origin, error));
        table->origin->is_filtered = true;
        for (size_t row = 0; row < table->rows; row++)
            table->origin->rows[row] = from->origin->rows[job->rows[row]];
    }
    TRY(notes_extend(&table->notes, &from->notes, error));
    TRY(notes_extend(&table->notes, &job->notes, error));
    size_t rest = from->rows - job->count;
    return rest ? notes_add(&table->notes, rest, error, "rows left out by the option `%s`: %zu",
                            option_name(job->filter.option), rest)
                : WID_OK;
}

static wid_status choose(selection *job, wid_table **chosen, wid_error **error) {
    TRY_ALLOC(job->left_out && job->matched && job->rows, error);
    const char *condition;
    for (size_t i = 0; (condition = option_item(job->options, job->filter.option, i)); i++)
        TRY(apply_condition(job, condition, error));
    for (size_t row = 0; row < job->table->rows; row++)
        if (!job->left_out[row])
            job->rows[job->count++] = row;
    if (job->count == 0)
        return FAIL(error, WID_ERROR_INPUT, "%s: no row meets all of the option `%s`%s%s",
                    sheet_name(job->table), option_name(job->filter.option),
                    job->notes.count ? "; " : "",
                    job->notes.count ? job->notes.items[0].message : "");
    return table_build(job->count, fill_chosen, job, chosen, error);
}

static wid_status filter_rows(const wid_table *table, row_filter filter, const wid_options *options,
                              wid_table **chosen, wid_error **error) {
    if (!option_item(options, filter.option, 0)) {
        *chosen = retain(table);
        return WID_OK;
    }
    selection job = {.table = table,
                     .filter = filter,
                     .options = options,
                     .left_out = NEW(bool, table->rows),
                     .matched = NEW(bool, table->rows),
                     .rows = NEW_RAW(size_t, table->rows)};
    wid_status status = choose(&job, chosen, error);
    memory_free(job.left_out);
    memory_free(job.matched);
    memory_free(job.rows);
    memory_free(job.condition.items);
    notes_free(&job.notes);
    return status;
}

wid_status sheet_filter(const wid_table *table, row_filter filter, const wid_options *options,
                        wid_table **chosen, wid_error **error) {
    *chosen = NULL;
    wid_table *clean;
    TRY(sheet_clean(table, &clean, error));
    wid_status status = filter_rows(clean, filter, options, chosen, error);
    wid_table_free(clean);
    return status;
}

wid_status sheet_select(const wid_table *table, const wid_options *options, wid_table **chosen,
                        wid_error **error) {
    wid_table *rows;
    *chosen = NULL;
    TRY(sheet_filter(table, (row_filter){OPTION_WHERE, true}, options, &rows, error));
    wid_status status = roles_open(rows, chosen, error);
    wid_table_free(rows);
    return status;
}
