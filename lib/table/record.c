#include "table/record.h"

#include "table/write.h"

#include <string.h>

static const char *skip_spaces(const char *at, const char *end) {
    while (at < end && *at == ' ')
        at++;
    return at;
}

/* True for the comma of a number such as 1,000. */
static bool groups_thousands(slice line, size_t at) {
    size_t end = at + 1;
    while (end < line.size && is_ascii_digit(line.bytes[end]))
        end++;
    return line.bytes[at] == ',' && is_ascii_digit(line.bytes[at - 1]) && end == at + 4;
}

/* True if a separator that does not end its line is more likely punctuation. Once the line has had
 * a space, that includes one before any other punctuation, and one within a number. */
static bool is_punctuation(slice line, size_t at) {
    slice rest = slice_after(line, at + 1);
    int32_t next = unicode_take_point(&rest);
    if (line.bytes[at] == '\t' || next == line.bytes[at] || next == ' ')
        return next == ' ';
    return next == '"' || (memchr(line.bytes, ' ', at) &&
                           (unicode_kind(next) != KIND_ALPHANUMERIC || groups_thousands(line, at)));
}

/* A comma or semicolon at the end of a line counts only if the line has another. */
static size_t count_separators(slice line, char separator) {
    size_t count = 0;
    for (size_t i = 0; i < line.size; i++)
        if (line.bytes[i] == separator)
            count += i + 1 < line.size ? !is_punctuation(line, i) : count > 0 || separator == '\t';
    return count;
}

/* True if each line from one quote to the other has the table's width, or is a list's one word. */
static bool looks_like_rows(const record_reader *reader, const char *open, const char *close) {
    slice rest = slice_between(open, slice_end(reader->rest));
    slice first = slice_take_line(&rest);
    if (reader->separator == NO_SEPARATOR)
        return !memchr(first.bytes, ' ', unicode_trim(first).size);
    size_t count = reader->cells.count + count_separators(first, reader->separator);
    if (count + 1 < reader->widest)
        return false;
    while (count > 0 && rest.bytes <= close) {
        slice line = slice_take_line(&rest);
        if (line.size > 0 && count_separators(line, reader->separator) != count)
            return false;
    }
    return count > 0;
}

/* True if some line that lies wholly between the quotes has the table's width. */
static bool holds_a_row(const record_reader *reader, const char *open, const char *close) {
    slice rest = slice_between(open, close);
    slice_take_line(&rest);
    for (slice line; slice_end(line = slice_take_line(&rest)) < close;)
        if (count_separators(line, reader->separator) + 1 >= MAX(reader->widest, 2))
            return true;
    return false;
}

/* Two stray quotes must not swallow the rows between them. Nobody starts a cell with the separator,
 * or fills one with rows of tabs or spaces; other such cases are doubtful. */
static bool quotes_wrap_lines(record_reader *reader, const char *open, const char *close) {
    if (reader->quotes != QUOTES_AUTO)
        return reader->quotes == QUOTES_WRAP;
    if (reader->separator == ' ' || open[1] == reader->separator)
        return false;
    if (!looks_like_rows(reader, open, close) && !holds_a_row(reader, open, close))
        return true;
    reader->has_doubtful_quote |= reader->separator != '\t';
    return false;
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
    if (line_ends > 0 && !quotes_wrap_lines(reader, open, close))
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

/* A table pasted from Markdown may still have its ``` lines. In a list of one column, they are
 * taken as such only if the list starts with one. */
static bool is_fence(const record_reader *reader) {
    return reader->cells.count == 1 && slice_starts_with(reader->source, "```") &&
           (reader->separator != NO_SEPARATOR || reader->widest == 0 || reader->is_fenced);
}

wid_status record_next(record_reader *reader, wid_error **error) {
    reader->source = reader->rest;
    reader->line = ++reader->lines_read;
    reader->cells.count = reader->extent = 0;
    reader->has_doubtful_quote = false;
    bool is_all_quoted = true;
    for (bool is_last = false; !is_last;) {
        cell taken;
        is_last = take_cell(reader, &taken);
        is_all_quoted &= taken.quoted;
        if (reader->cells.count <= MOST_COLUMNS)
            TRY_PUSH(reader->cells, taken, error);
        if (taken.text.size > 0)
            reader->extent = reader->cells.count;
    }
    /* A file whose header is all quoted is trusted to use quotes only round cells. We write such a
     * header when a cell has a line end. */
    if (is_all_quoted && reader->widest == 0 && reader->quotes == QUOTES_AUTO)
        reader->quotes = QUOTES_WRAP;
    if (is_fence(reader)) {
        reader->is_fenced = true;
        reader->extent = 0;
    }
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
    *value = buffer_text(scratch);
    if (may_be_guarded && is_formula(slice_after(*value, 1)))
        *value = slice_after(*value, 1);
    return WID_OK;
}
