#include "simulation/sampling/batch.h"

#include "base/lanes.h"
#include "base/vector.h"

/* Weights are not stored. A response is found by weighing one chunk of candidates again. */
enum { CHUNK = 64, VECTORS = BATCH_SLOTS / LANES, CACHE_LINE = 64 };

static uint32_t chunk_count(const batch *trials) {
    return (trials->space->word_count + CHUNK - 1) / CHUNK;
}

static uint32_t chunk_end(const batch *trials, uint32_t chunk) {
    return MIN((chunk + 1) * CHUNK, trials->space->word_count);
}

wid_status batch_open(const evidence_space *space, const double *priors, arena *pool, batch *trials,
                      wid_error **error) {
    *trials = (batch){.space = space, .priors = priors, .level = cpu_best_level()};
    char *factors = arena_zeroed(pool, space->feature_count + 1, sizeof(by_slot));
    trials->running_total = ARENA_RAW(pool, by_slot, chunk_count(trials));
    trials->chunk_heaviest = ARENA_RAW(pool, by_slot, chunk_count(trials));
    trials->scratch = ARENA_RAW(pool, double, space->feature_count);
    TRY_ALLOC(factors && trials->running_total && trials->chunk_heaviest && trials->scratch, error);
    /* Loads that straddle cache lines would take twice as long. */
    trials->factors = (by_slot *)(factors + CACHE_LINE - (uintptr_t)factors % CACHE_LINE);
    return WID_OK;
}

void batch_set(batch *trials, size_t slot, const double *evidence, uint32_t shown) {
    const evidence_space *space = trials->space;
    const uint32_t *shown_features = evidence_features_of(space, shown);
    double *ratios = trials->scratch;
    for (unsigned place = 0; place < space->length; place++)
        for (size_t at = space->place_starts[place]; at < space->place_starts[place + 1]; at++)
            ratios[at] = evidence[at] - evidence[shown_features[place]];
    vector_kernels_at(trials->level)->exp(ratios, 0, ratios, space->feature_count);
    for (size_t at = 0; at < space->feature_count; at++)
        trials->factors[at].of[slot] = ratios[at];
}

KERNEL void weigh_candidate(const batch *trials, uint32_t candidate, lanes *weights) {
    const uint32_t *features = evidence_features_of(trials->space, candidate);
#pragma GCC unroll 4
    for (size_t v = 0; v < VECTORS; v++)
        weights[v] = lanes_all(trials->priors[candidate]);
    for (unsigned place = 0; place < trials->space->length; place++)
#pragma GCC unroll 4
        for (size_t v = 0; v < VECTORS; v++)
            weights[v] *= lanes_load(trials->factors[features[place]].of + v * LANES);
}

KERNEL void weigh_chunk(batch *trials, uint32_t chunk) {
    lanes sums[VECTORS] = {0}, heaviest[VECTORS] = {0}, weights[VECTORS];
    for (uint32_t candidate = chunk * CHUNK; candidate < chunk_end(trials, chunk); candidate++) {
        weigh_candidate(trials, candidate, weights);
#pragma GCC unroll 4
        for (size_t v = 0; v < VECTORS; v++) {
            sums[v] += weights[v];
            heaviest[v] = lanes_max(heaviest[v], weights[v]);
        }
    }
#pragma GCC unroll 4
    for (size_t v = 0; v < VECTORS; v++) {
        double *total = trials->total.of + v * LANES, *overall = trials->heaviest.of + v * LANES;
        lanes_store(total, lanes_load(total) + sums[v]);
        lanes_store(overall, lanes_max(lanes_load(overall), heaviest[v]));
        lanes_store(trials->chunk_heaviest[chunk].of + v * LANES, heaviest[v]);
    }
    trials->running_total[chunk] = trials->total;
}

KERNEL void weigh(batch *trials) {
    trials->total = trials->heaviest = (by_slot){0};
    for (uint32_t chunk = 0; chunk < chunk_count(trials); chunk++)
        weigh_chunk(trials, chunk);
}

static void weigh_plain(batch *trials) {
    weigh(trials);
}

TARGET_AVX2 static void weigh_avx2(batch *trials) {
    weigh(trials);
}

void batch_weigh(batch *trials) {
    static void (*const levels[CPU_LEVEL_COUNT])(batch *) = {weigh_plain, weigh_avx2};
    levels[trials->level](trials);
}

/* One slot of weigh_candidate, to the bit. */
static double weight_in(const batch *trials, size_t slot, uint32_t candidate) {
    const uint32_t *features = evidence_features_of(trials->space, candidate);
    double weight = trials->priors[candidate];
    for (unsigned place = 0; place < trials->space->length; place++)
        weight *= trials->factors[features[place]].of[slot];
    return weight;
}

uint32_t batch_best(const batch *trials, size_t slot, random_stream *random) {
    double heaviest = trials->heaviest.of[slot];
    uint32_t best = 0, ties = 0;
    for (uint32_t chunk = 0; chunk < chunk_count(trials); chunk++) {
        if (trials->chunk_heaviest[chunk].of[slot] < heaviest)
            continue;
        for (uint32_t candidate = chunk * CHUNK; candidate < chunk_end(trials, chunk); candidate++)
            if (weight_in(trials, slot, candidate) >= heaviest && random_below(random, ++ties) == 0)
                best = candidate;
    }
    return best;
}

uint32_t batch_draw(const batch *trials, size_t slot, random_stream *random) {
    double mark = random_uniform(random) * trials->total.of[slot];
    uint32_t chunk = 0;
    while (chunk + 1 < chunk_count(trials) && trials->running_total[chunk].of[slot] < mark)
        chunk++;
    double before = chunk > 0 ? trials->running_total[chunk - 1].of[slot] : 0, sum = 0;
    uint32_t candidate = chunk * CHUNK;
    for (; candidate + 1 < chunk_end(trials, chunk); candidate++) {
        sum += weight_in(trials, slot, candidate);
        if (before + sum >= mark)
            break;
    }
    return candidate;
}
