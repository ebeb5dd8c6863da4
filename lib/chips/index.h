/* A lexicon arranged for two questions: which words fit what has been seen, and which words look
 * alike through a stretch of clear slots. */
#ifndef CHIPS_INDEX_H
#define CHIPS_INDEX_H

#include "base/arena.h"
#include "chips/retina.h"

/* The words of one length. */
typedef struct {
    uint32_t first, count; /* in the vocabulary's numbering */
    size_t stride;         /* 64-bit blocks in a bit set over them */

    /* A letter's number is split into digits. For each offset, digit and value of that digit, a bit
     * set holds the words that have it. */
    uint64_t *bit_sets;

    /* Per offset from 0 to the length, for each word, the sum of its letters' hashes before there.
     * The difference between two offsets tells the words apart by the letters in between. */
    uint64_t *running_hashes;
} length_index;

typedef struct {
    unsigned longest, digits, radix;
    uint32_t alphabet_size;
    length_index by_length[LONGEST_WORD + 1];
    arena pool;
} word_index;

/* The lexicon's words are numbered from `first_word`. Free the index after a failure too. */
wid_status word_index_build(word_index *index, const wid_lexicon *lexicon, uint32_t first_word,
                            wid_error **error);
void word_index_free(word_index *index);

/* Writes, in ascending order, the words that agree with `seen` on their letters and their space.
 * Only the last of the `size` symbols may be a space. Returns the count. */
uint32_t word_index_find(const word_index *index, const symbol *seen, unsigned size,
                         uint32_t *words);

#define GOLDEN_RATIO 0x9E3779B97F4A7C15U

/* A hash: the finaliser of SplitMix64. What two words would show is compared by sums of these, so
 * different views are confused with a probability of 2^-64. */
static inline uint64_t scramble(uint64_t x) {
    x += GOLDEN_RATIO;
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9U;
    x = (x ^ x >> 27) * 0x94D049BB133111EBU;
    return x ^ x >> 31;
}

static inline uint64_t slot_hash(int32_t position, symbol shown) {
    return scramble((uint64_t)position << 16 | shown);
}

#endif
