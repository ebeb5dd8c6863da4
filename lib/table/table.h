/* Building tables. A table is built by one thread and never changes once it is handed out. */
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include "base/string_set.h"
#include "wordident/table.h"

/* What a user should be told about a result. All zeros is none. */
typedef struct {
    char *message;
    int64_t tally;
} note;
typedef ARRAY(note) note_list;

wid_status notes_add(note_list *notes, size_t tally, wid_error **error, const char *format, ...)
    PRINTF_LIKE(4);

/* Unless `count` is 0, adds a note that ends with a colon and that count. */
wid_status notes_count(note_list *notes, size_t count, wid_error **error, const char *format, ...)
    PRINTF_LIKE(4);

wid_status notes_extend(note_list *notes, const note_list *more, wid_error **error);
void notes_free(note_list *notes);

typedef struct {
    char *name;
    int32_t type;
    union {
        void *values;
        int64_t *integers;
        double *reals;
        uint8_t *flags;
        int32_t *codes;
    };
    uint8_t *valid; /* NULL if nothing is missing */
    string_set dictionary;
} column;

/* For a finished table: whether the cell has a value, and that of an integer or flag cell. */
static inline bool column_has(const column *cells, size_t row) {
    return !cells->valid || cells->valid[row];
}

static inline int64_t column_integer(const column *cells, size_t row) {
    return cells->type == WID_COLUMN_FLAG ? cells->flags[row] : cells->integers[row];
}

/* Where the rows of a table that was read from files came from; see table/sheet.h. */
typedef struct table_origin table_origin;

/* What a job has taken the columns for; see table/roles.h. */
typedef struct table_roles table_roles;

struct wid_table {
    references owners;
    size_t rows;
    ARRAY(column *) columns;
    note_list notes;
    bool out_of_memory;
    table_origin *origin; /* NULL, or a single block that is freed with the table */
    table_roles *roles;   /* NULL, unless this is one job's view of another table */
};

/* The value that table_build takes as missing in an integer or a flag column. NaN and the code -1
 * are missing too. */
#define MISSING_INTEGER INT64_MIN
#define MISSING_FLAG UINT8_MAX

/* These add a column of zeros and return it, or NULL if memory ran out. A table remembers such a
 * failure, so a run of additions needs only one table_check before the columns are filled. */
int64_t *table_add_integers(wid_table *table, const char *name);
double *table_add_reals(wid_table *table, const char *name);
uint8_t *table_add_flags(wid_table *table, const char *name);

/* A text column of missing cells. It starts with a copy of `dictionary`, unless that is NULL; fill
 * it with codes into that, or with column_set_text. */
column *table_add_text(wid_table *table, const char *name, const string_set *dictionary);

/* A column with the given rows of `source`; SIZE_MAX gives a missing cell. */
column *table_add_gathered(wid_table *table, const char *name, const column *source,
                           const size_t *rows);

wid_status table_check(const wid_table *table, wid_error **error);

wid_status column_set_text(column *text, size_t row, slice value, wid_error **error);

typedef wid_status (*table_filler)(const void *data, wid_table *table, wid_error **error);

/* Makes a table of `rows` rows, has `fill` add its columns, and turns the missing values into
 * validity masks. `fill` may lower `table->rows`. On failure nothing is left. */
wid_status table_build(size_t rows, table_filler fill, const void *data, wid_table **table,
                       wid_error **error);

/* Gives the place of `name` among the tables that base/calls.def lists for the public `function`,
 * or fails and lists them. */
wid_status table_choose(const char *function, const char *name, int *choice, wid_error **error);

#endif
