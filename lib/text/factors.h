/* The factors of a factorial design: several columns of the stimuli, whose levels together make a
 * condition, such as "rare:mask". */
#ifndef TEXT_FACTORS_H
#define TEXT_FACTORS_H

#include "table/field.h"

enum { MOST_FACTORS = 6 };

typedef struct {
    field of[MOST_FACTORS];
    size_t count;
} factor_fields;

/* The columns that the option `factors` names. */
wid_status factors_find(const wid_table *stimuli, const wid_options *options, factor_fields *found,
                        wid_error **error);

bool factors_include(const factor_fields *factors, const column *cells);

/* Sets a cell of `conditions` to the name of the row's. A filler has no level, and gets none. */
wid_status factors_put_condition(const factor_fields *factors, size_t row, column *conditions,
                                 size_t passage, wid_error **error);

#endif
