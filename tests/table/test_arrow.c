#include "support/heap.h"
#include "support/support.h"
#include "table/arrow_abi.h"

#include <errno.h>
#include <math.h>
#include <pthread.h>
#include <string.h>

enum { ROWS = 9, COLUMNS = 4 };

static wid_table *every_type(void) {
    wid_table *table;
    ASSERT_OK(wid_table_new(ROWS, &table, ERR));
    ASSERT_OK(wid_table_add_numbers(table, "n", WID_COLUMN_INTEGER, (int64_t[ROWS]){7}, NULL, ERR));
    ASSERT_OK(
        wid_table_add_numbers(table, "x", WID_COLUMN_REAL, (double[ROWS]){0.5, NAN}, NULL, ERR));
    ASSERT_OK(wid_table_add_numbers(table, "f", WID_COLUMN_FLAG,
                                    (uint8_t[ROWS]){1, 1, 0, 1, 0, 0, 0, 0, 1},
                                    (uint8_t[ROWS]){1, 0, 1, 1, 1, 1, 1, 0, 1}, ERR));
    ASSERT_OK(wid_table_add_text(table, "w", (const char *[ROWS]){"été", "", "cat", "été"}, ERR));
    return table;
}

static void assert_bits(const void *buffer, unsigned expected) {
    const uint8_t *bytes = buffer;
    ck_assert_uint_eq(bytes[0] | bytes[1] << 8, expected);
}

TEST(the_schema_has_each_columns_name_and_type) {
    wid_table *table = every_type();
    struct ArrowSchema schema;
    struct ArrowArray array;
    ASSERT_OK(wid_table_export_arrow(table, &schema, &array, ERR));
    wid_table_free(table);
    array.release(&array);
    ck_assert_str_eq(schema.format, "+s");
    ck_assert_int_eq(schema.n_children, COLUMNS);
    for (int i = 0; i < COLUMNS; i++) {
        const struct ArrowSchema *child = schema.children[i];
        ck_assert_str_eq(child->name, ((char[]){"nxfw"[i], '\0'}));
        ck_assert_str_eq(child->format, ((char[]){"lgbi"[i], '\0'}));
        ck_assert(child->flags == ARROW_FLAG_NULLABLE && (child->dictionary != NULL) == (i == 3));
    }
    ck_assert_str_eq(schema.children[3]->dictionary->format, "U");
    schema.release(&schema);
    ck_assert(!schema.release && !array.release);
}
END_TEST

TEST(values_are_shared_and_the_rest_is_converted) {
    wid_table *table = every_type();
    struct ArrowSchema schema;
    struct ArrowArray array;
    ASSERT_OK(wid_table_export_arrow(table, &schema, &array, ERR));
    ck_assert(array.length == ROWS && array.n_children == COLUMNS && array.n_buffers == 1);
    for (int i = 0; i < COLUMNS; i++) {
        ck_assert((array.children[i]->buffers[1] == wid_table_values(table, i)) == (i != 2));
        ck_assert_int_eq(array.children[i]->null_count, ((int[]){0, 1, 2, 5})[i]);
    }
    ck_assert_ptr_null(array.children[0]->buffers[0]);
    assert_bits(array.children[1]->buffers[0], 0x1FD);
    assert_bits(array.children[2]->buffers[0], 0x17D);
    assert_bits(array.children[2]->buffers[1], 0x109);
    const struct ArrowArray *strings = array.children[3]->dictionary;
    ck_assert(strings->length == 3 && strings->n_buffers == 3);
    ck_assert_mem_eq(strings->buffers[1], ((int64_t[]){0, 5, 5, 8}), 4 * sizeof(int64_t));
    ck_assert_mem_eq(strings->buffers[2], "étécat", 8);
    schema.release(&schema);
    array.release(&array);
    wid_table_free(table);
}
END_TEST

static void *release_elsewhere(void *subject) {
    struct ArrowArray *array = subject;
    array->release(array);
    return NULL;
}

