/* What the parts of the table reader share. Its users need only table/field.h. */
#ifndef TABLE_SHEET_H
#define TABLE_SHEET_H

#include "table/field.h"
#include "wordident/sheet.h"

typedef struct {
    uint32_t line;
    uint32_t name; /* its file's offset in `names` */
    uint8_t marks; /* the decimal marks that its file shows */
    bool has_semicolons;
} row_origin;

struct table_origin {
    bool has_header;
    option_id header_option; /* the one that gives the header's line */
    bool is_header_stated;   /* by that option, so it is no guess */
    bool is_one_file;
    bool is_filtered;     /* its rows have been chosen by conditions */
    size_t clean_columns; /* the first ones; any others were added by the caller since */
    row_origin header;    /* of the first file */
    slice names;          /* each ends in a NUL; they follow `rows` in this block */
    row_origin rows[];
};

/* Gives a table being built an origin like `model`, whose rows the caller then fills. The columns
 * that the table has by now must be clean. */
wid_status origin_attach(wid_table *table, const table_origin *model, wid_error **error);

/* The table's first file, or "the table". */
const char *sheet_name(const wid_table *table);

/* Reads a frequency list's file: every row, in the encoding of models. */
wid_status sheet_load_list(const char *path, const wid_options *options, wid_table **table,
                           wid_error **error);

/* Gives a new reference to the table, or a copy whose text is clean. */
wid_status sheet_clean(const wid_table *table, wid_table **clean, wid_error **error);

typedef struct {
    option_id option;
    bool is_final; /* false if the conditions may be meant for another table */
} row_filter;

/* Like sheet_select, for any option that lists conditions. */
wid_status sheet_filter(const wid_table *table, row_filter filter, const wid_options *options,
                        wid_table **chosen, wid_error **error);

/* True if a header is one of the space-separated `names`. */
bool header_is_among(const char *header, const char *names);

/* The same for patterns, in which `*` stands for any text. */
bool header_is_like(const char *header, const char *patterns);

/* Counts the columns that a user's `name` can mean, and gives the index of one. */
size_t sheet_match_column(const wid_table *table, slice name, size_t *index);

/* Fails with "FILE: ", the format, and the names of the table's columns. */
wid_status sheet_refuse(const wid_table *table, wid_error **error, const char *format, ...)
    PRINTF_LIKE(3);

#endif
