/* How each landing l would split a pattern's candidates into groups that look alike. A group is the
 * set of words for which chi(I, l, w) is 1 for one new input I, so its mass is the probability of
 * that input (Bicknell & Levy 2012, equation 5):
 *
 *     p(I | l, earlier input) = sum_w chi(I, l, w) p(w | earlier input)
 *
 * Ours: past a candidate's space, a slot shows nothing, which differs from any character. */
#ifndef CHIPS_PARTITION_H
#define CHIPS_PARTITION_H

#include "base/vector.h"
#include "chips/grouper.h"
#include "chips/sight.h"

/* The group of a candidate that looks like no other, and so would leave no entropy. */
enum { ALONE };

typedef struct {
    /* The first `whole_runs` runs are of words too short to show a new letter, so all the words of
     * such a run fall in one group. `groups` gives the group of each of those runs, and then of
     * each later candidate. It is NULL until the partition is made. */
    uint32_t whole_runs,
        group_count; /* ALONE counts as a group; if it is the only one, nothing else is set */
    const uint32_t *groups;

    /* The rest is for candidates that weigh their bases. ALONE has a mass of 0. */
    const double *masses;
    double mass, xlogx; /* the sums of m and of m log2 m over those masses */
    double entropy;     /* that would be left, times the weight of all candidates */

    /* For making it: the first landing that has it, and there the clarity at each offset, where it
     * tells more. */
    uint32_t landing;
    const uint8_t *new_input;
} partition;

/* A pattern's first partition has a single group. */
enum { ALL_ALIKE };

enum { MOST_LANDINGS = LONGEST_WORD + WIDEST_RETINA };

/* Landings run from the retina's reach before the word to its reach past the longest candidate's
 * space. Neighbours that would show the same have one partition. */
struct pattern_landings {
    uint32_t count, partition_count;
    const uint16_t *partition_of;
    partition *partitions;
    double distinct_xlogx; /* the sum of m log2 m over the bases */
    const double *xlogx;   /* its terms, if the pattern has a superset */
};

typedef struct {
    const retina *eye;
    cache *store;
    interrupt *watch;
    const vector_kernels *kernels;

    grouper grouping;
    ARRAY(uint64_t) keys;
    ARRAY(double) masses;
    ARRAY(uint32_t) numbers;
} splitter;

void splitter_free(splitter *split);

/* Makes room for patterns of up to `word_count` candidates. */
wid_status splitter_reserve(splitter *split, size_t word_count, wid_error **error);

/* Gives a pattern that has a candidate its `landings`, with no partition made but ALL_ALIKE. */
wid_status pattern_find_landings(splitter *split, pattern *seen, wid_error **error);

/* Makes the partition at `place` among those, if it has not been made. */
wid_status pattern_split(splitter *split, const pattern *seen, uint32_t place, wid_error **error);

/* The same for every landing. */
wid_status pattern_split_all(splitter *split, pattern *seen, wid_error **error);

static inline uint32_t partition_group_of(const pattern *seen, const partition *split,
                                          uint32_t index) {
    uint32_t first_apart = seen->runs[split->whole_runs].first;
    if (index >= first_apart)
        return split->groups[split->whole_runs + (index - first_apart)];
    uint32_t whole = 0;
    while (seen->runs[whole + 1].first <= index)
        whole++;
    return split->groups[whole];
}

#endif
