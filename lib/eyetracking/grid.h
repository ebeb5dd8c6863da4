/* Pages in a font of even spacing: from pixels to positions, given the width of a letter. */
#ifndef EYETRACKING_GRID_H
#define EYETRACKING_GRID_H

#include "measures/scanpaths.h"

enum { FARTHEST_POSITION = 2000000000 };

typedef struct {
    size_t first_line, line_count;
    double x_start, letter_width; /* the width is negative if its lines run leftward */
} grid_page;

/* All zeros can be freed. */
typedef struct {
    piece_list lines; /* passage by passage */
    grid_page *pages;
    double top, bottom, spacing; /* NaN if the heights are not given */
} grid;

/* `right_of_origin` says where most fixations are. It gives the interest areas of `paths` their
 * pixels. Options: `pixels`. */
wid_status grid_open(grid *made, bool right_of_origin, const wid_options *options,
                     wid_scanpaths *paths, wid_error **error);

/* The line at a height, or -1. */
int64_t grid_line_at(const grid *from, uint32_t passage, double y);

/* NO_POSITION beyond the ends of one of several lines. */
int32_t grid_position(const grid *from, uint32_t passage, size_t line, double x);

void grid_free(grid *made);

#endif
