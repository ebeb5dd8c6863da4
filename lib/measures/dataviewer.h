/* The columns of EyeLink Data Viewer's reports, by its definitions. They are about interest areas
 * and not words, and no step is invalid for them. Each needs view_need_interest_areas first. */
#ifndef MEASURES_DATAVIEWER_H
#define MEASURES_DATAVIEWER_H

#include "measures/view.h"

/* For a table with a row for each interest area, word or fixation of every trial. A word has the
 * values of the area that it is in. */
wid_status dataviewer_add_to_areas(view *of, wid_table *table, wid_error **error);
wid_status dataviewer_add_to_words(view *of, wid_table *table, wid_error **error);
wid_status dataviewer_add_to_fixations(view *of, wid_table *table, wid_error **error);

#endif
