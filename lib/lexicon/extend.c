#include "lexicon/extend.h"

static bool has_all(const wid_lexicon *lexicon, const string_set *spellings) {
    for (uint32_t i = 0; i < spellings->count; i++)
        if (string_set_find(&lexicon->spellings, string_set_get(spellings, i)) == NOT_FOUND)
            return false;
    return true;
}

static wid_status join(const wid_lexicon *lexicon, const string_set *spellings, string_set *all,
                       wid_error **error) {
    uint32_t id = 0;
    TRY(string_set_copy(&lexicon->spellings, all, error));
    for (uint32_t i = 0; i < spellings->count; i++)
        TRY(string_set_add(all, string_set_get(spellings, i), &id, error));
    return WID_OK;
}

static wid_status build(const wid_lexicon *lexicon, const string_set *all, wid_lexicon **result,
                        wid_error **error) {
    double *frequencies = NEW_RAW(double, all->count);
    TRY_ALLOC(frequencies, error);
    for (uint32_t i = 0; i < all->count; i++)
        frequencies[i] = i < lexicon->size ? lexicon->frequencies[i] : lexicon->least_frequency;
    lexicon_source source = {all, frequencies, lexicon->rules, &lexicon->alphabet};
    wid_status status = lexicon_build(source, NULL, result, error);
    memory_free(frequencies);
    return status;
}

wid_status lexicon_with_words(const wid_lexicon *lexicon, const string_set *spellings,
                              wid_lexicon **result, wid_error **error) {
    if (has_all(lexicon, spellings)) {
        *result = retain(lexicon);
        return WID_OK;
    }
    string_set all = {0};
    wid_status status = join(lexicon, spellings, &all, error);
    if (status == WID_OK)
        status = build(lexicon, &all, result, error);
    string_set_free(&all);
    return status;
}

wid_status stimulus_lexicon_build(stimulus_lexicon *made, const wid_lexicon *lexicon,
                                  const string_set *stimuli, uint32_t *ids, note_list *notes,
                                  wid_error **error) {
    size_t missing = 0;
    slice example = {0};
    for (uint32_t i = stimuli->count; i-- > 0;) {
        ids[i] = string_set_find(&lexicon->spellings, string_set_get(stimuli, i));
        missing += ids[i] == NOT_FOUND;
        example = ids[i] == NOT_FOUND ? string_set_get(stimuli, i) : example;
    }
    TRY(lexicon_with_words(lexicon, stimuli, &made->lexicon, error));
    TRY_ALLOC(made->unknown = NEW(uint8_t, made->lexicon->size), error);
    for (uint32_t i = 0; i < stimuli->count; i++) {
        uint32_t word = string_set_find(&made->lexicon->spellings, string_set_get(stimuli, i));
        made->unknown[word] = ids[i] == NOT_FOUND;
        ids[i] = word;
    }
    TRY(notes_extend(notes, &lexicon->notes, error));
    if (!missing)
        return WID_OK;
    return notes_add(notes, missing, error,
                     "stimuli that the lexicon lacks got its least frequency: %zu, such as \"%s\"",
                     missing, example.bytes);
}

void stimulus_lexicon_free(stimulus_lexicon *made) {
    wid_lexicon_free(made->lexicon);
    memory_free(made->unknown);
}
