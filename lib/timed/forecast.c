#include "timed/forecast.h"

/* A store that passes this many bytes starts again. */
enum { STORE_BUDGET = 64 << 20, BYTES_PER_KEY = 64 };

static void forget_lasting(forecast_cache *cache) {
    arena_free(&cache->lasting.pool);
    cache->lasting = (list_store){0};
    memset((void *)cache->by_state, 0, sizeof cache->by_state);
}

static void forget_passing(forecast_cache *cache) {
    arena_free(&cache->passing.pool);
    cache->passing = (list_store){0};
    string_set_free(&cache->keys);
    cache->keys = (string_set){0};
}

void forecast_cache_free(forecast_cache *cache) {
    forget_lasting(cache);
    forget_passing(cache);
    memory_free((void *)cache->by_key.items);
}

void forecast_cache_tidy(forecast_cache *cache, const context *priors) {
    if (cache->passage_serial != priors->passage_serial || cache->passing.bytes > STORE_BUDGET)
        forget_passing(cache);
    if (cache->lasting.bytes > STORE_BUDGET)
        forget_lasting(cache);
    cache->passage_serial = priors->passage_serial;
}

typedef struct {
    ngram_state state;
    uint16_t length, of_strangers;
} list_key;

static wid_status make_list(list_store *store, context *priors, const shelf *words, list_key key,
                            const excess_list **made, wid_error **error) {
    const word_set *among = key.of_strangers ? &words->unknown : &words->known;
    prediction said = context_predict(priors, key.state, among);
    size_t size = sizeof(excess_list) + said.count * (sizeof(uint32_t) + sizeof(float));
    excess_list *list = arena_raw(&store->pool, 1, size);
    TRY_ALLOC(list, error);
    store->bytes += size;
    *list = (excess_list){(float)said.backoff, 0, said.count};
    float *excesses = (float *)(list->indices + said.count);
    for (uint32_t i = 0; i < said.count; i++) {
        uint32_t index = (uint32_t)(among->words - words->words) + said.listed[i].index;
        list->indices[i] = index;
        excesses[i] = (float)said.listed[i].probability - list->backoff * words->bases[index];
        list->highest_excess = MAX(list->highest_excess, excesses[i]);
    }
    *made = list;
    return WID_OK;
}

static wid_status get_passing(forecast_cache *cache, context *priors, const shelf *words,
                              list_key key, const excess_list **list, wid_error **error) {
    slice bytes = {(const char *)&key, sizeof key};
    uint32_t id = string_set_find(&cache->keys, bytes);
    if (id != NOT_FOUND) {
        *list = cache->by_key.items[id];
        return WID_OK;
    }
    TRY(make_list(&cache->passing, priors, words, key, list, error));
    TRY(ARRAY_RESERVE(cache->by_key, (size_t)cache->keys.count + 1, error));
    TRY(string_set_add(&cache->keys, bytes, &id, error));
    cache->by_key.items[id] = *list;
    cache->passing.bytes += BYTES_PER_KEY;
    return WID_OK;
}

static wid_status get_lasting(forecast_cache *cache, context *priors, const shelf *words,
                              list_key key, const excess_list **list, wid_error **error) {
    const excess_list ***lists = &cache->by_state[key.length];
    if (!*lists)
        TRY_ALLOC(*lists = ARENA_NEW(&cache->lasting.pool, const excess_list *,
                                     ngram_state_limit(priors->model)),
                  error);
    if (!(*lists)[key.state])
        TRY(make_list(&cache->lasting, priors, words, key, &(*lists)[key.state], error));
    *list = (*lists)[key.state];
    __builtin_prefetch(*list);
    return WID_OK;
}

wid_status forecast_get(forecast_cache *cache, context *priors, const shelf *words,
                        ngram_state state, forecast *result, wid_error **error) {
    list_key key = {state, (uint16_t)words->space.length, false};
    TRY((context_is_passage_specific(priors, state) ? get_passing : get_lasting)(
        cache, priors, words, key, &result->known, error));
    result->unknown = NULL;
    if (!words->has_guests && !(priors->has_outside_predictions && words->unknown.count > 0))
        return WID_OK;
    key.of_strangers = true;
    return get_passing(cache, priors, words, key, &result->unknown, error);
}
