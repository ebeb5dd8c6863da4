#include "timed/sieve.h"

#include "base/memory.h"

static void price_plain(sieve_prior from, float *priors, uint8_t *costs) {
    for (size_t i = 0; i < from.blocks * SIEVE_BLOCK; i++) {
        float prior = priors[i] + from.backoff * from.bases[i];
        priors[i] = MAX(prior, LEAST_PRIOR);
        int cost = from.top - sieve_logarithm(priors[i]);
        costs[i] = (uint8_t)MAX(0, MIN(cost, HIGHEST_COST));
    }
}

/* From what each place in a block has gathered. */
static sieve_total total_of(const float *weights, const uint8_t *least_costs) {
    float sums[4] = {0};
    uint8_t least = HIGHEST_COST;
    for (size_t i = 0; i < SIEVE_BLOCK; i++)
        least = MIN(least, least_costs[i]);
    for (size_t i = 0; i < SIEVE_BLOCK; i++)
        sums[i % 4] += weights[i];
    return (sieve_total){(sums[0] + sums[1]) + (sums[2] + sums[3]), least};
}

static sieve_total score_plain(sieve_words words, uint8_t *costs) {
    float weights[SIEVE_BLOCK] = {0};
    uint8_t least[SIEVE_BLOCK];
    memset(least, HIGHEST_COST, sizeof least);
    for (size_t first = 0; first < words.blocks * SIEVE_BLOCK; first += SIEVE_BLOCK) {
        const uint8_t *codes = words.codes + first * words.length;
        for (size_t i = 0; i < SIEVE_BLOCK; i++) {
            unsigned cost = words.prior_costs[first + i];
            for (size_t place = 0; place < words.length; place++) {
                uint8_t code = codes[place * SIEVE_BLOCK + i];
                cost += words.letter_costs[place * SIEVE_LETTERS + (code % 16 | code >> 7 << 4)];
            }
            costs[first + i] = (uint8_t)MIN(cost, HIGHEST_COST);
            least[i] = MIN(least[i], costs[first + i]);
            weights[i % 4 * 8 + i / 4] += sieve_weight(costs[first + i]); /* as vectors do */
        }
    }
    return total_of(weights, least);
}

static size_t pick_plain(const uint8_t *costs, size_t blocks, uint8_t limit, uint32_t *picked) {
    size_t count = 0;
    for (uint32_t i = 0; i < blocks * SIEVE_BLOCK; i++)
        if (costs[i] <= limit)
            picked[count++] = i;
    return count;
}

/* Looking up bytes in a table has no portable vector form. */
#ifdef __x86_64__
#include <immintrin.h>

#define AVX2_KERNEL __attribute__((target("avx2"))) static inline

AVX2_KERNEL __m256i load(const uint8_t *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

AVX2_KERNEL __m256i price_eight(sieve_prior from, size_t first, float *priors) {
    __m256 plain = _mm256_set1_ps(from.backoff) * _mm256_loadu_ps(from.bases + first);
    __m256 prior =
        _mm256_max_ps(_mm256_loadu_ps(priors + first) + plain, _mm256_set1_ps(LEAST_PRIOR));
    _mm256_storeu_ps(priors + first, prior);
    return _mm256_sub_epi32(_mm256_set1_epi32(from.top),
                            _mm256_srli_epi32(_mm256_castps_si256(prior), COST_SHIFT));
}

AVX2_KERNEL void price_avx2(sieve_prior from, float *priors, uint8_t *costs) {
    const __m256i order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    for (size_t i = 0; i < from.blocks * SIEVE_BLOCK; i += SIEVE_BLOCK) {
        __m256i low =
            _mm256_packs_epi32(price_eight(from, i, priors), price_eight(from, i + 8, priors));
        __m256i high = _mm256_packs_epi32(price_eight(from, i + 16, priors),
                                          price_eight(from, i + 24, priors));
        _mm256_storeu_si256((__m256i *)(costs + i),
                            _mm256_permutevar8x32_epi32(_mm256_packus_epi16(low, high), order));
    }
}

/* A code whose top bit is set looks up 0. */
AVX2_KERNEL __m256i look_up(const uint8_t *row, __m256i codes) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)row)),
                               codes);
}

