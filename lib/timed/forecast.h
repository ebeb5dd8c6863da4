/* What a state predicts for a shelf, in a form that is quick to mix and is kept for reuse. */
#ifndef TIMED_FORECAST_H
#define TIMED_FORECAST_H

#include "timed/shelf.h"

/* A candidate's probability is `backoff` times its base, plus its excess if it is listed. */
typedef struct {
    float backoff, highest_excess;
    uint32_t count;
    uint32_t indices[]; /* on the shelf, ascending; the excesses follow */
} excess_list;

static inline const float *excesses_of(const excess_list *list) {
    return (const float *)(list->indices + list->count);
}

/* The first list has the `backoff` of both. The second is NULL if no stranger is listed. */
typedef struct {
    const excess_list *known, *unknown;
} forecast;

typedef struct {
    arena pool;
    size_t bytes;
} list_store;

/* All zeros is empty. */
typedef struct {
    list_store lasting;                             /* for any passage */
    const excess_list **by_state[LONGEST_WORD + 1]; /* its lists, by length first */

    list_store passing; /* for one passage */
    uint64_t passage_serial;
    string_set keys;
    ARRAY(const excess_list *) by_key;
} forecast_cache;

/* Keeps the cache within its budget, and forgets another passage. This ends earlier forecasts. */
void forecast_cache_tidy(forecast_cache *cache, const context *priors);

wid_status forecast_get(forecast_cache *cache, context *priors, const shelf *words,
                        ngram_state state, forecast *result, wid_error **error);

void forecast_cache_free(forecast_cache *cache);

#endif
