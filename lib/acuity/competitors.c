/* Equation 4 of the 2010 acuity paper, in candidates_weights, and the reduction of a stimulus's
 * competitors to patterns. competitors.h has the formula and the terms. */
#include "acuity/competitors.h"

#include <math.h>
#include <string.h>

enum { LONGEST_WITH_ALL_MASKS = 10, PLACES_IN_LONG_DIGIT = 5, MASKS_AT_ONCE = 256 };

static void write_mask(const candidate_set *candidates, uint64_t mask, letter *codes) {
    for (unsigned digit = 0; digit < candidates->digit_count;
         digit++, mask >>= candidates->digit_places)
        codes[digit] = (letter)(mask & (candidates->digit_values - 1));
}

static void choose_digits(candidate_set *candidates) {
    bool has_long_masks = !candidates->distances && candidates->length > LONGEST_WITH_ALL_MASKS;
    candidates->digit_places = has_long_masks ? PLACES_IN_LONG_DIGIT : 1;
    candidates->digit_count =
        (candidates->length + candidates->digit_places - 1) / candidates->digit_places;
    candidates->digit_values = has_long_masks ? 1 << PLACES_IN_LONG_DIGIT : candidates->code_count;
}

static wid_status list_all_masks(candidate_set *candidates, arena *memory, wid_error **error) {
    size_t masks = (size_t)1 << candidates->length;
    TRY_ALLOC(candidates->all_masks = ARENA_RAW(memory, letter, masks * candidates->length), error);
    for (size_t mask = 0; mask < masks; mask++)
        write_mask(candidates, mask, candidates->all_masks + mask * candidates->length);
    return WID_OK;
}

wid_status candidates_build(candidate_set *candidates, candidate_source source, unsigned length,
                            arena *memory, wid_error **error) {
    const wid_lexicon *lexicon = source.lexicon;
    uint32_t first = lexicon->first_of_length[length];
    size_t count = lexicon->first_of_length[length + 1] - first;
    *candidates = (candidate_set){.length = length,
                                  .first = first,
                                  .count = (uint32_t)count,
                                  .letters = lexicon->letters_of_length[length],
                                  .columns = ARENA_RAW(memory, letter, count * length),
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
    choose_digits(candidates);
    if (source.distances || length > LONGEST_WITH_ALL_MASKS)
        return WID_OK;
    return list_all_masks(candidates, memory, error);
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
    static const double of_masks[] = {0, 1};
    return candidates->distances
               ? candidates->distances + letter_of(candidates, word, place) * candidates->code_count
               : of_masks;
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
        const double *distances = candidates_code_distances(candidates, word, place);
        size_t codes = candidates->distances ? candidates->code_count : 2;
        for (size_t code = 0; code < codes; code++)
            factors[code] = exp(-rates[place] * distances[code]);
        for (uint32_t competitor = 0; competitor < candidates->count; competitor++)
            weights[competitor] *=
                factors[candidates->distances ? letters[competitor] : letters[competitor] != own];
    }
    for (uint32_t competitor = 0; competitor < candidates->count; competitor++)
        odds += weights[competitor];
    return odds;
}

void candidates_masks(const candidate_set *candidates, const letter *string, unsigned places,
                      uint32_t *masks) {
    for (size_t start = 0; start < candidates->count; start += MASKS_AT_ONCE) {
        size_t count = MIN(candidates->count - start, MASKS_AT_ONCE);
        uint16_t block[MASKS_AT_ONCE] = {0};
        for (unsigned place = 0; place < places; place++) {
            const letter *letters = candidates->columns + (size_t)place * candidates->count,
                         own = string[place];
            uint16_t bit = (uint16_t)(1U << place);
            for (size_t i = 0; i < count; i++)
                block[i] |= letters[start + i] != own ? bit : 0;
        }
        for (size_t i = 0; i < count; i++)
            masks[start + i] = block[i];
    }
}