AVX2_KERNEL __m256i score_block(sieve_words words, size_t first) {
    const uint8_t *codes = words.codes + first * words.length;
    __m256i cost = load(words.prior_costs + first);
    for (size_t place = 0; place < words.length; place++) {
        const uint8_t *rows = words.letter_costs + place * SIEVE_LETTERS;
        __m256i code = load(codes + place * SIEVE_BLOCK);
        cost = _mm256_adds_epu8(cost, look_up(rows, code) |
                                          look_up(rows + 16, code ^ _mm256_set1_epi8(INT8_MIN)));
    }
    return cost;
}

/* sieve_weight, of the costs that have been shifted to their place in a float. */
AVX2_KERNEL __m256 weigh_eight(__m256i shifted) {
    return _mm256_castsi256_ps((shifted & _mm256_set1_epi32(HIGHEST_COST << COST_SHIFT)) ^
                               _mm256_set1_epi32((2 * HIGHEST_COST + 1) << COST_SHIFT));
}

AVX2_KERNEL sieve_total score_avx2(sieve_words words, uint8_t *costs) {
    __m256 sums[4] = {{0}};
    __m256i least = _mm256_set1_epi8(-1);
    for (size_t first = 0; first < words.blocks * SIEVE_BLOCK; first += SIEVE_BLOCK) {
        __m256i cost = score_block(words, first);
        _mm256_storeu_si256((__m256i *)(costs + first), cost);
        least = _mm256_min_epu8(least, cost);
        sums[0] += weigh_eight(_mm256_slli_epi32(cost, COST_SHIFT));
        sums[1] += weigh_eight(_mm256_slli_epi32(cost, COST_SHIFT - 8));
        sums[2] += weigh_eight(_mm256_slli_epi32(cost, COST_SHIFT - 16));
        sums[3] += weigh_eight(_mm256_srli_epi32(cost, 24 - COST_SHIFT));
    }
    float weights[SIEVE_BLOCK];
    uint8_t least_costs[SIEVE_BLOCK];
    for (size_t i = 0; i < 4; i++)
        _mm256_storeu_ps(weights + 8 * i, sums[i]);
    _mm256_storeu_si256((__m256i *)least_costs, least);
    return total_of(weights, least_costs);
}

/* Few blocks hold a pick, and no branch could guess which, so those that do are listed first. */
AVX2_KERNEL size_t pick_avx2(const uint8_t *costs, size_t blocks, uint8_t limit, uint32_t *picked) {
    enum { STRETCH = 256 };
    const __m256i most = _mm256_set1_epi8((char)limit);
    uint32_t firsts[STRETCH], masks[STRETCH];
    size_t count = 0;
    for (size_t block = 0; block < blocks;) {
        size_t found = 0;
        for (size_t end = MIN(block + STRETCH, blocks); block < end; block++) {
            firsts[found] = (uint32_t)block * SIEVE_BLOCK;
            __m256i raised = _mm256_max_epu8(load(costs + block * SIEVE_BLOCK), most);
            masks[found] = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(raised, most));
            found += masks[found] != 0;
        }
        for (size_t i = 0; i < found; i++)
            for (uint32_t bits = masks[i]; bits; bits &= bits - 1)
                picked[count++] = firsts[i] + (uint32_t)__builtin_ctz(bits);
    }
    return count;
}
#endif

const sieve_kernels *sieve_kernels_at(cpu_level level) {
    static const sieve_kernels levels[CPU_LEVEL_COUNT] = {
        [CPU_PLAIN] = {price_plain, score_plain, pick_plain},
#ifdef __x86_64__
        [CPU_AVX2] = {price_avx2, score_avx2, pick_avx2},
#endif
    };
    return &levels[level];
}
