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
} earlier_news;

/* The prefixes that lead to `position`, with those that look alike over their last `depth` words
 * next to each other. */
typedef struct {
    int32_t position;
    uint32_t depth;
    size_t first, count;
} trace;

typedef struct {
    lattice *paths;
    workshop *shop;
    uint32_t depth;
    int32_t focus;
    int32_t first_doubt; /* nothing before here tells about the word in focus */
    earlier_news news;

    arena pool;
    trace *traces;
    size_t trace_count;
    size_t unlisted; /* the first of the last trace's endings that no outcome has yet */
    ending_list endings;
    uint64_t *views; /* for each ending */
    uint32_t *groups, *group_ends;
    grouper grouping;
} tracer;

/* Replaces the tracer's arrays. Free its pool at the end. */
wid_status tracer_reserve(tracer *back, size_t bytes, wid_error **error);

/* Finds the first doubt, for the lattice as it now stands. */
void tracer_open(tracer *back, int32_t focus);

void tracer_find_news(const tracer *back, int64_t landing, earlier_news *news);

/* Sorts the prefixes by what `back->news` would show of them. This function and the next use the
 * lattice's mixture as scratch. */
wid_status tracer_run(tracer *back, wid_error **error);

/* Lists as many more of those outcomes as fit, for the surveyed belief in focus. */
wid_status tracer_list_outcomes(tracer *back, const belief *whole, outcome_list *outcomes,
                                bool *is_last, wid_error **error);

#endif
