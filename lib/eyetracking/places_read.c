/* The place of one row. */
#include "eyetracking/places.h"
#include "text/spelling.h"

/* In people's data, a negative number is a code for no letter. */
static wid_status read_position(const place_reader *reader, size_t row, int32_t *found,
                                wid_error **error) {
    if (field_is_blank(reader->position, row))
        return WID_OK;
    int64_t number = 0;
    TRY(field_integer(reader->position, row, &number, error));
    if (number < -FARTHEST_POSITION || number > FARTHEST_POSITION)
        return FIELD_FAIL(reader->position, row, error, "no position is beyond %d",
                          FARTHEST_POSITION);
    if (number == 0 && reader->first_position == 1 && reader->first_is_assumed)
        return FIELD_FAIL(reader->position, row, error,
                          "set the option `first_position` to 0 if that is the first character, or "
                          "to 1 if it is the space before it");
    if (number >= 0 || !reader->paths->kind.strict)
        *found = (int32_t)(number - reader->first_position);
    return WID_OK;
}

/* A blank cell, and 0 or less where that is no ID, stand for no area. */
static wid_status read_area(const place_reader *reader, interest_area_list areas,
                            fixation_row *next, wid_error **error) {
    int32_t *index = &next->record.interest_area;
    *index = -1;
    if (field_is_blank(reader->area, next->row))
        return WID_OK;
    int64_t id = 0;
    TRY(field_integer(reader->area, next->row, &id, error));
    *index = interest_area_with_id(areas, id);
    if (*index < 0 && id > 0)
        return FIELD_FAIL(reader->area, next->row, error,
                          "its passage has %d interest areas, and none with that ID",
                          (int)areas.count);
    if (*index < 0 || !reader->area_label.cells)
        return WID_OK;
    char scratch[NUMBER_TEXT_SIZE];
    slice label = string_set_get(&reader->paths->interest_areas.labels, areas.items[*index].label);
    if (spelling_agrees(field_text(reader->area_label, next->row, scratch), label))
        return WID_OK;
    return FIELD_FAIL(reader->area_label, next->row, error,
                      "the text has \"%.*s\" there; give the interest-area report as the boxes",
                      SLICE_ARGS(unicode_excerpt(label)));
}

/* An area's first letter, or if that is punctuation before a word in the area, the word's. */
static int32_t position_in(const interest_area *box, area_list words) {
    int32_t word = area_at(words, box->first, -1);
    int32_t start = word >= 0 && word < words.count ? words.items[word].first : box->first;
    return start > box->first && start < box->end ? start : box->first;
}

/* A blank cell, or a number below the first line's, discards the fixation and gives -1. */
static wid_status read_line(const place_reader *reader, fixation_row *next, size_t lines,
                            int64_t *line, wid_error **error) {
    *line = -1;
    if (!field_is_blank(reader->line, next->row))
        TRY(field_integer(reader->line, next->row, line, error));
    next->discarded = *line < reader->first_line;
    *line = next->discarded ? -1 : *line - reader->first_line;
    if (*line < (int64_t)lines)
        return WID_OK;
    return FIELD_FAIL(reader->line, next->row, error,
                      "its passage has %zu lines, counted from %d; see the option `first_line`",
                      lines, (int)reader->first_line);
}

static wid_status locate_on_grid(const place_reader *reader, fixation_row *next,
                                 wid_error **error) {
    int64_t line = -1;
    if (reader->line.cells)
        TRY(read_line(reader, next, reader->page.pages[next->passage].line_count, &line, error));
    else
        line = grid_line_at(&reader->page, next->passage, next->y);
    if (line >= 0)
        next->position = grid_position(&reader->page, next->passage, (size_t)line, next->x);
    return WID_OK;
}

/* A gap between two boxes of a line is the space between their words, and is in no area. */
static wid_status locate_in_boxes(const place_reader *reader, interest_area_list areas,
                                  fixation_row *next, wid_error **error) {
    int64_t line = -1;
    if (reader->line.cells)
        TRY(read_line(reader, next, areas.items[areas.count - 1].line + 1, &line, error));
    for (const interest_area *box = areas.items; box < areas.items + areas.count; box++) {
        if (reader->line.cells ? box->line != line
                               : !(next->y >= box->top && next->y < box->bottom))
            continue;
        double width = box->x_to - box->x_from, share = (next->x - box->x_from) / width;
        bool follows = box > areas.items && box[-1].line == box->line;
        if (!(share < 1 && share >= (follows ? (box[-1].x_to - box->x_from) / width : 0)))
            continue;
        next->position = (int32_t)floor(share >= 0 ? box->from + share * (box->to - box->from)
                                                   : box->from - 0.5);
        next->record.interest_area = share >= 0 ? (int32_t)(box - areas.items) : -1;
        break;
    }
    return WID_OK;
}

static wid_status read_pixel(field source, size_t row, double *value, wid_error **error) {
    *value = NAN;
    return field_is_blank(source, row) ? WID_OK : field_real(source, row, value, error);
}

static wid_status locate(const place_reader *reader, interest_area_list areas, fixation_row *next,
                         wid_error **error) {
    if (reader->source == FROM_POSITIONS)
        return read_position(reader, next->row, &next->position, error);
    if (reader->source == FROM_LETTER_WIDTH)
        return locate_on_grid(reader, next, error);
    field place = reader->source == FROM_BOXES ? reader->x : reader->area;
    if (field_is_blank(place, next->row))
        return WID_OK;
    if (areas.count == 0)
        return FIELD_FAIL(place, next->row, error, "there are no boxes for this row's passage");
    if (reader->source == FROM_BOXES)
        TRY(locate_in_boxes(reader, areas, next, error));
    if (reader->area.cells)
        TRY(read_area(reader, areas, next, error));
    if (reader->source == FROM_AREAS && next->record.interest_area >= 0)
        next->position = position_in(&areas.items[next->record.interest_area],
                                     scanpaths_areas(reader->paths, next->passage));
    return WID_OK;
}

wid_status place_reader_read(const place_reader *reader, fixation_row *next, wid_error **error) {
    const wid_scanpaths *paths = reader->paths;
    interest_area_list areas = interest_areas_of(&paths->interest_areas, next->passage);
    next->position = NO_POSITION;
    next->record.interest_area = -1;
    TRY(read_pixel(reader->x, next->row, &next->x, error));
    TRY(read_pixel(reader->y, next->row, &next->y, error));
    TRY(locate(reader, areas, next, error));
    if (reader->source == FROM_POSITIONS || reader->source == FROM_LETTER_WIDTH)
        next->record.interest_area = interest_area_at(areas, next->position);
    const uint32_t *lines = scanpaths_lines(paths, next->passage);
    if (lines) {
        area_list words = scanpaths_areas(paths, next->passage);
        int32_t word = area_at(words, next->position, -1);
        next->line = lines[MIN(MAX(word, 0), words.count - 1)];
    }
    return WID_OK;
}
