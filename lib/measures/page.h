/* The table `layout`, which says where the text was on the screen. */
#ifndef MEASURES_PAGE_H
#define MEASURES_PAGE_H

#include "measures/view.h"

wid_status page_table_make(view *of, int variant, wid_table **table, wid_error **error);

#endif
