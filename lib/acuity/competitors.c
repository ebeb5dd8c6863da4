/* Equation 4 of the 2010 acuity paper, in candidates_weights, and the reduction of a stimulus's
 * competitors to patterns. competitors.h has the formula and the terms. */
#include "acuity/competitors.h"

#include <math.h>
#include <string.h>

enum { LONGEST_WITH_ALL_MASKS = 10, MOST_DIGIT_PLACES = 8, PLACES_AT_ONCE = 16 };

/* Fewer and longer digits pay only if there are many more words than a digit has values. */
static unsigned count_digits(const candidate_set *candidates) {
    unsigned places = LEAST_DIGIT_PLACES;
    while (places < MOST_DIGIT_PLACES && 32U << places <= candidates->count)
        places++;
    return (candidates->length + places - 1) / places;
}

static void choose_digits(candidate_set *candidates) {
    unsigned length = candidates->length;
    candidates->has_all_masks = length >= FIRST_DIGIT_PLACES && length <= LONGEST_WITH_ALL_MASKS;
    candidates->digit_count = candidates->has_all_masks ? 2 : count_digits(candidates);
    for (unsigned i = 0, place = 0, part = 0; i < candidates->digit_count; i++) {
        unsigned places = (length - place) / (candidates->digit_count - i);
        if (candidates->has_all_masks && i == 0)
            places = FIRST_DIGIT_PLACES;
        candidates->digits[i] = (mask_digit){place, places, part};
        place += places;
        part += 1U << places;
    }
}

wid_status candidates_build(candidate_set *candidates, candidate_source source, unsigned length,
                            arena *memory, wid_error **error) {
    const wid_lexicon *lexicon = source.lexicon;
    uint32_t first = lexicon->first_of_length[length];
    size_t count = lexicon->first_of_length[length + 1] - first;
    *candidates =
        (candidate_set){.length = length,
                        .first = first,
                        .count = (uint32_t)count,
                        .letters = lexicon->letters_of_length[length],
                        .columns = ARENA_NEW(memory, letter, count * length + MASKS_AT_ONCE),
                        .distances = source.distances,
                        .code_count = source.distances ? lexicon->alphabet.count : 2,
                        .log_frequencies = ARENA_RAW(memory, double, count),
                        .priors = ARENA_RAW(memory, double, count)};
    TRY_ALLOC(candidates->columns && candidates->log_frequencies && candidates->priors, error);
    for (size_t word = 0; word < count; word++) {
        candidates->log_frequencies[word] = log(lexicon->frequencies[first + word]);
        for (size_t place = 0; place < length; place++)
            candidates->columns[place * count + word] = candidates->letters[word * length + place];
    }
    candidates_priors(candidates, source.exponent, candidates->priors);
    if (source.distances)
        return substring_graph_build(&candidates->substrings, lexicon, length, memory, error);
    choose_digits(candidates);
    return WID_OK;
}

/* Priors matter only as ratios. They are bounded so that any ratio is finite. */
void candidates_priors(const candidate_set *candidates, double exponent, double *priors) {
    for (uint32_t word = 0; word < candidates->count; word++) {
        double power =
            exponent * (candidates->log_frequencies[word] - candidates->log_frequencies[0]);
        priors[word] = exp(MAX(-300, MIN(power, 300)));
    }
}

static letter letter_of(const candidate_set *candidates, uint32_t word, unsigned place) {
    return candidates->letters[(size_t)word * candidates->length + place];
}

double candidates_distance(const candidate_set *candidates, uint32_t a, uint32_t b,
                           unsigned place) {
    size_t first = letter_of(candidates, a, place), second = letter_of(candidates, b, place);
    return candidates->distances ? candidates->distances[first * candidates->code_count + second]
                                 : first != second;
}

const double *candidates_code_distances(const candidate_set *candidates, uint32_t word,
                                        unsigned place) {
    return candidates->distances + letter_of(candidates, word, place) * candidates->code_count;
}

/* A mask's code is its distance: 0 for the stimulus's own letter and 1 for any other. */
static double code_distance(const candidate_set *candidates, uint32_t word, unsigned place,
                            size_t code) {
    return candidates->distances ? candidates_code_distances(candidates, word, place)[code]
                                 : (double)code;
}

