#include "chips/cache.h"

#include "chips/index.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

/* The first chunk is small, so that a small job takes little. The others get large pages. */
enum { FIRST_CHUNK = 1 << 18, USUAL_CHUNK = 1 << 24, FIRST_SLOT_COUNT = 1 << 10, PAGE = 4096 };

/* Up to so many slots, the table grows fourfold, since each step costs a pass over it. */
enum { QUICKLY_GROWN = 1 << 16 };

/* What cache_reserve expects an entry to take, with all that it points to. */
enum { BYTES_PER_ENTRY = 512 };

struct cache_slot {
    cache_key key;
    void *value; /* NULL in an empty slot */
};

cache_key cache_key_of_bytes(cached_kind kind, uint64_t owner, const void *bytes, size_t size,
                             uint64_t detail) {
    XXH128_hash_t digest = XXH3_128bits(bytes, size);
    return cache_key_of(kind, owner, digest.low64, digest.high64 + detail);
}

void cache_free(cache *store) {
    cache_clear(store, 0);
    memory_free(store->chunks.items);
}

size_t cache_size(const cache *store) {
    return store->open_bytes - store->room;
}

void cache_clear(cache *store, size_t budget) {
    size_t kept = 0, bytes = 0;
    for (size_t i = 0; i < store->chunks.count; i++) {
        bytes += store->chunks.items[i].size;
        if (bytes <= budget)
            kept++;
        else
            memory_free(store->chunks.items[i].bytes);
    }
    *store = (cache){.chunks = {store->chunks.items, kept, store->chunks.capacity}};
}

static wid_status add_chunk(cache *store, size_t least, wid_error **error) {
    size_t count = store->chunks.count;
    TRY(ARRAY_RESERVE(store->chunks, count + 1, error));
    cache_chunk made = {.size = MAX(least, count == 0 ? FIRST_CHUNK : USUAL_CHUNK)};
    TRY_ALLOC(made.bytes = NEW_RAW(char, made.size), error);
    store->chunks.items[store->chunks.count++] = made;
    return WID_OK;
}

void *cache_take_from_next_chunk(cache *store, size_t bytes) {
    do {
        if (store->open_count == store->chunks.count && add_chunk(store, bytes + 8, NULL) != WID_OK)
            return NULL;
        cache_chunk opened = store->chunks.items[store->open_count++];
        store->open_bytes += opened.size;
        store->next = opened.bytes;
        store->room = opened.size;
    } while (bytes >= store->room);
    return cache_take(store, bytes);
}

/* The slot that has the key, or else the empty one where it belongs. */
static cache_slot *slot_of(const cache *store, cache_key key) {
    size_t mask = store->slot_count - 1;
    size_t at = scramble(key.parts[0] + (key.parts[1] + (key.owner_and_kind << 32)) * GOLDEN_RATIO);
    for (;; at++) {
        cache_slot *slot = &store->slots[at & mask];
        if (!slot->value ||
            (slot->key.parts[0] == key.parts[0] && slot->key.parts[1] == key.parts[1] &&
             slot->key.owner_and_kind == key.owner_and_kind))
            return slot;
    }
}

/* The table stays at most half full. */
static wid_status reserve_entries(cache *store, size_t more, wid_error **error) {
    size_t old_count = store->slot_count, count = MAX(old_count, FIRST_SLOT_COUNT);
    while (count < 2 * (store->entry_count + more))
        count *= count < QUICKLY_GROWN ? 4 : 2;
    if (count == old_count)
        return WID_OK;
    cache_slot *old = store->slots, *larger = CACHE_NEW(store, cache_slot, count);
    TRY_ALLOC(larger, error);
    store->slots = memset(larger, 0, count * sizeof *larger);
    store->slot_count = count;
    for (size_t i = 0; i < old_count; i++)
        if (old[i].value)
            *slot_of(store, old[i].key) = old[i];
    return WID_OK;
}

/* The system supplies a page only when it is first written, which takes time too. */
static size_t touch(char *bytes, size_t size, size_t wanted) {
    size_t touched = MIN(size, wanted);
    for (size_t at = 0; at < touched; at += PAGE)
        bytes[at] = 0;
    return touched;
}

wid_status cache_reserve(cache *store, size_t bytes, wid_error **error) {
    TRY(reserve_entries(store, bytes / BYTES_PER_ENTRY, error));
    bytes -= touch(store->next, store->room, bytes);
    for (size_t i = store->open_count; bytes > 0; i++) {
        if (i == store->chunks.count)
            TRY(add_chunk(store, 0, error));
        bytes -= touch(store->chunks.items[i].bytes, store->chunks.items[i].size, bytes);
    }
    return WID_OK;
}

void *cache_find(const cache *store, cache_key key) {
    return store->slot_count > 0 ? slot_of(store, key)->value : NULL;
}

wid_status cache_insert(cache *store, cache_key key, void *value, wid_error **error) {
    TRY(reserve_entries(store, 1, error));
    *slot_of(store, key) = (cache_slot){key, value};
    store->entry_count++;
    return WID_OK;
}
