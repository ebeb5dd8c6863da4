/* The regions that are marked in stimuli, as in "The [old] [critical=king had] four". A region
 * without a name is called `target` if it is alone, and otherwise by its number from 1. */
#ifndef TEXT_MARKS_H
#define TEXT_MARKS_H

#include "table/field.h"
#include "text/text.h"

typedef struct {
    size_t passage;
    uint32_t name;
    byte_range bytes;
} marked_region;

/* All zeros can be freed. */
typedef struct {
    slice opening, closing; /* empty if regions are not marked */
    ARRAY(marked_region) regions;
    string_set names;
} region_marks;

/* Options: `stimuli`. */
wid_status marks_choose(region_marks *marks, const wid_options *options, wid_error **error);

/* Takes the marks out of `sentence`, which is the cell of `source` in `row`, and adds its regions.
 * `target` becomes the lone region or the one called `target`, and stays if there is neither. */
wid_status marks_take(region_marks *marks, buffer *sentence, size_t passage, field source,
                      size_t row, byte_range *target, wid_error **error);

/* Adds a target that was not marked. */
wid_status marks_add_target(region_marks *marks, size_t passage, byte_range target,
                            wid_error **error);

/* Makes a text's `regions`. */
wid_status marks_table(const region_marks *marks, wid_table **table, wid_error **error);

void marks_free(region_marks *marks);

#endif
