/* Which words have a given letter at a given place, as one bit a word, so that a string can be
 * compared with a whole block of words in each operation.
 *
 * A letter's number is split into two digits, each with its own masks. The index then grows with
 * the square root of the alphabet, which matters for Chinese. */
#ifndef LEXICON_LETTER_INDEX_H
#define LEXICON_LETTER_INDEX_H

#include "base/arena.h"
#include "base/lanes.h"
#include "lexicon/lexicon.h"

enum { BLOCK_WORDS = 64 * LANES };

typedef lane_bits word_mask __attribute__((aligned(8)));

/* Consecutive words of one length. */
typedef struct {
    word_mask present;
    uint32_t first_word;
    unsigned length;
    word_mask *masks; /* by place, then by digit */
} word_block;

typedef struct {
    const wid_lexicon *lexicon;
    unsigned radix;
    size_t first_block[LONGEST_WORD + 2]; /* by length */
    word_block *blocks;
} letter_index;

/* Where a letter's two masks lie among those of one place. */
typedef struct {
    uint16_t low, high;
} letter_digits;

/* A string to look up, whether it is a word or not. */
typedef struct {
    unsigned length;
    letter_digits letters[LONGEST_WORD];
} probe;

wid_status letter_index_build(const wid_lexicon *lexicon, arena *pool, letter_index *index,
                              wid_error **error);

/* `spelling` obeys the lexicon's rules and has at most LONGEST_WORD letters. */
void letter_index_probe(const letter_index *index, slice spelling, probe *string);

KERNEL lane_bits letter_index_match(const letter_index *index, const word_block *block,
                                    unsigned place, letter_digits wanted) {
    const word_mask *masks = block->masks + (size_t)place * 2 * index->radix;
    return masks[wanted.low] & masks[wanted.high];
}

KERNEL unsigned word_mask_count(lane_bits words) {
    int count = 0;
    for (int lane = 0; lane < LANES; lane++)
        count += __builtin_popcountll(words[lane]);
    return (unsigned)count;
}

KERNEL bool word_mask_is_empty(lane_bits words) {
    return (words[0] | words[1] | words[2] | words[3]) == 0;
}

#endif
