#include "eyetracking/boxes.h"

#include "base/sort.h"
#include "table/roles.h"
#include "text/spelling.h"

#include <math.h>

enum { LEFT, RIGHT, TOP, BOTTOM, SIDES };

typedef struct {
    box_set *set;
    const wid_text *text;
    const wid_options *options;
    field sides[SIDES], label;
    passage_finder passages;
    string_set seen;
    ARRAY(shown_range) pieces;
} box_reader;

static wid_status find_fields(box_reader *job, const wid_table *table, wid_error **error) {
    static const char *const NAMES[SIDES] = {"left IA_LEFT x1 x_min", "right IA_RIGHT x2 x_max",
                                             "top IA_TOP y1 y_min", "bottom IA_BOTTOM y2 y_max"};
    for (int side = 0; side < SIDES; side++)
        TRY(field_find(table, (field_spec){NAMES[side], OPTION_COUNT, false}, job->options,
                       &job->sides[side], error));
    return field_find(table, (field_spec){"word label IA_LABEL", OPTION_COUNT, true}, job->options,
                      &job->label, error);
}

/* An interest-area report repeats each box for each participant. */
static wid_status add_box(box_reader *job, size_t row, uint32_t passage, wid_error **error) {
    double at[SIDES + 1] = {[SIDES] = passage};
    for (int side = 0; side < SIDES; side++)
        TRY(field_real(job->sides[side], row, &at[side], error));
    if (at[RIGHT] <= at[LEFT])
        return FIELD_FAIL(job->sides[RIGHT], row, error, "it must be greater than the left side");
    uint32_t number = 0;
    TRY(string_set_add(&job->seen, (slice){(const char *)at, sizeof at}, &number, error));
    if (number < job->set->boxes.count)
        return WID_OK;
    bool mirrored = option_flag(job->options, OPTION_RIGHT_TO_LEFT);
    word_box box = {.left = mirrored ? -at[RIGHT] : at[LEFT],
                    .right = mirrored ? -at[LEFT] : at[RIGHT],
                    .top = MIN(at[TOP], at[BOTTOM]),
                    .bottom = MAX(at[TOP], at[BOTTOM]),
                    .passage = passage,
                    .row = row};
    TRY_PUSH(job->set->boxes, box, error);
    job->set->first_of_passage[passage + 1]++;
    return WID_OK;
}

/* Finds the runs between white space, which is how eye trackers' software draws boxes. */
static wid_status split_at_spaces(box_reader *job, slice shown, wid_error **error) {
    job->pieces.count = 0;
    int32_t position = 0;
    bool inside = false;
    for (slice rest = shown; rest.size > 0;) {
        slice here = rest;
        uint32_t offset = (uint32_t)(here.bytes - shown.bytes);
        bool is_space = unicode_take_letter(&rest) == KIND_SPACE;
        if (!is_space && !inside)
            TRY_PUSH(job->pieces, ((shown_range){position, position, offset, 0}), error);
        inside = !is_space;
        position += inside || unicode_take_point(&here) != ZERO_WIDTH_SPACE;
        if (inside) {
            shown_range *piece = &job->pieces.items[job->pieces.count - 1];
            piece->end = position;
            piece->size = (uint32_t)(rest.bytes - shown.bytes) - piece->offset;
        }
    }
    return WID_OK;
}

static wid_status find_pieces(box_reader *job, const wid_passage *passage, const word_box *boxes,
                              size_t count, wid_error **error) {
    TRY(split_at_spaces(job, text_shown(job->text, passage->index), error));
    if (job->pieces.count == count)
        return WID_OK;
    if (passage->word_count != count)
        return FIELD_FAIL(job->sides[LEFT], boxes->row, error,
                          "this is the first of %zu different boxes for a passage of %zu words",
                          count, job->pieces.count);
    job->pieces.count = 0;
    for (size_t word = 0; word < count; word++)
        TRY_PUSH(job->pieces, passage_places(passage)[word].with_punctuation, error);
    return WID_OK;
}

static wid_status check_label(const box_reader *job, const word_box *box, slice piece,
                              wid_error **error) {
    if (field_is_blank(job->label, box->row))
        return WID_OK;
    char scratch[32];
    if (spelling_agrees(field_text(job->label, box->row, scratch), piece))
        return WID_OK;
    return FIELD_FAIL(job->label, box->row, error,
                      "the text has \"%.*s\" there; boxes must come in reading order",
                      SLICE_ARGS(unicode_excerpt(piece)));
}

