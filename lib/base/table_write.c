/* Writing tables for other programs, quoted as in RFC 4180. */
#include "base/table_write.h"

#include "base/c_locale.h"
#include "base/number.h"
#include "base/options.h"

#include <string.h>

enum { FORMAT_AUTO, FORMAT_TSV, FORMAT_CSV, FORMAT_ALIGNED };
enum { ROWS_PER_REPORT = 1 << 15, BYTES_PER_WRITE = 1 << 16 };

typedef struct {
    const wid_table *table;
    const wid_options *options;
    int format;
} request;

typedef struct {
    buffer line; /* after the earlier lines that have yet to be written */
    size_t line_start;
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

/* `text` ends in a NUL. */
static wid_status put_text(writer *to, slice text, wid_error **error) {
    TRY(ARRAY_RESERVE(to->line, to->line.count + 2 * text.size + 3, error));
    char *at = to->line.items + to->line.count;
    if (!to->quotes_all && copy_plain_text(at, text)) {
        to->line.count += text.size;
        return WID_OK;
    }
    bool quoted = to->quotes_all || needs_quotes(text);
    if (quoted)
        *at++ = '"';
    if (to->guards_formulas && is_formula(text))
        *at++ = '\'';
    for (size_t i = 0; i < text.size; i++) {
        if (text.bytes[i] == '"')
            *at++ = '"';
        *at++ = text.bytes[i];
    }
    if (quoted)
        *at++ = '"';
    to->line.count = (size_t)(at - to->line.items);
    return WID_OK;
}

static wid_status put_cell(writer *to, const column *cells, size_t row, wid_error **error) {
    if (!column_has(cells, row))
        return WID_OK;
    if (cells->type == WID_COLUMN_TEXT)
        return put_text(to, string_set_get(&cells->dictionary, (uint32_t)cells->codes[row]), error);
    TRY(ARRAY_RESERVE(to->line, to->line.count + NUMBER_TEXT_SIZE, error));
    char *at = to->line.items + to->line.count;
    if (cells->type == WID_COLUMN_REAL)
        to->line.count += number_format_real(cells->reals[row], at);
    else
        to->line.count += number_format_integer(column_integer(cells, row), at);
    return WID_OK;
}

static wid_status end_line(writer *to, bool is_last, sink *out, wid_error **error) {
    if (to->line.count == to->line_start) /* readers skip a blank line */
        TRY(put_text(to, slice_of(""), error));
    TRY_PUSH(to->line, '\n', error);
    if (is_last || to->line.count >= BYTES_PER_WRITE) {
        TRY(sink_write(out, (slice){to->line.items, to->line.count}, error));
        to->line.count = 0;
    }
    to->line_start = to->line.count;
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

static wid_status write_delimited(const request *job, writer *to, sink *out, wid_error **error) {
    const wid_table *table = job->table;
    TRY(ARRAY_RESERVE(to->line, BYTES_PER_WRITE, error));
    for (size_t line = 0; line <= table->rows; line++) {
        /* A quoted header tells our reader that no later quote is a stray one. */
        to->quotes_all = line == 0 && has_line_ends(table);
        for (size_t i = 0; i < table->columns.count; i++) {
            const column *cells = table->columns.items[i];
            if (i > 0)
                TRY_PUSH(to->line, to->separator, error);
            TRY(line == 0 ? put_text(to, slice_of(cells->name), error)
                          : put_cell(to, cells, line - 1, error));
        }
        TRY(end_line(to, line == table->rows, out, error));
        TRY(table_write_progress(table, line, job->options, error));
    }
    return WID_OK;
}

wid_status table_write_progress(const wid_table *table, size_t row, const wid_options *options,
                                wid_error **error) {
    if (row == 0 || row % ROWS_PER_REPORT != 0)
        return WID_OK;
    return options_progress(options, "writing", row, table->rows, error);
}

static wid_status produce(const void *subject, sink *out, wid_error **error) {
    const request *job = subject;
    if (job->table->columns.count == 0)
        return WID_OK;
    if (job->format == FORMAT_ALIGNED)
        return table_write_aligned(job->table, out, job->options, error);
    writer to = {.separator = job->format == FORMAT_CSV ? ',' : '\t',
                 .guards_formulas = !option_flag(job->options, OPTION_ALLOW_FORMULAS)};
    wid_status status = write_delimited(job, &to, out, error);
    memory_free(to.line.items);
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
