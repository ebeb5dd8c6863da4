#include "text/passage_finder.h"

#include "table/roles.h"
#include "table/sheet.h"

static field column_like(const wid_table *table, const char *name) {
    size_t index = 0;
    if (table && sheet_match_column(table, slice_of(name), &index) == 1)
        return field_at(table, index, NULL);
    return (field){.table = table};
}

static bool is_called(field source, const char *name) {
    return header_is_among(source.cells->name, name);
}

/* Our own tables have several of these columns, so they are tried in turn. */
wid_status passage_finder_column(const wid_table *table, const wid_options *options, field *id,
                                 wid_error **error) {
    static const char *const USUAL[] = {"input_passage", "passage",
                                        "item item_id sent_id sentence_id text_id passage_id"};
    *id = (field){0};
    for (size_t i = 0; i < COUNT_OF(USUAL) && !id->cells; i++)
        TRY(field_find(table, (field_spec){USUAL[i], OPTION_PASSAGE_COLUMN, true}, options, id,
                       error));
    return WID_OK;
}

static wid_status find_id(passage_finder *finder, const wid_table *table,
                          const wid_options *options, wid_error **error) {
    TRY(passage_finder_column(table, options, &finder->id, error));
    if (!finder->id.cells && finder->text->passage_count > 1)
        return sheet_refuse(
            table, error,
            "the text has %zu passages, so the %s need a column `passage` or `item`, or one "
            "named by the option `passage_column`",
            finder->text->passage_count, finder->rows_are);
    return WID_OK;
}

static wid_status make_key(field id, const factor_fields *condition, size_t row, buffer *key,
                           wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    key->count = 0;
    TRY(buffer_append(key, field_key(id, row, scratch), error));
    for (size_t i = 0; i < condition->count; i++) {
        TRY(buffer_append(key, (slice){"", 1}, error));
        TRY(buffer_append(key, field_key(condition->of[i], row, scratch), error));
    }
    return WID_OK;
}

/* `repeat` is the first passage whose key is taken, or NOT_FOUND. */
static wid_status index_passages(passage_finder *finder, field id, uint32_t *repeat,
                                 wid_error **error) {
    string_set_free(&finder->keys);
    finder->keys = (string_set){0};
    finder->passages.count = 0;
    for (*repeat = 0; *repeat < finder->text->passage_count; ++*repeat) {
        char scratch[NUMBER_TEXT_SIZE];
        uint32_t number = 0;
        if (field_is_blank(id, *repeat))
            continue;
        TRY(string_set_add(&finder->ids, field_key(id, *repeat, scratch), &number, error));
        TRY(make_key(id, &finder->theirs, *repeat, &finder->key, error));
        TRY(key_normalise(buffer_text(&finder->key), &finder->normalised_key, error));
        TRY(string_set_add(&finder->normalised_keys, buffer_text(&finder->normalised_key), &number,
                           error));
        TRY(string_set_add(&finder->keys, buffer_text(&finder->key), &number, error));
        if (number < finder->passages.count)
            return WID_OK;
        TRY_PUSH(finder->passages, *repeat, error);
    }
    *repeat = NOT_FOUND;
    return WID_OK;
}

/* The column that has a role in the stimuli, with a row for each passage. */
static field stimuli_column(const wid_text *text, option_id option) {
    const column *cells = text->stimuli ? roles_get(text->stimuli, option).cells : NULL;
    return cells ? column_like(text->labels, cells->name) : (field){0};
}

static void add_condition_column(passage_finder *finder, field own, field theirs) {
    finder->condition.of[finder->condition.count++] = own;
    finder->theirs.of[finder->theirs.count++] = theirs;
}

/* Those of the stimuli's factors that the table has too. */
static wid_status find_factors(passage_finder *finder, wid_error **error) {
    const wid_table *factors = finder->text->factors;
    for (size_t i = 0; factors && i < factors->columns.count; i++) {
        const char *name = factors->columns.items[i]->name;
        field own = column_like(finder->id.table, name);
        TRY(roles_add(own, (field_spec){"factor", OPTION_COUNT, true}, NULL, error));
        if (own.cells)
            add_condition_column(finder, own, column_like(finder->text->labels, name));
    }
    return WID_OK;
}

