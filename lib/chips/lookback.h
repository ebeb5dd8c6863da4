/* What a landing l would show of the words before the focus, which tell about the word in focus
 * through the language model (Bicknell & Levy 2012, equation 11):
 *
 *     p(I | l, earlier input) = sum_W chi(I, l, W) p(W | earlier input)
 *
 * W runs over the prefixes, each followed by a candidate. The prefixes are sorted by their *view*,
 * a hash of what the landing would newly show of them. Each view becomes an outcome, whose
 * candidates entropy.h splits further. Ours: only the last `lookback` words of a prefix count as
 * seen, where the paper sets no limit. */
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

/* A range of endings that holds the prefixes which lead to `position`, sorted so that those which
 * look alike over their last `depth` words are next to each other. */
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
    size_t unlisted; /* the first of the last list's endings that no outcome has yet */
    ending_list endings;
    uint64_t *views; /* for each ending */
    uint32_t *groups, *group_ends;
    grouper grouping;
} lookback_search;

/* Replaces the search's arrays. Free its pool at the end. */
wid_status lookback_reserve(lookback_search *lookback, size_t bytes, wid_error **error);

/* Finds `first_uncertain`, for the lattice as it now stands. */
void lookback_open(lookback_search *lookback, int32_t focus);

void lookback_find_input(const lookback_search *lookback, int64_t landing,
                         earlier_input *new_input);

/* Sorts the prefixes by what `new_input` would show of them. This function and the next use the
 * lattice's mixture as scratch. */
wid_status lookback_run(lookback_search *lookback, wid_error **error);

/* Lists as many more of those outcomes as fit, for the summarised belief in focus. */
wid_status lookback_list_outcomes(lookback_search *lookback, const belief *whole,
                                  outcome_list *outcomes, bool *is_last, wid_error **error);

#endif
