/* Tables that are written a row at a time, for results whose length is not known beforehand. */
#ifndef TABLE_ROWS_H
#define TABLE_ROWS_H

#include "table/table.h"

/* A column without a name is left out, though rows still have a value for it. */
typedef struct {
    const char *name;
    int32_t type;
} row_column;

#define TEXT_COLUMN(name)                                                                          \
    { name, WID_COLUMN_TEXT }
#define REAL_COLUMN(name)                                                                          \
    { name, WID_COLUMN_REAL }
#define INTEGER_COLUMN(name)                                                                       \
    { name, WID_COLUMN_INTEGER }
#define FLAG_COLUMN(name)                                                                          \
    { name, WID_COLUMN_FLAG }

/* NULL and NaN are missing. */
typedef struct {
    const char *text;
    double number;
} row_value;

#define WORDS(string) ((row_value){.text = (string)})
#define NUMBER(value) ((row_value){.number = (double)(value)})

typedef struct {
    const row_column *columns;
    size_t width;
    ARRAY(double) values; /* text as its number among `strings` */
    string_set strings;
    note_list notes;
} row_list;

wid_status rows_add(row_list *rows, const row_value *values, wid_error **error);

#define TRY_ROW(rows, error, ...) TRY(rows_add(rows, (const row_value[]){__VA_ARGS__}, error))

typedef wid_status (*row_producer)(const void *data, row_list *rows, wid_error **error);

/* Makes a table of the rows and notes that `produce` adds. */
wid_status rows_build(const row_column *columns, size_t width, row_producer produce,
                      const void *data, wid_table **table, wid_error **error);

#endif
