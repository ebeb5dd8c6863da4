/* Exporting tables to Arrow. A consumer may move a child out of its parent and release the two
 * apart, so each struct owns its memory, and an array that shares values retains the table.
 *
 * The functions that fill a struct return false if memory ran out. They give it its `release`
 * first, so releasing the outermost struct frees whatever had been made. */
#include "wordident/arrow.h"

#include "base/decode.h"
#include "table/arrow_abi.h"
#include "table/table.h"

#include <errno.h>
#include <string.h>

enum { VALIDITY, VALUES, STRINGS, MOST_BUFFERS }; /* for strings, the values are their offsets */

/* The columns to export, which a stream must not see change. */
typedef struct {
    const wid_table *table;
    column *const *columns;
    size_t count;
} column_list;

/* `nested` holds a struct's children, or else its dictionary. */
typedef struct {
    char *name;
    struct ArrowSchema **children;
    size_t count;
    struct ArrowSchema nested[];
} schema_memory;

typedef struct {
    wid_table *table;
    const void *buffers[MOST_BUFFERS];
    void *converted[MOST_BUFFERS]; /* the buffers that are not the table's */
    struct ArrowArray **children;
    size_t count;
    struct ArrowArray nested[];
} array_memory;

typedef struct {
    column_list chosen;
    bool is_finished;
    column *columns[];
} stream_memory;

static void release_schema(struct ArrowSchema *schema) {
    schema_memory *own = schema->private_data;
    for (size_t i = 0; i < own->count; i++)
        if (own->nested[i].release)
            own->nested[i].release(&own->nested[i]);
    memory_free(own->name);
    memory_free((void *)own->children);
    memory_free(own);
    schema->release = NULL;
}

static schema_memory *begin_schema(const char *format, const char *name, size_t nested,
                                   struct ArrowSchema *schema) {
    schema_memory *own = memory_zeroed(1, sizeof *own + nested * sizeof *own->nested);
    if (!own)
        return NULL;
    own->count = nested;
    own->name = memory_copy(name, strlen(name) + 1, 1);
    *schema = (struct ArrowSchema){
        .format = format, .name = own->name, .release = release_schema, .private_data = own};
    return own->name ? own : NULL;
}

static bool describe_column(const column *cells, struct ArrowSchema *schema) {
    static const char *const formats[] = {[WID_COLUMN_INTEGER] = "l",
                                          [WID_COLUMN_REAL] = "g",
                                          [WID_COLUMN_FLAG] = "b",
                                          [WID_COLUMN_TEXT] = "i"};
    bool is_text = cells->type == WID_COLUMN_TEXT;
    schema_memory *own = begin_schema(formats[cells->type], cells->name, is_text, schema);
    if (!own)
        return false;
    schema->flags = ARROW_FLAG_NULLABLE;
    schema->dictionary = is_text ? own->nested : NULL;
    return !is_text || begin_schema("U", "", 0, schema->dictionary);
}

static bool describe_batch(column_list chosen, struct ArrowSchema *schema) {
    schema_memory *own = begin_schema("+s", "", chosen.count, schema);
    if (!own)
        return false;
    schema->n_children = (int64_t)chosen.count;
    schema->children = own->children = NEW(struct ArrowSchema *, chosen.count);
    bool is_made = own->children != NULL;
    for (size_t i = 0; is_made && i < chosen.count; i++) {
        own->children[i] = &own->nested[i];
        is_made = describe_column(chosen.columns[i], &own->nested[i]);
    }
    return is_made;
}

static void release_array(struct ArrowArray *array) {
    array_memory *own = array->private_data;
    for (size_t i = 0; i < own->count; i++)
        if (own->nested[i].release)
            own->nested[i].release(&own->nested[i]);
    for (size_t i = 0; i < MOST_BUFFERS; i++)
        memory_free(own->converted[i]);
    wid_table_free(own->table);
    memory_free((void *)own->children);
    memory_free(own);
    array->release = NULL;
}

static array_memory *begin_array(size_t length, int buffers, size_t nested,
                                 struct ArrowArray *array) {
    array_memory *own = memory_zeroed(1, sizeof *own + nested * sizeof *own->nested);
    if (!own)
        return NULL;
    own->count = nested;
    *array = (struct ArrowArray){.length = (int64_t)length,
                                 .n_buffers = buffers,
                                 .buffers = own->buffers,
                                 .release = release_array,
                                 .private_data = own};
    return own;
}

static void *add_buffer(array_memory *own, int which, size_t count, size_t size) {
    own->buffers[which] = own->converted[which] = memory_zeroed(count, size);
    return own->converted[which];
}

/* We have a byte of 0 or 1 for each row, and Arrow has a bit, starting from the lowest. */
static bool add_bits(array_memory *own, int which, const uint8_t *bytes, size_t rows) {
    uint8_t *bits = add_buffer(own, which, (rows + 7) / 8, 1);
    for (size_t row = 0; bits && row < rows; row++)
        bits[row / 8] |= (uint8_t)(bytes[row] << row % 8);
    return bits != NULL;
}

