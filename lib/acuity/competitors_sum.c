/* The normalising sum of equation 4 in the 2010 acuity paper, less 1, by pattern (competitors.h):
 *
 *     odds = sum over patterns of mass * exp(-sum_i rate_i D_i)
 *
 * The exponential is a product of one factor for each digit of the pattern, and the factors are
 * computed once. Stimuli that share their patterns are summed by a matrix product. A lone stimulus
 * tallies its weights by digit, and only the tallies are multiplied by distances. */
#include "acuity/competitors.h"

#include "base/lanes.h"
#include "stats/algebra.h"

#include <math.h>
#include <string.h>

enum { PATTERNS_AT_ONCE = 128, CACHE_LINE = 64 };

/* Factors and tallies go digit by value by MOST_LOOKS. */
static size_t digit_stride(const candidate_set *candidates) {
    return candidates->digit_values * MOST_LOOKS;
}

static size_t factor_count(const candidate_set *candidates) {
    return candidates->digit_count * digit_stride(candidates);
}

size_t competitors_scratch_size(const candidate_set *candidates) {
    size_t terms = ((size_t)PATTERNS_AT_ONCE * (candidates->length + 1) + 1) * MOST_LOOKS;
    return CACHE_LINE / sizeof(double) + factor_count(candidates) +
           (candidates->all_masks ? terms : factor_count(candidates));
}

/* What a value of a place's digit says of the distance there. */
static double digit_distance(const competitor_block *block, unsigned place, size_t value) {
    const candidate_set *candidates = block->candidates;
    if (candidates->distances)
        return candidates_code_distances(candidates, block->words[0], place)[value];
    return (double)(value >> place % candidates->digit_places & 1);
}

static void make_factors(const competitor_block *block, competitor_query query, double *factors) {
    const candidate_set *candidates = block->candidates;
    for (size_t i = 0; i < factor_count(candidates); i++)
        factors[i] = 1;
    for (unsigned place = 0; place < candidates->length; place++) {
        double *own = factors + place / candidates->digit_places * digit_stride(candidates);
        double of_distance[MOST_LOOKS] = {0}, known = 0;
        for (size_t value = 0; value < candidates->digit_values; value++, own += MOST_LOOKS) {
            double distance = digit_distance(block, place, value);
            if (!(distance > 0))
                continue;
            for (size_t look = 0; look < query.looks; look++) {
                if (distance != known)
                    of_distance[look] =
                        exp(-query.rates[look * candidates->length + place] * distance);
                own[look] *= of_distance[look];
            }
            known = distance;
        }
    }
}

typedef struct {
    const double *factors;
    size_t digits, stride;
    const letter *codes;
    size_t patterns;
    const double *mass;  /* of a lone stimulus, or NULL */
    size_t depth, looks; /* `depth` is `digits` with distances, and otherwise 0 */
} pattern_run;

typedef struct {
    lanes low, high;
} weights;

KERNEL weights weigh(const pattern_run *run, const letter *codes) {
    weights product = {lanes_all(1), lanes_all(1)};
    for (size_t digit = 0; digit < run->digits; digit++) {
        const double *factor =
            run->factors + digit * run->stride + (size_t)codes[digit] * MOST_LOOKS;
        product.low *= lanes_load(factor);
        product.high *= lanes_load(factor + LANES);
    }
    return product;
}

/* Writes each mask's weights, and those times its distances. Each store is of MOST_LOOKS values,
 * and the next overwrites those that are too many. */
KERNEL void expand(pattern_run run, double *terms) {
    for (size_t pattern = 0; pattern < run.patterns; pattern++, run.codes += run.digits) {
        weights each = weigh(&run, run.codes);
        for (size_t level = 0; level <= run.depth; level++, terms += run.looks) {
            double distance = level ? run.codes[level - 1] : 1;
            lanes_store(terms, each.low * distance);
            lanes_store(terms + LANES, each.high * distance);
        }
    }
}

