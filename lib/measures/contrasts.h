/* The comparisons between the conditions of stimuli, each a weighted sum of the conditions' means.
 *
 * With one factor they are the differences between all pairs of conditions. With several, a *main
 * effect* is the difference between two levels of one factor, averaged over the levels of the
 * others, and an *interaction* is a difference of such differences. */
#ifndef MEASURES_CONTRASTS_H
#define MEASURES_CONTRASTS_H

#include "base/arena.h"
#include "text/text.h"

enum { MOST_CONDITIONS = 100 };

typedef struct {
    uint32_t condition;
    double weight;
} weighted_condition;

typedef struct {
    const char *term; /* the factors, as in "frequency:preview"; NULL if there are none */
    const char *levels, *baseline;
    const weighted_condition *parts; /* those whose weight is not 0 */
    size_t part_count;
} contrast;

typedef struct {
    const contrast *items;
    size_t count;
} contrast_list;

/* Fails unless the stimuli have from `least` to MOST_CONDITIONS conditions. */
wid_status conditions_require(const wid_text *stimuli, size_t least, wid_error **error);

size_t conditions_count(const wid_text *stimuli);

/* The list is in `pool`. */
wid_status contrasts_find(const wid_text *stimuli, arena *pool, contrast_list *list,
                          wid_error **error);

#endif
