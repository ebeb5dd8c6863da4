/* Writing tables for other programs, quoted as in RFC 4180. */
#include "table/write.h"

#include "base/c_locale.h"
#include "base/number.h"
#include "base/options.h"

#include <string.h>

enum { FORMAT_AUTO, FORMAT_TSV, FORMAT_CSV, FORMAT_ALIGNED };
enum { ROWS_PER_REPORT = 1 << 15, BYTES_PER_WRITE = 1 << 16, ROWS_PER_BATCH = 64 };

typedef struct {
    const wid_table *table;
    const wid_options *options;
    int format;
} request;

/* A column, with each of its distinct texts as it will be written. */
typedef struct {
    const column *cells;
    buffer texts;
    size_t *starts;
    slice batch[ROWS_PER_BATCH]; /* NUMBER_TEXT_SIZE bytes can be read at each */
    char rooms[ROWS_PER_BATCH][NUMBER_TEXT_SIZE];
} source;

typedef struct {
    buffer lines; /* that have yet to be written */
    source *sources;
    size_t longest_line;
    char separator;
    bool guards_formulas, quotes_all;
} writer;

/* A lone sign and a signed number are not formulas. */
bool is_formula(slice text) {
    size_t start = strspn(text.bytes, " \t\r\n");
    double number = 0;
    return start + 1 < text.size && strchr("=+-@", text.bytes[start]) &&
           !number_parse_real(text, &number);
}

/* A spreadsheet may split at any usual separator, and so could find a formula inside a cell. */
static bool needs_quotes(slice text) {
    return text.size == 0 || text.bytes[0] == ' ' || text.bytes[text.size - 1] == ' ' ||
           strcspn(text.bytes, "\t\r\n\",;") < text.size;
}

/* Copies text that has no space, sign, separator or quote, as most has; else returns false. */
static bool copy_plain_text(char *at, slice text) {
    bool plain = text.size > 0;
    for (size_t i = 0; i < text.size; i++) {
        at[i] = text.bytes[i];
        plain &= (unsigned char)text.bytes[i] > '@';
    }
    return plain;
}

/* `text` ends in a NUL. Leaves room to read NUMBER_TEXT_SIZE bytes from its start. */
static wid_status append_text(const writer *job, slice text, buffer *to, wid_error **error) {
    TRY(ARRAY_RESERVE(*to, to->count + 2 * text.size + NUMBER_TEXT_SIZE, error));
    char *at = to->items + to->count;
    if (!job->quotes_all && copy_plain_text(at, text)) {
        to->count += text.size;
        return WID_OK;
    }
    bool quoted = job->quotes_all || needs_quotes(text);
    if (quoted)
        *at++ = '"';
    if (job->guards_formulas && is_formula(text))
        *at++ = '\'';
    for (size_t i = 0; i < text.size; i++) {
        if (text.bytes[i] == '"')
            *at++ = '"';
        *at++ = text.bytes[i];
    }
    if (quoted)
        *at++ = '"';
    to->count = (size_t)(at - to->items);
    return WID_OK;
}

static wid_status prepare_source(writer *job, const column *cells, source *from,
                                 wid_error **error) {
    from->cells = cells;
    from->starts = NEW(size_t, (size_t)cells->dictionary.count + 1);
    TRY_ALLOC(from->starts, error);
    size_t longest = NUMBER_TEXT_SIZE;
    for (uint32_t code = 0; code < cells->dictionary.count; code++) {
        TRY(append_text(job, string_set_get(&cells->dictionary, code), &from->texts, error));
        from->starts[code + 1] = from->texts.count;
        longest = MAX(longest, from->texts.count - from->starts[code]);
    }
    job->longest_line += longest + 1;
    return WID_OK;
}

static bool has_line_ends(const wid_table *table) {
    for (size_t i = 0; i < table->columns.count; i++) {
        const buffer *strings = &table->columns.items[i]->dictionary.bytes;
        if (strings->count && (memchr(strings->items, '\n', strings->count) ||
                               memchr(strings->items, '\r', strings->count)))
            return true;
    }
    return false;
}

static wid_status begin(writer *job, const wid_table *table, wid_error **error) {
    for (size_t i = 0; i < table->columns.count; i++)
        TRY(prepare_source(job, table->columns.items[i], &job->sources[i], error));
    /* A quoted header tells our reader that no later quote is a stray one. */
    job->quotes_all = has_line_ends(table);
    for (size_t i = 0; i < table->columns.count; i++) {
        TRY(append_text(job, slice_of(table->columns.items[i]->name), &job->lines, error));
        TRY_PUSH(job->lines, i + 1 < table->columns.count ? job->separator : '\n', error);
    }
    return ARRAY_RESERVE(job->lines, MAX(job->lines.count, BYTES_PER_WRITE) + job->longest_line,
                         error);
}

static inline slice format_cell(const source *from, size_t row, char room[NUMBER_TEXT_SIZE]) {
    const column *cells = from->cells;
    if (!column_has(cells, row))
        return (slice){room, 0};
    if (cells->type == WID_COLUMN_INTEGER)
        return (slice){room, number_format_integer(cells->integers[row], room)};
    if (cells->type == WID_COLUMN_REAL)
        return (slice){room, number_format_real(cells->reals[row], room)};
    if (cells->type == WID_COLUMN_FLAG) {
        room[0] = (char)('0' + cells->flags[row]);
        return (slice){room, 1};
    }
    const size_t *start = &from->starts[cells->codes[row]];
    __builtin_prefetch(from->texts.items + start[0]);
    return (slice){from->texts.items + start[0], start[1] - start[0]};
}

/* A column at a time, so that the processor can work on several cells at once. */
static void format_batch(source *from, size_t first, size_t rows) {
    for (size_t i = 0; i < rows; i++)
        from->batch[i] = format_cell(from, first + i, from->rooms[i]);
}

