/* Laying a passage's boxes over its text, which gives each its positions and its line. */
#ifndef EYETRACKING_OVERLAY_H
#define EYETRACKING_OVERLAY_H

#include "eyetracking/box_table.h"
#include "measures/interest_areas.h"

typedef struct {
    box_place place;
    uint32_t passage;
    size_t row;
} table_box;

/* Appends an interest area to `set` for each of a passage's `count` boxes. Options: `pixels`. */
wid_status overlay_boxes(const box_table *table, const table_box *boxes, size_t count,
                         const wid_text *text, const wid_options *options, interest_area_set *set,
                         wid_error **error);

/* -1 if the passage's lines run leftward, and otherwise 1. Options: `pixels`. */
static inline double direction_of(const wid_text *text, size_t passage,
                                  const wid_options *options) {
    bool leftward = option_is_set(options, OPTION_RIGHT_TO_LEFT)
                        ? option_flag(options, OPTION_RIGHT_TO_LEFT)
                        : runs_leftward(text_shown(text, passage));
    return leftward ? -1 : 1;
}

#endif
