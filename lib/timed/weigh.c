/* The evidence's part in a pass: from a word's prior to its contenders. */
#include "timed/weigh.h"

#include "base/vector.h"

#include <math.h>

#define COSTS_PER_NAT (COSTS_PER_BIT * 1.4426950408889634)

void scales_init(scales *tools, const wid_ngram *model, double pruning) {
    *tools = (scales){.pruning = pruning, .sieve = sieve_kernels_at(cpu_best_level())};
    context_init(&tools->priors, model);
}

void scales_free(scales *tools) {
    context_free(&tools->priors);
    forecast_cache_free(&tools->forecasts);
    for (size_t i = 0; i < PRIORS_KEPT; i++) {
        memory_free(tools->kept[i].values.items);
        memory_free(tools->kept[i].costs.items);
    }
    memory_free(tools->said.items);
    arena_free(&tools->scratch);
}

static wid_status make_room(scales *tools, size_t room, wid_error **error) {
    if (room <= tools->room)
        return WID_OK;
    arena fresh = {0};
    uint8_t *costs = ARENA_RAW(&fresh, uint8_t, room);
    uint32_t *picked = ARENA_RAW(&fresh, uint32_t, room);
    double *reals = ARENA_NEW(&fresh, double, 2 * room);
    bool made = costs && picked && reals;
    arena_free(made ? &tools->scratch : &fresh);
    TRY_ALLOC(made, error);
    tools->scratch = fresh;
    tools->room = room;
    tools->costs = costs;
    tools->picked = picked;
    tools->weights = reals;
    tools->ratios = reals + room;
    return WID_OK;
}

wid_status weigh_start(scales *tools, word_belief *start, wid_error **error) {
    start->contenders.count = 0;
    start->pool_forward = 0;
    start->stamp = ++tools->last_stamp;
    TRY_PUSH(start->contenders,
             ((contender){.next = ngram_start(tools->priors.model), .forward = 1}), error);
    return WID_OK;
}

static double highest_of(const double *values, size_t count) {
    double even = values[0], odd = values[count - 1];
    for (size_t i = 0; i + 1 < count; i += 2) {
        even = MAX(even, values[i]);
        odd = MAX(odd, values[i + 1]);
    }
    return MAX(even, odd);
}

/* Prices each letter against the likeliest of its place, and returns the evidence of cost 0. */
static double price_letters(const shelf *words, const double *evidence, uint8_t *costs) {
    const uint8_t *numbers = words->numbers;
    double sum = 0;
    for (size_t place = 0; place < words->space.length; place++, costs += SIEVE_LETTERS) {
        size_t first = words->space.place_starts[place], end = words->space.place_starts[place + 1];
        double highest = highest_of(evidence + first, end - first);
        memset(costs, HIGHEST_COST, SIEVE_LETTERS);
        /* Rare letters spill into the next place, which is priced later. */
        for (size_t feature = first; feature < end; feature++) {
            double cost = (highest - evidence[feature]) * COSTS_PER_NAT + 0.5;
            costs[numbers[feature]] = (uint8_t)MIN(cost, HIGHEST_COST);
        }
        sum += highest;
    }
    return sum;
}

/* The candidates that are to be weighed exactly, and the others' weight over exp(`shift`). */
typedef struct {
    size_t count;
    double rest, shift;
} shortlist;

static shortlist list_all(scales *tools, const shelf *words) {
    for (uint32_t i = 0; i < words->space.word_count; i++)
        tools->picked[i] = i;
    return (shortlist){words->space.word_count, 0, -INFINITY};
}

/* No contender costs more than this, however its parts and the total were rounded. */
static int cost_limit(const scales *tools, const shelf *words, sieve_total total) {
    int threshold =
        sieve_logarithm(sieve_weight(0)) - sieve_logarithm((float)(total.weight * tools->pruning));
    return MAX(threshold, total.least_cost) + (int)words->space.length + 2;
}

