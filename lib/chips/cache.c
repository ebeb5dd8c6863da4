#include "chips/cache.h"

#include <string.h>

enum { FIRST_TABLE_SIZE = 1024 };

wid_status cache_init(cache *store, size_t bytes, wid_error **error) {
    *store = (cache){.block = NEW_RAW(char, bytes), .size = bytes};
    TRY_ALLOC(store->block, error);
    cache_clear(store);
    return WID_OK;
}

void cache_free(cache *store) {
    memory_free(store->block);
}

static cache_table empty_table(cache *store, size_t size) {
    cache_table table = {CACHE_NEW(store, cache_slot, size), size - 1, 0};
    if (table.slots)
        memset(table.slots, 0, size * sizeof(cache_slot));
    return table;
}

void cache_clear(cache *store) {
    store->used = 0;
    store->patterns = empty_table(store, FIRST_TABLE_SIZE);
    store->beliefs = empty_table(store, FIRST_TABLE_SIZE);
}

static void place(cache_table *table, cache_slot filled) {
    cache_slot *slot = cache_first_slot(table, filled.hash);
    while (slot->entry)
        slot = cache_next_slot(table, slot);
    *slot = filled;
    table->count++;
}

wid_status cache_insert(cache *store, cache_table *table, uint64_t hash, void *entry) {
    if (2 * table->count > table->mask) {
        cache_table larger = empty_table(store, 2 * (table->mask + 1));
        TRY_CACHE(larger.slots);
        for (size_t i = 0; i <= table->mask; i++)
            if (table->slots[i].entry)
                place(&larger, table->slots[i]);
        *table = larger;
    }
    place(table, (cache_slot){hash, entry});
    return WID_OK;
}
