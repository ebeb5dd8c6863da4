/* A reader's memory for what it has worked out. It grows as far as a step needs, and is emptied
 * between steps once it is over its budget, so its size never decides whether a step succeeds.
 * Every entry is a function of its key alone, so it never changes a result either. */
#ifndef CHIPS_CACHE_H
#define CHIPS_CACHE_H

#include "base/memory.h"

#include <string.h>

typedef enum { CACHED_PATTERN, CACHED_BELIEF, CACHED_POSTERIOR, CACHED_LANDINGS } cached_kind;

typedef struct {
    uint64_t parts[2];
    uint64_t owner_and_kind;
} cache_key;

/* `owner` is 0, or the serial of the only text or passage for which the entry holds. */
static inline cache_key cache_key_of(cached_kind kind, uint64_t owner, uint64_t a, uint64_t b) {
    return (cache_key){{a, b}, owner << 2 | kind};
}

/* A key from a 128-bit hash of `bytes` and `detail`. */
cache_key cache_key_of_bytes(cached_kind kind, uint64_t owner, const void *bytes, size_t size,
                             uint64_t detail);

typedef struct cache_slot cache_slot;

typedef struct {
    char *bytes;
    size_t size;
} cache_chunk;

/* All zeros is an empty cache. */
typedef struct {
    ARRAY(cache_chunk) chunks; /* those after the first `open_count` are spare */
    size_t open_count, open_bytes;
    char *next;
    size_t room; /* from `next` on */
    cache_slot *slots;
    size_t slot_count, entry_count;
} cache;

void cache_free(cache *store);

/* The bytes in use. */
size_t cache_size(const cache *store);

/* Forgets everything, and keeps at most `budget` bytes for use again. */
void cache_clear(cache *store, size_t budget);

/* Makes sure that about `bytes` more can be cached without asking the system for memory. */
wid_status cache_reserve(cache *store, size_t bytes, wid_error **error);

void *cache_take_from_next_chunk(cache *store, size_t bytes);

/* Aligned for pointers and doubles; NULL if the system has no more. */
static inline void *cache_take(cache *store, size_t bytes) {
    bytes = (bytes + 7) & ~(size_t)7;
    if (bytes >= store->room)
        return cache_take_from_next_chunk(store, bytes);
    store->room -= bytes;
    store->next += bytes;
    return store->next - bytes;
}

static inline void *cache_copy(cache *store, const void *from, size_t bytes) {
    void *copy = cache_take(store, bytes);
    return copy ? memcpy(copy, from, bytes) : NULL;
}

#define CACHE_NEW(store, type, count) ((type *)cache_take(store, (count) * sizeof(type)))

/* NULL if the key has no value. */
void *cache_find(const cache *store, cache_key key);

wid_status cache_insert(cache *store, cache_key key, void *value, wid_error **error);

#endif
