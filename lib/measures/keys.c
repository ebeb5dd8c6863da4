#include "measures/keys.h"

#include "table/sheet.h"

#include <math.h>
#include <string.h>

static const char *const KEY_NAMES[] = {"length",    "landing_letter", "launch_distance", "zipf",
                                        "surprisal", "word",           "word_index",      "passage",
                                        "reader",    "saccade"};

static const wid_table *labels_of(const view *of, key_kind kind) {
    return kind == KEY_LABEL ? of->paths->text->labels : of->paths->trial_labels;
}

static wid_status number_labels(field cells, double *values, string_set *seen, double *firsts,
                                wid_error **error) {
    for (size_t row = 0; row < cells.table->rows; row++) {
        char scratch[NUMBER_TEXT_SIZE];
        uint32_t id = 0, known = seen->count;
        TRY(string_set_add(seen, field_text(cells, row, scratch), &id, error));
        if (id == known)
            firsts[id] = (double)row;
        values[row] = firsts[id];
    }
    return WID_OK;
}

static wid_status prepare_label(view *of, key *label, wid_error **error) {
    field cells = {.table = labels_of(of, label->kind), .cells = label->label};
    double *firsts = ARENA_RAW(&of->pool, double, cells.table->rows);
    label->values = ARENA_RAW(&of->pool, double, cells.table->rows);
    TRY_ALLOC(firsts && label->values, error);
    string_set seen = {0};
    wid_status status = number_labels(cells, label->values, &seen, firsts, error);
    string_set_free(&seen);
    return status;
}

static wid_status prepare(view *of, key *added, wid_error **error) {
    if (added->label)
        return prepare_label(of, added, error);
    if (added->kind != KEY_ZIPF && added->kind != KEY_SURPRISAL)
        return WID_OK;
    if (!of->paths->model)
        return FAIL(error, WID_ERROR_ARGUMENT, "splitting by %s needs a language model",
                    KEY_NAMES[added->kind]);
    bool zipf = added->kind == KEY_ZIPF;
    added->bin = option_real(of->options, zipf ? OPTION_ZIPF_BIN : OPTION_SURPRISAL_BIN);
    return zipf ? view_zipf_values(of, &added->values, error) : view_need_surprisals(of, error);
}

static wid_status add_key(view *of, key_list *keys, key added, wid_error **error) {
    for (size_t i = 0; i < keys->count; i++)
        if (keys->items[i].kind == added.kind && keys->items[i].label == added.label)
            return FAIL(error, WID_ERROR_ARGUMENT,
                        "the option `by` names %s, by which the table is already split",
                        added.label ? added.label->name : KEY_NAMES[added.kind]);
    if (keys->count == MOST_KEYS)
        return FAIL(error, WID_ERROR_LIMIT, "a table can be split by at most %d things", MOST_KEYS);
    TRY(prepare(of, &added, error));
    keys->items[keys->count++] = added;
    return WID_OK;
}

static key find_key(const view *of, slice name) {
    if (slice_equals(name, slice_of("subject")))
        return (key){.kind = KEY_READER};
    for (key_kind kind = 0; kind <= KEY_READER; kind++)
        if (slice_equals(name, slice_of(KEY_NAMES[kind])))
            return (key){.kind = kind};
    for (key_kind kind = KEY_LABEL; kind <= KEY_TRIAL_LABEL; kind++) {
        const wid_table *labels = labels_of(of, kind);
        size_t index = 0;
        if (labels && sheet_match_column(labels, name, &index) == 1)
            return (key){.kind = kind, .label = labels->columns.items[index]};
    }
    return (key){.kind = KEY_NONE};
}

static wid_status add_named(view *of, key_list *keys, slice name, wid_error **error) {
    key found = find_key(of, name);
    if (found.kind != KEY_NONE)
        return add_key(of, keys, found, error);
    return FAIL(error, WID_ERROR_ARGUMENT,
                "the option `by` has \"%.*s\"; it takes length, landing_letter, launch_distance, "
                "zipf, surprisal, word, word_index, passage, reader, a column of the stimuli, or "
                "one of the fixations that is constant in each trial",
                SLICE_ARGS(name));
}

