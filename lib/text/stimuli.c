/* A table of sentences becomes a text that remembers its other columns, its targets and its
 * regions. */
#include "wordident/stimuli.h"

#include "base/number.h"
#include "table/roles.h"
#include "text/builder.h"
#include "text/cloze.h"
#include "text/factors.h"
#include "text/marks.h"

#include <math.h>

typedef struct {
    const wid_table *table;
    field text, target, item, condition, preview, cloze;
    factor_fields factors;
    region_marks marks;
    ARRAY(size_t) rows; /* of each passage */
    ARRAY(byte_range) targets;
    buffer sentence, wanted;
} stimuli;

/* A column of that name may instead have a condition's levels, such as high and low. */
static wid_status find_cloze(stimuli *from, const wid_options *options, wid_error **error) {
    field_spec spec = {"cloze cloze_probability cloze_prob clozeprob", OPTION_CLOZE_COLUMN, true};
    TRY(field_find(from->table, spec, options, &from->cloze, error));
    const column *cells = from->cloze.cells;
    if (!cells || option_is_set(options, OPTION_CLOZE_COLUMN) ||
        !(cells == from->condition.cells || factors_include(&from->factors, cells) ||
          cloze_is_label(from->cloze)))
        return WID_OK;
    from->cloze.cells = NULL;
    return roles_add(from->cloze, spec, options, error);
}

static wid_status find_fields(stimuli *from, const wid_options *options, wid_error **error) {
    const wanted_field wanted[] = {
        {&from->text, {TEXT_HEADERS, OPTION_TEXT_COLUMN, false}},
        {&from->target, {"target target_word", OPTION_TARGET_COLUMN, true}},
        {&from->item, {"item item_id", OPTION_ITEM_COLUMN, true}},
        {&from->condition, {CONDITION_HEADERS, OPTION_CONDITION_COLUMN, true}},
        {&from->preview, {"preview", OPTION_PREVIEW_COLUMN, true}},
    };
    TRY(field_find_all(from->table, wanted, COUNT_OF(wanted), options, error));
    TRY(factors_find(from->table, options, &from->factors, error));
    if (factors_include(&from->factors, from->preview.cells) &&
        !option_is_set(options, OPTION_PREVIEW_COLUMN)) {
        from->preview.cells = NULL; /* a factor of that name has kinds of preview, not previews */
        TRY(roles_add(from->preview, (field_spec){"preview", OPTION_PREVIEW_COLUMN, true}, options,
                      error));
    }
    TRY(find_cloze(from, options, error));
    TRY(roles_refuse_unfilled(from->table, OPTION_PREVIEW_COLUMN, error));
    TRY(field_check_labels(from->item, error));
    return field_check_labels(from->condition, error);
}

/* Experiment software writes a line break in a cell as a backslash and an n. */
static void unescape_line_breaks(buffer *cell) {
    size_t kept = 0;
    for (size_t i = 0; i < cell->count; i++) {
        if (cell->items[i] == '\\' && i + 1 < cell->count && cell->items[i + 1] == 'n')
            cell->items[++i] = '\n';
        cell->items[kept++] = cell->items[i];
    }
    cell->count = kept;
}

static wid_status clean_cell(field source, size_t row, buffer *clean, wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    clean->count = 0;
    TRY(buffer_append(clean, slice_of(""), error));
    TRY(unicode_clean(field_text(source, row, scratch), clean, error));
    unescape_line_breaks(clean);
    return WID_OK;
}

/* Where the words of `wanted` end, if `text` starts with them; else NULL. */
static const char *match_words(slice text, slice wanted) {
    const char *end = NULL;
    for (slice word; (word = word_take(&wanted, (word_rules){0})).size > 0; end = text.bytes)
        if (!unicode_equal_ignoring_case(word, word_take(&text, (word_rules){0})))
            return NULL;
    return end;
}

