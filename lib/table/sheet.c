/* Reading files into one table of text columns. */
#include "table/sheet.h"

#include "base/decode.h"
#include "table/dialect.h"
#include "table/numeral.h"

#include <string.h>

enum { MOST_CELLS = 200000000, ROWS_PER_REPORT = 1 << 15 };

typedef struct {
    buffer name;
    string_set dictionary;
    ARRAY(int32_t) codes; /* up to the last row that has a value */
    bool is_named;
    size_t file_count; /* how many files have it */
    size_t last_file;
} draft_column;

typedef struct {
    const wid_options *options;
    option_id encoding, header_line;
    const char *const *paths;
    size_t file_count;
    const slice *memory; /* NULL unless the one input is in memory */

    string_set keys; /* numbers the columns */
    ARRAY(draft_column) columns;
    ARRAY(row_origin) rows;
    buffer names;
    note_list notes;
    row_origin first_header;
    bool lacks_header;

    /* The file being read. */
    size_t file;
    buffer text, scratch, key;
    record_reader reader;
    row_origin origin;
    ARRAY(uint32_t) targets; /* the column of each cell */
    slice header;
    size_t repeated_headers, comments;
} sheet_draft;

static const char *path_of(const sheet_draft *draft) {
    return draft->paths[draft->file];
}

/* Files share a column if its name is the same but for case. */
static wid_status find_column(sheet_draft *draft, slice name, uint32_t *id, wid_error **error) {
    buffer *key = &draft->key;
    key->count = 0;
    TRY(buffer_append(key, slice_of(""), error));
    TRY(unicode_append_lower(key, name, error));
    *id = string_set_find(&draft->keys, buffer_text(key));
    if (name.size == 0 || (*id != NOT_FOUND && draft->columns.items[*id].last_file == draft->file))
        TRY(buffer_format(key, error, "%c%zu", '\r', draft->targets.count));
    return string_set_add(&draft->keys, buffer_text(key), id, error);
}

static wid_status add_target(sheet_draft *draft, slice name, wid_error **error) {
    uint32_t id;
    TRY(find_column(draft, name, &id, error));
    if (id >= MOST_COLUMNS)
        return FAIL(error, WID_ERROR_LIMIT, "%s:%zu: there are more than %d columns",
                    path_of(draft), draft->reader.line, MOST_COLUMNS);
    if (id == draft->columns.count) {
        TRY_PUSH(draft->columns, ((draft_column){.is_named = name.size > 0}), error);
        buffer *own = &draft->columns.items[id].name;
        TRY(name.size ? buffer_append(own, name, error)
                      : buffer_format(own, error, "column %zu", draft->targets.count + 1));
    }
    draft->columns.items[id].file_count++;
    draft->columns.items[id].last_file = draft->file;
    TRY_PUSH(draft->targets, id, error);
    return WID_OK;
}

static wid_status add_header(sheet_draft *draft, dialect form, wid_error **error) {
    const record_reader *reader = &draft->reader;
    draft->targets.count = 0;
    draft->header = form.has_header && reader->extent > 1 ? reader->source : slice_of("");
    if (form.has_row_names)
        TRY(add_target(draft, slice_of(""), error));
    for (size_t i = 0; i < reader->cells.count; i++) {
        slice name = slice_of("");
        if (form.has_header)
            TRY(cell_value(reader->cells.items[i], &draft->scratch, &name, error));
        TRY(add_target(draft, unicode_trim(name), error));
    }
    return WID_OK;
}

static wid_status set_cell(sheet_draft *draft, draft_column *to, slice value, wid_error **error) {
    size_t row = draft->rows.count;
    uint32_t known = to->dictionary.count;
    uint32_t code;
    TRY(string_set_add(&to->dictionary, value, &code, error));
    if (code == known || draft->file > 0)
        draft->origin.marks |= (uint8_t)numeral_evidence(value);
    TRY(ARRAY_RESERVE(to->codes, row + 1, error));
    while (to->codes.count < row)
        to->codes.items[to->codes.count++] = -1;
    to->codes.items[to->codes.count++] = (int32_t)code;
    return WID_OK;
}

