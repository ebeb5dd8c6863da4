/* The text that the labels of boxes spell. */
#include "eyetracking/box_table.h"
#include "eyetracking/letter_sizes.h"
#include "table/sheet.h"
#include "wordident/calls.h"
#include "wordident/people.h"
#include "wordident/stimuli.h"

#include <math.h>

typedef struct {
    box_table boxes;
    wid_table *chosen, *stimuli;
    word_rules rules;
    wid_options *word_options;
    string_set seen;            /* the pages' keys and spellings */
    ARRAY(size_t) firsts, ends; /* the rows of each new page */
    ARRAY(sized_letter) letters;
    buffer key, page;
} text_rebuilder;

/* One label in ten may be longer, as that of a ligature or a button is. */
static bool are_letters(const box_table *boxes, size_t first, size_t end) {
    char scratch[NUMBER_TEXT_SIZE];
    size_t longer = 0;
    for (size_t row = first; row < end; row++)
        longer += letter_count(field_text(boxes->label, row, scratch)) > 1;
    return end - first > 1 && 10 * longer <= end - first;
}

/* Letters of one word have boxes that touch, or nearly: within a quarter of their mean width. */
static bool leaves_gap(const double *a, const double *b) {
    double mean_width = (a[BOX_RIGHT] - a[BOX_LEFT] + b[BOX_RIGHT] - b[BOX_LEFT]) / 2;
    return MAX(b[BOX_LEFT] - a[BOX_RIGHT], a[BOX_LEFT] - b[BOX_RIGHT]) > mean_width / 4;
}

/* Spells a page by its labels and sides. `has_spaces` is false if they show no end of a word. */
static wid_status spell_by_sides(const box_table *boxes, size_t first, size_t end, buffer *page,
                                 bool *has_spaces, wid_error **error) {
    bool letters = are_letters(boxes, first, end);
    box_place before = {0}, next;
    *has_spaces = !letters;
    page->count = 0;
    for (size_t row = first; row < end; row++, before = next) {
        char scratch[NUMBER_TEXT_SIZE];
        slice label = field_text(boxes->label, row, scratch);
        TRY(box_table_read(boxes, row, &next, error));
        if (row > first && box_starts_line(&before, &next)) {
            TRY(buffer_append(page, slice_of("\n"), error));
        } else if (row > first && (!letters || leaves_gap(before.sides, next.sides))) {
            TRY(buffer_append(page, slice_of(" "), error));
            *has_spaces = true;
        }
        bool is_space = letters && (label.size == 0 || *label.bytes == '_');
        *has_spaces |= is_space;
        TRY(buffer_append(page, is_space ? slice_of(" ") : label, error));
    }
    for (size_t i = 0; i < page->count; i++)
        page->items[i] = (char)(page->items[i] == '_' ? ' ' : page->items[i]);
    return WID_OK;
}

/* An export writes a question mark for whatever its encoding lacks, such as a separate accent. */
static wid_status read_size(const box_table *boxes, size_t row, sized_letter *letter,
                            wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    box_place place;
    TRY(box_table_read(boxes, row, &place, error));
    const double *sides = place.sides;
    double size = (sides[BOX_RIGHT] - sides[BOX_LEFT]) * (sides[BOX_BOTTOM] - sides[BOX_TOP]);
    if (!box_table_has_pixels(boxes) && boxes->size.cells)
        TRY(field_real(boxes->size, row, &size, error));
    *letter = (sized_letter){
        .size = size > 0 && size <= INT32_MAX && size == floor(size) ? (int64_t)size : 0,
        .may_be_accent = slice_equals(field_text(boxes->label, row, scratch), slice_of("?"))};
    return WID_OK;
}

static wid_status spell_by_sizes(text_rebuilder *job, size_t first, size_t end, wid_error **error) {
    static const char *const ENDINGS[] = {"", " ", "\n"};
    const box_table *boxes = &job->boxes;
    TRY(ARRAY_RESERVE(job->letters, end - first, error));
    for (size_t row = first; row < end; row++)
        TRY(read_size(boxes, row, &job->letters.items[row - first], error));
    if (!letter_sizes_explain(job->letters.items, end - first))
        return FIELD_FAIL(boxes->label, first, error,
                          "the areas are letters, and no space, gap or size (IA_AREA, in a font "
                          "of even spacing) shows where their words end; give the text too");
    job->page.count = 0;
    for (size_t row = first; row < end; row++) {
        char scratch[NUMBER_TEXT_SIZE];
        letter_role role = job->letters.items[row - first].role;
        if (role.is_accent && role.ends == ENDS_NOTHING && !job->rules.split_at_spaces)
            return FIELD_FAIL(boxes->label, row, error,
                              "that is an accent which the export lost, and it would cut its word "
                              "in two; set the option `split_at_spaces` to keep the word whole");
        TRY(buffer_append(&job->page, field_text(boxes->label, row, scratch), error));
        TRY(buffer_append(&job->page, slice_of(row + 1 < end ? ENDINGS[role.ends] : ""), error));
    }
    return WID_OK;
}

