/* Lexicons from counts: those of a corpus, of arrays, or of a list's rows. */
#include "lexicon/tally.h"

#include "base/decode.h"

#include <math.h>

static wid_status add_frequency(frequency_sums *sums, slice spelling, double frequency,
                                wid_error **error) {
    uint32_t id;
    TRY(string_set_add(&sums->spellings, spelling, &id, error));
    if (id == sums->frequencies.count)
        TRY_PUSH(sums->frequencies, 0, error);
    sums->frequencies.items[id] += frequency;
    return WID_OK;
}

static wid_status build_from_sums(const frequency_sums *sums, word_rules rules,
                                  wid_lexicon **lexicon, wid_error **error) {
    lexicon_source source = {&sums->spellings, sums->frequencies.items, rules, NULL};
    return lexicon_build(source, NULL, lexicon, error);
}

static void free_sums(frequency_sums *sums) {
    string_set_free(&sums->spellings);
    memory_free(sums->frequencies.items);
}

/* Gives a new lexicon its notes, or frees it if that or `status` is a failure. */
static wid_status deliver(wid_status status, const note_list *notes, wid_lexicon **lexicon,
                          wid_error **error) {
    if (status == WID_OK)
        status = notes_extend(&(*lexicon)->notes, notes, error);
    if (status != WID_OK) {
        wid_lexicon_free(*lexicon);
        *lexicon = NULL;
    }
    return status;
}

wid_status tally_add(tally *rows, slice raw, double frequency, wid_error **error) {
    bool is_word;
    TRY(word_normalise(raw, rows->rules, &rows->word, &is_word, error));
    slice spelling = buffer_text(&rows->word);
    if (is_word)
        return add_frequency(&rows->words, spelling, frequency, error);
    if (is_clitic(spelling))
        TRY(add_frequency(&rows->clitics, spelling, frequency, error));
    return rows->non_words++ ? WID_OK
                             : buffer_append(&rows->first_non_word, unicode_excerpt(raw), error);
}

static wid_status build_from_tally(tally *rows, wid_lexicon **lexicon, wid_error **error) {
    size_t zeros = 0;
    for (size_t i = 0; i < rows->words.frequencies.count; i++)
        zeros += rows->words.frequencies.items[i] == 0;
    if (zeros == rows->words.frequencies.count)
        return FAIL(error, WID_ERROR_INPUT, "%s: no row has one word and a frequency above 0",
                    rows->name);
    TRY(notes_count(&rows->notes, rows->non_words, error,
                    "rows that are not one word, such as \"%s\", were left out",
                    rows->first_non_word.items));
    TRY(notes_count(&rows->notes, zeros, error, "words of frequency 0 were left out"));
    TRY(build_from_sums(&rows->words, rows->rules, lexicon, error));
    if (rows->clitics.spellings.count == 0)
        return WID_OK;
    return build_from_sums(&rows->clitics, rows->rules, &(*lexicon)->clitics, error);
}

wid_status tally_finish(tally *rows, wid_status status, wid_lexicon **lexicon, wid_error **error) {
    *lexicon = NULL;
    if (status == WID_OK)
        status = build_from_tally(rows, lexicon, error);
    status = deliver(status, &rows->notes, lexicon, error);
    free_sums(&rows->words);
    free_sums(&rows->clitics);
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
    uint32_t unknown = string_set_find(&corpus->types, slice_of(UNKNOWN_MARK));
    if (unknown != NOT_FOUND)
        counts[unknown] = 0;
    lexicon_source source = {&corpus->types, counts, corpus->rules, NULL};
    wid_status status = lexicon_build(source, NULL, lexicon, error);
    memory_free(counts);
    if (status == WID_OK && (*lexicon)->size == 0)
        status = FAIL(error, WID_ERROR_INPUT, "the corpus has no word but " UNKNOWN_MARK);
    return deliver(status, &corpus->notes, lexicon, error);
}
