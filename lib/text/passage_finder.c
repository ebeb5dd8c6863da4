#include "text/passage_finder.h"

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
static wid_status find_id(passage_finder *finder, const wid_table *table,
                          const wid_options *options, wid_error **error) {
    static const char *const USUAL[] = {"input_passage", "passage",
                                        "item item_id sent_id sentence_id text_id passage_id"};
    for (size_t i = 0; i < COUNT_OF(USUAL) && !finder->id.cells; i++)
        TRY(field_find(table, (field_spec){USUAL[i], OPTION_PASSAGE_COLUMN, true}, options,
                       &finder->id, error));
    if (!finder->id.cells && finder->text->passage_count > 1)
        return FAIL(
            error, WID_ERROR_INPUT,
            "the text has %zu passages, so the %s need a column `passage` or `item`, or one "
            "named by the option `passage_column`",
            finder->text->passage_count, finder->rows_are);
    return WID_OK;
}

static wid_status make_key(field id, field condition, size_t row, buffer *key, wid_error **error) {
    char scratch[32];
    key->count = 0;
    TRY(buffer_append(key, field_label(id, row, scratch), error));
    if (!condition.cells)
        return WID_OK;
    TRY(buffer_append(key, (slice){"", 1}, error));
    return buffer_append(key, field_label(condition, row, scratch), error);
}

/* `repeat` is the first passage whose key is taken, or NOT_FOUND. */
static wid_status index_passages(passage_finder *finder, field id, field condition,
                                 uint32_t *repeat, wid_error **error) {
    string_set_free(&finder->keys);
    finder->keys = (string_set){0};
    finder->passages.count = 0;
    for (*repeat = 0; *repeat < finder->text->passage_count; ++*repeat) {
        uint32_t number = 0;
        if (field_is_blank(id, *repeat))
            continue;
        TRY(make_key(id, condition, *repeat, &finder->key, error));
        TRY(string_set_add(&finder->keys, (slice){finder->key.items, finder->key.count}, &number,
                           error));
        if (number < finder->passages.count)
            return WID_OK;
        TRY_PUSH(finder->passages, *repeat, error);
    }
    *repeat = NOT_FOUND;
    return WID_OK;
}

static wid_status match_labels(passage_finder *finder, field theirs, const wid_options *options,
                               wid_error **error) {
    uint32_t repeat = 0;
    TRY(index_passages(finder, theirs, (field){0}, &repeat, error));
    if (repeat == NOT_FOUND)
        return WID_OK;
    field condition;
    field_spec spec = {"condition cond", OPTION_CONDITION_COLUMN, true};
    TRY(field_find(theirs.table, spec, options, &condition, error));
    if (condition.cells)
        finder->condition = column_like(finder->id.table, condition.cells->name);
    if (finder->condition.cells)
        TRY(index_passages(finder, theirs, condition, &repeat, error));
    if (repeat == NOT_FOUND)
        return WID_OK;
    char scratch[32];
    return FAIL(error, WID_ERROR_INPUT,
                "several stimuli have the %s \"%.*s\"; give them and the %s a column `condition` "
                "that tells them apart, or name another column with the option `passage_column`",
                theirs.cells->name, SLICE_ARGS(field_text(theirs, repeat, scratch)),
                finder->rows_are);
}

wid_status passage_finder_open(passage_finder *finder, const wid_table *table, const wid_text *text,
                               const char *rows_are, const wid_options *options,
                               wid_error **error) {
    *finder = (passage_finder){.text = text, .rows_are = rows_are};
    if (table->rows == 0)
        return FAIL(error, WID_ERROR_INPUT, "the table of %s has no rows", rows_are);
    TRY(find_id(finder, table, options, error));
    if (!finder->id.cells)
        return WID_OK;
    const char *name = is_called(finder->id, "input_passage") ? "passage" : finder->id.cells->name;
    field theirs = column_like(text->labels, name);
    finder->by_label = theirs.cells != NULL;
    if (finder->by_label)
        return match_labels(finder, theirs, options, error);
    if (is_called(finder->id, "passage"))
        return WID_OK;
    return FAIL(error, WID_ERROR_INPUT,
                "the %s name passages by `%s`, so the text must be a table of stimuli with that "
                "column too; or give them a column `passage` that counts from 0",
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
    TRY(make_key(finder->id, finder->condition, row, &finder->key, error));
    uint32_t number = string_set_find(&finder->keys, (slice){finder->key.items, finder->key.count});
    if (number != NOT_FOUND)
        *passage = finder->passages.items[number];
    else if (finder->unmatched++ == 0)
        finder->first_unmatched = row;
    return WID_OK;
}

wid_status passage_finder_report(const passage_finder *finder, note_list *notes,
                                 wid_error **error) {
    if (!finder->id.cells)
        return WID_OK;
    const char *name = finder->id.cells->name;
    char scratch[32];
    if (finder->blank + finder->unmatched == finder->id.table->rows)
        return FIELD_FAIL(finder->id, finder->first_unmatched, error,
                          "neither this nor any other row names a passage of the text");
    if (finder->blank > 0)
        TRY(notes_add(notes, finder->blank, error, "%s with no %s were left out: %zu",
                      finder->rows_are, name, finder->blank));
    if (finder->unmatched == 0)
        return WID_OK;
    return notes_add(notes, finder->unmatched, error,
                     "%s whose %s the stimuli lack, such as \"%.*s\", were left out: %zu",
                     finder->rows_are, name,
                     SLICE_ARGS(field_text(finder->id, finder->first_unmatched, scratch)),
                     finder->unmatched);
}

void passage_finder_free(passage_finder *finder) {
    string_set_free(&finder->keys);
    memory_free(finder->passages.items);
    memory_free(finder->key.items);
}