/* The first digit is always tallied, as its tallies add up to the total. */
KERNEL void tally(pattern_run run, double *tallies) {
    size_t depth = MAX(run.depth, 1);
    for (size_t pattern = 0; pattern < run.patterns; pattern++, run.codes += run.digits) {
        weights each = weigh(&run, run.codes);
        lanes low = each.low * run.mass[pattern], high = each.high * run.mass[pattern];
        for (size_t digit = 0; digit < depth; digit++) {
            double *sum = tallies + digit * run.stride + (size_t)run.codes[digit] * MOST_LOOKS;
            lanes_store(sum, lanes_load(sum) + low);
            lanes_store(sum + LANES, lanes_load(sum + LANES) + high);
        }
    }
}

static void walk_plain(pattern_run run, double *out) {
    run.mass ? tally(run, out) : expand(run, out);
}

TARGET_AVX2 static void walk_avx2(pattern_run run, double *out) {
    run.mass ? tally(run, out) : expand(run, out);
}

static void walk(cpu_level level, pattern_run run, double *out) {
    (level == CPU_AVX2 ? walk_avx2 : walk_plain)(run, out);
}

static size_t level_count(const competitor_block *block, competitor_query query) {
    return query.with_distances ? block->candidates->length + 1 : 1;
}

static void sum_shared(const competitor_block *block, competitor_query query, pattern_run run,
                       double *terms, double *sums) {
    size_t width = level_count(block, query) * query.looks;
    for (size_t start = 0; start < block->pattern_count; start += PATTERNS_AT_ONCE) {
        run.codes = block->codes + start * run.digits;
        run.patterns = MIN(block->pattern_count - start, PATTERNS_AT_ONCE);
        walk(query.level, run, terms);
        algebra_multiply_add((product_size){query.rows, run.patterns, width},
                             matrix_of(query.mass + start, block->pattern_count),
                             matrix_of(terms, width), sums);
    }
}

/* Level 0 is the total, and the others are the places. */
static void sum_level(const competitor_block *block, const double *tallies, unsigned level,
                      size_t looks, double *sums) {
    const candidate_set *candidates = block->candidates;
    tallies += level ? (level - 1) / candidates->digit_places * digit_stride(candidates) : 0;
    for (size_t value = 0; value < candidates->digit_values; value++, tallies += MOST_LOOKS) {
        double distance = level ? digit_distance(block, level - 1, value) : 1;
        for (size_t look = 0; distance > 0 && look < looks; look++)
            sums[look] += distance * tallies[look];
    }
}

static void sum_lone(const competitor_block *block, competitor_query query, pattern_run run,
                     double *tallies, double *sums) {
    for (size_t row = 0; row < query.rows; row++) {
        memset(tallies, 0, factor_count(block->candidates) * sizeof *tallies);
        run.mass = query.mass + row * block->pattern_count;
        walk(query.level, run, tallies);
        for (unsigned level = 0; level < level_count(block, query); level++, sums += query.looks)
            sum_level(block, tallies, level, query.looks, sums);
    }
}

static double *aligned_to_line(double *scratch) {
    return scratch + -(uintptr_t)scratch % CACHE_LINE / sizeof *scratch;
}

const double *competitors_tallies(const competitor_block *block, double *scratch) {
    return aligned_to_line(scratch) + factor_count(block->candidates);
}

void competitors_sum(const competitor_block *block, competitor_query query, double *scratch,
                     double *sums) {
    const candidate_set *candidates = block->candidates;
    scratch = aligned_to_line(scratch);
    make_factors(block, query, scratch);
    pattern_run run = {.factors = scratch,
                       .digits = candidates->digit_count,
                       .stride = digit_stride(candidates),
                       .codes = block->codes,
                       .patterns = block->pattern_count,
                       .depth = query.with_distances ? candidates->digit_count : 0,
                       .looks = query.looks};
    memset(sums, 0, query.rows * level_count(block, query) * query.looks * sizeof *sums);
    (candidates->all_masks ? sum_shared : sum_lone)(block, query, run,
                                                    scratch + factor_count(candidates), sums);
}
