/* Where a row of a table of fixations fell: from a position, from an interest area, or from pixels
 * with a letter width or with boxes. */
#ifndef EYETRACKING_PLACES_H
#define EYETRACKING_PLACES_H

#include "eyetracking/boxes.h"
#include "eyetracking/fixation.h"
#include "eyetracking/grid.h"

/* All zeros can be freed. A field that the source does not read is absent. */
typedef struct {
    wid_scanpaths *paths;
    enum { FROM_POSITIONS, FROM_AREAS, FROM_LETTER_WIDTH, FROM_BOXES } source;
    field position, x, y, line, area, area_label;
    int64_t first_position, first_line;
    bool first_is_assumed;
    grid page;
    box_trials trials;
} place_reader;

/* `boxes` may be NULL. Gives `paths` its interest areas, and the boxes' lines and notes. Options:
 * `fixations`, `pixels`. */
wid_status place_reader_open(place_reader *reader, const wid_table *fixations,
                             const wid_table *boxes, wid_scanpaths *paths,
                             const wid_options *options, wid_error **error);

/* Gives a fixation, which has its row and passage, all that is known of its place. */
wid_status place_reader_read(const place_reader *reader, fixation_row *next, wid_error **error);

void place_reader_free(place_reader *reader);

#endif
