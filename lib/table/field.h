/* Giving a meaning to the columns of a user's table, whether it came from files or from arrays.
 * Messages name the file and line (or the row), the column and the value. */
#ifndef TABLE_FIELD_H
#define TABLE_FIELD_H

#include "base/number.h"
#include "base/options.h"
#include "table/table.h"

typedef struct {
    const char *names; /* the usual headers, space-separated; the first is ours */
    option_id option;  /* the STRING option that names the column instead */
    bool optional;
} field_spec;

typedef struct {
    const wid_table *table;
    const column *cells; /* NULL if an optional column is absent */
    int decimal;         /* the option's choice */
    unsigned marks;      /* the decimal marks that the column's cells show */
    bool numeric;        /* it has only numbers, or yes and no, or marks of missing values */
} field;

/* The usual headers of a column of words. */
#define WORD_HEADERS "word words spelling ortho wordform token mot wort woord palabra parola"

/* The usual headers of a column of sentences, and of one of conditions. */
#define TEXT_HEADERS "text sentence stimulus"
#define CONDITION_HEADERS "condition cond"

/* The usual headers of a column of participants. */
#define SUBJECT_HEADERS                                                                            \
    "subject subj subject_id subject_nr participant participant_id RECORDING_SESSION_LABEL"

/* Applies the `where` option: gives a table of the chosen rows, with a note that counts the rest,
 * which records the roles of its columns (table/roles.h). Every call that takes a user's table
 * starts with this, which also checks and cleans text that came from arrays. For a job's second
 * table, `options` is NULL.
 */
wid_status sheet_select(const wid_table *table, const wid_options *options, wid_table **chosen,
                        wid_error **error);

/* Headers match whatever their case and the spaces round them, and inside them a space, `_`, `-`
 * and `.` are the same. Several matches are an error. An option may also give a column's number
 * from 1, several names with commas between them, or for an optional column `none`. `spec.option`
 * is OPTION_COUNT if there is none. */
wid_status field_find(const wid_table *table, field_spec spec, const wid_options *options,
                      field *found, wid_error **error);

typedef struct {
    field *found; /* starts as zeros */
    field_spec spec;
} wanted_field;

/* The same for several in turn. A field that is listed twice keeps the first column found. */
wid_status field_find_all(const wid_table *table, const wanted_field *wanted, size_t count,
                          const wid_options *options, wid_error **error);

/* field_find for a list of words, which may be a file without a header, or have just one column of
 * any name. `list`, which `found` is in, is the caller's to free, after a failure too. */
wid_status field_find_list(const wid_table *table, field_spec spec, const wid_options *options,
                           wid_table **list, field *found, wid_error **error);

/* A column by its index. */
field field_at(const wid_table *table, size_t index, const wid_options *options);

/* False for a file that starts with data. Its columns are called "column 1", "column 2" and so on,
 * as is any column without a name. */
bool sheet_has_header(const wid_table *table);

/* An empty cell, any cell of an absent column, and NA and the like in a `numeric` column. */
bool field_is_blank(field source, size_t row);

/* A blank cell is an error for these. Flags may be 1/0, or True/False or yes/no in the usual
 * languages of spreadsheets. */
wid_status field_real(field source, size_t row, double *value, wid_error **error);
wid_status field_integer(field source, size_t row, int64_t *value, wid_error **error);
wid_status field_flag(field source, size_t row, bool *value, wid_error **error);

/* The cell as trimmed NFC text, in which NA is a word. A number is written into `scratch`. */
slice field_text(field source, size_t row, char scratch[NUMBER_TEXT_SIZE]);

/* The same for a cell that names an item, a participant or a condition, in which 12.0 is 12. */
slice field_label(field source, size_t row, char scratch[NUMBER_TEXT_SIZE]);

/* A label as it is matched with another table's: 09, 9 and 9,0 are alike, as are True and 1. */
slice field_key(field source, size_t row, char scratch[NUMBER_TEXT_SIZE]);

/* Leaves in `to` the code points of a key, without the differences that are likely typing mistakes:
 * case, the width of its characters and a final full stop. */
wid_status key_normalise(slice key, buffer *to, wid_error **error);

/* Refuses different labels with one normalised key, such as High and high, or 9 and 09. */
wid_status field_check_labels(field source, wid_error **error);

/* Fails, and says that a blank cell seems to be part of a merged one. */
wid_status field_refuse_merged(field source, size_t row, wid_error **error);

/* Sets an error about a cell: `FILE:LINE: column NAME has "VALUE": ` and then the format. */
void field_complain(field source, size_t row, wid_error **error, const char *format, ...)
    PRINTF_LIKE(4);
#define FIELD_FAIL(source, row, error, ...)                                                        \
    (field_complain(source, row, error, __VA_ARGS__), WID_ERROR_INPUT)

/* If `status` is a failure, puts the row's `FILE:LINE: ` before its message. Returns `status`. */
wid_status sheet_context(const wid_table *table, size_t row, wid_status status, wid_error **error);

/* Adds to `to`, a table being built, the given `rows` (SIZE_MAX for a missing cell) of each column
 * of `table` but the `used` ones and unnamed row numbers. A name that `to` already has gets
 * "input_" before it. Text becomes numbers only if nothing is lost, so 007 and 1.10 stay text. */
wid_status sheet_pass_through(const wid_table *table, const field *used, size_t used_count,
                              const size_t *rows, wid_table *to, wid_error **error);

#endif
