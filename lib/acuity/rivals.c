#include "acuity/rivals.h"

#include <math.h>
#include <string.h>

enum { LONGEST_WITH_ALL_MASKS = 10, PLACES_IN_LONG_DIGIT = 5, MASKS_AT_ONCE = 256 };

static void write_mask(const word_pool *pool, uint64_t mask, letter *codes) {
    for (unsigned digit = 0; digit < pool->digit_count; digit++, mask >>= pool->digit_places)
        codes[digit] = (letter)(mask & (pool->digit_values - 1));
}

static void choose_digits(word_pool *pool) {
    bool has_long_masks = !pool->distances && pool->length > LONGEST_WITH_ALL_MASKS;
    pool->digit_places = has_long_masks ? PLACES_IN_LONG_DIGIT : 1;
    pool->digit_count = (pool->length + pool->digit_places - 1) / pool->digit_places;
    pool->digit_values = has_long_masks ? 1 << PLACES_IN_LONG_DIGIT : pool->code_count;
}

static wid_status list_all_masks(word_pool *pool, arena *memory, wid_error **error) {
    size_t masks = (size_t)1 << pool->length;
    TRY_ALLOC(pool->all_masks = ARENA_RAW(memory, letter, masks * pool->length), error);
    for (size_t mask = 0; mask < masks; mask++)
        write_mask(pool, mask, pool->all_masks + mask * pool->length);
    return WID_OK;
}

wid_status pool_build(word_pool *pool, pool_source source, unsigned length, arena *memory,
                      wid_error **error) {
    const wid_lexicon *lexicon = source.lexicon;
    uint32_t first = lexicon->first_of_length[length];
    size_t count = lexicon->first_of_length[length + 1] - first;
    *pool = (word_pool){.length = length,
                        .first = first,
                        .count = (uint32_t)count,
                        .letters = lexicon->letters_of_length[length],
                        .columns = ARENA_RAW(memory, letter, count * length),
                        .distances = source.distances,
                        .code_count = source.distances ? lexicon->alphabet.count : 2,
                        .log_frequencies = ARENA_RAW(memory, double, count),
                        .priors = ARENA_RAW(memory, double, count)};
    TRY_ALLOC(pool->columns && pool->log_frequencies && pool->priors, error);
    for (size_t word = 0; word < count; word++) {
        pool->log_frequencies[word] = log(lexicon->frequencies[first + word]);
        for (size_t place = 0; place < length; place++)
            pool->columns[place * count + word] = pool->letters[word * length + place];
    }
    pool_priors(pool, source.exponent, pool->priors);
    choose_digits(pool);
    if (source.distances || length > LONGEST_WITH_ALL_MASKS)
        return WID_OK;
    return list_all_masks(pool, memory, error);
}

/* Priors matter only as ratios. They are bounded so that any ratio is finite. */
void pool_priors(const word_pool *pool, double exponent, double *priors) {
    for (uint32_t word = 0; word < pool->count; word++) {
        double power = exponent * (pool->log_frequencies[word] - pool->log_frequencies[0]);
        priors[word] = exp(MAX(-300, MIN(power, 300)));
    }
}

static letter letter_of(const word_pool *pool, uint32_t word, unsigned place) {
    return pool->letters[(size_t)word * pool->length + place];
}

double pool_distance(const word_pool *pool, uint32_t a, uint32_t b, unsigned place) {
    size_t first = letter_of(pool, a, place), second = letter_of(pool, b, place);
    return pool->distances ? pool->distances[first * pool->code_count + second] : first != second;
}

const double *pool_code_distances(const word_pool *pool, uint32_t word, unsigned place) {
    static const double of_masks[] = {0, 1};
    return pool->distances ? pool->distances + letter_of(pool, word, place) * pool->code_count
                           : of_masks;
}

double pool_weights(const word_pool *pool, uint32_t word, const double *rates, double *factors,
                    double *weights) {
    double scale = 1 / pool->priors[word], odds = 0;
    for (uint32_t rival = 0; rival < pool->count; rival++)
        weights[rival] = pool->priors[rival] * scale;
    weights[word] = 0;
    for (unsigned place = 0; place < pool->length; place++) {
        const letter *letters = pool->columns + (size_t)place * pool->count, own = letters[word];
        const double *distances = pool_code_distances(pool, word, place);
        size_t codes = pool->distances ? pool->code_count : 2;
        for (size_t code = 0; code < codes; code++)
            factors[code] = exp(-rates[place] * distances[code]);
        for (uint32_t rival = 0; rival < pool->count; rival++)
            weights[rival] *= factors[pool->distances ? letters[rival] : letters[rival] != own];
    }
    for (uint32_t rival = 0; rival < pool->count; rival++)
        odds += weights[rival];
    return odds;
}

