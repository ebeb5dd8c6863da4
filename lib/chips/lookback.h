/* Splitting the prefixes that lead to the focus by what a landing would show of their last words.
 */
#ifndef CHIPS_LOOKBACK_H
#define CHIPS_LOOKBACK_H

#include "chips/entropy.h"
#include "chips/lattice.h"

#define UNLIMITED_LOOKBACK UINT32_MAX

/* The slots before the focus that would show more than is known. */
typedef struct {
    unsigned count;
    struct {
        int32_t position;
        clarity slot;
    } slots[WIDEST_RETINA];
} earlier_input;

/* The prefixes that lead to `position`, with those that look alike over their last `depth` words
 * next to each other. */
typedef struct {
    int32_t position;
    uint32_t depth;
    size_t first, count;
} sorted_prefixes;

typedef struct {
    lattice *prefixes;
    workspace *ws;
    uint32_t depth;
    int32_t focus;
    int32_t first_uncertain; /* nothing before here tells about the word in focus */
    earlier_input new_input;

    arena pool;
    sorted_prefixes *lists;
    size_t list_count;
    size_t unlisted; /* the first of the last trace's endings that no outcome has yet */
    ending_list endings;
    uint64_t *views; /* for each ending */
    uint32_t *groups, *group_ends;
    grouper grouping;
} lookback_search;

/* Replaces the tracer's arrays. Free its pool at the end. */
wid_status lookback_reserve(lookback_search *lookback, size_t bytes, wid_error **error);

/* Finds the first doubt, for the lattice as it now stands. */
void lookback_open(lookback_search *lookback, int32_t focus);

void lookback_find_input(const lookback_search *lookback, int64_t landing,
                         earlier_input *new_input);

/* Sorts the prefixes by what `back->news` would show of them. This function and the next use the
 * lattice's mixture as scratch. */
wid_status lookback_run(lookback_search *lookback, wid_error **error);

/* Lists as many more of those outcomes as fit, for the surveyed belief in focus. */
wid_status lookback_list_outcomes(lookback_search *lookback, const belief *whole,
                                  outcome_list *outcomes, bool *is_last, wid_error **error);

#endif