double candidates_weights(const candidate_set *candidates, uint32_t word, const double *rates,
                          double *factors, double *weights) {
    double scale = 1 / candidates->priors[word], odds = 0;
    for (uint32_t competitor = 0; competitor < candidates->count; competitor++)
        weights[competitor] = candidates->priors[competitor] * scale;
    weights[word] = 0;
    for (unsigned place = 0; place < candidates->length; place++) {
        const letter *letters = candidates->columns + (size_t)place * candidates->count,
                     own = letters[word];
        for (size_t code = 0; code < candidates->code_count; code++)
            factors[code] = exp(-rates[place] * code_distance(candidates, word, place, code));
        for (uint32_t competitor = 0; competitor < candidates->count; competitor++)
            weights[competitor] *=
                factors[candidates->distances ? letters[competitor] : letters[competitor] != own];
    }
    for (uint32_t competitor = 0; competitor < candidates->count; competitor++)
        odds += weights[competitor];
    return odds;
}

void candidates_masks(const candidate_set *candidates, const letter *string, unsigned start,
                      unsigned end, uint32_t *masks) {
    /* Every processor has vectors of this size, so there is no choice of kernels. */
    typedef letter letters __attribute__((vector_size(16)));
    enum { WIDTH = sizeof(letters) / sizeof(letter) };
    letters own[PLACES_AT_ONCE];
    for (unsigned place = start; place < end; place++)
        own[place - start] = (letters){0} + string[place];
    for (size_t first = 0, count = candidates->count; first < count; first += MASKS_AT_ONCE) {
        letters same[MASKS_AT_ONCE / WIDTH] = {0};
        for (size_t place = end; place-- > start;)
            for (size_t i = 0; i < COUNT_OF(same); i++) {
                letters others;
                memcpy(&others, candidates->columns + place * count + first + i * WIDTH,
                       sizeof others);
                same[i] += same[i] - (letters)(others == own[place - start]);
            }
        letter block[MASKS_AT_ONCE];
        memcpy(block, same, sizeof block);
        for (size_t i = 0; i < MASKS_AT_ONCE; i++)
            masks[first + i] = block[i] ^ ((1U << (end - start)) - 1);
    }
}

/* Most words have one of a few patterns. With several sums for each, an addition seldom has to wait
 * for the one before. */
void candidates_sum_by_pattern(const candidate_set *candidates, const uint32_t *pattern_of,
                               const double *values, size_t patterns, double *sums) {
    size_t word = 0, count = candidates->count;
    memset(sums, 0, patterns * LANES * sizeof *sums);
    for (; word + LANES <= count; word += LANES)
        for (size_t lane = 0; lane < LANES; lane++)
            sums[(size_t)pattern_of[word + lane] * LANES + lane] += values[word + lane];
    for (; word < count; word++)
        sums[(size_t)pattern_of[word] * LANES] += values[word];
    for (size_t pattern = 0; pattern < patterns; pattern++)
        sums[pattern] = lanes_sum(lanes_load(sums + pattern * LANES));
}

/* Replaces `masks` with the different ones, and returns how many they are. `slots` is an empty hash
 * table of 2^`bits` pattern numbers, plus 1. */
static size_t number_masks(uint64_t *masks, size_t count, uint32_t *slots, int bits,
                           uint32_t *pattern_of) {
    uint32_t patterns = 0;
    for (size_t word = 0; word < count; word++) {
        uint64_t mask = masks[word], at = mask * 0x9e3779b97f4a7c15 >> (64 - bits);
        while (slots[at] && masks[slots[at] - 1] != mask)
            at = (at + 1) % (UINT64_C(1) << bits);
        if (!slots[at]) {
            masks[patterns] = mask;
            slots[at] = ++patterns;
        }
        pattern_of[word] = slots[at] - 1;
    }
    return patterns;
}

static wid_status split_masks(competitor_block *block, const uint64_t *masks, arena *memory,
                              wid_error **error) {
    const mask_digit *digits = block->candidates->digits;
    block->parts_each = block->candidates->digit_count;
    uint32_t *parts = ARENA_RAW(memory, uint32_t, block->pattern_count * block->parts_each);
    TRY_ALLOC(block->parts = parts, error);
    for (size_t pattern = 0; pattern < block->pattern_count; pattern++)
        for (size_t i = 0; i < block->parts_each; i++)
            *parts++ = digits[i].first_part + (uint32_t)(masks[pattern] >> digits[i].first_place) %
                                                  (1U << digits[i].places);
    return WID_OK;
}

typedef struct {
    competitor_block *block;
    arena *memory, scratch;
    uint32_t *pattern_of; /* by competitor of the current stimulus */
    double *sums;
} block_builder;

