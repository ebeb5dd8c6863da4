/* The columns of a user's table of boxes, or of Data Viewer's interest-area report. */
#ifndef EYETRACKING_BOX_TABLE_H
#define EYETRACKING_BOX_TABLE_H

#include "text/passage_finder.h"

#define TRIAL_HEADERS "trial trial_id TRIAL_INDEX"

enum { BOX_LEFT, BOX_RIGHT, BOX_TOP, BOX_BOTTOM, BOX_SIDES };

typedef struct {
    const wid_table *table;
    field sides[BOX_SIDES], width, height, size, id, label;
    field subject, trial, file, passage, condition; /* which together tell the pages apart */
} box_table;

/* NaN stands for what the table does not give. */
typedef struct {
    double sides[BOX_SIDES], id;
} box_place;

wid_status box_table_open(box_table *boxes, const wid_table *table, const wid_options *options,
                          wid_error **error);

static inline bool box_table_has_pixels(const box_table *boxes) {
    return boxes->sides[BOX_LEFT].cells != NULL;
}

wid_status box_table_read(const box_table *boxes, size_t row, box_place *found, wid_error **error);

/* The end of the *page* that starts at the row `first`: the boxes of one passage in one trial. */
wid_status box_table_page(const box_table *boxes, size_t first, size_t *end, wid_error **error);

bool box_starts_line(const box_place *before, const box_place *next);

/* Appends a label or a passage without its spaces and underscores, either of which may stand for
 * the other. */
wid_status append_unspaced(buffer *to, slice text, wid_error **error);

/* Makes `to` a page's labels, in that form. */
wid_status box_table_spell(const box_table *boxes, size_t first, size_t end, buffer *to,
                           wid_error **error);

#endif
