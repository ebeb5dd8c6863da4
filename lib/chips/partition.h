/* How each landing l would split a pattern's candidates into groups that look alike. A group is the
 * set of words for which chi(I, l, w) is 1 for one new input I, so its mass is the probability of
 * that input (Bicknell & Levy 2012, equation 5):
 *
 *     p(I | l, earlier input) = sum_w chi(I, l, w) p(w | earlier input)
 *
 * Ours: past a candidate's space, a slot shows nothing, which differs from any character. */
#ifndef CHIPS_PARTITION_H
#define CHIPS_PARTITION_H

#include "chips/pattern.h"

/* Consecutive candidates of one length. */
typedef struct {
    uint32_t first, length;
    double mass; /* the sum of their shares */
} run;

enum { MOST_RUNS = 2 * LONGEST_WORD };

typedef struct {
    /* The sum of m log2 m over the groups' masses, which are sums of the candidates' shares. */
    double xlogx;

    /* The first `whole_runs` runs are of words too short to show a new letter, so all the words of
     * such a run fall in one group. */
    uint32_t whole_runs, group_count;

    /* These two are stored only if pattern_split is asked for groups. `groups` gives the group of
     * each whole run, and then of each later candidate; it is NULL if each candidate is its own
     * group. */
    const uint32_t *groups;
    const double *masses;
} partition;

/* Every pattern's first two partitions are the extremes: one group, and a group for each
 * candidate. */
enum { ALL_ALIKE, ALL_DISTINCT, EXTREME_PARTITIONS };

struct pattern_layout {
    uint32_t run_count;
    const run *runs; /* with one more, whose `first` ends the last */

    uint32_t partition_count;
    const partition *partitions;
    bool has_groups;

    /* The partition of each landing, or NULL before pattern_split. Landings run from the retina's
     * reach before the word to its reach past the longest candidate's space. Many of them share a
     * partition. */
    const uint16_t *partition_of;
};

static inline uint32_t partition_group_of(const pattern_layout *layout, const partition *split,
                                          uint32_t index) {
    uint32_t first_alone = layout->runs[split->whole_runs].first;
    if (index >= first_alone)
        return split->groups ? split->groups[split->whole_runs + (index - first_alone)] : index;
    uint32_t whole = 0;
    while (layout->runs[whole + 1].first <= index)
        whole++;
    return split->groups[whole];
}

enum {
    MOST_LANDINGS = LONGEST_WORD + WIDEST_RETINA,
    MOST_PARTITIONS = MOST_LANDINGS + EXTREME_PARTITIONS
};

/* Gives a pattern that has a candidate its layout, with the extreme partitions at least. */
wid_status pattern_lay_out(workspace *ws, pattern *seen);

/* The same, with the partition of every landing. */
wid_status pattern_split(workspace *ws, pattern *seen, bool needs_groups);

#endif
