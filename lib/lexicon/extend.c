#include "lexicon/extend.h"

#include "text/commonest.h"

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

wid_status note_missing_stimuli(const wid_lexicon *lexicon, const string_set *spellings,
                                note_list *notes, wid_error **error) {
    commonest_words missing = {0};
    for (uint32_t i = 0; i < spellings->count; i++)
        if (lexicon_frequency(lexicon, string_set_get(spellings, i)) == 0)
            commonest_add(&missing, string_set_get(spellings, i), 1);
    if (missing.total == 0)
        return WID_OK;
    return notes_add(notes, missing.total, error,
                     "stimuli that the lexicon lacks got its least frequency: %zu, such as %s",
                     missing.total, commonest_names(&missing).text);
}

wid_status stimulus_lexicon_build(stimulus_lexicon *made, const wid_lexicon *lexicon,
                                  const string_set *stimuli, uint32_t *ids, note_list *notes,
                                  wid_error **error) {
    TRY(lexicon_with_words(lexicon, stimuli, &made->lexicon, error));
    TRY_ALLOC(made->unknown = NEW(uint8_t, made->lexicon->size), error);
    for (uint32_t i = 0; i < stimuli->count; i++) {
        slice spelling = string_set_get(stimuli, i);
        ids[i] = string_set_find(&made->lexicon->spellings, spelling);
        made->unknown[ids[i]] = lexicon_frequency(lexicon, spelling) == 0;
    }
    TRY(notes_extend(notes, &lexicon->notes, error));
    return note_missing_stimuli(lexicon, stimuli, notes, error);
}

void stimulus_lexicon_free(stimulus_lexicon *made) {
    wid_lexicon_free(made->lexicon);
    memory_free(made->unknown);
}
