#include "context/word_set.h"

#include <string.h>

void word_set_attach_blocks(word_set *set, word_block *blocks) {
    memset(blocks, 0, word_set_block_count(set) * sizeof *blocks);
    uint32_t first_block = set->words[0] / 64;
    for (uint32_t i = set->known_count; i-- > 0;) {
        word_block *block = &blocks[set->words[i] / 64 - first_block];
        block->members |= (uint64_t)1 << set->words[i] % 64;
        block->before = i;
    }
    set->blocks = blocks;
}