/* The condition is under the stimuli's name for it, or under a usual one, or else in factors. */
static wid_status find_condition(passage_finder *finder, wid_error **error) {
    field theirs = stimuli_column(finder->text, OPTION_CONDITION_COLUMN);
    if (!theirs.cells)
        return find_factors(finder, error);
    field_spec spec = {CONDITION_HEADERS, OPTION_CONDITION_COLUMN, true};
    field own = column_like(finder->id.table, theirs.cells->name);
    TRY(own.cells ? roles_add(own, spec, NULL, error)
                  : field_find(finder->id.table, spec, NULL, &own, error));
    if (!own.cells || column_like(finder->text->factors, theirs.cells->name).cells)
        return find_factors(finder, error);
    add_condition_column(finder, own, theirs);
    return WID_OK;
}

/* NULL if the table has all of the stimuli's factors. */
static const char *missing_factor(const passage_finder *finder) {
    const wid_table *factors = finder->text->factors;
    for (size_t i = 0; factors && i < factors->columns.count; i++)
        if (!column_like(finder->id.table, factors->columns.items[i]->name).cells)
            return factors->columns.items[i]->name;
    return NULL;
}

static wid_status match_labels(passage_finder *finder, field theirs, wid_error **error) {
    uint32_t repeat = 0;
    TRY(index_passages(finder, theirs, &repeat, error));
    if (repeat == NOT_FOUND)
        return WID_OK;
    TRY(find_condition(finder, error));
    if (finder->condition.count > 0)
        TRY(index_passages(finder, theirs, &repeat, error));
    if (repeat == NOT_FOUND)
        return WID_OK;
    char scratch[NUMBER_TEXT_SIZE];
    const char *missing = missing_factor(finder);
    if (missing)
        return FAIL(
            error, WID_ERROR_INPUT,
            "several stimuli have the %s \"%.*s\", so the %s need a column for the factor `%s` too",
            theirs.cells->name, SLICE_ARGS(field_text(theirs, repeat, scratch)), finder->rows_are,
            missing);
    return FAIL(error, WID_ERROR_INPUT,
                "several stimuli have the %s \"%.*s\"; give them and the %s a column `condition` "
                "that tells them apart, or make the stimuli with the option `factors`, or see "
                "`passage_column`",
                theirs.cells->name, SLICE_ARGS(field_text(theirs, repeat, scratch)),
                finder->rows_are);
}

/* Columns of different names are matched only if an option named one of them. A column `passage`
 * usually counts from 0, so for that both must have been named. */
static bool is_matched_with_items(const passage_finder *finder, const wid_options *options) {
    const wid_table *stimuli = finder->text->stimuli;
    int named = option_is_set(options, OPTION_PASSAGE_COLUMN) +
                (stimuli && roles_get(stimuli, OPTION_ITEM_COLUMN).is_named);
    return named >= (is_called(finder->id, "passage") ? 2 : 1);
}

wid_status passage_finder_open(passage_finder *finder, const wid_table *table, const wid_text *text,
                               const char *rows_are, const wid_options *options,
                               wid_error **error) {
    *finder = (passage_finder){.text = text, .rows_are = rows_are};
    if (table->rows == 0)
        return FAIL(error, WID_ERROR_INPUT, "the table of %s has no rows", rows_are);
    TRY(find_id(finder, table, options, error));
    if (!finder->id.cells)
        return roles_refuse_unfilled(table, OPTION_PASSAGE_COLUMN, error);
    const char *name = is_called(finder->id, "input_passage") ? "passage" : finder->id.cells->name;
    field theirs = column_like(text->labels, name);
    if (!theirs.cells && is_matched_with_items(finder, options))
        theirs = stimuli_column(text, OPTION_ITEM_COLUMN);
    finder->by_label = theirs.cells != NULL;
    if (finder->by_label)
        return match_labels(finder, theirs, error);
    if (is_called(finder->id, "passage"))
        return WID_OK;
    return FAIL(error, WID_ERROR_INPUT,
                "the %s name passages by `%s`, so the text must be a table of stimuli with that "
                "column too, or with one that the option `item_column` names; or give them a "
                "column `passage` that counts from 0",
                rows_are, name);
}