static wid_status spell_page(text_rebuilder *job, size_t first, size_t end, wid_error **error) {
    bool has_spaces = false;
    TRY(spell_by_sides(&job->boxes, first, end, &job->page, &has_spaces, error));
    return has_spaces ? WID_OK : spell_by_sizes(job, first, end, error);
}

/* Adds a page unless it has no word or is known. Without a column of passages, the same words are
 * one passage in any condition. */
static wid_status add_page(text_rebuilder *job, size_t first, size_t end, wid_error **error) {
    const box_table *boxes = &job->boxes;
    TRY(box_table_spell(boxes, first, end, &job->key, error));
    slice spelling = buffer_text(&job->key);
    if (word_take(&spelling, (word_rules){0}).size == 0)
        return WID_OK;
    char scratch[2][NUMBER_TEXT_SIZE];
    slice passage = field_text(boxes->passage, first, scratch[0]);
    slice condition = field_text(boxes->condition, first, scratch[1]);
    if (boxes->passage.cells)
        TRY(buffer_format(&job->key, error, "\n%.*s\n%.*s", SLICE_ARGS(passage),
                          SLICE_ARGS(condition)));
    uint32_t number = 0;
    TRY(string_set_add(&job->seen, buffer_text(&job->key), &number, error));
    if (number == job->firsts.count) {
        TRY_PUSH(job->firsts, first, error);
        TRY_PUSH(job->ends, end, error);
    }
    return WID_OK;
}

static wid_status fill_stimuli(const void *data, wid_table *table, wid_error **error) {
    text_rebuilder *job = *(text_rebuilder *const *)data;
    const box_table *boxes = &job->boxes;
    const column *keys[] = {boxes->passage.cells, boxes->condition.cells};
    for (size_t i = 0; boxes->passage.cells && i < COUNT_OF(keys); i++)
        if (keys[i] && (i == 0 || keys[i] != keys[0]))
            table_add_gathered(table, keys[i]->name, keys[i], job->firsts.items);
    column *texts = table_add_text(table, "text", NULL);
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        TRY(spell_page(job, job->firsts.items[row], job->ends.items[row], error));
        TRY(column_set_text(texts, row, buffer_text(&job->page), error));
    }
    return WID_OK;
}

static wid_status rebuild(text_rebuilder *job, const wid_table *table, const wid_options *options,
                          wid_text **text, wid_error **error) {
    TRY(sheet_select(table, NULL, &job->chosen, error));
    job->rules = word_rules_from(options);
    TRY(box_table_open(&job->boxes, job->chosen, options, error));
    for (size_t first = 0, end = 0; first < job->chosen->rows; first = end) {
        TRY(box_table_page(&job->boxes, first, &end, error));
        TRY(add_page(job, first, end, error));
    }
    if (job->firsts.count == 0)
        return sheet_refuse(job->chosen, error, "no column `word` or IA_LABEL spells the text");
    TRY(table_build(job->firsts.count, fill_stimuli, (const void *)&job, &job->stimuli, error));
    TRY(wid_options_select(options, "wid_passage_new", &job->word_options, error));
    TRY(wid_options_set(job->word_options, "target_marks", "", error));
    return wid_text_from_stimuli(job->stimuli, job->word_options, text, error);
}

wid_status wid_text_from_boxes(const wid_table *boxes, const wid_options *options, wid_text **text,
                               wid_error **error) {
    REQUIRE(boxes && text, error);
    text_rebuilder job = {0};
    wid_status status = rebuild(&job, boxes, options, text, error);
    wid_table_free(job.chosen);
    wid_table_free(job.stimuli);
    wid_options_free(job.word_options);
    string_set_free(&job.seen);
    memory_free(job.firsts.items);
    memory_free(job.ends.items);
    memory_free(job.letters.items);
    memory_free(job.key.items);
    memory_free(job.page.items);
    return status;
}
