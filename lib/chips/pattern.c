#include "chips/pattern.h"

#include <string.h>

/* Below this many candidates, a binary search is as quick as a bit set. */
enum { FEWEST_FOR_BLOCKS = 24 };

/* A pattern in the cache, under its symbols and the workspace's scope. If no unknown word fits the
 * symbols, the entry points to the pattern of scope 0, which all passages share. */
typedef struct {
    uint64_t scope;
    pattern *value;
    unsigned size;
    symbol seen[];
} pattern_entry;

static void set_shares(const workspace *ws, pattern *made, double *shares) {
    const word_set *candidates = &made->candidates;
    double most = 0;
    for (uint32_t i = 0; i < candidates->count; i++) {
        double base = shares[i] = context_base(&ws->priors, candidates->words[i]);
        made->base += base;
        made->likeliest = base > most ? i : made->likeliest;
        most = MAX(base, most);
    }
    made->based_count = candidates->known_count;
    if (made->based_count > 0)
        made->longest = ws->priors.words.known->lengths[candidates->words[made->based_count - 1]];
    for (uint32_t i = candidates->known_count; i < candidates->count; i++)
        if (shares[i] > 0) {
            unsigned length = vocabulary_length(&ws->priors.words, candidates->words[i]);
            made->longest = MAX(made->longest, length);
            made->based_count++;
        }
    double scale = made->base > 0 ? 1 / made->base : 0;
    for (uint32_t i = 0; i < candidates->count; i++)
        shares[i] *= scale;
    made->shares = shares;
}

static wid_status make_pattern(workspace *ws, pattern_entry *entry, uint32_t unknown_count) {
    uint32_t known_count = word_index_find(&ws->known, entry->seen, entry->size, ws->indices);
    uint32_t count = known_count + unknown_count;
    pattern *made = CACHE_NEW(&ws->store, pattern, 1);
    uint32_t *words = CACHE_NEW(&ws->store, uint32_t, count);
    double *shares = CACHE_NEW(&ws->store, double, count);
    TRY_CACHE(made && words && shares);
    memcpy(words, ws->indices, known_count * sizeof *words);
    memcpy(words + known_count, ws->groups, unknown_count * sizeof *words);
    *made = (pattern){
        .candidates = {words, count, known_count, NULL}, .size = entry->size, .seen = entry->seen};
    set_shares(ws, made, shares);
    if (known_count >= FEWEST_FOR_BLOCKS) {
        word_block *blocks =
            CACHE_NEW(&ws->store, word_block, word_set_block_count(&made->candidates));
        TRY_CACHE(blocks);
        word_set_attach_blocks(&made->candidates, blocks);
    }
    entry->value = made;
    return WID_OK;
}

typedef struct {
    const symbol *seen;
    unsigned size;
    uint64_t digest;
} pattern_key;

static wid_status look_up(workspace *ws, pattern_key key, uint64_t scope, pattern **found) {
    cache_table *table = &ws->store.patterns;
    uint64_t hash = scramble(key.digest + scope);
    size_t bytes = key.size * sizeof(symbol);
    for (cache_slot *slot = cache_first_slot(table, hash); slot->entry;
         slot = cache_next_slot(table, slot)) {
        const pattern_entry *entry = slot->entry;
        if (slot->hash == hash && entry->scope == scope && entry->size == key.size &&
            memcmp(entry->seen, key.seen, bytes) == 0) {
            *found = entry->value;
            return WID_OK;
        }
    }

    pattern_entry *entry = cache_take(&ws->store, sizeof(pattern_entry) + bytes);
    TRY_CACHE(entry);
    *entry = (pattern_entry){.scope = scope, .size = key.size};
    memcpy(entry->seen, key.seen, bytes);
    uint32_t unknown =
        scope == 0 ? 0 : word_index_find(&ws->unknown, key.seen, key.size, ws->groups);
    TRY(scope != 0 && unknown == 0 ? look_up(ws, key, 0, &entry->value)
                                   : make_pattern(ws, entry, unknown));
    *found = entry->value;
    return cache_insert(&ws->store, table, hash, entry);
}

wid_status pattern_of(workspace *ws, const symbol *seen, int32_t size, pattern **found) {
    pattern_key key = {seen, 0, 0};
    int32_t limit = MIN((int32_t)ws->priors.words.longest + 1, size);
    for (int32_t offset = 0; offset < limit; offset++) {
        symbol here = key.seen[offset];
        if (here == UNSEEN)
            continue;
        key.size = (unsigned)offset + 1;
        key.digest = (key.digest + ((uint64_t)offset << 16 | here)) * GOLDEN_RATIO;
        if (symbol_is_space(here))
            break;
    }
    return look_up(ws, key, ws->scope, found);
}