static shortlist sift(scales *tools, const shelf *words, const word_prior *prior,
                      const double *evidence) {
    uint8_t letter_costs[(LONGEST_WORD + 1) * SIEVE_LETTERS];
    double shift = price_letters(words, evidence, letter_costs);
    sieve_words all = {words->blocks, words->space.length, words->codes, letter_costs,
                       prior->costs.items};
    sieve_total total = tools->sieve->score(all, tools->costs);
    double clipped = (double)(words->blocks * SIEVE_BLOCK) * sieve_weight(HIGHEST_COST);
    int limit = cost_limit(tools, words, total);
    if (limit >= HIGHEST_COST || clipped > total.weight * tools->pruning)
        return list_all(tools, words);

    size_t count = tools->sieve->pick(tools->costs, words->blocks, (uint8_t)limit, tools->picked);
    double rest = total.weight;
    for (size_t i = 0; i < count; i++) {
        uint32_t picked = tools->picked[i];
        __builtin_prefetch(evidence_features_of(&words->space, picked));
        __builtin_prefetch(&prior->values.items[picked]);
        rest -= sieve_weight(tools->costs[picked]);
    }
    memcpy(tools->picked + count, words->outliers, words->outlier_count * sizeof(uint32_t));
    return (shortlist){count + words->outlier_count, MAX(rest, 0) * prior->unit / SIEVE_WEIGHT_UNIT,
                       shift};
}

typedef struct {
    double rest, total, highest;
} weight_sums;

static weight_sums weigh_exactly(scales *tools, const shelf *words, const word_prior *prior,
                                 const double *evidence, shortlist chosen) {
    double *weights = tools->weights;
    for (size_t i = 0; i < chosen.count; i++)
        weights[i] = evidence_for(&words->space, evidence, tools->picked[i]);
    double shift = highest_of(weights, chosen.count);
    vector_kernels_for_cpu()->exp(weights, shift, weights, chosen.count);
    double factor = 0;
    vector_kernels_for_cpu()->exp(&chosen.shift, shift, &factor, chosen.rest > 0);
    weight_sums sums = {.total = chosen.rest * factor};
    for (size_t i = 0; i < chosen.count; i++) {
        weights[i] *= prior->values.items[tools->picked[i]];
        sums.total += weights[i];
        sums.highest = MAX(sums.highest, weights[i]);
    }
    return sums;
}

/* Moves the contenders to the front of the scratch, without a branch, and pools the others. */
static size_t choose_contenders(scales *tools, size_t count, weight_sums *sums) {
    double least = MIN(MAX(tools->pruning, 1e-300) * sums->total, sums->highest);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        double weight = tools->weights[i];
        tools->weights[kept] = weight;
        tools->picked[kept] = tools->picked[i];
        kept += weight >= least;
    }
    double sum = 0;
    for (size_t i = 0; i < kept; i++)
        sum += tools->weights[i];
    sums->rest = MAX(sums->total - sum, 0);
    return kept;
}

wid_status weigh_forward(scales *tools, size_t index, const word_belief *before,
                         const double *evidence, word_belief *held, wid_error **error) {
    const shelf *words = held->words;
    const word_prior *prior = NULL;
    TRY(make_room(tools, words->blocks * SIEVE_BLOCK, error));
    TRY(prior_after(tools, index, before, words, &prior, error));
    shortlist chosen =
        tools->pruning > 0 ? sift(tools, words, prior, evidence) : list_all(tools, words);
    weight_sums sums = weigh_exactly(tools, words, prior, evidence, chosen);
    size_t count = choose_contenders(tools, chosen.count, &sums);
    TRY(ARRAY_RESERVE(held->contenders, count, error));
    for (size_t i = 0; i < count; i++) {
        uint32_t place = tools->picked[i];
        double forward = tools->weights[i] / sums.total;
        held->contenders.items[i] =
            (contender){place, context_unlisted_next(&tools->priors, words->words[place]),
                        prior->values.items[place], forward, forward};
    }
    held->contenders.count = count;
    held->pool_forward = held->pool_probability = sums.rest / sums.total;
    held->stamp = ++tools->last_stamp;
    return WID_OK;
}
