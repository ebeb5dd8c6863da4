#include "context/vocabulary.h"

#include "base/arena.h"

#include <string.h>

static wid_status number_words(vocabulary *words, const wid_ngram *model, arena *memory,
                               wid_error **error) {
    const string_set *types = &words->text->types;
    ngram_word *scored = ARENA_RAW(memory, ngram_word, types->count);
    double *is_unknown = ARENA_RAW(memory, double, types->count);
    TRY_ALLOC(scored && is_unknown, error);
    for (uint32_t type = 0; type < types->count; type++) {
        scored[type] = ngram_word_of(model, string_set_get(types, type));
        is_unknown[type] = scored[type].count > 1 || ngram_word_is_unknown(model, &scored[type]);
    }

    lexicon_source source = {types, is_unknown, words->known->rules, &words->known->alphabet};
    TRY(lexicon_build(source, words->word_of_type, &words->unknown, error));
    words->unknown_tokens = NEW_RAW(ngram_word, words->unknown->size);
    TRY_ALLOC(words->unknown_tokens, error);
    for (uint32_t type = 0; type < types->count; type++) {
        uint32_t among_unknown = words->word_of_type[type];
        if (among_unknown != NOT_FOUND)
            words->unknown_tokens[among_unknown] = scored[type];
        words->word_of_type[type] = among_unknown == NOT_FOUND ? scored[type].tokens[0]
                                                               : words->known->size + among_unknown;
    }
    words->size = words->known->size + words->unknown->size;
    words->longest = MAX(words->known->longest, words->unknown->longest);
    return WID_OK;
}

wid_status vocabulary_build(vocabulary *words, const wid_ngram *model, const wid_text *text,
                            wid_error **error) {
    *words = (vocabulary){.text = retain(text), .known = wid_ngram_lexicon(model)};
    words->word_of_type = NEW_RAW(uint32_t, text->types.count);
    TRY_ALLOC(words->word_of_type, error);
    arena memory = {0};
    wid_status status = number_words(words, model, &memory, error);
    arena_free(&memory);
    return status;
}

void vocabulary_free(vocabulary *words) {
    wid_text_free(words->text);
    wid_lexicon_free(words->unknown);
    memory_free(words->word_of_type);
    memory_free(words->unknown_tokens);
    *words = (vocabulary){0};
}

slice vocabulary_spelling(const vocabulary *words, uint32_t word) {
    return vocabulary_is_unknown(words, word)
               ? string_set_get(&words->unknown->spellings, word - words->known->size)
               : string_set_get(&words->known->spellings, word);
}

bool vocabulary_precedes(const vocabulary *words, uint32_t a, uint32_t b) {
    return strcmp(vocabulary_spelling(words, a).bytes, vocabulary_spelling(words, b).bytes) < 0;
}
