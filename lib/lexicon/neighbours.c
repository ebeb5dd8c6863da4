/* Edit distances to a whole block of words at once. Adjacent cells of the Levenshtein table differ
 * by -1, 0 or 1, so a cell's step from its neighbour is two bits, and filling it in takes a few
 * logical operations (Myers 1999). Here each bit of a mask belongs to another word. Only the
 * diagonals that can still improve on the 20th nearest word are filled in. */
#include "lexicon/neighbours.h"

#include <math.h>

enum { NEAREST = 20 };

/* The words for which a cell is one more, and one less, than its neighbour. */
typedef struct {
    lane_bits up, down;
} step;

typedef struct {
    const letter_index *index;
    const probe *string;
    double frequency;
    neighbourhood result;
    int bound; /* words further away than this cannot change OLD20 */
    uint32_t at_distance[LONGEST_WORD + 1];
} search;

/* Turns the steps that lead along a cell's left and top sides into those along its right and
 * bottom. Returns the words for which the cell is above its diagonal predecessor. */
KERNEL lane_bits fill_cell(lane_bits match, step *vertical, step *horizontal) {
    lane_bits level = match | vertical->down | horizontal->down;
    step left = *vertical, top = *horizontal;
    *vertical = (step){top.down | ~(level | top.up), top.up & level};
    *horizontal = (step){left.down | ~(level | left.up), left.up & level};
    return ~level;
}

/* A word's distance is the difference in length plus its rises along the diagonal that ends in the
 * last cell. Sets `beyond[n]`, for n up to `slack`, to the words with more than n rises. Returns
 * false as soon as all have more than `slack`. */
KERNEL bool compare_block(const search *state, const word_block *block, int slack,
                          lane_bits *beyond) {
    const step rising = {~(lane_bits){0}, {0}};
    int rows = (int)state->string->length, columns = (int)block->length, last = columns - rows;
    int lowest = MIN(last, 0) - slack / 2, highest = MAX(last, 0) + slack / 2;
    step horizontal[LONGEST_WORD];
    for (int rises = 0; rises <= slack; rises++)
        beyond[rises] = ~block->present;
    for (int row = 0, started = 0; row < rows; row++) {
        step vertical = rising;
        lane_bits rise = {0};
        for (; started < MIN(row + highest + 1, columns); started++)
            horizontal[started] = rising;
        for (int place = MAX(row + lowest, 0); place < started; place++) {
            lane_bits match = letter_index_match(state->index, block, (unsigned)place,
                                                 state->string->letters[row]);
            lane_bits cell_rise = fill_cell(match, &vertical, &horizontal[place]);
            if (place == row + last)
                rise = cell_rise;
        }
        for (int rises = slack; rises > 0; rises--)
            beyond[rises] |= beyond[rises - 1] & rise;
        beyond[0] |= rise;
        if (word_mask_is_empty(~beyond[slack]))
            return false;
    }
    return true;
}

KERNEL void count_neighbours(search *state, const word_block *block, lane_bits words) {
    const double *frequencies = state->index->lexicon->frequencies + block->first_word;
    state->result.neighbours += word_mask_count(words);
    for (int lane = 0; lane < LANES; lane++)
        for (uint64_t bits = words[lane]; bits != 0; bits &= bits - 1)
            state->result.higher_neighbours +=
                frequencies[64 * lane + __builtin_ctzll(bits)] > state->frequency;
}

KERNEL void tighten_bound(search *state) {
    uint32_t found = 0;
    for (int distance = 1; distance <= state->bound; distance++) {
        found += state->at_distance[distance];
        if (found >= NEAREST)
            state->bound = distance - 1;
    }
}

KERNEL void search_block(search *state, const word_block *block, int gap) {
    /* Neighbours are all counted, even where 20 of them have settled OLD20. */
    int bound = gap == 0 ? MAX(state->bound, 1) : state->bound;
    int slack = MIN(bound - gap, (int)MIN(block->length, state->string->length));
    lane_bits beyond[LONGEST_WORD + 1];
    if (slack < 0 || !compare_block(state, block, slack, beyond))
        return;
    if (gap == 0 && slack > 0)
        count_neighbours(state, block, beyond[0] & ~beyond[1]);
    state->at_distance[gap] += word_mask_count(~beyond[0]);
    for (int rises = 1; rises <= slack; rises++)
        state->at_distance[gap + rises] += word_mask_count(beyond[rises - 1] & ~beyond[rises]);
    tighten_bound(state);
}

static double mean_of_nearest(const uint32_t *at_distance) {
    uint32_t wanted = NEAREST, sum = 0;
    for (uint32_t distance = 1; distance <= LONGEST_WORD && wanted > 0; distance++) {
        uint32_t taken = MIN(wanted, at_distance[distance]);
        sum += taken * distance;
        wanted -= taken;
    }
    return wanted > 0 ? NAN : (double)sum / NEAREST;
}

KERNEL neighbourhood find_neighbours(const letter_index *index, const probe *string,
                                     double frequency) {
    search state = {
        .index = index, .string = string, .frequency = frequency, .bound = LONGEST_WORD};
    /* The string's own length, then one shorter, one longer, two shorter, and so on. */
    for (int turn = 0; (turn + 1) / 2 <= state.bound; turn++) {
        int gap = (turn + 1) / 2, length = (int)string->length + (turn % 2 ? -gap : gap);
        if (length < 1 || length > LONGEST_WORD)
            continue;
        for (size_t at = index->first_block[length]; at < index->first_block[length + 1]; at++)
            search_block(&state, &index->blocks[at], gap);
    }
    state.result.old20 = mean_of_nearest(state.at_distance);
    return state.result;
}

KERNEL void ambiguity(const letter_index *index, const probe *string, int64_t *counts) {
    unsigned length = string->length, last = length - 1;
    const letter_digits *letters = string->letters;
    memset(counts, 0, length * sizeof *counts);
    for (size_t at = index->first_block[length]; at < index->first_block[length + 1]; at++) {
        const word_block *block = &index->blocks[at];
        lane_bits ends = letter_index_match(index, block, 0, letters[0]) &
                         letter_index_match(index, block, last, letters[last]);
        if (word_mask_is_empty(ends))
            continue;
        for (unsigned place = 0; place < length; place++) {
            unsigned next = MIN(place + 1, last);
            counts[place] +=
                word_mask_count(ends & letter_index_match(index, block, place, letters[place]) &
                                letter_index_match(index, block, next, letters[next]));
        }
    }
}

static neighbourhood find_neighbours_plain(const letter_index *index, const probe *string,
                                           double frequency) {
    return find_neighbours(index, string, frequency);
}

TARGET_AVX2 static neighbourhood find_neighbours_avx2(const letter_index *index,
                                                      const probe *string, double frequency) {
    return find_neighbours(index, string, frequency);
}

static void ambiguity_plain(const letter_index *index, const probe *string, int64_t *counts) {
    ambiguity(index, string, counts);
}

TARGET_AVX2 static void ambiguity_avx2(const letter_index *index, const probe *string,
                                       int64_t *counts) {
    ambiguity(index, string, counts);
}

const neighbour_kernels *neighbour_kernels_at(cpu_level level) {
    static const neighbour_kernels levels[CPU_LEVEL_COUNT] = {
        [CPU_PLAIN] = {find_neighbours_plain, ambiguity_plain},
        [CPU_AVX2] = {find_neighbours_avx2, ambiguity_avx2},
    };
    return &levels[level];
}
