/* Where a text's words, lines and regions lie. The caller frees each result, after a failure too.
 */
#ifndef MEASURES_LAYOUT_H
#define MEASURES_LAYOUT_H

#include "measures/trial.h"
#include "text/text.h"

typedef struct {
    uint32_t passage, name;
    word_range words;
    bool marked; /* false for the words before and after a lone target */
} region;

/* All zeros is none. */
typedef struct {
    ARRAY(region) all; /* in order of passage */
    size_t *first_of_passage;
    string_set names;
} region_set;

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

/* Leaves `regions` empty unless the text was made from stimuli. */
wid_status layout_regions(const wid_text *text, region_set *regions, wid_error **error);
void region_set_free(region_set *regions);

#endif
