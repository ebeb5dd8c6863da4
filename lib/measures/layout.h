/* Where a text's words and targets lie. The caller frees each result, after a failure too. */
#ifndef MEASURES_LAYOUT_H
#define MEASURES_LAYOUT_H

#include "measures/trial.h"
#include "text/text.h"

typedef struct {
    int32_t first, count;
} word_range;

/* Each passage's area_list in turn, as read or as shown. As shown, a word has the punctuation that
 * touches it, and a hyphen between two words counts as their space. */
wid_status layout_areas(const wid_text *text, bool shown, area **areas, wid_error **error);

/* Each token's line in its passage as shown; NULL if no passage has a line break. */
wid_status layout_lines(const wid_text *text, uint32_t **lines, wid_error **error);

/* A flag for each token that the `measures` options leave out; NULL if they leave out none. */
wid_status layout_exclusions(const wid_text *text, const wid_options *options, uint8_t **excluded,
                             wid_error **error);

/* Each passage's target; NULL unless the text was made from stimuli. */
wid_status layout_targets(const wid_text *text, word_range **targets, wid_error **error);

#endif
