/* The language model's part in a pass: from one word's contenders to the next word, and back. */
#include "timed/weigh.h"

#include <math.h>

typedef struct {
    float *values;
    float backoff, highest_excess;
} mixture;

static wid_status mix_in(scales *tools, const shelf *words, ngram_state state, float weight,
                         mixture *into, wid_error **error) {
    forecast said;
    TRY(forecast_get(&tools->forecasts, &tools->priors, words, state, &said, error));
    into->backoff += weight * said.parts[OF_KNOWN].backoff;
    float *values = into->values;
    for (size_t part = 0; part < FORECAST_PARTS; part++) {
        excess_list list = said.parts[part];
        into->highest_excess += weight * list.highest_excess;
        for (uint32_t i = 0; i < list.count; i++)
            values[list.indices[i]] += weight * list.excesses[i];
    }
    return WID_OK;
}

static wid_status mix(scales *tools, size_t index, const word_belief *before, const shelf *words,
                      mixture *into, wid_error **error) {
    ngram_state pool_state = context_state_for(&tools->priors, index, EMPTY_CONTEXT);
    double pool = before->pool_forward;
    for (size_t i = 0; i < before->contenders.count; i++) {
        const contender *each = &before->contenders.items[i];
        ngram_state state = context_state_for(&tools->priors, index, each->next);
        if (state == pool_state)
            pool += each->forward;
        else
            TRY(mix_in(tools, words, state, (float)each->forward, into, error));
    }
    return mix_in(tools, words, pool_state, (float)pool, into, error);
}

/* Costs count from a power of 2 that no prior passes, which leaves most of a byte to the letters.
 */
static void price(const scales *tools, const shelf *words, const mixture *mixed, word_prior *made) {
    int power = 0;
    (void)frexpf(mixed->backoff * words->highest_base + mixed->highest_excess + LEAST_PRIOR,
                 &power);
    made->unit = ldexp(1, power);
    sieve_prior from = {words->blocks, words->bases, mixed->backoff,
                        sieve_logarithm((float)made->unit)};
    uint8_t *costs = made->costs.items;
    tools->sieve->price(from, made->values.items, costs);
    size_t count = words->space.word_count;
    memset(costs + count, HIGHEST_COST, words->blocks * SIEVE_BLOCK - count);
    for (uint32_t i = 0; i < words->outlier_count; i++)
        costs[words->outliers[i]] = HIGHEST_COST;
}

wid_status prior_after(scales *tools, size_t index, const word_belief *before, const shelf *words,
                       const word_prior **prior, wid_error **error) {
    word_prior *made = &tools->kept[index % PRIORS_KEPT];
    *prior = made;
    if (made->stamp == before->stamp)
        return WID_OK;
    made->stamp = 0;
    size_t room = words->blocks * SIEVE_BLOCK;
    TRY(ARRAY_RESERVE(made->values, room, error));
    TRY(ARRAY_RESERVE(made->costs, room, error));
    mixture mixed = {.values = memset(made->values.items, 0, room * sizeof(float))};
    TRY(mix(tools, index, before, words, &mixed, error));
    price(tools, words, &mixed, made);
    made->stamp = before->stamp;
    return WID_OK;
}

/* The sum over the contenders of excess times ratio. Walks whichever is shorter. */
static double listed_support(const excess_list *list, const word_belief *held,
                             const double *ratios) {
    double sum = 0;
    if (list->count <= 8 * held->contenders.count) {
        for (uint32_t i = 0; i < list->count; i++)
            sum += list->excesses[i] * ratios[list->indices[i]];
        return sum;
    }
    for (size_t i = 0; i < held->contenders.count; i++) {
        uint32_t index = held->contenders.items[i].index;
        uint32_t place = words_find(list->indices, list->count, index);
        sum += place == NOT_FOUND ? 0 : list->excesses[place] * ratios[index];
    }
    return sum;
}

/* A contender's *ratio* is its probability over its prior. */
typedef struct {
    const word_belief *held;
    double by_base;  /* the sum of base times ratio */
    double unshared; /* the probability that favours no context over another */
} message;

/* The factor by which the word's probabilities raise those of a context. */
static wid_status support(scales *tools, const message *sent, ngram_state state, double *factor,
                          wid_error **error) {
    forecast said;
    TRY(forecast_get(&tools->forecasts, &tools->priors, sent->held->words, state, &said, error));
    double sum = said.parts[OF_KNOWN].backoff * sent->by_base;
    for (size_t part = 0; part < FORECAST_PARTS; part++)
        sum += listed_support(&said.parts[part], sent->held, tools->ratios);
    *factor = MAX(sum, 0) + sent->unshared;
    return WID_OK;
}

static wid_status send_back(scales *tools, size_t index, const message *sent, word_belief *before,
                            double *change, wid_error **error) {
    ngram_state pool_state = context_state_for(&tools->priors, index, EMPTY_CONTEXT);
    double pool_factor = 0;
    TRY(support(tools, sent, pool_state, &pool_factor, error));
    double total = before->pool_forward * pool_factor;
    for (size_t i = 0; i < before->contenders.count; i++) {
        const contender *each = &before->contenders.items[i];
        ngram_state state = context_state_for(&tools->priors, index, each->next);
        double factor = pool_factor;
        if (state != pool_state)
            TRY(support(tools, sent, state, &factor, error));
        total += tools->weights[i] = each->forward * factor;
    }
    before->pool_probability = before->pool_forward * pool_factor / total;
    *change = 0;
    for (size_t i = 0; i < before->contenders.count; i++) {
        double *probability = &before->contenders.items[i].probability;
        double revised = tools->weights[i] / total;
        *change = MAX(*change, fabs(revised - *probability));
        *probability = revised;
    }
    return WID_OK;
}

wid_status weigh_backward(scales *tools, size_t index, const word_belief *held, word_belief *before,
                          double *change, wid_error **error) {
    message sent = {held, 0, held->pool_probability};
    const contender *contenders = held->contenders.items;
    for (size_t i = 0; i < held->contenders.count; i++) {
        double ratio = contenders[i].probability / contenders[i].prior;
        tools->ratios[contenders[i].index] = ratio;
        sent.by_base += held->words->bases[contenders[i].index] * ratio;
        sent.unshared += LEAST_PRIOR * ratio;
    }
    wid_status status = send_back(tools, index, &sent, before, change, error);
    for (size_t i = 0; i < held->contenders.count; i++)
        tools->ratios[contenders[i].index] = 0;
    return status;
}
