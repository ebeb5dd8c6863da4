#include "eyetracking/places.h"

#include "table/sheet.h"

#define X_HEADERS "x gaze_x fix_x CURRENT_FIX_X"
#define AREA_HEADERS "area_id CURRENT_FIX_INTEREST_AREA_ID"

static wid_status require_together(const wid_options *options, option_id a, option_id b,
                                   wid_error **error) {
    if (option_is_set(options, a) == option_is_set(options, b))
        return WID_OK;
    return FAIL(error, WID_ERROR_ARGUMENT, "the options `%s` and `%s` go together", option_name(a),
                option_name(b));
}

static wid_status check_options(bool has_boxes, const wid_options *options, wid_error **error) {
    TRY(require_together(options, OPTION_TEXT_ORIGIN, OPTION_LETTER_WIDTH, error));
    TRY(require_together(options, OPTION_LINE_TOP, OPTION_LINE_BOTTOM, error));
    if (option_is_set(options, OPTION_LINE_SPACING))
        TRY(require_together(options, OPTION_LINE_SPACING, OPTION_LINE_TOP, error));
    bool even = option_is_set(options, OPTION_LETTER_WIDTH);
    if ((has_boxes && even) || (option_is_set(options, OPTION_LINE_TOP) && !even))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "pixels take either word boxes, or the options `origin` and `letter_width`, "
                    "to which `line_top` and `line_bottom` belong");
    if (even && option_is_set(options, OPTION_AREA_COLUMN))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the options `area_column` and `letter_width` each give the place; choose one");
    if (option_is_set(options, OPTION_LINE_COLUMN) && !has_boxes && !even)
        return FAIL(
            error, WID_ERROR_ARGUMENT,
            "the option `line_column` goes with pixels; a position counts through the lines");
    return WID_OK;
}

static wid_status open_positions(place_reader *reader, const wid_options *options,
                                 wid_error **error) {
    if (!reader->position.cells)
        return FAIL(error, WID_ERROR_INPUT,
                    "the fixations have no column `position`; name it with the option "
                    "`position_column`, or give boxes for pixels or interest areas, or for pixels "
                    "the options `origin` and `letter_width`");
    bool ours = header_is_among(reader->position.cells->name, "position");
    reader->first_is_assumed = !option_is_set(options, OPTION_FIRST_POSITION);
    reader->first_position =
        ours && reader->first_is_assumed ? 0 : option_integer(options, OPTION_FIRST_POSITION);
    return WID_OK;
}

/* An area of several letters does not tell which was fixated, nor one of several words which. */
static wid_status open_areas(place_reader *reader, wid_error **error) {
    wid_scanpaths *paths = reader->paths;
    reader->source = FROM_AREAS;
    TRY_ALLOC(paths->shares_area = NEW(uint8_t, paths->text->token_count), error);
    for (size_t passage = 0; passage < paths->text->passage_count; passage++) {
        interest_area_list areas = interest_areas_of(&paths->interest_areas, passage);
        area_list words = scanpaths_areas(paths, passage);
        for (int32_t i = 0; i < areas.count; i++)
            paths->kind.approximate |= areas.items[i].end - areas.items[i].first > 1;
        for (int32_t word = 1; word < words.count; word++) {
            const area *before = &words.items[word - 1];
            int32_t index = interest_area_at(areas, words.items[word].first);
            paths->shares_area[scanpaths_first_token(paths, passage) + (size_t)word] =
                index >= 0 && areas.items[index].first < before->first + before->letters;
        }
    }
    return WID_OK;
}

/* Without boxes, areas are taken to be the runs between spaces only if the user says so, or if
 * their labels can confirm it. */
static wid_status open_without_pixels(place_reader *reader, const wid_table *table, bool has_boxes,
                                      const wid_options *options, wid_error **error) {
    bool is_named = option_is_set(options, OPTION_AREA_COLUMN);
    field_spec spec = {"position letter_n char_index", OPTION_POSITION_COLUMN, true};
    if (!is_named)
        TRY(field_find(table, spec, options, &reader->position, error));
    if (reader->position.cells || !reader->paths->kind.shown)
        return open_positions(reader, options, error);
    TRY(field_find(table, (field_spec){AREA_HEADERS, OPTION_AREA_COLUMN, true}, options,
                   &reader->area, error));
    spec = (field_spec){"CURRENT_FIX_INTEREST_AREA_LABEL", OPTION_COUNT, true};
    if (!has_boxes)
        TRY(field_find(table, spec, options, &reader->area_label, error));
    if (reader->area.cells && (has_boxes || is_named || reader->area_label.cells))
        return open_areas(reader, error);
    return open_positions(reader, options, error);
}

/* Counts the rows whose number is above a limit, and those whose number is not. */
static wid_status count_above(field source, double limit, size_t *above, size_t *others,
                              wid_error **error) {
    for (size_t row = 0; row < source.table->rows; row++) {
        double value = 0;
        if (field_is_blank(source, row))
            continue;
        TRY(field_real(source, row, &value, error));
        ++*(value > limit ? above : others);
    }
    return WID_OK;
}