static wid_status find_spelt_target(stimuli *from, size_t row, byte_range *target,
                                    wid_error **error) {
    TRY(clean_cell(from->target, row, &from->wanted, error));
    slice rest = buffer_text(&from->sentence);
    size_t matches = 0;
    for (slice word; (word = word_take(&rest, (word_rules){0})).size > 0;) {
        const char *end =
            match_words(slice_between(word.bytes, slice_end(rest)), buffer_text(&from->wanted));
        if (end && ++matches)
            *target = (byte_range){(size_t)(word.bytes - from->sentence.items),
                                   (size_t)(end - word.bytes)};
    }
    if (matches != 1)
        return FIELD_FAIL(from->target, row, error,
                          "its sentence has that %zu times; put the target in [brackets] there",
                          matches);
    return marks_add_target(&from->marks, from->rows.count, *target, error);
}

static wid_status find_target(stimuli *from, size_t row, byte_range *target, wid_error **error) {
    TRY(marks_take(&from->marks, &from->sentence, from->rows.count, from->text, row, target,
                   error));
    if (target->size == 0 && !field_is_blank(from->target, row))
        TRY(find_spelt_target(from, row, target, error));
    if (target->size == 0 && !field_is_blank(from->preview, row))
        return FIELD_FAIL(from->preview, row, error, "a preview needs a target");
    return WID_OK;
}

static wid_status add_row(stimuli *from, size_t row, text_builder *builder, wid_error **error) {
    byte_range target = {0};
    TRY(clean_cell(from->text, row, &from->sentence, error));
    TRY(find_target(from, row, &target, error));
    slice sentence = buffer_text(&from->sentence), rest = sentence;
    if (word_take(&rest, (word_rules){0}).size == 0)
        return FIELD_FAIL(from->text, row, error, "a sentence needs a letter or a digit");
    size_t start = builder->text->source.count;
    TRY(buffer_append(&builder->text->source, sentence, error));
    TRY(sheet_context(from->table, row, builder_add_rest(builder, start, error), error));
    TRY_PUSH(from->rows, row, error);
    TRY_PUSH(from->targets, target, error);
    return WID_OK;
}

static wid_status fill_labels(const void *data, wid_table *table, wid_error **error) {
    const stimuli *from = data;
    field used[] = {from->text, from->target};
    return sheet_pass_through(from->table, used, COUNT_OF(used), from->rows.items, table, error);
}

static wid_status copy_cell(field source, size_t row, column *to, size_t passage,
                            wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    if (field_is_blank(source, row))
        return WID_OK;
    return column_set_text(to, passage, field_label(source, row, scratch), error);
}

/* A passage without an item is one of its own, under a name that no cell can have. */
static wid_status name_lone_item(column *items, size_t passage, wid_error **error) {
    char name[1 + NUMBER_TEXT_SIZE] = " ";
    number_format_integer((int64_t)passage, name + 1);
    return column_set_text(items, passage, slice_of(name), error);
}

static wid_status fill_design(const void *data, wid_table *table, wid_error **error) {
    const stimuli *from = data;
    column *items = table_add_text(table, "item", NULL);
    column *conditions = table_add_text(table, "condition", NULL);
    column *previews = table_add_text(table, "preview", NULL);
    int64_t *starts = table_add_integers(table, "target_start");
    int64_t *ends = table_add_integers(table, "target_end");
    double *clozes = table_add_reals(table, "cloze");
    TRY(table_check(table, error));
    for (size_t passage = 0; passage < table->rows; passage++) {
        size_t row = from->rows.items[passage];
        starts[passage] = (int64_t)from->targets.items[passage].start;
        ends[passage] = starts[passage] + (int64_t)from->targets.items[passage].size;
        char scratch[NUMBER_TEXT_SIZE];
        TRY(field_is_blank(from->item, row)
                ? name_lone_item(items, passage, error)
                : column_set_text(items, passage, field_key(from->item, row, scratch), error));
        if (ends[passage] > starts[passage])
            TRY(from->factors.count > 0
                    ? factors_put_condition(&from->factors, row, conditions, passage, error)
                    : copy_cell(from->condition, row, conditions, passage, error));
        TRY(copy_cell(from->preview, row, previews, passage, error));
        clozes[passage] = NAN;
        if (ends[passage] > starts[passage])
            TRY(cloze_read(from->cloze, row, &clozes[passage], error));
    }
    return WID_OK;
}

