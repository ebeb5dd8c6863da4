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
 * the stores before it go, so four groups are read at a time. Group 0 often has most of the
 * amounts, and gets four sums, so that each addition need not wait for the last. */
static inline void add_by_group(double *sums, const uint32_t *groups, const double *amounts,
                                size_t count) {
    double zeroth[4] = {0};
    size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        double *to[4];
        for (size_t j = 0; j < 4; j++) {
            double *const places[] = {&zeroth[j], sums + groups[i + j]};
            to[j] = places[groups[i + j] != 0];
        }
        *to[0] += amounts[i];
        *to[1] += amounts[i + 1];
        *to[2] += amounts[i + 2];
        *to[3] += amounts[i + 3];
    }
    sums[0] += zeroth[0] + zeroth[1] + zeroth[2] + zeroth[3];
    for (; i < count; i++)
        sums[groups[i]] += amounts[i];
}

#endif