static wid_status number_long_masks(competitor_block *block, string_set *masks,
                                    uint32_t *pattern_of, arena *memory, wid_error **error) {
    const candidate_set *candidates = block->candidates;
    for (uint32_t competitor = 0; competitor < candidates->count; competitor++) {
        uint64_t mask = 0;
        for (unsigned i = 0; i < candidates->length; i++)
            mask |= (uint64_t)(letter_of(candidates, competitor, i) !=
                               letter_of(candidates, block->words[0], i))
                    << i;
        slice key = {(const char *)&mask, sizeof mask};
        TRY(string_set_add(masks, key, &pattern_of[competitor], error));
    }
    letter *codes = ARENA_RAW(memory, letter, (size_t)masks->count * candidates->digit_count);
    TRY_ALLOC(codes, error);
    for (uint32_t pattern = 0; pattern < masks->count; pattern++) {
        uint64_t mask = 0;
        memcpy(&mask, string_set_get(masks, pattern).bytes, sizeof mask);
        write_mask(candidates, mask, codes + (size_t)pattern * candidates->digit_count);
    }
    block->codes = codes;
    block->pattern_count = masks->count;
    return WID_OK;
}

static wid_status find_patterns(competitor_block *block, uint32_t word, uint32_t *pattern_of,
                                arena *memory, wid_error **error) {
    const candidate_set *candidates = block->candidates;
    if (candidates->all_masks) {
        block->codes = candidates->all_masks;
        block->pattern_count = (size_t)1 << candidates->length;
        candidates_masks(candidates, candidates->letters + (size_t)word * candidates->length,
                         candidates->length, pattern_of);
        return WID_OK;
    }
    if (candidates->distances) {
        block->codes = candidates->letters;
        block->pattern_count = candidates->count;
        for (uint32_t competitor = 0; competitor < candidates->count; competitor++)
            pattern_of[competitor] = competitor;
        return WID_OK;
    }
    string_set masks = {0};
    wid_status status = number_long_masks(block, &masks, pattern_of, memory, error);
    string_set_free(&masks);
    return status;
}

/* Only the stimulus has its own pattern, so clearing that leaves its competitors. */
static void tally(const competitor_block *block, uint32_t word, const uint32_t *pattern_of,
                  const double *priors, double *mass) {
    memset(mass, 0, block->pattern_count * sizeof *mass);
    double scale = 1 / priors[word];
    for (uint32_t competitor = 0; competitor < block->candidates->count; competitor++)
        mass[pattern_of[competitor]] += priors[competitor] * scale;
    mass[pattern_of[word]] = 0;
}

static wid_status build_rows(competitor_block *block, uint32_t *scratch, arena *memory,
                             wid_error **error) {
    for (size_t row = 0; row < block->word_count; row++) {
        uint32_t *pattern_of =
            scratch ? scratch : block->pattern_of + row * block->candidates->count;
        TRY(find_patterns(block, block->words[row], pattern_of, memory, error));
        if (!row)
            block->mass = ARENA_RAW(memory, double, block->word_count * block->pattern_count);
        TRY_ALLOC(block->mass, error);
        tally(block, block->words[row], pattern_of, block->candidates->priors,
              block->mass + row * block->pattern_count);
    }
    return WID_OK;
}

wid_status competitors_build(competitor_block *block, bool to_weigh_again, arena *memory,
                             wid_error **error) {
    size_t competitors = block->candidates->count;
    if (to_weigh_again) {
        block->pattern_of = ARENA_RAW(memory, uint32_t, block->word_count * competitors);
        TRY_ALLOC(block->pattern_of, error);
        return build_rows(block, NULL, memory, error);
    }
    uint32_t *scratch = NEW_RAW(uint32_t, competitors);
    TRY_ALLOC(scratch, error);
    wid_status status = build_rows(block, scratch, memory, error);
    memory_free(scratch);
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