static size_t put_line(const writer *job, size_t columns, size_t index, char *start) {
    const source *sources = job->sources;
    char *at = start, separator = job->separator;
    for (size_t i = 0; i < columns; i++) {
        slice cell = sources[i].batch[index];
        if (cell.size <= NUMBER_TEXT_SIZE)
            memcpy(at, cell.bytes, NUMBER_TEXT_SIZE);
        else
            memcpy(at, cell.bytes, cell.size);
        at += cell.size;
        *at++ = separator;
    }
    if (at == start + 1) { /* readers skip a blank line */
        start[0] = start[1] = '"';
        at += 2;
    }
    at[-1] = '\n';
    return (size_t)(at - start);
}

static wid_status write_batch(writer *job, size_t columns, size_t rows, sink *out,
                              wid_error **error) {
    buffer *lines = &job->lines;
    for (size_t i = 0; i < rows; i++) {
        if (lines->count >= BYTES_PER_WRITE) {
            TRY(sink_write(out, buffer_text(lines), error));
            lines->count = 0;
        }
        lines->count += put_line(job, columns, i, lines->items + lines->count);
    }
    return WID_OK;
}

static wid_status write_delimited(const request *asked, writer *job, sink *out, wid_error **error) {
    const wid_table *table = asked->table;
    TRY(begin(job, table, error));
    for (size_t first = 0; first < table->rows; first += ROWS_PER_BATCH) {
        size_t rows = MIN(table->rows - first, ROWS_PER_BATCH);
        for (size_t i = 0; i < table->columns.count; i++)
            format_batch(&job->sources[i], first, rows);
        TRY(write_batch(job, table->columns.count, rows, out, error));
        TRY(table_write_progress(table, first + rows, asked->options, error));
    }
    return sink_write(out, buffer_text(&job->lines), error);
}

wid_status table_write_progress(const wid_table *table, size_t row, const wid_options *options,
                                wid_error **error) {
    if (row == 0 || row % ROWS_PER_REPORT != 0)
        return WID_OK;
    return options_progress(options, "writing", row, table->rows, error);
}

static wid_status write_columns(const request *job, sink *out, wid_error **error) {
    if (job->table->columns.count == 0)
        return WID_OK;
    if (job->format == FORMAT_ALIGNED)
        return table_write_aligned(job->table, out, job->options, error);
    writer to = {.separator = job->format == FORMAT_CSV ? ',' : '\t',
                 .guards_formulas = !option_flag(job->options, OPTION_ALLOW_FORMULAS)};
    to.sources = NEW(source, job->table->columns.count);
    TRY_ALLOC(to.sources, error);
    wid_status status = write_delimited(job, &to, out, error);
    for (size_t i = 0; i < job->table->columns.count; i++) {
        memory_free(to.sources[i].texts.items);
        memory_free(to.sources[i].starts);
    }
    memory_free(to.sources);
    memory_free(to.lines.items);
    return status;
}

static wid_status choose_column(const wid_table *table, slice name, wid_table *chosen,
                                wid_error **error) {
    for (size_t i = 0; i < table->columns.count; i++)
        if (slice_equals(slice_of(table->columns.items[i]->name), name)) {
            TRY_PUSH(chosen->columns, table->columns.items[i], error);
            return WID_OK;
        }
    buffer names = {0};
    wid_status status = WID_OK;
    for (size_t i = 0; i < table->columns.count && status == WID_OK; i++)
        status = buffer_format(&names, error, " %s", table->columns.items[i]->name);
    if (status == WID_OK)
        status =
            FAIL(error, WID_ERROR_ARGUMENT, "the option `columns` has \"%.*s\"; the columns are:%s",
                 SLICE_ARGS(name), names.items ? names.items : " none");
    memory_free(names.items);
    return status;
}

/* `chosen` borrows the columns. */
static wid_status choose_columns(const request *job, wid_table *chosen, wid_error **error) {
    const char *names = NULL;
    for (size_t i = 0; (names = option_item(job->options, OPTION_COLUMNS, i)); i++)
        do {
            names += strspn(names, " ");
            slice name = {names, strcspn(names, ",")};
            TRY(choose_column(job->table, name, chosen, error));
            names += name.size;
        } while (*names++ == ',');
    return WID_OK;
}

static wid_status produce(const void *data, sink *out, wid_error **error) {
    request job = *(const request *)data;
    wid_table chosen = {.rows = job.table->rows};
    wid_status status = choose_columns(&job, &chosen, error);
    if (chosen.columns.count > 0)
        job.table = &chosen;
    if (status == WID_OK)
        status = write_columns(&job, out, error);
    memory_free((void *)chosen.columns.items);
    return status;
}

wid_status wid_table_write(const wid_table *table, wid_write_fn write, void *user,
                           const wid_options *options, wid_error **error) {
    REQUIRE(table != NULL && write != NULL, error);
    request job = {table, options, option_choice(options, OPTION_FORMAT)};
    return sink_to_callback(write, user, produce, &job, error);
}

static bool ends_with(const char *path, const char *suffix) {
    size_t length = strlen(path), tail = strlen(suffix);
    return length >= tail && c_equal_in_any_case(path + length - tail, suffix);
}

wid_status wid_table_save(const wid_table *table, const char *path, const wid_options *options,
                          wid_error **error) {
    REQUIRE(table != NULL && path != NULL, error);
    request job = {table, options, option_choice(options, OPTION_FORMAT)};
    if (job.format == FORMAT_AUTO && (ends_with(path, ".csv") || ends_with(path, ".csv.gz")))
        job.format = FORMAT_CSV;
    return sink_to_file(path, produce, &job, error);
}
