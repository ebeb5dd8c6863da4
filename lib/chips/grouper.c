#include "chips/grouper.h"

#include <string.h>

void grouper_free(grouper *grouping) {
    memory_free(grouping->groups.items);
    memory_free(grouping->table.items);
    memory_free(grouping->distinct.items);
}

/* A quarter full at most, so that nearly every key finds its slot at once. */
static unsigned table_bits(size_t count) {
    return 64 - (unsigned)__builtin_clzll(4 * (uint64_t)count + 1);
}

wid_status grouper_reserve(grouper *grouping, size_t count, wid_error **error) {
    TRY(ARRAY_RESERVE(grouping->groups, count, error));
    TRY(ARRAY_RESERVE(grouping->table, (size_t)1 << table_bits(count), error));
    return ARRAY_RESERVE(grouping->distinct, count + 1, error);
}

static void number_keys(grouper *grouping, unsigned bits, const uint64_t *keys, size_t first,
                        size_t end) {
    size_t mask = ((size_t)1 << bits) - 1;
    uint32_t *table = grouping->table.items, *groups = grouping->groups.items;
    uint64_t *distinct = grouping->distinct.items;
    uint32_t found = grouping->group_count;
    for (size_t i = first; i < end; i++) {
        /* An empty slot holds group 0, whose key is set to match. So a new key and a known one take
         * the same path, with no branch to mispredict. */
        __builtin_prefetch(&table[keys[MIN(i + 12, end - 1)] >> (64 - bits)]);
        uint64_t key = distinct[0] = keys[i];
        size_t slot = key >> (64 - bits);
        while (distinct[table[slot]] != key)
            slot = (slot + 1) & mask;
        uint32_t group = table[slot];
        uint32_t is_new = group == 0;
        found += is_new;
        group |= found & -is_new;
        table[slot] = group;
        distinct[group] = key;
        groups[i] = group - 1;
    }
    grouping->group_count = found;
}

wid_status grouper_run(grouper *grouping, const uint64_t *keys, size_t count, interrupt *watch,
                       wid_error **error) {
    TRY(grouper_reserve(grouping, count, error));
    unsigned bits = table_bits(count);
    memset(grouping->table.items, 0, sizeof(uint32_t) << bits);
    grouping->group_count = 0;
    for (size_t first = 0; first < count; first += WORK_BETWEEN_CHECKS) {
        size_t end = MIN(count, first + WORK_BETWEEN_CHECKS);
        number_keys(grouping, bits, keys, first, end);
        TRY(interrupt_count(watch, end - first, error));
    }
    return WID_OK;
}
