#include "timed/shelf.h"

#include "base/sort.h"

static uint32_t count_of_length(const wid_lexicon *lexicon, unsigned length) {
    return lexicon->first_of_length[length + 1] - lexicon->first_of_length[length];
}

static wid_status list_words(shelf *made, const vocabulary *all, unsigned length,
                             wid_error **error) {
    uint32_t known = count_of_length(all->known, length);
    uint32_t count = known + count_of_length(all->unknown, length);
    letter *letters = ARENA_RAW(&made->pool, letter, (size_t)count * length);
    TRY_ALLOC(letters && (made->words = ARENA_RAW(&made->pool, uint32_t, count)), error);
    uint32_t first_stranger = all->known->size + all->unknown->first_of_length[length];
    for (uint32_t i = 0; i < count; i++) {
        uint32_t word =
            i < known ? all->known->first_of_length[length] + i : first_stranger + (i - known);
        made->words[i] = word;
        memcpy(letters + (size_t)i * length, vocabulary_letters(all, word),
               length * sizeof(letter));
    }
    made->known = (word_set){made->words, known, known, NULL};
    made->unknown = (word_set){made->words + known, count - known, 0, NULL};
    word_matrix matrix = {letters, length, count, all->unknown->alphabet.count};
    return evidence_space_of(matrix, &made->pool, &made->space, error);
}

static wid_status index_known(shelf *made, wid_error **error) {
    if (made->known.count == 0)
        return WID_OK;
    word_block *blocks = ARENA_NEW(&made->pool, word_block, word_set_block_count(&made->known));
    TRY_ALLOC(blocks, error);
    word_set_attach_blocks(&made->known, blocks);
    return WID_OK;
}

static bool commoner(const void *a, const void *b, const void *uses) {
    const uint32_t *counts = uses;
    return counts[*(const uint32_t *)a] > counts[*(const uint32_t *)b];
}

static wid_status number_letters(shelf *made, wid_error **error) {
    const evidence_space *space = &made->space;
    uint32_t *uses = ARENA_NEW(&made->pool, uint32_t, space->feature_count);
    uint32_t *ranked = ARENA_RAW(&made->pool, uint32_t, space->feature_count);
    made->numbers = ARENA_RAW(&made->pool, uint8_t, space->feature_count);
    TRY_ALLOC(uses && ranked && made->numbers, error);
    for (size_t i = 0; i < (size_t)space->word_count * space->length; i++)
        uses[space->features[i]]++;
    for (unsigned place = 0; place < space->length; place++) {
        uint32_t first = space->place_starts[place];
        uint32_t count = space->place_starts[place + 1] - first;
        for (uint32_t i = 0; i < count; i++)
            ranked[i] = first + i;
        TRY(sort_items(ranked, count, sizeof *ranked, commoner, uses, error));
        for (uint32_t i = 0; i < count; i++)
            made->numbers[ranked[i]] = (uint8_t)MIN(i, SIEVE_LETTERS);
    }
    return WID_OK;
}

static wid_status encode(shelf *made, wid_error **error) {
    const evidence_space *space = &made->space;
    made->blocks = ((size_t)space->word_count + SIEVE_BLOCK - 1) / SIEVE_BLOCK;
    made->codes = ARENA_NEW(&made->pool, uint8_t, made->blocks * SIEVE_BLOCK * space->length);
    made->bases = ARENA_NEW(&made->pool, float, made->blocks *SIEVE_BLOCK);
    made->outliers = ARENA_RAW(&made->pool, uint32_t, space->word_count);
    TRY_ALLOC(made->codes && made->bases && made->outliers, error);
    for (uint32_t i = 0; i < space->word_count; i++) {
        uint8_t *codes = made->codes + (size_t)(i - i % SIEVE_BLOCK) * space->length;
        bool outlier = false;
        for (size_t place = 0; place < space->length; place++) {
            unsigned number = made->numbers[evidence_features_of(space, i)[place]];
            outlier |= number == SIEVE_LETTERS;
            codes[place * SIEVE_BLOCK + i % SIEVE_BLOCK] = sieve_code(number % SIEVE_LETTERS);
        }
        if (outlier)
            made->outliers[made->outlier_count++] = i;
    }
    return WID_OK;
}

static void copy_bases(shelf *words, const context *priors) {
    words->highest_base = 0;
    for (uint32_t i = 0; i < words->space.word_count; i++) {
        words->bases[i] = (float)context_base(priors, words->words[i]);
        words->highest_base = MAX(words->highest_base, words->bases[i]);
    }
}

static wid_status build(shelf *words, const context *priors, unsigned length, wid_error **error) {
    shelf_free(words);
    TRY(list_words(words, &priors->words, length, error));
    TRY(index_known(words, error));
    TRY(number_letters(words, error));
    TRY(encode(words, error));
    copy_bases(words, priors);
    return WID_OK;
}

static bool fits_text(const shelf *words, const context *priors, unsigned length) {
    return words->text_serial == priors->text_serial ||
           (words->text_serial != 0 && words->unknown.count == 0 &&
            count_of_length(priors->words.unknown, length) == 0);
}

static bool has_guests(const shelf *words, const context *priors) {
    const word_set *own = &words->unknown;
    const uint32_t *passage_unknowns = priors->passage_unknowns.items;
    uint32_t count = (uint32_t)priors->passage_unknowns.count;
    return own->count > 0 && count > 0 &&
           ngram_count_below(passage_unknowns, count, own->words[0]) <
               ngram_count_below(passage_unknowns, count, own->words[own->count - 1] + 1);
}

wid_status shelf_prepare(shelf *words, const context *priors, unsigned length, wid_error **error) {
    if (words->passage_serial == priors->passage_serial)
        return WID_OK;
    if (!fits_text(words, priors, length))
        TRY(build(words, priors, length, error));
    else if (words->has_residents || priors->unknowns_in_base)
        copy_bases(words, priors);
    words->has_guests = has_guests(words, priors);
    words->has_residents = priors->unknowns_in_base;
    words->text_serial = priors->text_serial;
    words->passage_serial = priors->passage_serial;
    return WID_OK;
}

void shelf_free(shelf *words) {
    arena_free(&words->pool);
    *words = (shelf){0};
}
