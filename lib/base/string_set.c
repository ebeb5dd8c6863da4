/* Open addressing with linear probing. A slot holds 32 bits of the hash above the string's number
 * plus one, so a probe rarely touches a wrong string, and growing never hashes again. */
#include "base/string_set.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { FIRST_SLOT_COUNT = 16, MOST_STRINGS = INT32_MAX };

static inline uint32_t hash_of(slice string) {
    return (uint32_t)XXH3_64bits(string.bytes, string.size);
}

static inline uint32_t load32(const char *bytes) {
    uint32_t value = 0;
    memcpy(&value, bytes, sizeof value);
    return value;
}

/* Most words are short enough to compare without a call. */
static inline bool same_bytes(const char *a, const char *b, size_t size) {
    if (size > 8)
        return memcmp(a, b, size) == 0;
    if (size >= 4)
        return load32(a) == load32(b) && load32(a + size - 4) == load32(b + size - 4);
    return size == 0 || (a[0] == b[0] && a[size / 2] == b[size / 2] && a[size - 1] == b[size - 1]);
}

/* The slot that holds the string, or the empty one where it belongs. */
static inline uint64_t *probe(const string_set *set, slice string, uint32_t hash) {
    size_t mask = set->slot_count - 1;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
        uint64_t slot = set->slots[at];
        if (slot == 0)
            return &set->slots[at];
        if (slot >> 32 != hash)
            continue;
        slice held = string_set_get(set, (uint32_t)slot - 1);
        if (held.size == string.size && same_bytes(held.bytes, string.bytes, string.size))
            return &set->slots[at];
    }
}

static inline uint32_t find_hashed(const string_set *set, slice string, uint32_t hash) {
    return set->count == 0 ? NOT_FOUND : (uint32_t)*probe(set, string, hash) - 1;
}

static wid_status grow_slots(string_set *set, size_t count, wid_error **error) {
    uint64_t *slots = NEW(uint64_t, count);
    TRY_ALLOC(slots, error);
    for (size_t old = 0; old < set->slot_count; old++) {
        if (set->slots[old] == 0)
            continue;
        size_t at = (set->slots[old] >> 32) & (count - 1);
        while (slots[at] != 0)
            at = (at + 1) & (count - 1);
        slots[at] = set->slots[old];
    }
    memory_free(set->slots);
    set->slots = slots;
    set->slot_count = count;
    return WID_OK;
}

static wid_status insert(string_set *set, slice string, uint32_t hash, wid_error **error) {
    if (set->count == MOST_STRINGS)
        return FAIL(error, WID_ERROR_LIMIT, "there are over %d distinct strings", MOST_STRINGS);
    if (2 * (size_t)set->count >= set->slot_count)
        TRY(grow_slots(set, MAX(2 * set->slot_count, FIRST_SLOT_COUNT), error));
    TRY(ARRAY_RESERVE(set->starts, (size_t)set->count + 2, error));
    TRY(buffer_append(&set->bytes, string, error));
    set->bytes.count++; /* keeps the NUL */
    *probe(set, string, hash) = (uint64_t)hash << 32 | (set->count + 1);
    set->count++;
    set->starts.items[0] = 0;
    set->starts.items[set->count] = set->bytes.count;
    set->starts.count = (size_t)set->count + 1;
    return WID_OK;
}

static inline wid_status add_hashed(string_set *set, slice string, uint32_t hash, uint32_t *id,
                                    wid_error **error) {
    uint32_t found = find_hashed(set, string, hash);
    if (found == NOT_FOUND) {
        found = set->count;
        TRY(insert(set, string, hash, error));
    }
    *id = found;
    return WID_OK;
}

wid_status string_set_add(string_set *set, slice string, uint32_t *id, wid_error **error) {
    return add_hashed(set, string, hash_of(string), id, error);
}

wid_status string_set_add_many(string_set *set, const slice *strings, size_t count, uint32_t *ids,
                               wid_error **error) {
    uint32_t *hashes = ids;
    for (size_t i = 0; i < count; i++) {
        hashes[i] = hash_of(strings[i]);
        if (set->slots)
            __builtin_prefetch(set->slots + (hashes[i] & (set->slot_count - 1)));
    }
    for (size_t i = 0; i < count; i++)
        TRY(add_hashed(set, strings[i], hashes[i], &ids[i], error));
    return WID_OK;
}

wid_status string_set_reserve(string_set *set, size_t count, wid_error **error) {
    size_t slots = FIRST_SLOT_COUNT;
    while (slots < 2 * count)
        slots *= 2;
    if (slots > set->slot_count)
        TRY(grow_slots(set, slots, error));
    return ARRAY_RESERVE(set->starts, count + 1, error);
}

uint32_t string_set_find(const string_set *set, slice string) {
    return find_hashed(set, string, hash_of(string));
}

wid_status string_set_copy(const string_set *set, string_set *copy, wid_error **error) {
    *copy = (string_set){0};
    if (set->count == 0)
        return WID_OK;
    *copy = *set;
    copy->bytes.capacity = set->bytes.count;
    copy->starts.capacity = set->starts.count;
    copy->bytes.items = memory_copy(set->bytes.items, set->bytes.count, 1);
    copy->starts.items = memory_copy(set->starts.items, set->starts.count, sizeof(size_t));
    copy->slots = memory_copy(set->slots, set->slot_count, sizeof(uint64_t));
    if (copy->bytes.items && copy->starts.items && copy->slots)
        return WID_OK;
    string_set_free(copy);
    return OUT_OF_MEMORY(error);
}

void string_set_free(string_set *set) {
    memory_free(set->bytes.items);
    memory_free(set->starts.items);
    memory_free(set->slots);
    *set = (string_set){0};
}
