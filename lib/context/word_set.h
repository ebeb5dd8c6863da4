/* A set of words that finds a word's place in itself quickly. */
#ifndef CONTEXT_WORD_SET_H
#define CONTEXT_WORD_SET_H

#include "ngram/ngram.h"

/* Which of 64 consecutive words are members, and how many members come before them. */
typedef struct {
    uint64_t members;
    uint32_t before;
} word_block;

typedef struct {
    const uint32_t *words; /* ascending, so the model's own words come first */
    uint32_t count;
    uint32_t known_count;     /* how many are the model's own */
    const word_block *blocks; /* NULL, or from the first known word's block to the last one's */
} word_set;

static inline uint32_t words_find(const uint32_t *words, uint32_t count, uint32_t word) {
    uint32_t place = ngram_count_below(words, count, word);
    return place < count && words[place] == word ? place : NOT_FOUND;
}

/* The word's index in the set, or NOT_FOUND. */
static inline uint32_t word_set_find(const word_set *set, uint32_t word) {
    return words_find(set->words, set->count, word);
}

/* The same through `blocks`, for a word from the first known member to the last. */
static inline uint32_t word_set_find_in_blocks(const word_set *set, uint32_t word) {
    const word_block *block = &set->blocks[word / 64 - set->words[0] / 64];
    uint64_t bit = (uint64_t)1 << word % 64;
    if (!(block->members & bit))
        return NOT_FOUND;
    return block->before + (uint32_t)__builtin_popcountll(block->members & (bit - 1));
}

static inline bool word_set_has(const word_set *set, uint32_t word) {
    if (!set->blocks || word < set->words[0] || word > set->words[set->known_count - 1])
        return word_set_find(set, word) != NOT_FOUND;
    return set->blocks[word / 64 - set->words[0] / 64].members >> word % 64 & 1;
}

/* These need a set with a known word. */
static inline size_t word_set_block_count(const word_set *set) {
    return set->words[set->known_count - 1] / 64 - set->words[0] / 64 + 1;
}

void word_set_attach_blocks(word_set *set, word_block *blocks);

#endif
