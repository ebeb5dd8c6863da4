/* The columns of the table that has a row for each fixation. */
#ifndef MEASURES_FIXATION_COLUMNS_H
#define MEASURES_FIXATION_COLUMNS_H

#include "measures/view.h"

wid_status fixation_columns_add(view *of, wid_table *table, wid_error **error);

#endif
