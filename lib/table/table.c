/* Making tables, inside the library and from callers' arrays. */
#include "table/table.h"

#include "base/c_locale.h"
#include "base/calls.h"
#include "table/roles.h"

#include <math.h>
#include <string.h>

static size_t cell_size(int32_t type) {
    if (type == WID_COLUMN_FLAG)
        return sizeof(uint8_t);
    return type == WID_COLUMN_TEXT ? sizeof(int32_t) : sizeof(int64_t);
}

static void column_free(column *cells) {
    if (!cells)
        return;
    memory_free(cells->name);
    memory_free(cells->values);
    memory_free(cells->valid);
    string_set_free(&cells->dictionary);
    memory_free(cells);
}

/* NULL if memory ran out. */
static column *append_column(wid_table *table, const char *name, int32_t type,
                             const string_set *dictionary) {
    column *cells = NEW(column, 1);
    if (!cells)
        return NULL;
    cells->type = type;
    cells->name = memory_copy(name, strlen(name) + 1, 1);
    cells->values = memory_zeroed(table->rows, cell_size(type));
    if (!cells->name || !cells->values ||
        (dictionary && string_set_copy(dictionary, &cells->dictionary, NULL) != WID_OK) ||
        ARRAY_RESERVE(table->columns, table->columns.count + 1, NULL) != WID_OK) {
        column_free(cells);
        return NULL;
    }
    if (type == WID_COLUMN_TEXT)
        memset(cells->codes, -1, table->rows * sizeof(int32_t));
    table->columns.items[table->columns.count++] = cells;
    return cells;
}

static column *add_column(wid_table *table, const char *name, int32_t type,
                          const string_set *dictionary) {
    column *cells = append_column(table, name, type, dictionary);
    table->out_of_memory |= !cells;
    return cells;
}

static void *add_values(wid_table *table, const char *name, int32_t type) {
    column *cells = add_column(table, name, type, NULL);
    return cells ? cells->values : NULL;
}

int64_t *table_add_integers(wid_table *table, const char *name) {
    return add_values(table, name, WID_COLUMN_INTEGER);
}

double *table_add_reals(wid_table *table, const char *name) {
    return add_values(table, name, WID_COLUMN_REAL);
}

uint8_t *table_add_flags(wid_table *table, const char *name) {
    return add_values(table, name, WID_COLUMN_FLAG);
}

column *table_add_text(wid_table *table, const char *name, const string_set *dictionary) {
    return add_column(table, name, WID_COLUMN_TEXT, dictionary);
}

static void set_missing(column *cells, size_t row) {
    if (cells->type == WID_COLUMN_INTEGER)
        cells->integers[row] = MISSING_INTEGER;
    else if (cells->type == WID_COLUMN_REAL)
        cells->reals[row] = NAN;
    else if (cells->type == WID_COLUMN_FLAG)
        cells->flags[row] = MISSING_FLAG;
    else
        cells->codes[row] = -1;
}

static inline bool holds_missing(const column *cells, size_t row) {
    if (cells->type == WID_COLUMN_INTEGER)
        return cells->integers[row] == MISSING_INTEGER;
    if (cells->type == WID_COLUMN_REAL)
        return isnan(cells->reals[row]);
    if (cells->type == WID_COLUMN_FLAG)
        return cells->flags[row] == MISSING_FLAG;
    return cells->codes[row] < 0;
}

column *table_add_gathered(wid_table *table, const char *name, const column *source,
                           const size_t *rows) {
    column *cells = add_column(table, name, source->type, &source->dictionary);
    for (size_t row = 0; cells && row < table->rows; row++) {
        if (rows[row] == SIZE_MAX || !column_has(source, rows[row]))
            set_missing(cells, row);
        else if (source->type == WID_COLUMN_TEXT)
            cells->codes[row] = source->codes[rows[row]];
        else if (source->type == WID_COLUMN_FLAG)
            cells->flags[row] = source->flags[rows[row]];
        else
            memcpy(&cells->integers[row], &source->integers[rows[row]], sizeof(int64_t));
    }
    return cells;
}

wid_status table_check(const wid_table *table, wid_error **error) {
    return table->out_of_memory ? OUT_OF_MEMORY(error) : WID_OK;
}

wid_status column_set_text(column *text, size_t row, slice value, wid_error **error) {
    uint32_t code = 0;
    TRY(string_set_add(&text->dictionary, value, &code, error));
    text->codes[row] = (int32_t)code;
    return WID_OK;
}

/* With no early exit, so that it is done in vectors. */
static bool has_missing(const column *cells, size_t rows) {
    unsigned any = 0;
    for (size_t row = 0; row < rows; row++)
        any |= holds_missing(cells, row);
    return any;
}

