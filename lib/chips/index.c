#include "chips/index.h"

/* A letter's number is split into digits, so that a large alphabet needs few bit sets. */
enum { DIGIT_BITS = 6, DIGIT_VALUES = 1 << DIGIT_BITS, MOST_DIGITS = 3 };

static uint64_t *bit_set(const word_index *index, const length_index *words, unsigned offset,
                         unsigned digit, unsigned number) {
    size_t value = number >> digit * DIGIT_BITS & (DIGIT_VALUES - 1);
    size_t set = ((size_t)offset * index->digits + digit) * index->radix + value;
    return words->bit_sets + set * words->stride;
}

static wid_status fill_length_index(word_index *index, unsigned length, const letter *letters,
                                    wid_error **error) {
    length_index *words = &index->by_length[length];
    size_t count = words->count;
    words->stride = (count + 63) / 64;
    words->bit_sets =
        ARENA_NEW(&index->pool, uint64_t, words->stride * length * index->digits * index->radix);
    words->running_hashes = ARENA_RAW(&index->pool, uint64_t, count * (length + 1));
    TRY_ALLOC(words->bit_sets && words->running_hashes, error);
    for (size_t word = 0; word < count; word++) {
        uint64_t sum = words->running_hashes[word] = 0;
        for (unsigned offset = 0; offset < length; offset++) {
            letter here = *letters++;
            sum += slot_hash((int32_t)offset, FIRST_LETTER + here);
            words->running_hashes[(offset + 1) * count + word] = sum;
            for (unsigned digit = 0; digit < index->digits; digit++)
                bit_set(index, words, offset, digit, here)[word / 64] |= (uint64_t)1 << word % 64;
        }
    }
    return WID_OK;
}

wid_status word_index_build(word_index *index, const wid_lexicon *lexicon, uint32_t first_word,
                            wid_error **error) {
    index->longest = lexicon->longest;
    index->alphabet_size = lexicon->alphabet.count;
    index->radix = MIN(index->alphabet_size, DIGIT_VALUES);
    index->digits = 1;
    while (index->alphabet_size > 1U << index->digits * DIGIT_BITS)
        index->digits++;
    for (unsigned length = 1; length <= index->longest; length++) {
        const uint32_t *first = &lexicon->first_of_length[length];
        index->by_length[length] =
            (length_index){.first = first_word + *first, .count = first[1] - *first};
        if (first[1] > *first)
            TRY(fill_length_index(index, length, lexicon->letters_of_length[length], error));
    }
    return WID_OK;
}

void word_index_free(word_index *index) {
    arena_free(&index->pool);
    index->longest = 0;
}

static uint32_t *find_of_length(const word_index *index, const length_index *words,
                                const symbol *seen, unsigned size, uint32_t *found) {
    const uint64_t *sets[LONGEST_WORD * MOST_DIGITS];
    size_t set_count = 0;
    for (unsigned offset = 0; offset < size; offset++) {
        if (seen[offset] < FIRST_LETTER)
            continue;
        unsigned number = seen[offset] - FIRST_LETTER;
        if (number >= index->alphabet_size)
            return found;
        for (unsigned digit = 0; digit < index->digits; digit++)
            sets[set_count++] = bit_set(index, words, offset, digit, number);
    }
    if (set_count == 0) {
        for (uint32_t i = 0; i < words->count; i++)
            *found++ = words->first + i;
        return found;
    }
    for (size_t block = 0; block < words->stride; block++) {
        uint64_t members = sets[0][block];
        for (size_t i = 1; i < set_count && members; i++)
            members &= sets[i][block];
        for (; members; members &= members - 1)
            *found++ = words->first + (uint32_t)block * 64 + (uint32_t)__builtin_ctzll(members);
    }
    return found;
}

uint32_t word_index_find(const word_index *index, const symbol *seen, unsigned size,
                         uint32_t *words) {
    bool closed = size > 0 && symbol_is_space(seen[size - 1]);
    unsigned longest = closed ? MIN(size - 1, index->longest) : index->longest;
    uint32_t *end = words;
    for (unsigned length = 1; length <= longest; length++) {
        bool may_end = length >= size || seen[length] == UNSEEN || symbol_is_space(seen[length]);
        if (may_end && index->by_length[length].count > 0)
            end = find_of_length(index, &index->by_length[length], seen, MIN(length, size), end);
    }
    return (uint32_t)(end - words);
}
