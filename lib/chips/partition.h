/* How each landing would split a pattern's candidates into groups that look alike. */
#ifndef CHIPS_PARTITION_H
#define CHIPS_PARTITION_H

#include "chips/pattern.h"

struct partition {
    /* The sum of m log2 m over the groups' masses, which are sums of the candidates' shares. */
    double spread;

    /* These are kept only if asked for. The first `unreached` candidates end before anything new
     * is shown, and are in group 0. Without `groups`, each of the others is a group of its own. */
    uint32_t unreached;
    const uint32_t *groups;
    const double *masses;
};

static inline uint32_t partition_group(const partition *split, uint32_t index) {
    return index < split->unreached ? 0
           : split->groups          ? split->groups[index - split->unreached]
                                    : index;
}

/* Every pattern's first two partitions. */
enum { ALL_ALIKE, ALL_APART };

struct landing_views {
    bool has_groups;
    uint32_t partition_count;
    partition *partitions;

    /* For each landing, from the retina's reach before the word to its reach past the space of the
     * longest candidate. Many share a partition. */
    uint16_t *partition_of;
};

enum { MOST_LANDINGS = LONGEST_WORD + WIDEST_RETINA, MOST_PARTITIONS = MOST_LANDINGS + 2 };

/* Fills in `seen->extremes`, which are those two alone. */
wid_status pattern_find_extremes(workshop *shop, pattern *seen);

/* Fills in `seen->views` too, for a pattern that has a candidate. */
wid_status pattern_split(workshop *shop, pattern *seen, bool needs_groups);

#endif
