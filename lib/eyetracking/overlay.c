#include "eyetracking/overlay.h"

#include "text/spelling.h"

#include <math.h>
#include <string.h>

typedef struct {
    const box_table *table;
    const table_box *boxes;
    size_t count;
    const wid_options *options;
    wid_passage *passage;
    slice shown;
    double direction;
    piece_list pieces, letters;
    buffer label;
} overlay;

static bool is_gap(slice letter) {
    return *letter.bytes == '_' || unicode_take_letter(&letter) == KIND_SPACE;
}

/* The next `wanted` letters from `*at` on, with any spaces between them. A box with no label has
 * the space that comes next, if one does. False if the text runs out. */
static bool take_letters(const overlay *job, size_t wanted, size_t *at, shown_range *piece) {
    const shown_range *letters = job->letters.items;
    size_t count = job->letters.count;
    while (wanted > 0 && *at < count && is_gap(piece_text(job->shown, letters[*at])))
        ++*at;
    size_t first = *at;
    if (wanted == 0 && *at < count && is_gap(piece_text(job->shown, letters[*at])))
        ++*at;
    for (; wanted > 0 && *at < count; ++*at)
        wanted -= !is_gap(piece_text(job->shown, letters[*at]));
    shown_range last = *at > 0 ? letters[*at - 1] : (shown_range){0};
    uint32_t end = last.offset + last.size;
    *piece = *at == first ? (shown_range){last.end, last.end, end, 0}
                          : (shown_range){letters[first].start, last.end, letters[first].offset,
                                          end - letters[first].offset};
    return wanted == 0;
}

/* Gives each box as many letters as its label has. It leaves no pieces if they do not add up. */
static wid_status cut_by_labels(overlay *job, wid_error **error) {
    TRY(pieces_cut(job->shown, PIECES_POSITIONS, &job->letters, error));
    size_t at = 0;
    bool fits = true;
    shown_range piece;
    for (size_t i = 0; fits && i < job->count; i++) {
        TRY(box_table_spell(job->table, job->boxes[i].row, job->boxes[i].row + 1, &job->label,
                            error));
        fits = take_letters(job, letter_count(buffer_text(&job->label)), &at, &piece);
        TRY_PUSH(job->pieces, piece, error);
    }
    if (!fits || take_letters(job, 1, &at, &piece))
        job->pieces.count = 0;
    return WID_OK;
}

static wid_status cut_into_words(overlay *job, wid_error **error) {
    job->pieces.count = 0;
    for (size_t word = 0; word < job->count; word++)
        TRY_PUSH(job->pieces, passage_places(job->passage)[word].with_punctuation, error);
    return WID_OK;
}

/* Labels may be missing or lack their punctuation, and then the number of boxes must tell. */
static wid_status find_pieces(overlay *job, wid_error **error) {
    if (job->table->label.cells)
        TRY(cut_by_labels(job, error));
    size_t runs = 0;
    for (piece_kind kind = PIECES_RUNS; kind <= PIECES_POSITIONS && job->pieces.count != job->count;
         kind++) {
        job->pieces.count = 0;
        TRY(pieces_cut(job->shown, kind, &job->pieces, error));
        runs = kind == PIECES_RUNS ? job->pieces.count : runs;
        if (job->pieces.count != job->count && job->passage->word_count == job->count)
            TRY(cut_into_words(job, error));
    }
    if (job->pieces.count == job->count)
        return WID_OK;
    error_set(error, WID_ERROR_INPUT,
              "this is the first of %zu different boxes for a passage of %zu words, and they "
              "neither spell it nor are one for each word or letter; all its trials must have the "
              "same boxes",
              job->count, runs);
    return sheet_context(job->table->table, job->boxes->row, WID_ERROR_INPUT, error);
}