/* Missing integers and flags become 0 under their mask. */
static wid_status mask_missing(column *cells, size_t rows, wid_error **error) {
    if (!has_missing(cells, rows))
        return WID_OK;
    for (size_t row = 0; row < rows; row++) {
        if (!holds_missing(cells, row))
            continue;
        if (!cells->valid) {
            cells->valid = NEW_RAW(uint8_t, rows);
            TRY_ALLOC(cells->valid, error);
            memset(cells->valid, 1, rows);
        }
        cells->valid[row] = 0;
        if (cells->type == WID_COLUMN_INTEGER)
            cells->integers[row] = 0;
        else if (cells->type == WID_COLUMN_FLAG)
            cells->flags[row] = 0;
    }
    return WID_OK;
}

static wid_status fill_and_mask(table_filler fill, const void *data, wid_table *table,
                                wid_error **error) {
    TRY(fill(data, table, error));
    TRY(table_check(table, error));
    for (size_t i = 0; i < table->columns.count; i++)
        TRY(mask_missing(table->columns.items[i], table->rows, error));
    return WID_OK;
}

wid_status table_build(size_t rows, table_filler fill, const void *data, wid_table **table,
                       wid_error **error) {
    wid_table *built = NULL;
    *table = NULL;
    TRY(wid_table_new((int64_t)rows, &built, error));
    wid_status status = fill_and_mask(fill, data, built, error);
    if (status == WID_OK)
        *table = built;
    else
        wid_table_free(built);
    return status;
}

wid_status table_choose(const char *function, const char *name, int *choice, wid_error **error) {
    const record_line *call = call_named(slice_of(function)), *table = NULL;
    for (*choice = 0; call && (table = call_table(call, (size_t)*choice)); ++*choice)
        if (name && strcmp(name, table->name) == 0)
            return WID_OK;
    char names[512] = "";
    for (size_t i = 0; call && (table = call_table(call, i)); i++)
        c_format(names + strlen(names), sizeof names - strlen(names), " %s", table->name);
    return FAIL(error, WID_ERROR_ARGUMENT, "there is no table \"%s\"; the tables are:%s",
                name ? name : "(NULL)", names);
}

wid_status wid_table_new(int64_t rows, wid_table **table, wid_error **error) {
    REQUIRE(table != NULL && rows >= 0, error);
    *table = NEW(wid_table, 1);
    TRY_ALLOC(*table, error);
    (*table)->rows = (size_t)rows;
    return WID_OK;
}

void wid_table_free(wid_table *table) {
    if (!release(table))
        return;
    if (table->roles) {
        wid_table_free(table->roles->base);
        memory_free(table->roles->list.items);
        memory_free(table->roles);
    } else {
        for (size_t i = 0; i < table->columns.count; i++)
            column_free(table->columns.items[i]);
        notes_free(&table->notes);
        memory_free(table->origin);
    }
    memory_free((void *)table->columns.items);
    memory_free(table);
}

static wid_status begin_callers_column(wid_table *table, const char *name, int32_t type,
                                       column **cells, wid_error **error) {
    if (wid_table_find_column(table, name) >= 0)
        return FAIL(error, WID_ERROR_ARGUMENT, "the table already has a column `%s`", name);
    *cells = append_column(table, name, type, NULL);
    TRY_ALLOC(*cells, error);
    return WID_OK;
}

/* Takes the last column away again after a failure. */
static wid_status end_callers_column(wid_table *table, wid_status status, wid_error **error) {
    if (status == WID_OK)
        status = mask_missing(table->columns.items[table->columns.count - 1], table->rows, error);
    if (status != WID_OK)
        column_free(table->columns.items[--table->columns.count]);
    return status;
}

wid_status wid_table_add_numbers(wid_table *table, const char *name, int32_t type,
                                 const void *values, const uint8_t *valid, wid_error **error) {
    REQUIRE(table != NULL && name != NULL && (values != NULL || table->rows == 0), error);
    REQUIRE(type == WID_COLUMN_INTEGER || type == WID_COLUMN_REAL || type == WID_COLUMN_FLAG,
            error);
    column *cells = NULL;
    TRY(begin_callers_column(table, name, type, &cells, error));
    if (values)
        memcpy(cells->values, values, table->rows * cell_size(type));
    for (size_t row = 0; row < table->rows; row++) {
        if (valid && !valid[row])
            set_missing(cells, row);
        else if (type == WID_COLUMN_FLAG)
            cells->flags[row] = cells->flags[row] != 0;
    }
    return end_callers_column(table, WID_OK, error);
}

wid_status wid_table_add_text(wid_table *table, const char *name, const char *const *values,
                              wid_error **error) {
    REQUIRE(table != NULL && name != NULL && (values != NULL || table->rows == 0), error);
    column *cells = NULL;
    TRY(begin_callers_column(table, name, WID_COLUMN_TEXT, &cells, error));
    wid_status status = WID_OK;
    for (size_t row = 0; status == WID_OK && values && row < table->rows; row++)
        if (values[row])
            status = column_set_text(cells, row, slice_of(values[row]), error);
    return end_callers_column(table, status, error);
}