static wid_status find_by_number(const passage_finder *finder, size_t row, uint32_t *passage,
                                 wid_error **error) {
    int64_t number = 0;
    TRY(field_integer(finder->id, row, &number, error));
    if (number < 0 || number >= (int64_t)finder->text->passage_count)
        return FIELD_FAIL(finder->id, row, error,
                          "the text's passages count from 0 to %zu; see also the option `lines`",
                          finder->text->passage_count - 1);
    *passage = (uint32_t)number;
    return WID_OK;
}

static bool has_level(field factor, slice wanted) {
    char scratch[NUMBER_TEXT_SIZE];
    for (size_t row = 0; row < factor.table->rows; row++)
        if (slice_equals(field_key(factor, row, scratch), wanted))
            return true;
    return false;
}

/* Of a row whose condition the stimuli lack: the first column whose value they lack, or the last.
 */
static field unmatched_column(const passage_finder *finder, size_t row) {
    char scratch[NUMBER_TEXT_SIZE];
    size_t i = 0;
    while (i + 1 < finder->condition.count &&
           has_level(finder->theirs.of[i], field_key(finder->condition.of[i], row, scratch)))
        i++;
    return finder->condition.of[i];
}

static wid_status leave_out(passage_finder *finder, size_t row, wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    bool has_id = string_set_find(&finder->ids, field_key(finder->id, row, scratch)) != NOT_FOUND;
    TRY(key_normalise(buffer_text(&finder->key), &finder->normalised_key, error));
    if (string_set_find(&finder->normalised_keys, buffer_text(&finder->normalised_key)) !=
        NOT_FOUND)
        return FIELD_FAIL(
            has_id ? unmatched_column(finder, row) : finder->id, row, error,
            "that differs from the stimuli's only by case or a full stop; spell the two alike");
    unmatched_rows *rows = has_id ? &finder->by_condition : &finder->by_id;
    if (rows->count++ == 0)
        rows->first_row = row;
    return WID_OK;
}

wid_status passage_finder_find(passage_finder *finder, size_t row, uint32_t *passage,
                               wid_error **error) {
    *passage = finder->id.cells ? NOT_FOUND : 0;
    if (!finder->id.cells)
        return WID_OK;
    if (field_is_blank(finder->id, row)) {
        finder->blank++;
        return WID_OK;
    }
    if (!finder->by_label)
        return find_by_number(finder, row, passage, error);
    TRY(make_key(finder->id, &finder->condition, row, &finder->key, error));
    uint32_t number = string_set_find(&finder->keys, buffer_text(&finder->key));
    if (number == NOT_FOUND)
        return leave_out(finder, row, error);
    *passage = finder->passages.items[number];
    return WID_OK;
}

static wid_status note_unmatched(const passage_finder *finder, field source, unmatched_rows rows,
                                 note_list *notes, wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    if (!source.cells)
        return WID_OK;
    return notes_count(notes, rows.count, error,
                       "%s whose %s the stimuli lack%s, such as \"%.*s\", were left out",
                       finder->rows_are, source.cells->name,
                       source.cells == finder->id.cells ? "" : " for their item",
                       SLICE_ARGS(field_text(source, rows.first_row, scratch)));
}

wid_status passage_finder_report(const passage_finder *finder, note_list *notes,
                                 wid_error **error) {
    if (!finder->id.cells)
        return WID_OK;
    unmatched_rows ids = finder->by_id, conditions = finder->by_condition;
    field condition = unmatched_column(finder, conditions.first_row);
    if (finder->blank + ids.count + conditions.count == finder->id.table->rows)
        return FIELD_FAIL(conditions.count ? condition : finder->id,
                          conditions.count ? conditions.first_row : ids.first_row, error,
                          "neither this nor any other row names a passage of the text");
    TRY(notes_count(notes, finder->blank, error, "%s with no %s were left out", finder->rows_are,
                    finder->id.cells->name));
    TRY(note_unmatched(finder, finder->id, ids, notes, error));
    return note_unmatched(finder, condition, conditions, notes, error);
}

void passage_finder_free(passage_finder *finder) {
    string_set_free(&finder->keys);
    string_set_free(&finder->ids);
    string_set_free(&finder->normalised_keys);
    memory_free(finder->passages.items);
    memory_free(finder->key.items);
    memory_free(finder->normalised_key.items);
}
