/* The names that EyeLink Data Viewer's interest-area and fixation reports give to our columns. */
#ifndef MEASURES_DATAVIEWER_H
#define MEASURES_DATAVIEWER_H

#include "table/table.h"

/* Changes a table of words or of fixations while it is being filled, and no other. */
wid_status dataviewer_rename(wid_table *table, wid_error **error);

#endif
