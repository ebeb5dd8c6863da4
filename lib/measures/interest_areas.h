/* The areas into which an eye tracker's software divides a page: words, phrases or letters. */
#ifndef MEASURES_INTEREST_AREAS_H
#define MEASURES_INTEREST_AREAS_H

#include "text/pieces.h"

typedef struct {
    int64_t id;
    uint32_t label, line;
    int32_t first, end; /* the positions of its letters */
    double from, to;    /* the positions at its two sides, which may take in a space */

    /* In pixels, or NaN. `x_from` is the right side if the text runs leftward. */
    double x_from, x_to, top, bottom;
} interest_area;

/* All zeros is none. */
typedef struct {
    ARRAY(interest_area) all; /* passage by passage, in reading order */
    size_t *first_of_passage;
    string_set labels;
} interest_area_set;

typedef struct {
    interest_area *items;
    int32_t count;
} interest_area_list;

static inline interest_area_list interest_areas_of(const interest_area_set *set, size_t passage) {
    const size_t *first = set->first_of_passage + passage;
    return (interest_area_list){set->all.items + first[0], (int32_t)(first[1] - first[0])};
}

/* Makes an area, numbered from 1, of each run between spaces and the space before it. The text is
 * taken as `shown`, or else as read. */
wid_status interest_areas_from_text(const wid_text *text, bool shown, interest_area_set *set,
                                    wid_error **error);

/* The area that has a position or an ID; -1 if none does. */
int32_t interest_area_at(interest_area_list areas, int32_t position);
int32_t interest_area_with_id(interest_area_list areas, int64_t id);

void interest_area_set_free(interest_area_set *set);

#endif
