/* The normalising sum of equation 4 in the 2010 acuity paper, less 1, by pattern (competitors.h):
 *
 *     odds = sum over patterns of mass * exp(-sum_i rate_i D_i)
 *
 * The exponential is a product of one *factor* for each part of the pattern, and the factors are
 * computed once. For the sums with distances, each part gets a *tally* of the weights of the
 * patterns that have it, and the tallies are then gathered by place. Each lane is a look. */
#include "acuity/competitors.h"

#include <string.h>

enum { CACHE_LINE = 64, STRETCHES = 4, FIRST_DIGIT_VALUES = 1 << FIRST_DIGIT_PLACES };

static size_t part_count(const candidate_set *candidates) {
    if (candidates->distances)
        return (size_t)candidates->substrings.letter_count + candidates->substrings.pair_count;
    const mask_digit *last = &candidates->digits[candidates->digit_count - 1];
    return last->first_part + ((size_t)1 << last->places);
}

size_t competitors_scratch_size(const candidate_set *candidates) {
    return CACHE_LINE / sizeof(double) + 2 * part_count(candidates) * LANES;
}

KERNEL lanes rates_at(const competitor_query *query, unsigned length, unsigned place) {
    lanes rates = {0};
    for (size_t look = 0; look < query->looks; look++)
        rates[look] = query->rates[look * length + place];
    return rates;
}

KERNEL void make_digit_factors(const competitor_query *query, unsigned length, mask_digit digit,
                               lanes *factors) {
    factors[0] = lanes_all(1);
    for (unsigned bit = 0; bit < digit.places; bit++) {
        lanes factor = lanes_exp(-rates_at(query, length, digit.first_place + bit));
        for (size_t half = (size_t)1 << bit, i = 0; i < half; i++)
            factors[half + i] = factors[i] * factor;
    }
}

/* The values that have the highest bit are the upper half, which is then folded onto the lower. */
KERNEL void gather_digit(mask_digit digit, lanes *tallies, double *by_place) {
    for (size_t bit = digit.places; bit-- > 0;) {
        lanes sum = {0};
        for (size_t half = (size_t)1 << bit, i = 0; i < half; i++) {
            sum += tallies[half + i];
            tallies[i] += tallies[half + i];
        }
        lanes_store(by_place + (digit.first_place + bit) * LANES, sum);
    }
}

KERNEL void make_substring_factors(const competitor_block *block, const competitor_query *query,
                                   lanes *factors) {
    const candidate_set *candidates = block->candidates;
    const substring_graph *graph = &candidates->substrings;
    lanes *next = factors;
    for (unsigned place = 0; place < candidates->length; place++) {
        const double *distances = candidates_code_distances(candidates, block->words[0], place);
        lanes rates = rates_at(query, candidates->length, place);
        for (size_t code = 0; code < candidates->code_count; code++)
            *next++ = lanes_exp(-rates * distances[code]);
    }
    for (size_t i = 0; i < graph->pair_count; i++)
        next[i] = factors[graph->pairs[i].left] * factors[graph->pairs[i].right];
}

KERNEL void gather_substrings(const competitor_block *block, lanes *tallies, double *by_place) {
    const candidate_set *candidates = block->candidates;
    const substring_graph graph = candidates->substrings;
    for (size_t i = graph.pair_count; i-- > 0;) {
        lanes tally = tallies[graph.letter_count + i];
        tallies[graph.pairs[i].left] += tally;
        tallies[graph.pairs[i].right] += tally;
    }
    for (unsigned place = 0; place < candidates->length; place++, by_place += LANES) {
        const double *distances = candidates_code_distances(candidates, block->words[0], place);
        lanes sum = {0};
        for (size_t code = 0; code < candidates->code_count; code++)
            sum += distances[code] * *tallies++;
        lanes_store(by_place, sum);
    }
}

/* One row of masses. `tallies` is NULL if only the odds are wanted. */
typedef struct {
    const double *mass;
    size_t patterns;
    const lanes *factors;
    lanes *tallies;
} pattern_row;

