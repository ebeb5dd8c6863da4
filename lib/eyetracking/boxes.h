/* From a user's boxes to the interest areas of a text, in any font and over several lines. */
#ifndef EYETRACKING_BOXES_H
#define EYETRACKING_BOXES_H

#include "eyetracking/box_table.h"
#include "measures/scanpaths.h"

typedef struct {
    string_set keys;
    ARRAY(uint32_t) passages; /* of each key; NOT_FOUND if it has several */
} passage_index;

/* The passage that each trial's boxes are of. All zeros is none. */
typedef struct {
    passage_index index;
    bool has_subjects;
    buffer key;
} box_trials;

typedef struct {
    bool has_pixels, has_ids;
} box_kind;

/* Gives `paths` its interest areas and notes. Options: `fixations`, `pixels`. */
wid_status boxes_read(const wid_table *table, const wid_options *options, wid_scanpaths *paths,
                      box_trials *trials, box_kind *kind, wid_error **error);

/* Whether fixations with these columns can find their passage by their trial. */
static inline bool box_trials_apply(const box_trials *trials, field subject, field reading) {
    return trials->index.keys.count > 0 && reading.cells &&
           trials->has_subjects == (subject.cells != NULL);
}

/* NOT_FOUND if the row's trial has no boxes. */
wid_status box_trials_find(box_trials *trials, field subject, field reading, size_t row,
                           uint32_t *passage, wid_error **error);

void box_trials_free(box_trials *trials);

/* passage_finder_open, for a caller that may have `another_way` to find passages. That stays true
 * only if the table's columns cannot tell them. */
wid_status open_passages(passage_finder *finder, const wid_table *table, const wid_text *text,
                         const char *rows_are, const wid_options *options, bool *another_way,
                         wid_error **error);

#endif
