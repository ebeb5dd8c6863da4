/* How each landing would split a pattern's candidates into groups that look alike. */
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

    /* The first runs would show no new letter, so each goes whole into a group. */
    uint32_t whole_runs, group_count;

    /* These two are kept only if asked for. `groups` has one for each whole run, and then one for
     * each later candidate; it is NULL where each candidate is a group. */
    const uint32_t *groups;
    const double *masses;
} partition;

/* Every pattern's first two partitions. */
enum { ALL_ALIKE, ALL_DISTINCT, EXTREME_PARTITIONS };

struct pattern_layout {
    uint32_t run_count;
    const run *runs; /* with one more, whose `first` ends the last */

    uint32_t partition_count;
    const partition *partitions;
    bool has_groups;

    /* NULL until the pattern is split. For each landing, from the retina's reach before the word to
     * its reach past the space of the longest candidate. Many share a partition. */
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