/* In a list of two columns that spaces separate, "pomme de terre 12" is an entry and its number. */
static void join_phrase(record_reader *reader) {
    cell *cells = reader->cells.items;
    size_t last = reader->extent - 1;
    if (last < 2 || cells[0].quoted || cells[last - 1].quoted || !numeral_marks(cells[last].text) ||
        numeral_marks(cells[last - 1].text))
        return;
    cells[0].text = slice_between(cells[0].text.bytes, slice_end(cells[last - 1].text));
    cells[1] = cells[last];
    reader->cells.count = reader->extent = 2;
}

static wid_status check_row(sheet_draft *draft, wid_error **error) {
    record_reader *reader = &draft->reader;
    size_t width = draft->targets.count;
    if (reader->has_doubtful_quote)
        return FAIL(error, WID_ERROR_INPUT,
                    "%s:%zu: a quote here and one further down may wrap one cell of several lines, "
                    "or be text in separate rows; set the option `quotes` to wrap or text",
                    path_of(draft), reader->line);
    if (reader->separator == ' ' && width == 2 && reader->extent > width)
        join_phrase(reader);
    /* Spaces cannot show which cell is empty. */
    if (reader->extent > width || (reader->separator == ' ' && reader->cells.count < width))
        return FAIL(
            error, WID_ERROR_INPUT,
            "%s:%zu: \"%.*s\" has %zu cells, but the table has %zu columns; put quotes round "
            "a cell that holds the separator, or set the option `separator`",
            path_of(draft), reader->line, SLICE_ARGS(unicode_excerpt(reader->source)),
            reader->extent, width);
    if ((uint64_t)(draft->rows.count + 1) * draft->columns.count > MOST_CELLS)
        return FAIL(error, WID_ERROR_LIMIT, "%s:%zu: the table has more than %d cells",
                    path_of(draft), reader->line, MOST_CELLS);
    return WID_OK;
}

static wid_status add_row(sheet_draft *draft, wid_error **error) {
    const record_reader *reader = &draft->reader;
    TRY(check_row(draft, error));
    for (size_t i = 0; i < reader->extent; i++) {
        slice value;
        TRY(cell_value(reader->cells.items[i], &draft->scratch, &value, error));
        if (value.size > 0)
            TRY(set_cell(draft, &draft->columns.items[draft->targets.items[i]], value, error));
    }
    draft->origin.line = (uint32_t)reader->line;
    TRY_PUSH(draft->rows, draft->origin, error);
    if (draft->rows.count % ROWS_PER_REPORT != 0)
        return WID_OK;
    return options_progress(draft->options, "reading the table",
                            draft->text.count - reader->rest.size, draft->text.count, error);
}

/* A line that starts with # is still a row if it has a number, or a separator other than spaces. */
static bool is_comment(const sheet_draft *draft) {
    const record_reader *reader = &draft->reader;
    if (!slice_starts_with(reader->source, "#") || draft->targets.count == 1)
        return false;
    for (size_t i = 0; i < reader->extent; i++)
        if (numeral_marks(reader->cells.items[i].text))
            return false;
    return reader->separator == ' ' || reader->cells.count == 1;
}

static wid_status add_rows(sheet_draft *draft, wid_error **error) {
    record_reader *reader = &draft->reader;
    while (reader->rest.size) {
        TRY(record_next(reader, error));
        /* One column's missing value is written as "", to tell it from a blank line. */
        bool is_missing_value = draft->targets.count == 1 && reader->cells.items[0].quoted;
        if (slice_equals(reader->source, draft->header))
            draft->repeated_headers++;
        else if (is_comment(draft))
            draft->comments++;
        else if (reader->extent > 0 || is_missing_value)
            TRY(add_row(draft, error));
    }
    return WID_OK;
}

/* Leaves the reader on the table's first record. */
static wid_status skip_titles(sheet_draft *draft, dialect form, wid_error **error) {
    record_reader *reader = &draft->reader;
    reader->rest = form.table;
    reader->separator = form.separator;
    reader->quotes = option_choice(draft->options, OPTION_QUOTES);
    reader->lines_read = form.lines_above;
    reader->widest = 0;
    reader->is_fenced = false;
    for (size_t records = 0; records <= form.title_count; records += reader->extent > 0)
        TRY(record_next(reader, error));
    if (form.title_count == 0)
        return WID_OK;
    return notes_add(&draft->notes, form.title_count, error,
                     "%s: what is above line %zu was left out as a title", path_of(draft),
                     reader->line);
}

