#include "context/vocabulary.h"

#include "base/arena.h"

#include <string.h>

static wid_status number_words(vocabulary *words, const wid_ngram *model, arena *pool,
                               wid_error **error) {
    const string_set *types = &words->text->types;
    uint32_t *tokens = ARENA_RAW(pool, uint32_t, types->count);
    double *is_stranger = ARENA_RAW(pool, double, types->count);
    TRY_ALLOC(tokens && is_stranger, error);
    for (uint32_t type = 0; type < types->count; type++) {
        uint32_t token = ngram_find(model, string_set_get(types, type));
        tokens[type] = token == NOT_FOUND ? ngram_unknown_word(model) : token;
        is_stranger[type] = vocabulary_is_stranger(words, tokens[type]);
    }

    lexicon_source source = {types, is_stranger, words->known->rules, &words->known->alphabet};
    TRY(lexicon_build(source, words->word_of_type, &words->strangers, error));
    words->stand_ins = NEW_RAW(uint32_t, words->strangers->size);
    TRY_ALLOC(words->stand_ins, error);
    for (uint32_t type = 0; type < types->count; type++) {
        uint32_t stranger = words->word_of_type[type];
        if (stranger != NOT_FOUND)
            words->stand_ins[stranger] = tokens[type];
        words->word_of_type[type] =
            stranger == NOT_FOUND ? tokens[type] : words->known->size + stranger;
    }
    words->size = words->known->size + words->strangers->size;
    words->longest = MAX(words->known->longest, words->strangers->longest);
    return WID_OK;
}

wid_status vocabulary_build(vocabulary *words, const wid_ngram *model, const wid_text *text,
                            wid_error **error) {
    *words = (vocabulary){.text = retain(text), .known = wid_ngram_lexicon(model)};
    words->word_of_type = NEW_RAW(uint32_t, text->types.count);
    TRY_ALLOC(words->word_of_type, error);
    arena pool = {0};
    wid_status status = number_words(words, model, &pool, error);
    arena_free(&pool);
    return status;
}

void vocabulary_free(vocabulary *words) {
    wid_text_free(words->text);
    wid_lexicon_free(words->strangers);
    memory_free(words->word_of_type);
    memory_free(words->stand_ins);
    *words = (vocabulary){0};
}

slice vocabulary_spelling(const vocabulary *words, uint32_t word) {
    return vocabulary_is_stranger(words, word)
               ? string_set_get(&words->strangers->spellings, word - words->known->size)
               : string_set_get(&words->known->spellings, word);
}

bool vocabulary_precedes(const vocabulary *words, uint32_t a, uint32_t b) {
    return strcmp(vocabulary_spelling(words, a).bytes, vocabulary_spelling(words, b).bytes) < 0;
}
