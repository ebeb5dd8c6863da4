/* Means and distributions of measures, split by properties of the words. */
#ifndef MEASURES_BREAKDOWN_H
#define MEASURES_BREAKDOWN_H

#include "measures/view.h"

enum {
    BREAKDOWN_SKIPPING,
    BREAKDOWN_LANDING,
    BREAKDOWN_LAUNCH,
    BREAKDOWN_REFIXATION,
    BREAKDOWN_SACCADES,
    BREAKDOWN_ALL
};

wid_status breakdown_make(view *of, int variant, wid_table **table, wid_error **error);

#endif