static wid_status find_occurring_masks(block_builder *job, const letter *word, wid_error **error) {
    const candidate_set *candidates = job->block->candidates;
    size_t count = candidates->count;
    int bits = 65 - __builtin_clzll(count);
    uint64_t *masks = ARENA_NEW(&job->scratch, uint64_t, count);
    uint32_t *slots = ARENA_NEW(&job->scratch, uint32_t, (size_t)1 << bits);
    TRY_ALLOC(masks && slots, error);
    for (unsigned start = 0; start < candidates->length; start += PLACES_AT_ONCE) {
        unsigned end = MIN(start + PLACES_AT_ONCE, candidates->length);
        candidates_masks(candidates, word, start, end, job->pattern_of);
        for (size_t competitor = 0; competitor < count; competitor++)
            masks[competitor] |= (uint64_t)job->pattern_of[competitor] << start;
    }
    job->block->pattern_count = number_masks(masks, count, slots, bits, job->pattern_of);
    return split_masks(job->block, masks, job->memory, error);
}

static wid_status find_patterns(block_builder *job, uint32_t word, wid_error **error) {
    competitor_block *block = job->block;
    const candidate_set *candidates = block->candidates;
    const letter *letters = candidates->letters + (size_t)word * candidates->length;
    if (candidates->distances) {
        block->parts = candidates->substrings.words;
        block->parts_each = candidates->substrings.parts;
        block->pattern_count = candidates->count;
        for (uint32_t competitor = 0; competitor < candidates->count; competitor++)
            job->pattern_of[competitor] = competitor;
        return WID_OK;
    }
    if (!candidates->has_all_masks)
        return find_occurring_masks(job, letters, error);
    block->pattern_count = (size_t)1 << candidates->length;
    candidates_masks(candidates, letters, 0, candidates->length, job->pattern_of);
    return WID_OK;
}

/* Only the stimulus has its own pattern, so clearing that leaves its competitors. */
static wid_status add_row(block_builder *job, size_t row, wid_error **error) {
    competitor_block *block = job->block;
    const candidate_set *candidates = block->candidates;
    TRY(find_patterns(job, block->words[row], error));
    size_t patterns = block->pattern_count;
    if (row == 0) {
        block->mass = ARENA_RAW(job->memory, double, block->word_count *patterns);
        job->sums = ARENA_RAW(&job->scratch, double, patterns *LANES);
        TRY_ALLOC(block->mass && job->sums, error);
    }
    candidates_sum_by_pattern(candidates, job->pattern_of, candidates->priors, patterns, job->sums);
    job->sums[job->pattern_of[block->words[row]]] = 0;
    double scale = 1 / candidates->priors[block->words[row]];
    for (size_t pattern = 0; pattern < patterns; pattern++)
        block->mass[row * patterns + pattern] = job->sums[pattern] * scale;
    return WID_OK;
}

static wid_status add_rows(block_builder *job, bool to_weigh_again, wid_error **error) {
    competitor_block *block = job->block;
    size_t count = block->candidates->count;
    TRY_ALLOC(job->pattern_of = ARENA_RAW(&job->scratch, uint32_t, count + MASKS_AT_ONCE), error);
    if (to_weigh_again)
        TRY_ALLOC(block->pattern_of = ARENA_RAW(job->memory, uint32_t, block->word_count * count),
                  error);
    for (size_t row = 0; row < block->word_count; row++) {
        TRY(add_row(job, row, error));
        if (to_weigh_again)
            memcpy(block->pattern_of + row * count, job->pattern_of, count * sizeof(uint32_t));
    }
    return WID_OK;
}

wid_status competitors_build(competitor_block *block, bool to_weigh_again, arena *memory,
                             wid_error **error) {
    block_builder job = {block, .memory = memory};
    wid_status status = add_rows(&job, to_weigh_again, error);
    arena_free(&job.scratch);
    return status;
}

void competitors_weigh(const competitor_block *block, const double *priors, double *mass) {
    const candidate_set *candidates = block->candidates;
    size_t size = block->word_count * block->pattern_count;
    memset(mass, 0, 2 * size * sizeof *mass);
    for (size_t row = 0; row < block->word_count; row++, mass += block->pattern_count) {
        const uint32_t *pattern_of = block->pattern_of + row * candidates->count,
                       word = block->words[row];
        double *slopes = mass + size, scale = 1 / priors[word],
               own = candidates->log_frequencies[word];
        for (uint32_t competitor = 0; competitor < candidates->count; competitor++) {
            double prior = priors[competitor] * scale;
            mass[pattern_of[competitor]] += prior;
            slopes[pattern_of[competitor]] +=
                prior * (candidates->log_frequencies[competitor] - own);
        }
        mass[pattern_of[word]] = 0;
    }
}
