/* A column for each measure of words, in a table whose rows are words or regions. */
#ifndef MEASURES_MEASURE_COLUMNS_H
#define MEASURES_MEASURE_COLUMNS_H

#include "measures/scanpaths.h"

typedef struct {
    uint8_t *reached;
    void *measures[WORD_MEASURES]; /* NULL for one that does not apply */
} measure_columns;

/* A table_check must follow. */
measure_columns measure_columns_add(const wid_scanpaths *paths, wid_table *table);

void measure_columns_put(const measure_columns *to, size_t row, bool reached,
                         const double values[WORD_MEASURES]);

#endif
