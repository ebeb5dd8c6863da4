#include "measures/measure_columns.h"

#include "measures/estimate.h"

static void *add_measure(wid_table *table, measure which) {
    if (measure_is_rate(which))
        return table_add_flags(table, measure_name(which));
    if (measure_is_duration(which))
        return table_add_reals(table, measure_name(which));
    return table_add_integers(table, measure_name(which));
}

measure_columns measure_columns_add(const wid_scanpaths *paths, wid_table *table) {
    measure_columns to = {.reached = table_add_flags(table, "reached")};
    for (measure which = 0; which < WORD_MEASURES; which++)
        if (which != MEASURE_CORRECT || paths->kind.identifies)
            to.measures[which] = add_measure(table, which);
    return to;
}

static void put_measure(void *cells, measure which, size_t row, double value) {
    if (measure_is_rate(which))
        ((uint8_t *)cells)[row] = isnan(value) ? MISSING_FLAG : (uint8_t)value;
    else if (measure_is_duration(which))
        ((double *)cells)[row] = value;
    else
        ((int64_t *)cells)[row] = isnan(value) ? MISSING_INTEGER : (int64_t)value;
}

void measure_columns_put(const measure_columns *to, size_t row, bool reached,
                         const double values[WORD_MEASURES]) {
    to->reached[row] = reached;
    for (measure which = 0; which < WORD_MEASURES; which++)
        if (to->measures[which])
            put_measure(to->measures[which], which, row, values[which]);
}
