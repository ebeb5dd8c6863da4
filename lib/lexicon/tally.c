/* Lexicons from counts: those of a corpus, of arrays, or of a list's rows. */
#include "lexicon/tally.h"

#include "base/decode.h"

#include <math.h>

static wid_status build_with_notes(lexicon_source source, const note_list *notes,
                                   wid_lexicon **lexicon, wid_error **error) {
    TRY(lexicon_build(source, NULL, lexicon, error));
    wid_status status = notes_extend(&(*lexicon)->notes, notes, error);
    if (status != WID_OK) {
        wid_lexicon_free(*lexicon);
        *lexicon = NULL;
    }
    return status;
}

wid_status tally_add(tally *rows, slice raw, double frequency, wid_error **error) {
    bool is_word;
    TRY(word_normalise(raw, rows->rules, &rows->word, &is_word, error));
    if (!is_word)
        return rows->non_words++
                   ? WID_OK
                   : buffer_append(&rows->first_non_word, unicode_excerpt(raw), error);
    uint32_t id;
    TRY(string_set_add(&rows->spellings, (slice){rows->word.items, rows->word.count}, &id, error));
    if (id == rows->frequencies.count)
        TRY_PUSH(rows->frequencies, 0, error);
    rows->frequencies.items[id] += frequency;
    return WID_OK;
}

static wid_status build_from_tally(tally *rows, wid_lexicon **lexicon, wid_error **error) {
    size_t zeros = 0;
    for (size_t i = 0; i < rows->frequencies.count; i++)
        zeros += rows->frequencies.items[i] == 0;
    if (zeros == rows->frequencies.count)
        return FAIL(error, WID_ERROR_INPUT, "%s: no row has one word and a frequency above 0",
                    rows->name);
    if (rows->non_words)
        TRY(notes_add(&rows->notes, rows->non_words, error,
                      "rows that are not one word, such as \"%s\", were left out: %zu",
                      rows->first_non_word.items, rows->non_words));
    if (zeros)
        TRY(notes_add(&rows->notes, zeros, error, "words of frequency 0 were left out: %zu",
                      zeros));
    lexicon_source source = {&rows->spellings, rows->frequencies.items, rows->rules, NULL};
    return build_with_notes(source, &rows->notes, lexicon, error);
}

wid_status tally_finish(tally *rows, wid_status status, wid_lexicon **lexicon, wid_error **error) {
    *lexicon = NULL;
    if (status == WID_OK)
        status = build_from_tally(rows, lexicon, error);
    string_set_free(&rows->spellings);
    memory_free(rows->frequencies.items);
    memory_free(rows->word.items);
    memory_free(rows->first_non_word.items);
    notes_free(&rows->notes);
    return status;
}

static wid_status add_element(tally *rows, const char *word, double frequency, wid_error **error) {
    if (!word)
        return FAIL(error, WID_ERROR_ARGUMENT, "it is NULL");
    TRY(decode_check(slice_of(word), error));
    if (!isfinite(frequency) || frequency < 0)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "\"%.*s\" has the frequency %g, which must be finite and not negative",
                    SLICE_ARGS(unicode_excerpt(slice_of(word))), frequency);
    return tally_add(rows, slice_of(word), frequency, error);
}

wid_status wid_lexicon_from_arrays(const char *const *words, const double *frequencies,
                                   int64_t count, const wid_options *options, wid_lexicon **lexicon,
                                   wid_error **error) {
    REQUIRE(words && frequencies && count >= 0 && lexicon, error);
    tally rows = {.rules = word_rules_from(options), .name = "the arrays"};
    wid_status status = WID_OK;
    for (int64_t i = 0; i < count && status == WID_OK; i++)
        status = error_context(error, add_element(&rows, words[i], frequencies[i], error),
                               "word %lld", (long long)i);
    return tally_finish(&rows, status, lexicon, error);
}

wid_status wid_lexicon_from_text(const wid_text *corpus, wid_lexicon **lexicon, wid_error **error) {
    REQUIRE(corpus && lexicon, error);
    double *counts = NEW(double, corpus->types.count);
    TRY_ALLOC(counts, error);
    for (size_t i = 0; i < corpus->token_count; i++)
        counts[corpus->tokens[i]]++;
    lexicon_source source = {&corpus->types, counts, corpus->rules, NULL};
    wid_status status = build_with_notes(source, &corpus->notes, lexicon, error);
    memory_free(counts);
    return status;
}
