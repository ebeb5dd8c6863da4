/* The lexicon handle and its tables. */
#include "lexicon/lexicon.h"

#include "base/decode.h"

#include <math.h>

enum { TABLE_WORDS, TABLE_SUMMARY, TABLE_CLITICS };

void wid_lexicon_free(wid_lexicon *lexicon) {
    if (!release(lexicon))
        return;
    wid_lexicon_free(lexicon->clitics);
    string_set_free(&lexicon->spellings);
    string_set_free(&lexicon->alphabet);
    memory_free(lexicon->frequencies);
    memory_free(lexicon->lengths);
    memory_free(lexicon->letters);
    notes_free(&lexicon->notes);
    memory_free(lexicon);
}

int64_t wid_lexicon_size(const wid_lexicon *lexicon) {
    return lexicon ? (int64_t)lexicon->size : -1;
}

double lexicon_zipf(double frequency, double corpus_size) {
    return frequency > 0 ? log10(frequency) - log10(corpus_size) + 9 : NAN;
}

wid_status wid_lexicon_frequency(const wid_lexicon *lexicon, const char *word, double *frequency,
                                 wid_error **error) {
    REQUIRE(lexicon && word && frequency, error);
    TRY(decode_check(slice_of(word), error));
    buffer spelling = {0};
    bool is_word;
    wid_status status = word_normalise(slice_of(word), lexicon->rules, &spelling, &is_word, error);
    if (status == WID_OK)
        *frequency = lexicon_frequency(lexicon, buffer_text(&spelling));
    memory_free(spelling.items);
    return status;
}

static wid_status fill_words(const void *data, wid_table *table, wid_error **error) {
    const wid_lexicon *lexicon = data;
    column *words = table_add_text(table, "word", &lexicon->spellings);
    int64_t *lengths = table_add_integers(table, "length");
    double *frequencies = table_add_reals(table, "frequency");
    TRY(table_check(table, error));
    for (uint32_t word = 0; word < lexicon->size; word++) {
        words->codes[word] = (int32_t)word;
        lengths[word] = lexicon->lengths[word];
        frequencies[word] = lexicon->frequencies[word];
    }
    return notes_extend(&table->notes, &lexicon->notes, error);
}

static wid_status fill_summary(const void *data, wid_table *table, wid_error **error) {
    const wid_lexicon *lexicon = data;
    int64_t *words = table_add_integers(table, "words");
    double *total = table_add_reals(table, "total_frequency");
    int64_t *letters = table_add_integers(table, "distinct_letters");
    int64_t *longest = table_add_integers(table, "longest_word");
    TRY(word_rules_add_columns(lexicon->rules, table, error));
    *words = lexicon->size;
    *total = lexicon->total_frequency;
    *letters = lexicon->alphabet.count;
    *longest = lexicon->longest;
    return notes_extend(&table->notes, &lexicon->notes, error);
}

wid_status wid_lexicon_table(const wid_lexicon *lexicon, const char *name, wid_table **table,
                             wid_error **error) {
    REQUIRE(lexicon && name && table, error);
    int choice;
    TRY(table_choose(__func__, name, &choice, error));
    if (choice == TABLE_SUMMARY)
        return table_build(1, fill_summary, lexicon, table, error);
    static const wid_lexicon NO_CLITICS;
    if (choice == TABLE_CLITICS)
        lexicon = lexicon->clitics ? lexicon->clitics : &NO_CLITICS;
    return table_build(lexicon->size, fill_words, lexicon, table, error);
}