static wid_status skip_units(sheet_draft *draft, wid_error **error) {
    do
        TRY(record_next(&draft->reader, error));
    while (draft->reader.extent == 0);
    return notes_add(&draft->notes, 1, error, "%s: line %zu was left out as a row of units",
                     path_of(draft), draft->reader.line);
}

static wid_status add_file(sheet_draft *draft, wid_error **error) {
    draft->text.count = 0;
    encoding_source encoding = {draft->options, draft->encoding};
    TRY(decode_clean(path_of(draft), draft->memory, encoding, &draft->text, error));
    dialect form;
    slice text = buffer_text(&draft->text);
    int64_t header_line = option_integer_or(draft->options, draft->header_line, FIND_HEADER);
    TRY(error_context(error, dialect_find(text, header_line, draft->options, &form, error), "%s",
                      path_of(draft)));
    TRY(skip_titles(draft, form, error));
    draft->origin = (row_origin){.line = (uint32_t)draft->reader.line,
                                 .name = (uint32_t)draft->names.count,
                                 .has_semicolons = form.separator == ';'};
    TRY(buffer_append(&draft->names, (slice){path_of(draft), strlen(path_of(draft)) + 1}, error));
    if (draft->file == 0)
        draft->first_header = draft->origin;
    draft->lacks_header |= !form.has_header;
    size_t first_row = draft->rows.count;
    TRY(add_header(draft, form, error));
    if (!form.has_header)
        TRY(add_row(draft, error));
    if (form.has_units)
        TRY(skip_units(draft, error));
    TRY(add_rows(draft, error));
    for (size_t row = first_row; row < draft->rows.count; row++)
        draft->rows.items[row].marks = draft->origin.marks;
    return WID_OK;
}

static wid_status move_column(const sheet_draft *draft, draft_column *from, wid_table *table,
                              wid_error **error) {
    column *cells = table_add_text(table, from->name.items, NULL);
    TRY(table_check(table, error));
    string_set_free(&cells->dictionary);
    cells->dictionary = from->dictionary;
    from->dictionary = (string_set){0};
    for (size_t row = 0; row < from->codes.count; row++)
        cells->codes[row] = from->codes.items[row];
    memory_free(from->codes.items);
    from->codes.items = NULL;
    if (from->file_count == draft->file_count)
        return WID_OK;
    return notes_add(&table->notes, 0, error, "the column `%s` is in only %zu of the %zu files",
                     cells->name, from->file_count, draft->file_count);
}

/* A file's name may have any bytes, but a cell is UTF-8, so others are written as \xE9. */
static wid_status set_path(column *files, size_t row, slice path, buffer *text, wid_error **error) {
    text->count = 0;
    for (size_t valid; (valid = unicode_valid_size(path)) < path.size;) {
        TRY(buffer_format(text, error, "%.*s\\x%02x", (int)valid, path.bytes,
                          (unsigned)(uint8_t)path.bytes[valid]));
        path = slice_after(path, valid + 1);
    }
    TRY(buffer_append(text, path, error));
    return column_set_text(files, row, buffer_text(text), error);
}

static wid_status add_file_column(const sheet_draft *draft, wid_table *table, wid_error **error) {
    size_t other;
    bool is_taken = sheet_match_column(table, slice_of("file"), &other) > 0;
    column *files = table_add_text(table, is_taken ? "source_file" : "file", NULL);
    TRY(table_check(table, error));
    buffer text = {0};
    wid_status status = WID_OK;
    const row_origin *rows = draft->rows.items;
    for (size_t row = 0; row < table->rows && status == WID_OK; row++) {
        if (row > 0 && rows[row].name == rows[row - 1].name)
            files->codes[row] = files->codes[row - 1];
        else
            status =
                set_path(files, row, slice_of(draft->names.items + rows[row].name), &text, error);
    }
    memory_free(text.items);
    return status;
}