/* The box of a letter may be labelled with its word. */
static wid_status take_label(const overlay *job, size_t row, slice piece, slice *label,
                             char scratch[NUMBER_TEXT_SIZE], wid_error **error) {
    *label = field_text(job->table->label, row, scratch);
    bool of_letters = job->count > job->passage->word_count && letter_count(piece) == 1;
    if (label->size == 0 || (of_letters && letter_count(*label) > 1))
        *label = piece;
    if (spelling_agrees(*label, piece))
        return WID_OK;
    return FIELD_FAIL(job->table->label, row, error,
                      "the text has \"%.*s\" there; boxes must come in reading order",
                      SLICE_ARGS(unicode_excerpt(piece)));
}

static bool starts_line(const overlay *job, size_t i) {
    if (box_table_has_pixels(job->table))
        return box_starts_line(&job->boxes[i - 1].place, &job->boxes[i].place);
    uint32_t from = job->pieces.items[i - 1].offset;
    return memchr(job->shown.bytes + from, '\n', job->pieces.items[i].offset - from) != NULL;
}

/* Where two boxes touch, the space between their words is inside one of them, or both. */
static wid_status join(const overlay *job, size_t i, interest_area *before, interest_area *next,
                       wid_error **error) {
    static const double SHARE_OF_EARLIER[] = {0, 1, 0.5}; /* by the option `box_space` */
    next->line = before->line + starts_line(job, i);
    if (next->line > before->line)
        return WID_OK;
    if (job->direction * (next->x_from - before->x_from) <= 0)
        return FIELD_FAIL(job->table->sides[BOX_LEFT], job->boxes[i].row, error,
                          "the box does not follow the last one on its line; boxes must come in "
                          "reading order, and see the option `right_to_left`");
    double letter_width = fabs(next->x_to - next->x_from) / (next->to - next->from + 1);
    if (job->direction * (next->x_from - before->x_to) < letter_width / 5) {
        double share = SHARE_OF_EARLIER[option_choice(job->options, OPTION_BOX_SPACE)];
        next->from = before->to += share * (next->from - before->to);
    }
    return WID_OK;
}

static wid_status add_area(const overlay *job, size_t i, interest_area_set *set,
                           wid_error **error) {
    const box_place *place = &job->boxes[i].place;
    shown_range piece = job->pieces.items[i];
    interest_area next = {.id = isnan(place->id) ? (int64_t)i + 1 : (int64_t)place->id,
                          .first = piece.start,
                          .end = piece.end,
                          .from = piece.start,
                          .to = piece.end,
                          .x_from = place->sides[job->direction > 0 ? BOX_LEFT : BOX_RIGHT],
                          .x_to = place->sides[job->direction > 0 ? BOX_RIGHT : BOX_LEFT],
                          .top = place->sides[BOX_TOP],
                          .bottom = place->sides[BOX_BOTTOM]};
    char scratch[NUMBER_TEXT_SIZE];
    slice label;
    TRY(take_label(job, job->boxes[i].row, piece_text(job->shown, piece), &label, scratch, error));
    TRY(string_set_add(&set->labels, label, &next.label, error));
    if (i > 0)
        TRY(join(job, i, &set->all.items[set->all.count - 1], &next, error));
    TRY_PUSH(set->all, next, error);
    return WID_OK;
}

wid_status overlay_boxes(const box_table *table, const table_box *boxes, size_t count,
                         const wid_text *text, const wid_options *options, interest_area_set *set,
                         wid_error **error) {
    overlay job = {table,
                   boxes,
                   count,
                   options,
                   .shown = text_shown(text, boxes->passage),
                   .direction = direction_of(text, boxes->passage, options)};
    wid_status status = wid_text_passage(text, boxes->passage, &job.passage, error);
    if (status == WID_OK)
        status = find_pieces(&job, error);
    for (size_t i = 0; status == WID_OK && i < count; i++)
        status = add_area(&job, i, set, error);
    wid_passage_free(job.passage);
    memory_free(job.pieces.items);
    memory_free(job.letters.items);
    memory_free(job.label.items);
    return status;
}
