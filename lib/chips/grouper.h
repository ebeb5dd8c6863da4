/* Numbers the distinct keys of a list, in order of first appearance. The keys are hashes. */
#ifndef CHIPS_GROUPER_H
#define CHIPS_GROUPER_H

#include "base/interrupt.h"
#include "base/memory.h"

/* All zeros is ready for use. */
typedef struct {
    ARRAY(uint32_t) groups; /* the result: the group of each key */
    uint32_t group_count;

    ARRAY(uint32_t) table;
    ARRAY(uint64_t) distinct;
} grouper;

void grouper_free(grouper *grouping);
wid_status grouper_reserve(grouper *grouping, size_t count, wid_error **error);
wid_status grouper_run(grouper *grouping, const uint64_t *keys, size_t count, interrupt *watch,
                       wid_error **error);

/* Adds each amount to its group's sum. Some processors hold back every load until they know where
 * the stores before it go, so four groups are read at a time. */
static inline void add_by_group(double *sums, const uint32_t *groups, const double *amounts,
                                size_t count) {
    size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        uint32_t a = groups[i], b = groups[i + 1], c = groups[i + 2], d = groups[i + 3];
        sums[a] += amounts[i];
        sums[b] += amounts[i + 1];
        sums[c] += amounts[i + 2];
        sums[d] += amounts[i + 3];
    }
    for (; i < count; i++)
        sums[groups[i]] += amounts[i];
}

#endif
