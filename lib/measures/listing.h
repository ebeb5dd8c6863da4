/* The tables with a row for each word, fixation, region or interest area of every trial, in the
 * trials' order. */
#ifndef MEASURES_LISTING_H
#define MEASURES_LISTING_H

#include "measures/view.h"

typedef enum { LISTING_WORDS, LISTING_FIXATIONS, LISTING_REGIONS, LISTING_AREAS } listing_kind;

/* `extend`, unless NULL, adds further columns. */
wid_status listing_build(view *of, listing_kind kind, view_filler extend, void *data,
                         wid_table **table, wid_error **error);

#endif
