#include "eyetracking/box_table.h"

#include "table/roles.h"
#include "table/sheet.h"

#include <math.h>

static wid_status find_sides(box_table *boxes, const wid_options *options, wid_error **error) {
    static const char *const NAMES[BOX_SIDES] = {
        "left IA_LEFT x1 x_min top_left_x", "right IA_RIGHT x2 x_max",
        "top IA_TOP y1 y_min top_left_y", "bottom IA_BOTTOM y2 y_max"};
    const bool optional[BOX_SIDES] = {boxes->id.cells, boxes->width.cells, false,
                                      boxes->height.cells};
    for (int side = 0; side < BOX_SIDES && (side == BOX_LEFT || box_table_has_pixels(boxes));
         side++)
        TRY(field_find(boxes->table, (field_spec){NAMES[side], OPTION_COUNT, optional[side]},
                       options, &boxes->sides[side], error));
    return WID_OK;
}

/* Boxes need no such column, so this takes the one `named` for the fixations only if it is there,
 * and none if several have a usual header. */
static field find_key(const wid_table *table, const char *headers, const char *named) {
    size_t index = 0, matches = 0;
    if (named && sheet_match_column(table, slice_of(named), &index) == 1)
        return field_at(table, index, NULL);
    for (size_t i = 0; i < table->columns.count; i++)
        if (header_is_among(table->columns.items[i]->name, headers) && ++matches)
            index = i;
    return matches == 1 ? field_at(table, index, NULL) : (field){.table = table};
}

wid_status box_table_open(box_table *boxes, const wid_table *table, const wid_options *options,
                          wid_error **error) {
    *boxes = (box_table){.table = table};
    const wanted_field wanted[] = {
        {&boxes->width, {"width", OPTION_COUNT, true}},
        {&boxes->height, {"height", OPTION_COUNT, true}},
        {&boxes->size, {"IA_AREA", OPTION_COUNT, true}},
        {&boxes->id, {"area_id IA_ID", OPTION_COUNT, true}},
        {&boxes->label, {"char character", OPTION_COUNT, true}},
        {&boxes->label, {"word label IA_LABEL", OPTION_COUNT, true}},
        {&boxes->file, {"file", OPTION_COUNT, true}},
        {&boxes->condition, {CONDITION_HEADERS, OPTION_COUNT, true}},
    };
    TRY(field_find_all(table, wanted, COUNT_OF(wanted), options, error));
    boxes->subject = find_key(table, SUBJECT_HEADERS, option_text(options, OPTION_SUBJECT_COLUMN));
    boxes->trial = find_key(table, TRIAL_HEADERS, option_text(options, OPTION_TRIAL_COLUMN));
    TRY(roles_add(boxes->subject, (field_spec){"subject", OPTION_COUNT, true}, NULL, error));
    TRY(roles_add(boxes->trial, (field_spec){"trial", OPTION_COUNT, true}, NULL, error));
    TRY(passage_finder_column(table, options, &boxes->passage, error));
    return find_sides(boxes, options, error);
}

/* A side that is not given is the opposite one plus the `size`. */
static wid_status read_side(const box_table *boxes, size_t row, int side, field size, double *sides,
                            wid_error **error) {
    if (boxes->sides[side].cells)
        return field_real(boxes->sides[side], row, &sides[side], error);
    TRY(field_real(size, row, &sides[side], error));
    sides[side] += sides[side - 1];
    return WID_OK;
}

wid_status box_table_read(const box_table *boxes, size_t row, box_place *found, wid_error **error) {
    *found = (box_place){{NAN, NAN, NAN, NAN}, NAN};
    int64_t id = 0;
    if (boxes->id.cells) {
        TRY(field_integer(boxes->id, row, &id, error));
        if (id < -INT32_MAX || id > INT32_MAX)
            return FIELD_FAIL(boxes->id, row, error, "no ID is beyond %d", INT32_MAX);
        found->id = (double)id;
    }
    if (!box_table_has_pixels(boxes))
        return WID_OK;
    double *sides = found->sides;
    for (int side = 0; side < BOX_SIDES; side++)
        TRY(read_side(boxes, row, side, side < BOX_TOP ? boxes->width : boxes->height, sides,
                      error));
    if (sides[BOX_RIGHT] <= sides[BOX_LEFT])
        return FIELD_FAIL(boxes->sides[BOX_LEFT], row, error, "the right side must be greater");
    double top = MIN(sides[BOX_TOP], sides[BOX_BOTTOM]);
    sides[BOX_BOTTOM] = MAX(sides[BOX_TOP], sides[BOX_BOTTOM]);
    sides[BOX_TOP] = top;
    return WID_OK;
}

static bool on_one_page(const box_table *boxes, size_t row, size_t other) {
    const field keys[] = {boxes->subject, boxes->trial, boxes->file, boxes->passage,
                          boxes->condition};
    char scratch[2][NUMBER_TEXT_SIZE];
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (!slice_equals(field_text(keys[i], row, scratch[0]),
                          field_text(keys[i], other, scratch[1])))
            return false;
    return true;
}

/* A page that is repeated under the same keys begins with its first box again. */
wid_status box_table_page(const box_table *boxes, size_t first, size_t *end, wid_error **error) {
    box_place opening, next;
    TRY(box_table_read(boxes, first, &opening, error));
    for (*end = first + 1; *end < boxes->table->rows && on_one_page(boxes, first, *end); ++*end) {
        TRY(box_table_read(boxes, *end, &next, error));
        if (next.id == opening.id ||
            (next.sides[BOX_LEFT] == opening.sides[BOX_LEFT] &&
             next.sides[BOX_TOP] == opening.sides[BOX_TOP] && isnan(next.id)))
            break;
    }
    return WID_OK;
}

bool box_starts_line(const box_place *before, const box_place *next) {
    double middle = (next->sides[BOX_TOP] + next->sides[BOX_BOTTOM]) / 2;
    return middle < before->sides[BOX_TOP] || middle > before->sides[BOX_BOTTOM];
}

wid_status append_unspaced(buffer *to, slice text, wid_error **error) {
    TRY(buffer_append(to, slice_of(""), error));
    while (text.size > 0) {
        const char *start = text.bytes;
        if (unicode_take_letter(&text) != KIND_SPACE && *start != '_')
            TRY(buffer_append(to, slice_between(start, text.bytes), error));
    }
    return WID_OK;
}

wid_status box_table_spell(const box_table *boxes, size_t first, size_t end, buffer *to,
                           wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    to->count = 0;
    for (size_t row = first; row < end; row++)
        TRY(append_unspaced(to, field_text(boxes->label, row, scratch), error));
    return WID_OK;
}
