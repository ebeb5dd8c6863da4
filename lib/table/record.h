/* Splitting clean text into records and cells. A quote is special only if it wraps a whole cell. */
#ifndef TABLE_RECORD_H
#define TABLE_RECORD_H

#include "base/unicode.h"

enum { MOST_COLUMNS = 10000 };

/* As a separator, a space stands for any run of spaces, and this makes each line one cell. */
enum { NO_SEPARATOR = '\n' };

/* The choices of the option `quotes`. */
enum { QUOTES_AUTO, QUOTES_WRAP, QUOTES_TEXT };

typedef struct {
    slice text; /* trimmed; or, if `quoted`, all between the quotes, inner ones still doubled */
    bool quoted;
} cell;

typedef struct {
    slice rest;
    char separator;
    int quotes;
    size_t lines_read;
    size_t widest;  /* the greatest extent so far */
    bool is_fenced; /* a Markdown code fence has been met */

    /* The current record. Free `cells.items` when done. */
    slice source;
    size_t line;
    ARRAY(cell) cells;
    size_t extent;           /* the number of cells, less the empty ones at the end */
    bool has_doubtful_quote; /* it was taken as text, but could open a cell of several lines */
} record_reader;

/* Reads a record from `rest`, which is not empty. It stops storing cells past MOST_COLUMNS + 1. */
wid_status record_next(record_reader *reader, wid_error **error);

/* A cell's value, without doubled quotes or the apostrophe that guards a formula. */
wid_status cell_value(cell from, buffer *scratch, slice *value, wid_error **error);

#endif