static wid_status fill_factors(const void *data, wid_table *table, wid_error **error) {
    const stimuli *from = data;
    for (const field *factor = from->factors.of; factor < from->factors.of + from->factors.count;
         factor++) {
        column *levels = table_add_text(table, factor->cells->name, NULL);
        TRY(table_check(table, error));
        for (size_t passage = 0; passage < table->rows; passage++)
            if (from->targets.items[passage].size > 0)
                TRY(copy_cell(*factor, from->rows.items[passage], levels, passage, error));
    }
    return WID_OK;
}

/* Only a filler may lack the item or the condition that the rows above it have. A filler has no
 * target although other rows do, or lacks both. */
static wid_status refuse_merged(const stimuli *from, wid_error **error) {
    bool has_targets = false, had_item = false, had_condition = false;
    for (size_t i = 0; i < from->rows.count; i++)
        has_targets |= from->targets.items[i].size > 0;
    for (size_t i = 0; i < from->rows.count; i++) {
        size_t row = from->rows.items[i];
        bool has_target = from->targets.items[i].size > 0;
        bool has_item = !field_is_blank(from->item, row);
        bool has_condition = !field_is_blank(from->condition, row);
        if (had_item && !has_item && has_condition && (has_target || !has_targets))
            return field_refuse_merged(from->item, row, error);
        if (had_condition && !has_condition && has_target && (has_item || !had_item))
            return field_refuse_merged(from->condition, row, error);
        had_item |= has_item;
        had_condition |= has_condition;
    }
    return WID_OK;
}

static wid_status make_text(const void *data, text_builder *builder, wid_error **error) {
    stimuli *from = *(stimuli *const *)data;
    wid_text *text = builder->text;
    TRY(find_fields(from, builder->options, error));
    TRY(marks_choose(&from->marks, builder->options, error));
    for (size_t row = 0; row < from->table->rows; row++)
        if (!field_is_blank(from->text, row))
            TRY(add_row(from, row, builder, error));
    if (from->rows.count == 0)
        return FAIL(error, WID_ERROR_INPUT, "the stimuli have no sentence");
    TRY(refuse_merged(from, error));
    text->stimuli = retain(from->table);
    TRY(notes_extend(&text->notes, &from->table->notes, error));
    TRY(roles_note(from->table, builder->options, &text->notes, error));
    size_t blank = from->table->rows - from->rows.count;
    TRY(notes_count(&text->notes, blank, error, "stimuli without a sentence were left out"));
    TRY(table_build(from->rows.count, fill_labels, from, &text->labels, error));
    if (from->factors.count > 0)
        TRY(table_build(from->rows.count, fill_factors, from, &text->factors, error));
    TRY(marks_table(&from->marks, &text->regions, error));
    TRY(table_build(from->rows.count, fill_design, from, &text->design, error));
    return cloze_predict_targets(text, text->design, 0, error);
}

wid_status wid_text_from_stimuli(const wid_table *table, const wid_options *options,
                                 wid_text **text, wid_error **error) {
    REQUIRE(table && text, error);
    wid_table *chosen = NULL;
    TRY(sheet_select(table, options, &chosen, error));
    stimuli from = {.table = chosen}, *changing = &from;
    wid_status status = text_build(word_rules_from(options), options, make_text,
                                   (const void *)&changing, text, error);
    memory_free(from.rows.items);
    memory_free(from.targets.items);
    marks_free(&from.marks);
    memory_free(from.sentence.items);
    memory_free(from.wanted.items);
    wid_table_free(chosen);
    return status;
}