/* All masks form a matrix, with a column for each value of the first digit. */
KERNEL lanes sum_all_masks(pattern_row row) {
    lanes odds = {0}, columns[FIRST_DIGIT_VALUES] = {0};
    size_t end = FIRST_DIGIT_VALUES + row.patterns / FIRST_DIGIT_VALUES;
    for (size_t part = FIRST_DIGIT_VALUES; part < end; part++, row.mass += FIRST_DIGIT_VALUES) {
        lanes sum = lanes_all(row.mass[0]), factor = row.factors[part];
#pragma GCC unroll 8
        for (size_t i = 1; i < FIRST_DIGIT_VALUES; i++)
            sum += row.mass[i] * row.factors[i];
        odds += sum * factor;
        if (!row.tallies)
            continue;
#pragma GCC unroll 8
        for (size_t i = 1; i < FIRST_DIGIT_VALUES; i++)
            columns[i] += row.mass[i] * factor;
        row.tallies[part] = sum * factor;
    }
    for (size_t i = 0; row.tallies && i < FIRST_DIGIT_VALUES; i++)
        row.tallies[i] = columns[i] * row.factors[i];
    return odds;
}

KERNEL lanes weigh_pattern(pattern_row row, size_t pattern, const uint32_t *parts, size_t count) {
    lanes weight = lanes_all(row.mass[pattern]);
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        weight *= row.factors[parts[pattern * count + i]];
    if (!row.tallies)
        return weight;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        row.tallies[parts[pattern * count + i]] += weight;
    return weight;
}

/* Neighbouring patterns begin alike, so each would wait for the last one's tally. They are taken
 * from several stretches in turn. */
KERNEL lanes sum_patterns(pattern_row row, const uint32_t *parts, size_t count) {
    lanes odds = {0};
    size_t stretch = row.patterns / STRETCHES;
    for (size_t first = 0; first < stretch; first++)
        for (size_t i = 0; i < STRETCHES; i++)
            odds += weigh_pattern(row, first + i * stretch, parts, count);
    for (size_t pattern = STRETCHES * stretch; pattern < row.patterns; pattern++)
        odds += weigh_pattern(row, pattern, parts, count);
    return odds;
}

KERNEL lanes sum_row(const competitor_block *block, pattern_row row) {
    if (block->candidates->has_all_masks)
        return sum_all_masks(row);
    if (row.tallies)
        memset(row.tallies, 0, part_count(block->candidates) * sizeof *row.tallies);
    /* With a constant number of parts, the loops over them are unrolled. */
    switch (block->parts_each) {
    case 2:
        return sum_patterns(row, block->parts, 2);
    case 3:
        return sum_patterns(row, block->parts, 3);
    case 4:
        return sum_patterns(row, block->parts, 4);
    default:
        return sum_patterns(row, block->parts, block->parts_each);
    }
}

KERNEL void sum_rows(const competitor_block *block, const competitor_query *query, lanes *factors,
                     double *sums) {
    const candidate_set *candidates = block->candidates;
    const mask_digit *digits = candidates->digits;
    if (candidates->distances)
        make_substring_factors(block, query, factors);
    for (unsigned i = 0; i < candidates->digit_count; i++)
        make_digit_factors(query, candidates->length, digits[i], factors + digits[i].first_part);
    pattern_row row = {query->mass, block->pattern_count, factors,
                       query->with_distances ? factors + part_count(candidates) : NULL};
    for (size_t done = 0; done < query->rows; done++, row.mass += row.patterns) {
        lanes_store(sums, sum_row(block, row));
        sums += LANES;
        if (!row.tallies)
            continue;
        if (candidates->distances)
            gather_substrings(block, row.tallies, sums);
        for (unsigned i = 0; i < candidates->digit_count; i++)
            gather_digit(digits[i], row.tallies + digits[i].first_part, sums);
        sums += (size_t)candidates->length * LANES;
    }
}

static void sum_rows_plain(const competitor_block *block, const competitor_query *query,
                           lanes *factors, double *sums) {
    sum_rows(block, query, factors, sums);
}

TARGET_AVX2 static void sum_rows_avx2(const competitor_block *block, const competitor_query *query,
                                      lanes *factors, double *sums) {
    sum_rows(block, query, factors, sums);
}

static double *aligned_to_line(double *scratch) {
    return scratch + -(uintptr_t)scratch % CACHE_LINE / sizeof *scratch;
}

const double *competitors_tallies(const competitor_block *block, double *scratch) {
    return aligned_to_line(scratch) + part_count(block->candidates) * LANES;
}

void competitors_sum(const competitor_block *block, competitor_query query, double *scratch,
                     double *sums) {
    lanes *factors = (lanes *)aligned_to_line(scratch);
    (query.level == CPU_AVX2 ? sum_rows_avx2 : sum_rows_plain)(block, &query, factors, sums);
}
