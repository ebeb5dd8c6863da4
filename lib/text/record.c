#include "text/record.h"

#include "base/table_write.h"
#include "text/cut.h"

#include <string.h>

static const char *skip_spaces(const char *at, const char *end) {
    while (at < end && *at == ' ')
        at++;
    return at;
}

/* Those that a space follows are more likely prose. */
static size_t count_separators(slice line, char separator) {
    size_t count = 0;
    for (size_t i = 0; i < line.size; i++)
        count += line.bytes[i] == separator && (i + 1 == line.size || line.bytes[i + 1] != ' ');
    return count;
}

/* Two stray quotes must not swallow the rows between them. So quotes do not reach over lines that
 * each look like a row: lines that all have the table's width, or a list's single word. */
static bool spans_rows(const record_reader *reader, const char *open, const char *close) {
    if (reader->separator == ' ')
        return true;
    slice rest = slice_between(open, slice_end(reader->rest));
    slice first = cut_line(&rest);
    if (reader->separator == NO_SEPARATOR)
        return !memchr(first.bytes, ' ', unicode_trim(first).size);
    size_t count = reader->cells.count + count_separators(first, reader->separator);
    if (count + 1 < reader->widest)
        return false;
    while (count > 0 && rest.bytes <= close) {
        slice line = cut_line(&rest);
        if (line.size > 0 && count_separators(line, reader->separator) != count)
            return false;
    }
    return count > 0;
}

static const char *find_closing_quote(const char *at, const char *end) {
    while ((at = memchr(at, '"', (size_t)(end - at))) && at + 1 < end && at[1] == '"')
        at += 2;
    return at;
}

/* Returns the end of the cell that starts with the quote at `open`, or NULL if that is text. */
static const char *take_quoted(record_reader *reader, const char *open, cell *taken) {
    const char *end = slice_end(reader->rest);
    const char *close = find_closing_quote(open + 1, end);
    if (!close)
        return NULL;
    const char *after = reader->separator == ' ' ? close + 1 : skip_spaces(close + 1, end);
    if (after < end && *after != reader->separator && *after != '\n')
        return NULL;
    *taken = (cell){slice_between(open + 1, close), true};
    size_t line_ends = unicode_last_line(taken->text) - 1;
    if (line_ends > 0 && spans_rows(reader, open, close))
        return NULL;
    reader->lines_read += line_ends;
    return after;
}

/* Takes a cell and what ends it. True if that also ends the record. */
static bool take_cell(record_reader *reader, cell *taken) {
    const char *end = slice_end(reader->rest);
    const char *start = skip_spaces(reader->rest.bytes, end);
    const char *at = start < end && *start == '"' ? take_quoted(reader, start, taken) : NULL;
    if (!at) {
        for (at = start; at < end && *at != reader->separator && *at != '\n';)
            at++;
        *taken = (cell){unicode_trim(slice_between(start, at)), false};
    }
    at = skip_spaces(at, end);
    bool is_last = at == end || *at == '\n';
    reader->rest = slice_between(at + (at < end && (is_last || reader->separator != ' ')), end);
    return is_last;
}

wid_status record_next(record_reader *reader, wid_error **error) {
    reader->source = reader->rest;
    reader->line = ++reader->lines_read;
    reader->cells.count = reader->extent = 0;
    for (bool is_last = false; !is_last;) {
        cell taken;
        is_last = take_cell(reader, &taken);
        if (reader->cells.count <= MOST_COLUMNS)
            TRY_PUSH(reader->cells, taken, error);
        if (taken.text.size > 0)
            reader->extent = reader->cells.count;
    }
    /* A table pasted from Markdown may still have its fences. */
    if (reader->extent == 1 && slice_starts_with(reader->source, "```"))
        reader->extent = 0;
    reader->widest = MAX(reader->widest, reader->extent);
    reader->source = slice_between(reader->source.bytes, reader->rest.bytes);
    return WID_OK;
}

wid_status cell_value(cell from, buffer *scratch, slice *value, wid_error **error) {
    *value = from.text;
    bool may_be_guarded = from.text.size > 0 && *from.text.bytes == '\'';
    if (!from.quoted && !may_be_guarded)
        return WID_OK;
    TRY(ARRAY_RESERVE(*scratch, from.text.size + 1, error));
    scratch->count = 0;
    for (size_t i = 0; i < from.text.size; i += from.quoted && from.text.bytes[i] == '"' ? 2 : 1)
        scratch->items[scratch->count++] = from.text.bytes[i];
    scratch->items[scratch->count] = '\0';
    *value = (slice){scratch->items, scratch->count};
    if (may_be_guarded && is_formula(slice_after(*value, 1)))
        *value = slice_after(*value, 1);
    return WID_OK;
}