static wid_status fill_table(const void *data, wid_table *table, wid_error **error) {
    const sheet_draft *draft = data;
    TRY(notes_extend(&table->notes, &draft->notes, error));
    TRY(notes_count(&table->notes, draft->repeated_headers, error,
                    "rows that repeat the header were left out"));
    TRY(notes_count(&table->notes, draft->comments, error,
                    "comments between the rows were left out"));
    for (size_t i = 0; i < draft->columns.count; i++)
        if (draft->columns.items[i].is_named || draft->columns.items[i].codes.count > 0)
            TRY(move_column(draft, &draft->columns.items[i], table, error));
    if (draft->file_count > 1)
        TRY(add_file_column(draft, table, error));
    table_origin model = {.has_header = !draft->lacks_header,
                          .header_option = draft->header_line,
                          .is_header_stated = option_is_set(draft->options, draft->header_line),
                          .is_one_file = draft->file_count == 1,
                          .header = draft->first_header,
                          .names = {draft->names.items, draft->names.count}};
    TRY(origin_attach(table, &model, error));
    for (size_t row = 0; row < table->rows; row++)
        table->origin->rows[row] = draft->rows.items[row];
    return WID_OK;
}

static wid_status read_files(sheet_draft *draft, wid_table **table, wid_error **error) {
    for (; draft->file < draft->file_count; draft->file++) {
        for (size_t earlier = 0; earlier < draft->file; earlier++)
            if (strcmp(draft->paths[earlier], path_of(draft)) == 0)
                return FAIL(error, WID_ERROR_ARGUMENT, "%s is given twice", path_of(draft));
        if (draft->file_count > 1)
            TRY(options_progress(draft->options, "reading files", draft->file, draft->file_count,
                                 error));
        TRY(add_file(draft, error));
    }
    return table_build(draft->rows.count, fill_table, draft, table, error);
}

static wid_status read_and_free(sheet_draft draft, wid_table **table, wid_error **error) {
    *table = NULL;
    wid_status status = read_files(&draft, table, error);
    for (size_t i = 0; i < draft.columns.count; i++) {
        memory_free(draft.columns.items[i].name.items);
        memory_free(draft.columns.items[i].codes.items);
        string_set_free(&draft.columns.items[i].dictionary);
    }
    void *blocks[] = {draft.columns.items, draft.rows.items,        draft.names.items,
                      draft.text.items,    draft.scratch.items,     draft.key.items,
                      draft.targets.items, draft.reader.cells.items};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        memory_free(blocks[i]);
    string_set_free(&draft.keys);
    notes_free(&draft.notes);
    return status;
}

wid_status sheet_load_list(const char *path, const wid_options *options, wid_table **table,
                           wid_error **error) {
    sheet_draft draft = {.options = options,
                         .encoding = OPTION_MODEL_ENCODING,
                         .header_line = OPTION_WORDS_HEADER_LINE,
                         .paths = &path,
                         .file_count = 1};
    return read_and_free(draft, table, error);
}

static wid_status read_chosen(sheet_draft draft, wid_table **table, wid_error **error) {
    wid_table *all;
    *table = NULL;
    TRY(read_and_free(draft, &all, error));
    wid_status status =
        sheet_filter(all, (row_filter){OPTION_WHERE, false}, draft.options, table, error);
    wid_table_free(all);
    return status;
}

wid_status wid_sheet_load(const char *const *paths, int64_t count, const wid_options *options,
                          wid_table **table, wid_error **error) {
    REQUIRE(paths && count > 0 && table, error);
    for (int64_t i = 0; i < count; i++)
        REQUIRE(paths[i], error);
    sheet_draft draft = {.options = options,
                         .encoding = OPTION_ENCODING,
                         .header_line = OPTION_HEADER_LINE,
                         .paths = paths,
                         .file_count = (size_t)count};
    return read_chosen(draft, table, error);
}

wid_status wid_sheet_parse(const char *bytes, int64_t size, const wid_options *options,
                           wid_table **table, wid_error **error) {
    REQUIRE(bytes && size >= 0 && table, error);
    const char *name = "the table";
    slice memory = {bytes, (size_t)size};
    sheet_draft draft = {.options = options,
                         .encoding = OPTION_ENCODING,
                         .header_line = OPTION_HEADER_LINE,
                         .paths = &name,
                         .file_count = 1,
                         .memory = &memory};
    return read_chosen(draft, table, error);
}
