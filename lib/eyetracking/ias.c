/* Data Viewer's interest-area sets. A line of an .ias file is
 *
 *     [times] RECTANGLE id left top right bottom [label]
 */
#include "base/decode.h"
#include "base/number.h"
#include "base/unicode.h"
#include "table/rows.h"
#include "wordident/calls.h"
#include "wordident/people.h"
#include "wordident/sheet.h"

#include <string.h>

typedef struct {
    const char *const *paths;
    size_t count;
    const wid_options *options;
    buffer *content, *label, *name;
} ias_reader;

static bool is_ias(const char *path) {
    size_t size = strlen(path);
    size -= size > 3 && strcmp(path + size - 3, ".gz") == 0 ? 3 : 0;
    return size >= 4 && unicode_equal_ignoring_case((slice){path + size - 4, 4}, slice_of(".ias"));
}

static slice take_item(slice *line) {
    *line = unicode_trim(*line);
    slice item = {line->bytes, 0};
    while (item.size < line->size && !strchr(" \t", line->bytes[item.size]))
        item.size++;
    *line = slice_after(*line, item.size);
    return item;
}

static wid_status add_line(const ias_reader *job, slice line, row_list *rows, wid_error **error) {
    slice shape = take_item(&line);
    if (shape.size == 0 || *shape.bytes == '#')
        return WID_OK;
    double numbers[5];
    while (number_parse_real(shape, numbers))
        shape = take_item(&line);
    bool is_box = unicode_equal_ignoring_case(shape, slice_of("RECTANGLE"));
    for (size_t i = 0; is_box && i < COUNT_OF(numbers); i++)
        is_box = number_parse_real(take_item(&line), &numbers[i]);
    if (!is_box)
        return FAIL(
            error, WID_ERROR_INPUT,
            "an interest area must be RECTANGLE, its ID, left, top, right, bottom and label");
    job->label->count = 0;
    TRY(buffer_append(job->label, unicode_trim(line), error));
    TRY_ROW(rows, error, WORDS(job->name->items), NUMBER(numbers[0]), NUMBER(numbers[1]),
            NUMBER(numbers[2]), NUMBER(numbers[3]), NUMBER(numbers[4]), WORDS(job->label->items));
    return WID_OK;
}

static wid_status add_file(const ias_reader *job, const char *path, row_list *rows,
                           wid_error **error) {
    if (!is_ias(path))
        return FAIL(error, WID_ERROR_ARGUMENT, "%s is no .ias file, as the other boxes are", path);
    job->content->count = job->name->count = 0;
    TRY(decode_clean(path, NULL, DATA_ENCODING(job->options), job->content, error));
    slice name = slice_of(path);
    for (const char *at = path; *at; at++)
        name = strchr("/\\", *at) ? slice_of(at + 1) : name;
    TRY(error_context(error, decode_check(name, error), "the name of an .ias file"));
    TRY(buffer_append(job->name, name, error));
    slice rest = buffer_text(job->content);
    for (size_t line = 1; rest.size > 0; line++)
        TRY(error_context(error, add_line(job, slice_take_line(&rest), rows, error), "%s:%zu", path,
                          line));
    return WID_OK;
}

static wid_status add_files(const void *data, row_list *rows, wid_error **error) {
    const ias_reader *job = data;
    for (size_t i = 0; i < job->count; i++)
        TRY(add_file(job, job->paths[i], rows, error));
    return WID_OK;
}

/* A job's `where` is about its fixations. */
static wid_status load_tables(const char *const *paths, int64_t count, const wid_options *options,
                              wid_table **table, wid_error **error) {
    wid_options *own = NULL;
    TRY(wid_options_select(options, "wid_boxes_load", &own, error));
    wid_status status = wid_sheet_load(paths, count, own, table, error);
    wid_options_free(own);
    return status;
}

wid_status wid_boxes_load(const char *const *paths, int64_t count, const wid_options *options,
                          wid_table **table, wid_error **error) {
    REQUIRE(paths && count > 0 && table, error);
    for (int64_t i = 0; i < count; i++)
        REQUIRE(paths[i], error);
    if (!is_ias(paths[0]))
        return load_tables(paths, count, options, table, error);
    static const row_column COLUMNS[] = {TEXT_COLUMN("file"),     REAL_COLUMN("IA_ID"),
                                         REAL_COLUMN("IA_LEFT"),  REAL_COLUMN("IA_TOP"),
                                         REAL_COLUMN("IA_RIGHT"), REAL_COLUMN("IA_BOTTOM"),
                                         TEXT_COLUMN("IA_LABEL")};
    buffer content = {0}, label = {0}, name = {0};
    ias_reader job = {paths, (size_t)count, options, &content, &label, &name};
    wid_status status = rows_build(COLUMNS, COUNT_OF(COLUMNS), add_files, &job, table, error);
    memory_free(content.items);
    memory_free(label.items);
    memory_free(name.items);
    return status;
}
