/* Word boxes: from pixels to positions as shown, in any font and over several lines. */
#ifndef EYETRACKING_BOXES_H
#define EYETRACKING_BOXES_H

#include "measures/trial.h"
#include "text/passage_finder.h"

typedef struct {
    double left, right, top, bottom; /* mirrored, if need be, so that lines run rightward */
    double start, end;               /* the positions at its two sides */
    bool starts_line;
    uint32_t passage;
    size_t row;
} word_box;

/* All zeros can be freed. */
typedef struct {
    ARRAY(word_box) boxes; /* passage by passage, in reading order */
    size_t *first_of_passage;
} box_set;

/* Options: `fixations`, `pixels`. */
wid_status box_set_read(box_set *set, const wid_table *table, const wid_text *text,
                        const wid_options *options, note_list *notes, wid_error **error);

static inline bool box_set_has(const box_set *set, uint32_t passage) {
    return set->first_of_passage[passage + 1] > set->first_of_passage[passage];
}

/* False for a point in no box and between no two of one line. `x` is mirrored as the boxes are. */
bool box_set_locate(const box_set *set, uint32_t passage, double x, double y, int32_t *position);

/* Gives the line of each of a passage's words. */
void box_set_number_lines(const box_set *set, uint32_t passage, area_list words, uint32_t *lines);

void box_set_free(box_set *set);

#endif
