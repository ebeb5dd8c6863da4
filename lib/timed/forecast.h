/* What a state predicts for a shelf, in a form that is quick to mix and is kept for reuse. */
#ifndef TIMED_FORECAST_H
#define TIMED_FORECAST_H

#include "timed/shelf.h"

/* A candidate's probability is `backoff` times its base, plus its excess if it is listed. */
typedef struct {
    float backoff, highest_excess;
    uint32_t count;
    const uint32_t *indices; /* on the shelf, ascending */
    const float *excesses;
} excess_list;

/* Both lists have the same `backoff`, unless the second is empty. */
enum { OF_KNOWN, OF_STRANGERS, FORECAST_PARTS };
typedef struct {
    excess_list parts[FORECAST_PARTS];
} forecast;

typedef struct {
    string_set keys;
    ARRAY(excess_list) lists;
    arena pool;
    size_t bytes;
} list_cache;

/* All zeros is empty. */
typedef struct {
    list_cache lasting, passing; /* for any passage, and for this one */
    uint64_t passage_serial;
} forecast_cache;

/* The result is valid until the next call. */
wid_status forecast_get(forecast_cache *cache, context *priors, const shelf *words,
                        ngram_state state, forecast *result, wid_error **error);

void forecast_cache_free(forecast_cache *cache);

#endif