static bool has_zero(field source) {
    int64_t number = 1;
    for (size_t row = 0; row < source.table->rows && number != 0; row++)
        if (field_is_blank(source, row) || field_integer(source, row, &number, NULL) != WID_OK)
            number = 1;
    return number == 0;
}

static wid_status open_pixels(place_reader *reader, const wid_table *table, bool needs_height,
                              const wid_options *options, wid_error **error) {
    TRY(field_find(table, (field_spec){X_HEADERS, OPTION_X_COLUMN, false}, options, &reader->x,
                   error));
    field_spec spec = {"line line_number corrected_line assigned_line", OPTION_LINE_COLUMN, true};
    if (reader->paths->lines || option_is_set(options, OPTION_LINE_COLUMN))
        TRY(field_find(table, spec, options, &reader->line, error));
    if (reader->line.cells)
        reader->first_line = option_integer_or(options, OPTION_FIRST_LINE, !has_zero(reader->line));
    spec = (field_spec){"y gaze_y fix_y CURRENT_FIX_Y", OPTION_Y_COLUMN,
                        !needs_height || reader->line.cells};
    return field_find(table, spec, options, &reader->y, error);
}

static wid_status open_grid(place_reader *reader, const wid_table *table,
                            const wid_options *options, wid_error **error) {
    reader->source = FROM_LETTER_WIDTH;
    bool banded = option_is_set(options, OPTION_LINE_TOP);
    TRY(open_pixels(reader, table, banded, options, error));
    const wid_text *text = reader->paths->text;
    if (reader->paths->lines && !banded && !reader->line.cells)
        return FAIL(error, WID_ERROR_INPUT,
                    "passage %zu has several lines, which need the options `line_top` and "
                    "`line_bottom`, a column of lines, or word boxes",
                    text_first_with_lines(text));
    size_t right = 0, left = 0;
    TRY(count_above(reader->x, option_real(options, OPTION_TEXT_ORIGIN), &right, &left, error));
    return grid_open(&reader->page, right > left, options, reader->paths, error);
}

/* The boxes' lines replace the text's. */
static wid_status number_lines(wid_scanpaths *paths, wid_error **error) {
    const interest_area_set *set = &paths->interest_areas;
    for (size_t i = 0; !paths->lines && i < set->all.count; i++)
        if (set->all.items[i].line > 0)
            TRY_ALLOC(paths->lines = NEW(uint32_t, paths->text->token_count), error);
    for (size_t passage = 0; paths->lines && passage < paths->text->passage_count; passage++) {
        interest_area_list areas = interest_areas_of(set, passage);
        area_list words = scanpaths_areas(paths, passage);
        uint32_t *lines = paths->lines + scanpaths_first_token(paths, passage);
        for (int32_t word = 0, index = 0; areas.count > 0 && word < words.count; word++) {
            uint32_t before = areas.items[index].line;
            while (index + 1 < areas.count && areas.items[index].end <= words.items[word].first)
                index++;
            lines[word] = word > 0 ? lines[word - 1] + (areas.items[index].line > before) : 0;
        }
    }
    return WID_OK;
}

static wid_status open_boxes(place_reader *reader, const wid_table *table, const wid_table *boxes,
                             const wid_options *options, wid_error **error) {
    box_kind kind;
    TRY(boxes_read(boxes, options, reader->paths, &reader->trials, &kind, error));
    if (kind.has_pixels)
        TRY(number_lines(reader->paths, error));
    if (kind.has_pixels && !option_is_set(options, OPTION_AREA_COLUMN))
        TRY(field_find(table, (field_spec){X_HEADERS, OPTION_X_COLUMN, true}, options, &reader->x,
                       error));
    if (!reader->x.cells)
        return open_without_pixels(reader, table, true, options, error);
    reader->source = FROM_BOXES;
    TRY(open_pixels(reader, table, true, options, error));
    if (!kind.has_ids || reader->line.cells)
        return WID_OK;
    return field_find(table, (field_spec){AREA_HEADERS, OPTION_AREA_COLUMN, true}, options,
                      &reader->area, error);
}

wid_status place_reader_open(place_reader *reader, const wid_table *fixations,
                             const wid_table *boxes, wid_scanpaths *paths,
                             const wid_options *options, wid_error **error) {
    reader->paths = paths;
    TRY(check_options(boxes != NULL, options, error));
    if (!paths->kind.shown && (boxes || option_is_set(options, OPTION_LETTER_WIDTH)))
        return FAIL(error, WID_ERROR_ARGUMENT, "pixels need the option `positions` to be shown");
    if (boxes)
        return open_boxes(reader, fixations, boxes, options, error);
    TRY(interest_areas_from_text(paths->text, paths->kind.shown, &paths->interest_areas, error));
    if (option_is_set(options, OPTION_LETTER_WIDTH))
        return open_grid(reader, fixations, options, error);
    return open_without_pixels(reader, fixations, false, options, error);
}

void place_reader_free(place_reader *reader) {
    grid_free(&reader->page);
    box_trials_free(&reader->trials);
}
