#include "lexicon/letter_index.h"

static letter_digits digits_of(const letter_index *index, unsigned number) {
    return (letter_digits){(uint16_t)(number % index->radix),
                           (uint16_t)(index->radix + number / index->radix)};
}

static void add_word(const letter_index *index, word_block *block, uint32_t member) {
    const letter *letters = lexicon_letters(index->lexicon, block->first_word + member);
    uint32_t lane = member / 64;
    uint64_t bit = UINT64_C(1) << (member % 64);
    block->present[lane] |= bit;
    for (size_t place = 0; place < block->length; place++) {
        word_mask *masks = block->masks + place * 2 * index->radix;
        letter_digits digits = digits_of(index, letters[place]);
        masks[digits.low][lane] |= bit;
        masks[digits.high][lane] |= bit;
    }
}

static wid_status fill_blocks(const letter_index *index, unsigned length, arena *pool,
                              wid_error **error) {
    const uint32_t *firsts = index->lexicon->first_of_length;
    word_block *block = index->blocks + index->first_block[length];
    for (uint32_t word = firsts[length]; word < firsts[length + 1]; word += BLOCK_WORDS, block++) {
        block->first_word = word;
        block->length = length;
        block->masks = ARENA_NEW(pool, word_mask, (size_t)length * 2 * index->radix);
        TRY_ALLOC(block->masks, error);
        for (uint32_t member = 0; member < MIN(firsts[length + 1] - word, BLOCK_WORDS); member++)
            add_word(index, block, member);
    }
    return WID_OK;
}

wid_status letter_index_build(const wid_lexicon *lexicon, arena *pool, letter_index *index,
                              wid_error **error) {
    *index = (letter_index){.lexicon = lexicon, .radix = 1};
    /* One number beyond the alphabet stands for every letter that is not in it. */
    while (index->radix * index->radix <= lexicon->alphabet.count)
        index->radix++;
    for (unsigned length = 1; length <= LONGEST_WORD; length++) {
        size_t words = lexicon->first_of_length[length + 1] - lexicon->first_of_length[length];
        index->first_block[length + 1] =
            index->first_block[length] + (words + BLOCK_WORDS - 1) / BLOCK_WORDS;
    }
    index->blocks = ARENA_NEW(pool, word_block, index->first_block[LONGEST_WORD + 1]);
    TRY_ALLOC(index->blocks, error);
    for (unsigned length = 1; length <= lexicon->longest; length++)
        TRY(fill_blocks(index, length, pool, error));
    return WID_OK;
}

void letter_index_probe(const letter_index *index, slice spelling, probe *string) {
    const string_set *alphabet = &index->lexicon->alphabet;
    for (string->length = 0; spelling.size > 0; string->length++) {
        size_t size = letter_size(spelling);
        uint32_t number = string_set_find(alphabet, (slice){spelling.bytes, size});
        string->letters[string->length] = digits_of(index, MIN(number, alphabet->count));
        spelling = (slice){spelling.bytes + size, spelling.size - size};
    }
}
