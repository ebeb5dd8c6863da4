/* The language model's part in a pass: from one word's contenders to the next word, and back. */
#include "timed/weigh.h"

#include <math.h>

/* Fetches the forecast of each contender of `before`, and then of its pool. Fetching them together
 * lets their waits for memory overlap. */
static wid_status consult(scales *tools, size_t index, const word_belief *before,
                          const shelf *words, wid_error **error) {
    size_t count = before->contenders.count;
    forecast_cache_tidy(&tools->forecasts, &tools->priors);
    TRY(ARRAY_RESERVE(tools->said, count + 1, error));
    for (size_t i = 0; i <= count; i++) {
        ngram_state state = i < count ? before->contenders.items[i].next : EMPTY_CONTEXT;
        TRY(forecast_get(&tools->forecasts, &tools->priors, words,
                         context_state_for(&tools->priors, index, state), &tools->said.items[i],
                         error));
    }
    return WID_OK;
}

/* As all are with order 1, or under outside predictions. */
static bool predicts_as_pool(const scales *tools, const word_belief *before, size_t i) {
    return tools->said.items[i].known == tools->said.items[before->contenders.count].known;
}

typedef struct {
    float *values;
    float backoff, highest_excess;
} mixture;

static void mix_list(const excess_list *list, float weight, mixture *into) {
    const float *excesses = excesses_of(list);
    float *values = into->values;
    for (uint32_t i = 0, count = list->count; i < count; i++)
        values[list->indices[i]] += weight * excesses[i];
    into->highest_excess += weight * list->highest_excess;
}

static void mix_forecast(forecast said, float weight, mixture *into) {
    into->backoff += weight * said.known->backoff;
    mix_list(said.known, weight, into);
    if (said.unknown)
        mix_list(said.unknown, weight, into);
}

static void mix(const scales *tools, const word_belief *before, mixture *into) {
    double pool = before->pool_forward;
    for (size_t i = 0; i < before->contenders.count; i++) {
        double weight = before->contenders.items[i].forward;
        if (predicts_as_pool(tools, before, i))
            pool += weight;
        else
            mix_forecast(tools->said.items[i], (float)weight, into);
    }
    mix_forecast(tools->said.items[before->contenders.count], (float)pool, into);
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
    TRY(consult(tools, index, before, words, error));
    mixture mixed = {.values = memset(made->values.items, 0, room * sizeof(float))};
    mix(tools, before, &mixed);
    price(tools, words, &mixed, made);
    made->stamp = before->stamp;
    return WID_OK;
}

/* The sum over the contenders of excess times ratio. Walks whichever is shorter. */
static double listed_support(const excess_list *list, const word_belief *held,
                             const double *ratios) {
    const float *excesses = excesses_of(list);
    double sum = 0;
    if (list->count <= 8 * held->contenders.count) {
        for (uint32_t i = 0; i < list->count; i++)
            sum += excesses[i] * ratios[list->indices[i]];
        return sum;
    }
    for (size_t i = 0; i < held->contenders.count; i++) {
        uint32_t index = held->contenders.items[i].index;
        uint32_t place = words_find(list->indices, list->count, index);
        sum += place == NOT_FOUND ? 0 : excesses[place] * ratios[index];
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
static double support(const scales *tools, const message *sent, forecast said) {
    double sum =
        said.known->backoff * sent->by_base + listed_support(said.known, sent->held, tools->ratios);
    if (said.unknown)
        sum += listed_support(said.unknown, sent->held, tools->ratios);
    return MAX(sum, 0) + sent->unshared;
}

static double send_back(scales *tools, const message *sent, word_belief *before) {
    size_t count = before->contenders.count;
    contender *contenders = before->contenders.items;
    double pool_factor = support(tools, sent, tools->said.items[count]);
    double total = before->pool_forward * pool_factor, change = 0;
    for (size_t i = 0; i < count; i++) {
        double factor = predicts_as_pool(tools, before, i)
                            ? pool_factor
                            : support(tools, sent, tools->said.items[i]);
        tools->weights[i] = contenders[i].forward * factor;
        total += tools->weights[i];
    }
    before->pool_probability = before->pool_forward * pool_factor / total;
    for (size_t i = 0; i < count; i++) {
        double revised = tools->weights[i] / total;
        change = MAX(change, fabs(revised - contenders[i].probability));
        contenders[i].probability = revised;
    }
    return change;
}

wid_status weigh_backward(scales *tools, size_t index, const word_belief *held, word_belief *before,
                          double *change, wid_error **error) {
    TRY(consult(tools, index, before, held->words, error));
    message sent = {held, 0, held->pool_probability};
    const contender *contenders = held->contenders.items;
    for (size_t i = 0; i < held->contenders.count; i++) {
        double ratio = contenders[i].probability / contenders[i].prior;
        tools->ratios[contenders[i].index] = ratio;
        sent.by_base += held->words->bases[contenders[i].index] * ratio;
        sent.unshared += LEAST_PRIOR * ratio;
    }
    *change = send_back(tools, &sent, before);
    for (size_t i = 0; i < held->contenders.count; i++)
        tools->ratios[contenders[i].index] = 0;
    return WID_OK;
}