static void find_short_masks(const word_pool *pool, uint32_t word, uint32_t *pattern_of) {
    for (size_t start = 0; start < pool->count; start += MASKS_AT_ONCE) {
        size_t count = MIN(pool->count - start, MASKS_AT_ONCE);
        uint16_t masks[MASKS_AT_ONCE] = {0};
        for (unsigned place = 0; place < pool->length; place++) {
            const letter *letters = pool->columns + (size_t)place * pool->count,
                         own = letters[word];
            uint16_t bit = (uint16_t)(1U << place);
            for (size_t i = 0; i < count; i++)
                masks[i] |= letters[start + i] != own ? bit : 0;
        }
        for (size_t i = 0; i < count; i++)
            pattern_of[start + i] = masks[i];
    }
}

static wid_status number_long_masks(rival_block *block, string_set *masks, uint32_t *pattern_of,
                                    arena *memory, wid_error **error) {
    const word_pool *pool = block->pool;
    for (uint32_t rival = 0; rival < pool->count; rival++) {
        uint64_t mask = 0;
        for (unsigned i = 0; i < pool->length; i++)
            mask |= (uint64_t)(letter_of(pool, rival, i) != letter_of(pool, block->words[0], i))
                    << i;
        slice key = {(const char *)&mask, sizeof mask};
        TRY(string_set_add(masks, key, &pattern_of[rival], error));
    }
    letter *codes = ARENA_RAW(memory, letter, (size_t)masks->count * pool->digit_count);
    TRY_ALLOC(codes, error);
    for (uint32_t pattern = 0; pattern < masks->count; pattern++) {
        uint64_t mask = 0;
        memcpy(&mask, string_set_get(masks, pattern).bytes, sizeof mask);
        write_mask(pool, mask, codes + (size_t)pattern * pool->digit_count);
    }
    block->codes = codes;
    block->pattern_count = masks->count;
    return WID_OK;
}

static wid_status find_patterns(rival_block *block, uint32_t word, uint32_t *pattern_of,
                                arena *memory, wid_error **error) {
    const word_pool *pool = block->pool;
    if (pool->all_masks) {
        block->codes = pool->all_masks;
        block->pattern_count = (size_t)1 << pool->length;
        find_short_masks(pool, word, pattern_of);
        return WID_OK;
    }
    if (pool->distances) {
        block->codes = pool->letters;
        block->pattern_count = pool->count;
        for (uint32_t rival = 0; rival < pool->count; rival++)
            pattern_of[rival] = rival;
        return WID_OK;
    }
    string_set masks = {0};
    wid_status status = number_long_masks(block, &masks, pattern_of, memory, error);
    string_set_free(&masks);
    return status;
}

/* Only the stimulus has its own pattern, so clearing that leaves its rivals. */
static void tally(const rival_block *block, uint32_t word, const uint32_t *pattern_of,
                  const double *priors, double *mass) {
    memset(mass, 0, block->pattern_count * sizeof *mass);
    double scale = 1 / priors[word];
    for (uint32_t rival = 0; rival < block->pool->count; rival++)
        mass[pattern_of[rival]] += priors[rival] * scale;
    mass[pattern_of[word]] = 0;
}

static wid_status build_rows(rival_block *block, uint32_t *scratch, arena *memory,
                             wid_error **error) {
    for (size_t row = 0; row < block->word_count; row++) {
        uint32_t *pattern_of = scratch ? scratch : block->pattern_of + row * block->pool->count;
        TRY(find_patterns(block, block->words[row], pattern_of, memory, error));
        if (!row)
            block->mass = ARENA_RAW(memory, double, block->word_count * block->pattern_count);
        TRY_ALLOC(block->mass, error);
        tally(block, block->words[row], pattern_of, block->pool->priors,
              block->mass + row * block->pattern_count);
    }
    return WID_OK;
}

wid_status rivals_build(rival_block *block, bool to_weigh_again, arena *memory, wid_error **error) {
    size_t rivals = block->pool->count;
    if (to_weigh_again) {
        block->pattern_of = ARENA_RAW(memory, uint32_t, block->word_count * rivals);
        TRY_ALLOC(block->pattern_of, error);
        return build_rows(block, NULL, memory, error);
    }
    uint32_t *scratch = NEW_RAW(uint32_t, rivals);
    TRY_ALLOC(scratch, error);
    wid_status status = build_rows(block, scratch, memory, error);
    memory_free(scratch);
    return status;
}

void rivals_weigh(const rival_block *block, const double *priors, double *mass) {
    const word_pool *pool = block->pool;
    size_t size = block->word_count * block->pattern_count;
    memset(mass, 0, 2 * size * sizeof *mass);
    for (size_t row = 0; row < block->word_count; row++, mass += block->pattern_count) {
        const uint32_t *pattern_of = block->pattern_of + row * pool->count,
                       word = block->words[row];
        double *slopes = mass + size, scale = 1 / priors[word], own = pool->log_frequencies[word];
        for (uint32_t rival = 0; rival < pool->count; rival++) {
            double prior = priors[rival] * scale;
            mass[pattern_of[rival]] += prior;
            slopes[pattern_of[rival]] += prior * (pool->log_frequencies[rival] - own);
        }
        mass[pattern_of[word]] = 0;
    }
}