/* Where two boxes touch, the space between their words is inside one of them, or both. */
static wid_status join(const box_reader *job, word_box *before, word_box *box, wid_error **error) {
    static const double SHARE_OF_EARLIER[] = {0, 1, 0.5}; /* by the option `box_space` */
    double middle = (box->top + box->bottom) / 2;
    box->starts_line = middle < before->top || middle > before->bottom;
    if (box->starts_line)
        return WID_OK;
    if (box->left <= before->left)
        return FIELD_FAIL(job->sides[LEFT], box->row, error,
                          "the box does not follow the last one on its line; boxes must come in "
                          "reading order, and see the option `right_to_left`");
    double letter_width = (box->right - box->left) / (box->end - box->start + 1);
    if (box->left - before->right < letter_width / 5) {
        double share = SHARE_OF_EARLIER[option_choice(job->options, OPTION_BOX_SPACE)];
        box->start = before->end += share * (box->start - before->end);
    }
    return WID_OK;
}

static wid_status lay_over(box_reader *job, const wid_passage *passage, wid_error **error) {
    const size_t *first = job->set->first_of_passage + passage->index;
    word_box *boxes = job->set->boxes.items + first[0];
    TRY(find_pieces(job, passage, boxes, first[1] - first[0], error));
    boxes[0].starts_line = true;
    for (size_t i = 0; i < job->pieces.count; i++) {
        boxes[i].start = job->pieces.items[i].start;
        boxes[i].end = job->pieces.items[i].end;
        TRY(check_label(job, &boxes[i], passage_shown_part(passage, job->pieces.items[i]), error));
        if (i > 0)
            TRY(join(job, &boxes[i - 1], &boxes[i], error));
    }
    return WID_OK;
}

static bool in_earlier_passage(const void *a, const void *b, const void *context) {
    (void)context;
    return ((const word_box *)a)->passage < ((const word_box *)b)->passage;
}

static wid_status lay_over_passages(box_reader *job, wid_error **error) {
    box_set *set = job->set;
    TRY(sort_items(set->boxes.items, set->boxes.count, sizeof(word_box), in_earlier_passage, NULL,
                   error));
    for (uint32_t index = 0; index < job->text->passage_count; index++) {
        set->first_of_passage[index + 1] += set->first_of_passage[index];
        if (!box_set_has(set, index))
            continue;
        wid_passage *passage = NULL;
        TRY(wid_text_passage(job->text, index, &passage, error));
        wid_status status = lay_over(job, passage, error);
        wid_passage_free(passage);
        TRY(status);
    }
    return WID_OK;
}

static wid_status read_boxes(box_reader *job, const wid_table *table, note_list *notes,
                             wid_error **error) {
    TRY_ALLOC(job->set->first_of_passage = NEW(size_t, job->text->passage_count + 1), error);
    TRY(find_fields(job, table, error));
    TRY(passage_finder_open(&job->passages, table, job->text, "boxes", job->options, error));
    TRY(roles_check(table, job->options, notes, error));
    for (size_t row = 0; row < table->rows; row++) {
        uint32_t passage = 0;
        TRY(passage_finder_find(&job->passages, row, &passage, error));
        if (passage != NOT_FOUND)
            TRY(add_box(job, row, passage, error));
    }
    TRY(notes_extend(notes, &table->notes, error));
    TRY(passage_finder_report(&job->passages, notes, error));
    return lay_over_passages(job, error);
}

wid_status box_set_read(box_set *set, const wid_table *table, const wid_text *text,
                        const wid_options *options, note_list *notes, wid_error **error) {
    box_reader job = {.set = set, .text = text, .options = options};
    wid_table *clean = NULL;
    TRY(sheet_select(table, NULL, &clean, error));
    wid_status status = read_boxes(&job, clean, notes, error);
    wid_table_free(clean);
    passage_finder_free(&job.passages);
    string_set_free(&job.seen);
    memory_free(job.pieces.items);
    return status;
}

bool box_set_locate(const box_set *set, uint32_t passage, double x, double y, int32_t *position) {
    const word_box *end = set->boxes.items + set->first_of_passage[passage + 1];
    for (const word_box *box = set->boxes.items + set->first_of_passage[passage]; box < end;
         box++) {
        double from = box->starts_line ? box->left : box[-1].right;
        if (y < box->top || y >= box->bottom || x < from || x >= box->right)
            continue;
        double share = (x - box->left) / (box->right - box->left);
        double place = share >= 0 ? box->start + share * (box->end - box->start) : box->start - 0.5;
        *position = (int32_t)floor(place);
        return true;
    }
    return false;
}

void box_set_number_lines(const box_set *set, uint32_t passage, area_list words, uint32_t *lines) {
    const word_box *box = set->boxes.items + set->first_of_passage[passage];
    const word_box *end = set->boxes.items + set->first_of_passage[passage + 1];
    for (int32_t word = 0; word < words.count; word++) {
        bool starts_line = false;
        for (; box < end && box->start <= words.items[word].first; box++)
            starts_line |= box->starts_line;
        lines[word] = word > 0 ? lines[word - 1] + starts_line : 0;
    }
}

void box_set_free(box_set *set) {
    memory_free(set->boxes.items);
    memory_free(set->first_of_passage);
}
