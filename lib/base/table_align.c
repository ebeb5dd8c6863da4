/* Writing tables for people: rounded, with text to the left and numbers to the right. */
#include "base/table_write.h"

#include "base/c_locale.h"
#include "base/number.h"

#include <math.h>
#include <utf8proc.h>

/* A single row wider than SCREEN_WIDTH is turned into a list of names and values. */
enum { GAP = 2, SCREEN_WIDTH = 80, WIDEST_PADDING = 60 };

typedef struct {
    const column *cells;
    int decimals;
    size_t width;
} layout;

typedef struct {
    sink *out;
    buffer line;
    size_t spaces_owed; /* so that no line ends in spaces */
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
    return largest < 1 ? 4 : 3;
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

static wid_status measure(const wid_table *table, layout *shapes, const wid_options *options,
                          wid_error **error) {
    for (size_t i = 0; i < table->columns.count; i++) {
        const column *cells = table->columns.items[i];
        shapes[i] = (layout){cells, choose_decimals(cells, table->rows),
                             shown_width(slice_of(cells->name))};
    }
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
    slice line = {to->line.items, to->line.count};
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

static wid_status print_grid(printer *to, const wid_table *table, const layout *shapes,
                             const wid_options *options, wid_error **error) {
    for (size_t line = 0; line <= table->rows; line++) {
        for (const layout *shape = shapes; shape < shapes + table->columns.count; shape++) {
            char room[NUMBER_TEXT_SIZE];
            slice text =
                line == 0 ? slice_of(shape->cells->name) : show_cell(shape, line - 1, room);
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
    size_t width = 0;
    for (size_t i = 0; i < table->columns.count; i++)
        width += shapes[i].width + GAP;
    if (table->rows == 1 && width > SCREEN_WIDTH + GAP)
        return print_list(to, shapes, table->columns.count, error);
    return print_grid(to, table, shapes, options, error);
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
