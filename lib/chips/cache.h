/* A reader's memory for what it has worked out: one block of fixed size, so that steps never
 * allocate. When it is full, the step fails with CACHE_FULL, and is tried again on an empty one.
 * Nothing may point into the cache from one step to the next. */
#ifndef CHIPS_CACHE_H
#define CHIPS_CACHE_H

#include "base/memory.h"

#include <string.h>

/* This status is never returned by a public function, and sets no error. */
enum { CACHE_FULL = -1 };

#define TRY_CACHE(pointer)                                                                         \
    do {                                                                                           \
        if (!(pointer))                                                                            \
            return CACHE_FULL;                                                                     \
    } while (0)

typedef struct {
    uint64_t hash;
    void *entry;
} cache_slot;

/* Open addressing; the caller compares the entries whose hash is equal. */
typedef struct {
    cache_slot *slots;
    size_t mask, count;
} cache_table;

typedef struct {
    char *block;
    size_t size, used;
    cache_table patterns, beliefs;
} cache;

wid_status cache_init(cache *store, size_t bytes, wid_error **error);
void cache_free(cache *store);
void cache_clear(cache *store);

/* Aligned for pointers and doubles; NULL when the cache is full. */
static inline void *cache_take(cache *store, size_t bytes) {
    bytes = (bytes + 7) & ~(size_t)7;
    if (bytes > store->size - store->used)
        return NULL;
    store->used += bytes;
    return store->block + store->used - bytes;
}

static inline void *cache_copy(cache *store, const void *from, size_t bytes) {
    void *copy = cache_take(store, bytes);
    return copy ? memcpy(copy, from, bytes) : NULL;
}

#define CACHE_NEW(store, type, count) ((type *)cache_take(store, (count) * sizeof(type)))

static inline cache_slot *cache_first_slot(const cache_table *table, uint64_t hash) {
    return &table->slots[hash & table->mask];
}

static inline cache_slot *cache_next_slot(const cache_table *table, const cache_slot *slot) {
    return &table->slots[(size_t)(slot - table->slots + 1) & table->mask];
}

wid_status cache_insert(cache *store, cache_table *table, uint64_t hash, void *entry);

#endif
