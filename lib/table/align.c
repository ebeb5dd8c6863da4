/* Writing tables for people: rounded, with text to the left and numbers to the right. */
#include "table/write.h"

#include "base/c_locale.h"
#include "base/number.h"
#include "base/options.h"

#include <math.h>
#include <string.h>
#include <utf8proc.h>

/* A single row that is too wide becomes a list of names and values, and several become panels. */
enum { GAP = 2, USUAL_WIDTH = 80, WIDEST_PADDING = 60 };

typedef struct {
    const column *cells;
    const char *heading;
    int decimals;
    size_t width;
    bool is_key; /* repeated in each panel */
} layout;

typedef struct {
    sink *out;
    buffer line;
    size_t spaces_owed; /* padding is written only before more text, so no line ends in spaces */
} printer;

/* Takes one character off `text`. A control character or a bad byte gives -1. */
static int32_t next_character(slice *text) {
    int32_t code = -1;
    utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)text->bytes, (utf8proc_ssize_t)text->size, &code);
    size = MAX(size, 1);
    *text = (slice){text->bytes + size, text->size - (size_t)size};
    return code < 0 || utf8proc_category(code) == UTF8PROC_CATEGORY_CC ? -1 : code;
}

static size_t shown_width(slice text) {
    size_t width = 0;
    while (text.size > 0) {
        int32_t code = next_character(&text);
        width += code < 0 ? 1 : (size_t)utf8proc_charwidth(code);
    }
    return width;
}

static int choose_decimals(const column *cells, size_t rows) {
    double largest = 0;
    bool all_whole = true;
    for (size_t row = 0; cells->type == WID_COLUMN_REAL && row < rows; row++) {
        if (!isfinite(cells->reals[row]))
            continue;
        largest = fmax(largest, fabs(cells->reals[row]));
        all_whole &= cells->reals[row] == floor(cells->reals[row]);
    }
    if (all_whole)
        return 0;
    return largest <= 1 ? 4 : 3;
}

static slice show_cell(const layout *shape, size_t row, char room[NUMBER_TEXT_SIZE]) {
    const column *cells = shape->cells;
    if (!column_has(cells, row))
        return slice_of("");
    if (cells->type == WID_COLUMN_TEXT)
        return string_set_get(&cells->dictionary, (uint32_t)cells->codes[row]);
    if (cells->type != WID_COLUMN_REAL)
        return (slice){room, number_format_integer(column_integer(cells, row), room)};
    double value = cells->reals[row];
    if (value != 0 && (fabs(value) < 1e-3 || fabs(value) >= 1e15))
        return (slice){room, c_format(room, NUMBER_TEXT_SIZE, "%.1e", value)};
    return (slice){room, c_format(room, NUMBER_TEXT_SIZE, "%.*f", shape->decimals, value)};
}

static bool is_named(const column *cells, const column *stem, const char *ending) {
    size_t length = strlen(stem->name);
    return strncmp(cells->name, stem->name, length) == 0 &&
           strcmp(cells->name + length, ending) == 0;
}

/* Columns x, x_low and x_high get short headings, and stay in one panel. */
static void shorten_intervals(layout *shapes, size_t count) {
    for (layout *at = shapes; at + 2 < shapes + count; at++)
        if (is_named(at[1].cells, at->cells, "_low") && is_named(at[2].cells, at->cells, "_high")) {
            at[1].heading = "low";
            at[2].heading = "high";
        }
}

static wid_status measure(const wid_table *table, layout *shapes, const wid_options *options,
                          wid_error **error) {
    for (size_t i = 0; i < table->columns.count; i++) {
        const column *cells = table->columns.items[i];
        shapes[i] = (layout){cells, cells->name, choose_decimals(cells, table->rows), 0, false};
    }
    shorten_intervals(shapes, table->columns.count);
    for (size_t i = 0; i < table->columns.count; i++)
        shapes[i].width = shown_width(slice_of(shapes[i].heading));
    for (size_t row = 0; row < table->rows; row++) {
        for (size_t i = 0; i < table->columns.count; i++) {
            char room[NUMBER_TEXT_SIZE];
            size_t width = shown_width(show_cell(&shapes[i], row, room));
            shapes[i].width = MAX(shapes[i].width, MIN(width, WIDEST_PADDING));
        }
        TRY(table_write_progress(table, row, options, error));
    }
    return WID_OK;
}

static wid_status put_padded(printer *to, slice text, size_t width, bool to_left,
                             wid_error **error) {
    size_t used = shown_width(text), padding = width > used ? width - used : 0;
    to->spaces_owed += to_left ? 0 : padding;
    for (; text.size > 0 && to->spaces_owed > 0; to->spaces_owed--)
        TRY_PUSH(to->line, ' ', error);
    while (text.size > 0) {
        const char *start = text.bytes;
        bool is_shown = next_character(&text) >= 0;
        slice character = {start, (size_t)(text.bytes - start)};
        TRY(buffer_append(&to->line, is_shown ? character : slice_of(" "), error));
    }
    to->spaces_owed += GAP + (to_left ? padding : 0);
    return WID_OK;
}

