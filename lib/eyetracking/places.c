#include "eyetracking/places.h"

#include "table/sheet.h"

#include <math.h>

static const double FARTHEST = 2e9;

static wid_status require_one_line(const wid_text *text, wid_error **error) {
    size_t index = text_first_with_lines(text);
    if (index == text->passage_count)
        return WID_OK;
    return FAIL(error, WID_ERROR_INPUT,
                "passage %zu has several lines, which need word boxes, not the option "
                "`letter_width`",
                index);
}

static wid_status open_boxes(place_reader *reader, const wid_table *boxes, wid_scanpaths *paths,
                             const wid_options *options, wid_error **error) {
    const wid_text *text = paths->text;
    TRY(box_set_read(&reader->boxes, boxes, text, options, &paths->notes, error));
    if (!paths->lines)
        TRY_ALLOC(paths->lines = NEW(uint32_t, text->token_count), error);
    for (uint32_t passage = 0; passage < text->passage_count; passage++)
        if (box_set_has(&reader->boxes, passage))
            box_set_number_lines(&reader->boxes, passage, scanpaths_areas(paths, passage),
                                 paths->lines + scanpaths_first_token(paths, passage));
    return WID_OK;
}

static wid_status open_positions(place_reader *reader, const wid_table *table,
                                 const wid_options *options, wid_error **error) {
    field_spec spec = {"position letter_n char_index", OPTION_POSITION_COLUMN, true};
    TRY(field_find(table, spec, options, &reader->position, error));
    if (!reader->position.cells)
        return FAIL(error, WID_ERROR_INPUT,
                    "the fixations have no column `position`; name it with the option "
                    "`position_column`, or for pixels give word boxes or the options `origin` and "
                    "`letter_width`");
    bool ours = header_is_among(reader->position.cells->name, "position");
    reader->first_is_assumed = !option_is_set(options, OPTION_FIRST_POSITION);
    reader->first_position =
        ours && reader->first_is_assumed ? 0 : option_integer(options, OPTION_FIRST_POSITION);
    return WID_OK;
}

static wid_status open_pixels(place_reader *reader, const wid_table *table, bool needs_y,
                              const wid_options *options, wid_error **error) {
    if (!reader->paths->kind.shown)
        return FAIL(error, WID_ERROR_ARGUMENT, "pixels need the option `positions` to be shown");
    reader->direction = option_flag(options, OPTION_RIGHT_TO_LEFT) ? -1 : 1;
    TRY(field_find(table, (field_spec){"x gaze_x fix_x CURRENT_FIX_X", OPTION_X_COLUMN, false},
                   options, &reader->x, error));
    if (!needs_y)
        return WID_OK;
    return field_find(table, (field_spec){"y gaze_y fix_y CURRENT_FIX_Y", OPTION_Y_COLUMN, false},
                      options, &reader->y, error);
}

static wid_status require_together(const wid_options *options, option_id a, option_id b,
                                   wid_error **error) {
    if (option_is_set(options, a) == option_is_set(options, b))
        return WID_OK;
    return FAIL(error, WID_ERROR_ARGUMENT, "the options `%s` and `%s` go together", option_name(a),
                option_name(b));
}

wid_status place_reader_open(place_reader *reader, const wid_table *fixations,
                             const wid_table *boxes, wid_scanpaths *paths,
                             const wid_options *options, wid_error **error) {
    reader->paths = paths;
    TRY(require_together(options, OPTION_TEXT_ORIGIN, OPTION_LETTER_WIDTH, error));
    TRY(require_together(options, OPTION_LINE_TOP, OPTION_LINE_BOTTOM, error));
    bool even = option_is_set(options, OPTION_LETTER_WIDTH);
    bool banded = option_is_set(options, OPTION_LINE_TOP);
    if ((boxes && even) || (banded && !even))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "pixels take either word boxes, or the options `origin` and `letter_width`, "
                    "to which `line_top` and `line_bottom` belong");
    if (!boxes && !even)
        return open_positions(reader, fixations, options, error);
    reader->source = boxes ? FROM_BOXES : FROM_LETTER_WIDTH;
    TRY(open_pixels(reader, fixations, boxes || banded, options, error));
    if (boxes)
        return open_boxes(reader, boxes, paths, options, error);
    reader->origin = option_real(options, OPTION_TEXT_ORIGIN);
    reader->letter_width = option_real(options, OPTION_LETTER_WIDTH);
    reader->top = option_real_or(options, OPTION_LINE_TOP, -INFINITY);
    reader->bottom = option_real_or(options, OPTION_LINE_BOTTOM, INFINITY);
    return require_one_line(paths->text, error);
}

static wid_status read_position(const place_reader *reader, size_t row, int32_t *found,
                                wid_error **error) {
    int64_t number = 0;
    TRY(field_integer(reader->position, row, &number, error));
    if (fabs((double)number) > FARTHEST)
        return FIELD_FAIL(reader->position, row, error, "no position is beyond %.0f", FARTHEST);
    if (number == 0 && reader->first_position == 1 && reader->first_is_assumed)
        return FIELD_FAIL(reader->position, row, error,
                          "set the option `first_position` to 0 if that is the first character, or "
                          "to 1 if it is the space before it");
    *found = (int32_t)(number - reader->first_position);
    return WID_OK;
}

static wid_status read_pixels(const place_reader *reader, size_t row, uint32_t passage,
                              int32_t *found, wid_error **error) {
    double x = 0, y = 0;
    TRY(field_real(reader->x, row, &x, error));
    if (reader->y.cells)
        TRY(field_real(reader->y, row, &y, error));
    if (reader->source == FROM_BOXES) {
        if (!box_set_has(&reader->boxes, passage))
            return FIELD_FAIL(reader->x, row, error, "there are no boxes for this row's passage");
        box_set_locate(&reader->boxes, passage, reader->direction * x, y, found);
        return WID_OK;
    }
    double position = floor(reader->direction * (x - reader->origin) / reader->letter_width);
    if (y >= MIN(reader->top, reader->bottom) && y <= MAX(reader->top, reader->bottom) &&
        fabs(position) <= FARTHEST)
        *found = (int32_t)position;
    return WID_OK;
}

wid_status place_reader_read(const place_reader *reader, size_t row, uint32_t passage,
                             int32_t *found, wid_error **error) {
    *found = NO_POSITION;
    if (reader->source == FROM_POSITIONS)
        return field_is_blank(reader->position, row) ? WID_OK
                                                     : read_position(reader, row, found, error);
    if (field_is_blank(reader->x, row) || (reader->y.cells && field_is_blank(reader->y, row)))
        return WID_OK;
    return read_pixels(reader, row, passage, found, error);
}

void place_reader_free(place_reader *reader) {
    box_set_free(&reader->boxes);
}
