/* Giving a meaning to the columns of a user's table, whether it came from files or from arrays.
 * Messages name the file and line (or the row), the column and the value. */
#ifndef TEXT_FIELD_H
#define TEXT_FIELD_H

#include "base/options.h"
#include "base/table.h"

typedef struct {
    const char *names; /* the usual headers, space-separated; the first is ours */
    option_id option;  /* the STRING option that names the column instead */
    bool optional;
} field_spec;

typedef struct {
    const wid_table *table;
    const column *cells; /* NULL if an optional column is absent */
} field;

/* Applies the `where` option: gives a new reference to the table, or a table of the chosen rows
 * with a note that counts the rest. Every call that takes a user's table starts with this. */
wid_status sheet_select(const wid_table *table, const wid_options *options, wid_table **chosen,
                        wid_error **error);

/* Headers match whatever their case and the spaces round them. Several matches are an error. */
wid_status field_find(const wid_table *table, field_spec spec, const wid_options *options,
                      field *found, wid_error **error);

bool field_is_blank(field source, size_t row);

/* A blank cell is an error for these. Flags may be 1/0, True/False or yes/no. */
wid_status field_real(field source, size_t row, double *value, wid_error **error);
wid_status field_integer(field source, size_t row, int64_t *value, wid_error **error);
wid_status field_flag(field source, size_t row, bool *value, wid_error **error);

/* The cell as trimmed NFC text, empty if it is blank. A number is written into `scratch`. */
slice field_text(field source, size_t row, char scratch[32]);

/* Sets an error about a cell: `FILE:LINE: column NAME has "VALUE": ` and then the format. */
void field_complain(field source, size_t row, wid_error **error, const char *format, ...)
    PRINTF_LIKE(4);
#define FIELD_FAIL(source, row, error, ...)                                                        \
    (field_complain(source, row, error, __VA_ARGS__), WID_ERROR_INPUT)

#endif
