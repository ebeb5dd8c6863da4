#include "timed/forecast.h"

/* A cache that passes this many bytes starts again. */
enum { CACHE_BUDGET = 48 << 20, BYTES_PER_LIST = 128 };

static void clear(list_cache *cache) {
    string_set_free(&cache->keys);
    memory_free(cache->lists.items);
    arena_free(&cache->pool);
    *cache = (list_cache){0};
}

void forecast_cache_free(forecast_cache *cache) {
    clear(&cache->lasting);
    clear(&cache->passing);
}

typedef struct {
    ngram_state state;
    uint16_t length, part;
} list_key;

static wid_status make_list(list_cache *cache, context *priors, const shelf *words, list_key key,
                            excess_list *list, wid_error **error) {
    const word_set *among = key.part == OF_KNOWN ? &words->known : &words->strangers;
    prediction said = context_predict(priors, key.state, among);
    uint32_t *indices = ARENA_RAW(&cache->pool, uint32_t, said.count);
    float *excesses = ARENA_RAW(&cache->pool, float, said.count);
    TRY_ALLOC(indices && excesses, error);
    *list = (excess_list){(float)said.backoff, 0, said.count, indices, excesses};
    for (uint32_t i = 0; i < said.count; i++) {
        indices[i] = (uint32_t)(among->words - words->words) + said.listed[i].index;
        excesses[i] = (float)said.listed[i].probability - list->backoff * words->bases[indices[i]];
        list->highest_excess = MAX(list->highest_excess, excesses[i]);
    }
    cache->bytes += BYTES_PER_LIST + said.count * (sizeof *indices + sizeof *excesses);
    return WID_OK;
}

static wid_status get_list(list_cache *cache, context *priors, const shelf *words, list_key key,
                           excess_list *list, wid_error **error) {
    slice bytes = {(const char *)&key, sizeof key};
    uint32_t id = string_set_find(&cache->keys, bytes);
    if (id != NOT_FOUND) {
        *list = cache->lists.items[id];
        return WID_OK;
    }
    TRY(make_list(cache, priors, words, key, list, error));
    TRY(ARRAY_RESERVE(cache->lists, (size_t)cache->keys.count + 1, error));
    TRY(string_set_add(&cache->keys, bytes, &id, error));
    cache->lists.items[id] = *list;
    return WID_OK;
}

wid_status forecast_get(forecast_cache *cache, context *priors, const shelf *words,
                        ngram_state state, forecast *result, wid_error **error) {
    if (cache->passage_serial != priors->passage_serial || cache->passing.bytes > CACHE_BUDGET)
        clear(&cache->passing);
    if (cache->lasting.bytes > CACHE_BUDGET)
        clear(&cache->lasting);
    cache->passage_serial = priors->passage_serial;

    list_key key = {state, (uint16_t)words->space.length, OF_KNOWN};
    list_cache *home = context_is_private(priors, state) ? &cache->passing : &cache->lasting;
    TRY(get_list(home, priors, words, key, &result->parts[OF_KNOWN], error));
    result->parts[OF_STRANGERS] = (excess_list){0};
    if (words->strangers.count == 0 ||
        (priors->guests.count == 0 && !priors->has_outside_predictions))
        return WID_OK;
    key.part = OF_STRANGERS;
    return get_list(&cache->passing, priors, words, key, &result->parts[OF_STRANGERS], error);
}
