/* A table's public getters. */
#include "table/table.h"

#include <math.h>
#include <string.h>

static bool is_within(int64_t index, int64_t count) {
    return index >= 0 && index < count;
}

static const column *column_at(const wid_table *table, int64_t index) {
    return is_within(index, wid_table_column_count(table)) ? table->columns.items[index] : NULL;
}

/* The named column, if it has a value in `row`. */
static const column *column_holding(const wid_table *table, const char *name, int64_t row) {
    const column *cells = column_at(table, wid_table_find_column(table, name));
    bool holds = cells && is_within(row, (int64_t)table->rows) && column_has(cells, (size_t)row);
    return holds ? cells : NULL;
}

int64_t wid_table_row_count(const wid_table *table) {
    return table ? (int64_t)table->rows : -1;
}

int64_t wid_table_column_count(const wid_table *table) {
    return table ? (int64_t)table->columns.count : -1;
}

const char *wid_table_column_name(const wid_table *table, int64_t index) {
    const column *cells = column_at(table, index);
    return cells ? cells->name : NULL;
}

int32_t wid_table_column_type(const wid_table *table, int64_t index) {
    const column *cells = column_at(table, index);
    return cells ? cells->type : -1;
}

int64_t wid_table_find_column(const wid_table *table, const char *name) {
    for (int64_t index = 0; name && index < wid_table_column_count(table); index++)
        if (strcmp(table->columns.items[index]->name, name) == 0)
            return index;
    return -1;
}

const void *wid_table_values(const wid_table *table, int64_t index) {
    const column *cells = column_at(table, index);
    return cells ? cells->values : NULL;
}

const uint8_t *wid_table_validity(const wid_table *table, int64_t index) {
    const column *cells = column_at(table, index);
    return cells ? cells->valid : NULL;
}

int64_t wid_table_dictionary_size(const wid_table *table, int64_t index) {
    const column *cells = column_at(table, index);
    return cells ? (int64_t)cells->dictionary.count : -1;
}

const char *wid_table_dictionary_entry(const wid_table *table, int64_t index, int64_t code) {
    const column *cells = column_at(table, index);
    if (!cells || !is_within(code, cells->dictionary.count))
        return NULL;
    return string_set_get(&cells->dictionary, (uint32_t)code).bytes;
}

double wid_table_number(const wid_table *table, const char *name, int64_t row) {
    const column *cells = column_holding(table, name, row);
    if (!cells || cells->type == WID_COLUMN_TEXT)
        return NAN;
    if (cells->type == WID_COLUMN_REAL)
        return cells->reals[row];
    return cells->type == WID_COLUMN_FLAG ? cells->flags[row] : (double)cells->integers[row];
}

const char *wid_table_text(const wid_table *table, const char *name, int64_t row) {
    const column *cells = column_holding(table, name, row);
    if (!cells || cells->type != WID_COLUMN_TEXT)
        return NULL;
    return string_set_get(&cells->dictionary, (uint32_t)cells->codes[row]).bytes;
}

int64_t wid_table_note_count(const wid_table *table) {
    return table ? (int64_t)table->notes.count : -1;
}

const char *wid_table_note(const wid_table *table, int64_t index) {
    return is_within(index, wid_table_note_count(table)) ? table->notes.items[index].message : NULL;
}

int64_t wid_table_note_tally(const wid_table *table, int64_t index) {
    return is_within(index, wid_table_note_count(table)) ? table->notes.items[index].tally : -1;
}