/* Our strings end in NULs, and Arrow's lie end to end. */
static bool convert_dictionary(const string_set *strings, struct ArrowArray *array) {
    array_memory *own = begin_array(strings->count, STRINGS + 1, 0, array);
    int64_t *offsets = own ? add_buffer(own, VALUES, strings->count + 1UL, sizeof *offsets) : NULL;
    char *bytes = offsets ? add_buffer(own, STRINGS, strings->bytes.count, 1) : NULL;
    for (uint32_t code = 0; bytes && code < strings->count; code++) {
        slice string = string_set_get(strings, code);
        memcpy(bytes + offsets[code], string.bytes, string.size);
        offsets[code + 1] = offsets[code] + (int64_t)string.size;
    }
    return bytes != NULL;
}

static bool convert_column(const wid_table *table, const column *cells, struct ArrowArray *array) {
    bool is_text = cells->type == WID_COLUMN_TEXT;
    array_memory *own = begin_array(table->rows, VALUES + 1, is_text, array);
    if (!own || (cells->valid && !add_bits(own, VALIDITY, cells->valid, table->rows)))
        return false;
    for (size_t row = 0; cells->valid && row < table->rows; row++)
        array->null_count += !cells->valid[row];
    if (cells->type == WID_COLUMN_FLAG)
        return add_bits(own, VALUES, cells->flags, table->rows);
    own->table = retain(table);
    own->buffers[VALUES] = cells->values;
    array->dictionary = is_text ? own->nested : NULL;
    return !is_text || convert_dictionary(&cells->dictionary, array->dictionary);
}

static bool convert_batch(column_list chosen, struct ArrowArray *array) {
    array_memory *own = begin_array(chosen.table->rows, VALIDITY + 1, chosen.count, array);
    if (!own)
        return false;
    array->n_children = (int64_t)chosen.count;
    array->children = own->children = NEW(struct ArrowArray *, chosen.count);
    bool is_made = own->children != NULL;
    for (size_t i = 0; is_made && i < chosen.count; i++) {
        own->children[i] = &own->nested[i];
        is_made = convert_column(chosen.table, chosen.columns[i], &own->nested[i]);
    }
    return is_made;
}

/* These two leave their output released if they fail. */
static bool export_schema(column_list chosen, struct ArrowSchema *schema) {
    schema->release = NULL;
    if (!describe_batch(chosen, schema) && schema->release)
        release_schema(schema);
    return schema->release != NULL;
}

static bool export_array(column_list chosen, struct ArrowArray *array) {
    array->release = NULL;
    if (!convert_batch(chosen, array) && array->release)
        release_array(array);
    return array->release != NULL;
}

/* Consumers trust Arrow's text to be UTF-8, and a caller may have added any bytes. */
static wid_status check_text(const wid_table *table, wid_error **error) {
    for (size_t i = 0; i < table->columns.count; i++) {
        const column *cells = table->columns.items[i];
        wid_status status = decode_check(slice_of(cells->name), error);
        for (uint32_t code = 0; status == WID_OK && code < cells->dictionary.count; code++)
            status = decode_check(string_set_get(&cells->dictionary, code), error);
        TRY(error_context(error, status, "column %zu", i + 1));
    }
    return WID_OK;
}

wid_status wid_table_export_arrow(const wid_table *table, struct ArrowSchema *schema,
                                  struct ArrowArray *array, wid_error **error) {
    REQUIRE(table && schema && array, error);
    schema->release = NULL;
    array->release = NULL;
    TRY(check_text(table, error));
    column_list all = {table, table->columns.items, table->columns.count};
    TRY_ALLOC(export_schema(all, schema), error);
    if (export_array(all, array))
        return WID_OK;
    release_schema(schema);
    return OUT_OF_MEMORY(error);
}

static int get_schema(struct ArrowArrayStream *stream, struct ArrowSchema *schema) {
    const stream_memory *own = stream->private_data;
    return export_schema(own->chosen, schema) ? 0 : ENOMEM;
}

/* A released array marks the end of the stream. */
static int get_next(struct ArrowArrayStream *stream, struct ArrowArray *array) {
    stream_memory *own = stream->private_data;
    *array = (struct ArrowArray){0};
    own->is_finished = own->is_finished || export_array(own->chosen, array);
    return own->is_finished ? 0 : ENOMEM;
}

static const char *get_last_error(struct ArrowArrayStream *stream) {
    (void)stream;
    return "out of memory";
}

static void release_stream(struct ArrowArrayStream *stream) {
    stream_memory *own = stream->private_data;
    wid_table_free((wid_table *)own->chosen.table);
    memory_free(own);
    stream->release = NULL;
}

wid_status wid_table_export_arrow_stream(const wid_table *table, struct ArrowArrayStream *stream,
                                         wid_error **error) {
    REQUIRE(table && stream, error);
    stream->release = NULL;
    TRY(check_text(table, error));
    size_t count = table->columns.count;
    stream_memory *own = memory_zeroed(1, sizeof *own + count * sizeof(column *));
    TRY_ALLOC(own, error);
    for (size_t i = 0; i < count; i++)
        own->columns[i] = table->columns.items[i];
    own->chosen = (column_list){retain(table), own->columns, count};
    *stream = (struct ArrowArrayStream){get_schema, get_next, get_last_error, release_stream, own};
    return WID_OK;
}
