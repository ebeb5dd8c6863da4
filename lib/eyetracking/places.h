/* Where a row of a table of fixations fell: from a position, from pixels and a letter width, or
 * from pixels and word boxes. */
#ifndef EYETRACKING_PLACES_H
#define EYETRACKING_PLACES_H

#include "eyetracking/boxes.h"
#include "measures/scanpaths.h"

/* All zeros can be freed. */
typedef struct {
    const wid_scanpaths *paths;
    enum { FROM_POSITIONS, FROM_LETTER_WIDTH, FROM_BOXES } source;
    field position, x, y;
    int64_t first_position;
    bool first_is_assumed;
    double direction, origin, letter_width, top, bottom;
    box_set boxes;
} place_reader;

/* `boxes` may be NULL. Adds to the notes of `paths`, and gives it the boxes' lines. Options:
 * `fixations`, `pixels`. */
wid_status place_reader_open(place_reader *reader, const wid_table *fixations,
                             const wid_table *boxes, wid_scanpaths *paths,
                             const wid_options *options, wid_error **error);

/* Gives NO_POSITION for a fixation that is on no line. */
wid_status place_reader_read(const place_reader *reader, size_t row, uint32_t passage,
                             int32_t *found, wid_error **error);

void place_reader_free(place_reader *reader);

#endif