static wid_status end_line(printer *to, wid_error **error) {
    TRY_PUSH(to->line, '\n', error);
    slice line = buffer_text(&to->line);
    to->line.count = to->spaces_owed = 0;
    return sink_write(to->out, line, error);
}

static wid_status print_list(printer *to, const layout *shapes, size_t count, wid_error **error) {
    char room[NUMBER_TEXT_SIZE];
    size_t names = 0, values = 0;
    for (size_t i = 0; i < count; i++) {
        names = MAX(names, shown_width(slice_of(shapes[i].cells->name)));
        values = MAX(values, shown_width(show_cell(&shapes[i], 0, room)));
    }
    for (size_t i = 0; i < count; i++) {
        TRY(put_padded(to, slice_of(shapes[i].cells->name), names, true, error));
        TRY(put_padded(to, show_cell(&shapes[i], 0, room), MIN(values, WIDEST_PADDING), false,
                       error));
        TRY(end_line(to, error));
    }
    return WID_OK;
}

static bool differs_from_above(const layout *shape, size_t row) {
    char room[NUMBER_TEXT_SIZE], above[NUMBER_TEXT_SIZE];
    return !slice_equals(show_cell(shape, row, room), show_cell(shape, row - 1, above));
}

/* The keys are the leading columns that tell each row from the one above, and a text right after
 * them, as a word follows its index. They may take up `room`. */
static void choose_keys(const wid_table *table, layout *shapes, size_t room) {
    size_t count = table->columns.count, end = 0;
    for (size_t row = 1; row < table->rows; row++) {
        size_t first = 0;
        while (first < count && !differs_from_above(&shapes[first], row))
            first++;
        if (first < count) {
            shapes[first].is_key = true;
            end = MAX(end, first + 1);
        }
    }
    if (end < count && shapes[end].cells->type == WID_COLUMN_TEXT)
        shapes[end].is_key = true;
    for (layout *shape = shapes; shape < shapes + count; shape++) {
        shape->is_key &= shape->width + GAP <= room;
        room -= shape->is_key ? shape->width + GAP : 0;
    }
}

/* The columns from `first` up to `end`, after the keys that come before them. */
typedef struct {
    const layout *shapes;
    size_t first, end;
} panel;

static bool is_in_panel(panel part, size_t index) {
    return index >= part.first || part.shapes[index].is_key;
}

static size_t panel_width(panel part) {
    size_t width = 0;
    for (size_t i = 0; i < part.end; i++)
        width += is_in_panel(part, i) ? part.shapes[i].width + GAP : 0;
    return width - GAP;
}

/* Widens the panel by the next column, and by its interval if it has one. */
static panel widened(panel part, size_t count) {
    do
        part.end++;
    while (part.end < count && part.shapes[part.end].heading != part.shapes[part.end].cells->name);
    return part;
}

static wid_status print_panel(printer *to, const wid_table *table, panel part,
                              const wid_options *options, wid_error **error) {
    for (size_t line = 0; line <= table->rows; line++) {
        for (size_t i = 0; i < part.end; i++) {
            if (!is_in_panel(part, i))
                continue;
            const layout *shape = &part.shapes[i];
            char room[NUMBER_TEXT_SIZE];
            slice text = line == 0 ? slice_of(shape->heading) : show_cell(shape, line - 1, room);
            TRY(put_padded(to, text, shape->width, shape->cells->type == WID_COLUMN_TEXT, error));
        }
        TRY(end_line(to, error));
        TRY(table_write_progress(table, line, options, error));
    }
    return WID_OK;
}

static wid_status print_table(printer *to, const wid_table *table, layout *shapes,
                              const wid_options *options, wid_error **error) {
    TRY(measure(table, shapes, options, error));
    size_t count = table->columns.count;
    size_t screen = (size_t)option_integer_or(options, OPTION_SCREEN_WIDTH,
                                              table->rows == 1 ? USUAL_WIDTH : INT32_MAX);
    if (panel_width((panel){shapes, 0, count}) > screen) {
        if (table->rows == 1)
            return print_list(to, shapes, count, error);
        choose_keys(table, shapes, screen / 2);
    }
    for (panel part = {shapes, 0, 0}; part.end < count; part.first = part.end) {
        do
            part = widened(part, count);
        while (part.end < count && panel_width(widened(part, count)) <= screen);
        if (part.first > 0)
            TRY(end_line(to, error));
        TRY(print_panel(to, table, part, options, error));
    }
    return WID_OK;
}

wid_status table_write_aligned(const wid_table *table, sink *out, const wid_options *options,
                               wid_error **error) {
    layout *shapes = NEW(layout, table->columns.count);
    TRY_ALLOC(shapes, error);
    printer to = {.out = out};
    wid_status status = print_table(&to, table, shapes, options, error);
    memory_free(to.line.items);
    memory_free(shapes);
    return status;
}
