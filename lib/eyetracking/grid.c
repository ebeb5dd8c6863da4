#include "eyetracking/grid.h"

#include "eyetracking/overlay.h"

static void place_areas(const grid *from, const grid_page *page, interest_area_list areas) {
    const shown_range *lines = from->lines.items + page->first_line;
    size_t line = 0;
    for (interest_area *box = areas.items; box < areas.items + areas.count; box++) {
        while (lines[line].end < box->end)
            line++;
        box->x_from = page->x_start + (box->from - lines[line].start) * page->letter_width;
        box->x_to = page->x_start + (box->to - lines[line].start) * page->letter_width;
        box->top = from->top + (double)line * from->spacing;
        box->bottom = from->bottom + (double)line * from->spacing;
    }
}

wid_status grid_open(grid *made, bool right_of_origin, const wid_options *options,
                     wid_scanpaths *paths, wid_error **error) {
    const wid_text *text = paths->text;
    made->top = option_real_or(options, OPTION_LINE_TOP, NAN);
    made->bottom = option_real_or(options, OPTION_LINE_BOTTOM, NAN);
    double height = made->bottom - made->top;
    made->spacing = copysign(option_real_or(options, OPTION_LINE_SPACING, height), height);
    TRY_ALLOC(made->pages = NEW(grid_page, text->passage_count), error);
    for (size_t passage = 0; passage < text->passage_count; passage++) {
        grid_page *page = &made->pages[passage];
        page->first_line = made->lines.count;
        TRY(pieces_cut(text_shown(text, passage), PIECES_LINES, &made->lines, error));
        page->line_count = made->lines.count - page->first_line;
        page->x_start = option_real(options, OPTION_TEXT_ORIGIN);
        page->letter_width =
            direction_of(text, passage, options) * option_real(options, OPTION_LETTER_WIDTH);
        /* A line that runs leftward ends at an origin that has the fixations on its right. */
        if (page->letter_width < 0 && right_of_origin && page->line_count == 1)
            page->x_start -= made->lines.items[page->first_line].end * page->letter_width;
        place_areas(made, page, interest_areas_of(&paths->interest_areas, passage));
    }
    return WID_OK;
}

int64_t grid_line_at(const grid *from, uint32_t passage, double y) {
    if (isnan(from->top))
        return 0;
    double last = (double)from->pages[passage].line_count - 1;
    double line = fmax(fmin(floor((y - from->top) / from->spacing), last), 0);
    y -= line * from->spacing;
    return y >= MIN(from->top, from->bottom) && y <= MAX(from->top, from->bottom) ? (int64_t)line
                                                                                  : -1;
}

int32_t grid_position(const grid *from, uint32_t passage, size_t line, double x) {
    const grid_page *page = &from->pages[passage];
    shown_range letters = from->lines.items[page->first_line + line];
    double offset = floor((x - page->x_start) / page->letter_width);
    bool on_line = page->line_count == 1
                       ? fabs(offset) <= FARTHEST_POSITION
                       : letters.size > 0 && offset >= -1 && offset < letters.end - letters.start;
    return on_line ? letters.start + (int32_t)offset : NO_POSITION;
}

void grid_free(grid *made) {
    memory_free(made->lines.items);
    memory_free(made->pages);
}