wid_status keys_choose(view *of, const key_kind *own, key_list *keys, wid_error **error) {
    slice name;
    for (size_t i = 0; (name = option_listed_name(of->options, OPTION_BREAK_DOWN_BY, i)).bytes; i++)
        TRY(add_named(of, keys, name, error));
    for (; *own != KEY_NONE; own++)
        TRY(add_key(of, keys, (key){.kind = *own}, error));
    return WID_OK;
}

/* Adding 0 turns -0 into 0, since values are compared by their bits. */
static double lower_edge(double value, double bin) {
    return floor(value / bin) * bin + 0;
}

static double evaluate_word(const view *of, const key *which, const observation *seen) {
    size_t token = scanpaths_first_token(of->paths, of->current.path->passage) + (size_t)seen->word;
    switch (which->kind) {
    case KEY_LENGTH:
        return of->current.areas.items[seen->word].letters;
    case KEY_LANDING_LETTER:
        return seen->measures[MEASURE_LANDING_LETTER];
    case KEY_LAUNCH_DISTANCE:
        return seen->measures[MEASURE_LAUNCH_DISTANCE];
    case KEY_ZIPF:
        return lower_edge(which->values[of->paths->text->tokens[token]], which->bin);
    case KEY_SURPRISAL:
        return lower_edge(MAX(of->surprisals[token], 0), which->bin);
    case KEY_WORD:
        return of->paths->text->tokens[token];
    default:
        return seen->word;
    }
}

static double evaluate(const view *of, const key *which, const observation *seen) {
    switch (which->kind) {
    case KEY_PASSAGE:
        return of->current.path->passage;
    case KEY_READER:
        return of->current.path->reader;
    case KEY_SACCADE:
        return seen->saccade;
    case KEY_LABEL:
        return which->values[of->current.path->passage];
    case KEY_TRIAL_LABEL:
        return which->values[of->current.path - of->paths->trials];
    default:
        return seen->word < 0 ? NAN : evaluate_word(of, which, seen);
    }
}

bool keys_evaluate(const view *of, const key_list *keys, const observation *seen, double *values) {
    for (size_t i = 0; i < keys->count; i++) {
        values[i] = evaluate(of, &keys->items[i], seen);
        if (isnan(values[i]))
            return false;
    }
    return true;
}

bool keys_in_order(const double *first, const double *second, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (first[i] != second[i])
            return first[i] < second[i];
    return false;
}

static wid_status add_label_column(view *of, const column *label, const double *values,
                                   wid_table *table, wid_error **error) {
    size_t *sources = ARENA_RAW(&of->pool, size_t, table->rows);
    TRY_ALLOC(sources, error);
    for (size_t row = 0; row < table->rows; row++)
        sources[row] = (size_t)values[row];
    table_add_gathered(table, label->name, label, sources);
    return table_check(table, error);
}

static wid_status add_codes(wid_table *table, const char *name, const string_set *dictionary,
                            const double *values, wid_error **error) {
    column *cells = table_add_text(table, name, dictionary);
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++)
        cells->codes[row] = (int32_t)values[row];
    return WID_OK;
}

wid_status key_add_column(view *of, const key *which, const double *values, wid_table *table,
                          wid_error **error) {
    const wid_scanpaths *paths = of->paths;
    if (which->label)
        return add_label_column(of, which->label, values, table, error);
    const char *name = KEY_NAMES[which->kind];
    if (which->kind == KEY_WORD)
        return add_codes(table, name, &paths->text->types, values, error);
    if (which->kind == KEY_READER && paths->subjects.count > 0)
        return add_codes(table, "subject", &paths->subjects, values, error);
    double *reals = which->bin > 0 ? table_add_reals(table, name) : NULL;
    int64_t *integers = which->bin > 0 ? NULL : table_add_integers(table, name);
    TRY(table_check(table, error));
    int64_t first = which->kind == KEY_READER ? paths->first_reader : 0;
    for (size_t row = 0; reals && row < table->rows; row++)
        reals[row] = values[row];
    for (size_t row = 0; integers && row < table->rows; row++)
        integers[row] = first + (int64_t)values[row];
    return WID_OK;
}
