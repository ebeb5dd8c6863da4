/* Putting spellings in a lexicon's order, and spelling them in its alphabet. */
#include "lexicon/lexicon.h"

#include "base/sort.h"

#include <math.h>
#include <string.h>

enum { LENGTH_SHIFT = 56, WORDS_PER_BATCH = 64 };

typedef struct {
    uint64_t key; /* the length and the first seven bytes, which settle most comparisons */
    uint32_t spelling;
} entry;

static entry entry_of(const string_set *spellings, uint32_t id) {
    slice spelling = string_set_get(spellings, id);
    uint64_t key = letter_count(spelling);
    for (size_t i = 0; i < LENGTH_SHIFT / 8; i++)
        key = key << 8 | (i < spelling.size ? (uint8_t)spelling.bytes[i] : 0U);
    return (entry){key, id};
}

static bool precedes(const void *first, const void *second, const void *spellings) {
    const entry *a = first;
    const entry *b = second;
    if (a->key != b->key)
        return a->key < b->key;
    return strcmp(string_set_get(spellings, a->spelling).bytes,
                  string_set_get(spellings, b->spelling).bytes) < 0;
}

static wid_status add_spellings(const string_set *from, const entry *sorted, wid_lexicon *lexicon,
                                wid_error **error) {
    TRY(string_set_reserve(&lexicon->spellings, lexicon->size, error));
    for (uint32_t first = 0; first < lexicon->size; first += WORDS_PER_BATCH) {
        slice batch[WORDS_PER_BATCH];
        uint32_t words[WORDS_PER_BATCH], count = MIN(lexicon->size - first, WORDS_PER_BATCH);
        for (uint32_t i = 0; i < count; i++)
            batch[i] = string_set_get(from, sorted[first + i].spelling);
        TRY(string_set_add_many(&lexicon->spellings, batch, count, words, error));
    }
    return WID_OK;
}

static wid_status add_words(lexicon_source source, const entry *sorted, uint32_t *ids,
                            wid_lexicon *lexicon, wid_error **error) {
    lexicon->frequencies = NEW_RAW(double, lexicon->size);
    lexicon->lengths = NEW_RAW(uint8_t, lexicon->size);
    TRY_ALLOC(lexicon->frequencies && lexicon->lengths, error);
    for (uint32_t i = 0; i < lexicon->size; i++) {
        uint32_t spelling = sorted[i].spelling;
        double frequency = source.frequencies[spelling];
        lexicon->frequencies[i] = frequency;
        lexicon->total_frequency += frequency;
        lexicon->least_frequency = i ? MIN(lexicon->least_frequency, frequency) : frequency;
        lexicon->longest = (unsigned)(sorted[i].key >> LENGTH_SHIFT);
        lexicon->lengths[i] = (uint8_t)lexicon->longest;
        if (ids)
            ids[spelling] = i;
    }
    if (!isfinite(lexicon->total_frequency))
        return FAIL(error, WID_ERROR_INPUT, "the frequencies are too large to add up");
    return WID_OK;
}

/* Finds each length's range of words and its matrix of letters. */
static wid_status index_lengths(wid_lexicon *lexicon, wid_error **error) {
    size_t letters = 0;
    for (uint32_t word = 0; word < lexicon->size; word++) {
        lexicon->first_of_length[lexicon->lengths[word] + 1]++;
        letters += lexicon->lengths[word];
    }
    letter *next = lexicon->letters = NEW_RAW(letter, letters);
    TRY_ALLOC(next, error);
    for (unsigned length = 0; length <= LONGEST_WORD; length++) {
        lexicon->letters_of_length[length] = next;
        next += (size_t)lexicon->first_of_length[length + 1] * length;
        lexicon->first_of_length[length + 1] += lexicon->first_of_length[length];
    }
    return WID_OK;
}

static wid_status number_letter(string_set *alphabet, slice bytes, letter *number,
                                wid_error **error) {
    uint32_t id;
    TRY(string_set_add(alphabet, bytes, &id, error));
    if (id >= LARGEST_ALPHABET)
        return FAIL(error, WID_ERROR_LIMIT, "the words have more than %d different letters",
                    LARGEST_ALPHABET);
    *number = (letter)id;
    return WID_OK;
}

static wid_status spell_words(wid_lexicon *lexicon, wid_error **error) {
    letter ascii[FIRST_NON_ASCII];
    memset(ascii, 0xFF, sizeof ascii);
    letter *next = lexicon->letters;
    for (uint32_t word = 0; word < lexicon->size; word++) {
        slice rest = string_set_get(&lexicon->spellings, word);
        bool is_ascii = rest.size == lexicon->lengths[word];
        while (rest.size) {
            slice bytes = {rest.bytes, is_ascii ? 1 : letter_size(rest)};
            letter other = UINT16_MAX;
            letter *number = bytes.size == 1 ? &ascii[(uint8_t)*bytes.bytes] : &other;
            if (*number == UINT16_MAX)
                TRY(number_letter(&lexicon->alphabet, bytes, number, error));
            *next++ = *number;
            rest = slice_after(rest, bytes.size);
        }
    }
    return WID_OK;
}

static wid_status fill(lexicon_source source, entry *entries, uint32_t *ids, wid_lexicon *lexicon,
                       wid_error **error) {
    lexicon->rules = source.rules;
    for (uint32_t i = 0; i < source.spellings->count; i++) {
        if (ids)
            ids[i] = NOT_FOUND;
        if (source.frequencies[i] > 0)
            entries[lexicon->size++] = entry_of(source.spellings, i);
    }
    TRY(sort_items(entries, lexicon->size, sizeof *entries, precedes, source.spellings, error));
    TRY(add_spellings(source.spellings, entries, lexicon, error));
    TRY(add_words(source, entries, ids, lexicon, error));
    TRY(index_lengths(lexicon, error));
    if (source.alphabet)
        TRY(string_set_copy(source.alphabet, &lexicon->alphabet, error));
    return spell_words(lexicon, error);
}

wid_status lexicon_build(lexicon_source source, uint32_t *ids, wid_lexicon **lexicon,
                         wid_error **error) {
    *lexicon = NULL;
    wid_lexicon *made = NEW(wid_lexicon, 1);
    entry *entries = NEW_RAW(entry, source.spellings->count);
    wid_status status =
        made && entries ? fill(source, entries, ids, made, error) : OUT_OF_MEMORY(error);
    memory_free(entries);
    if (status == WID_OK)
        *lexicon = made;
    else
        wid_lexicon_free(made);
    return status;
}