TEST(moved_columns_outlive_their_batch_and_table_and_go_on_any_thread) {
    wid_table *table = every_type();
    struct ArrowSchema schema;
    struct ArrowArray array, moved[COLUMNS];
    pthread_t threads[COLUMNS];
    ASSERT_OK(wid_table_export_arrow(table, &schema, &array, ERR));
    for (int i = 0; i < COLUMNS; i++) {
        moved[i] = *array.children[i];
        array.children[i]->release = NULL;
    }
    schema.release(&schema);
    array.release(&array);
    long live = test_heap_live();
    wid_table_free(table);
    ck_assert_int_eq(test_heap_live(), live);
    ck_assert_int_eq(*(const int64_t *)moved[0].buffers[1], 7);
    for (int i = 0; i < COLUMNS; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, release_elsewhere, &moved[i]), 0);
    for (int i = 0; i < COLUMNS; i++)
        ck_assert_int_eq(pthread_join(threads[i], NULL), 0);
}
END_TEST

TEST(a_stream_gives_one_batch_of_the_columns_that_it_began_with) {
    wid_table *table = every_type();
    struct ArrowArrayStream stream;
    struct ArrowSchema schema;
    struct ArrowArray batch, end;
    ASSERT_OK(wid_table_export_arrow_stream(table, &stream, ERR));
    ASSERT_OK(wid_table_add_text(table, "later", (const char *[ROWS]){"\xE9"}, ERR));
    wid_table_free(table);
    ck_assert_int_eq(stream.get_schema(&stream, &schema), 0);
    ck_assert_int_eq(stream.get_next(&stream, &batch), 0);
    ck_assert_int_eq(stream.get_next(&stream, &end), 0);
    stream.release(&stream);
    ck_assert(schema.n_children == COLUMNS && batch.n_children == COLUMNS);
    ck_assert(!end.release && !stream.release);
    ck_assert_double_eq(*(const double *)batch.children[1]->buffers[1], 0.5);
    schema.release(&schema);
    batch.release(&batch);
}
END_TEST

static wid_status export_batch(void *table, wid_options *options, wid_error **error) {
    (void)options;
    struct ArrowSchema schema;
    struct ArrowArray array;
    wid_status status = wid_table_export_arrow(table, &schema, &array, error);
    ck_assert(!schema.release == (status != WID_OK) && !array.release == (status != WID_OK));
    if (schema.release && array.release) {
        schema.release(&schema);
        array.release(&array);
    }
    return status;
}

/* Only one allocation fails, so a callback that ran out of memory succeeds the next time. */
static wid_status export_stream(void *table, wid_options *options, wid_error **error) {
    (void)options;
    struct ArrowArrayStream stream;
    struct ArrowSchema schema;
    struct ArrowArray batch;
    wid_status status = wid_table_export_arrow_stream(table, &stream, error);
    if (status != WID_OK)
        return status;
    while (stream.get_schema(&stream, &schema) == ENOMEM)
        ck_assert_str_eq(stream.get_last_error(&stream), "out of memory");
    while (stream.get_next(&stream, &batch) == ENOMEM)
        ck_assert(!batch.release);
    ck_assert(schema.release && batch.release && batch.length == ROWS);
    schema.release(&schema);
    batch.release(&batch);
    stream.release(&stream);
    return WID_OK;
}

TEST(exports_survive_failed_allocations) {
    wid_table *table = every_type();
    assert_survives_faults(export_batch, table, NULL);
    assert_survives_faults(export_stream, table, NULL);
    wid_table_free(table);
}
END_TEST

REPEATED_TEST(names_and_text_that_are_not_utf8_are_not_exported, 2) {
    wid_table *table = every_type();
    ASSERT_OK(wid_table_add_text(table, _i ? "caf\xE9" : "v",
                                 (const char *[ROWS]){"a", _i ? "b" : "caf\xE9"}, ERR));
    ASSERT_FAILS(export_batch(table, NULL, ERR), WID_ERROR_INPUT, "column 5: the byte 0xE9");
    ASSERT_FAILS(export_stream(table, NULL, ERR), WID_ERROR_INPUT, "column 5: the byte 0xE9");
    wid_table_free(table);
}
END_TEST
