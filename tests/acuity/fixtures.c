#include "acuity/fixtures.h"

#include "base/random.h"

enum { MOST_WORDS = 400, MOST_LETTERS = 32 };

wid_table *sheet_of(const char *text) {
    wid_table *table = NULL;
    ASSERT_OK(wid_sheet_parse(text, (int64_t)strlen(text), NULL, &table, ERR));
    return table;
}

wid_lexicon *lexicon_of(const char *text) {
    wid_table *table = sheet_of(text);
    wid_lexicon *lexicon = NULL;
    ASSERT_OK(wid_lexicon_from_table(table, NULL, &lexicon, ERR));
    wid_table_free(table);
    return lexicon;
}

wid_acuity *model_of(const char *settings) {
    wid_acuity *model = NULL;
    ASSERT_OK(wid_acuity_new(test_options(settings), &model, ERR));
    return model;
}

wid_acuity *confusing(wid_acuity *model) {
    wid_table *matrix = sheet_of(CONFUSION_TEXT);
    wid_acuity *result = NULL;
    ASSERT_OK(wid_acuity_with_confusion(model, matrix, NULL, &result, ERR));
    wid_table_free(matrix);
    wid_acuity_free(model);
    return result;
}

wid_lexicon *random_lexicon(int seed, const int *lengths, int count) {
    char spellings[MOST_WORDS][MOST_LETTERS] = {0};
    const char *words[MOST_WORDS];
    double frequencies[MOST_WORDS];
    random_stream random = random_open(seed, RANDOM_GENERATION, 0, 0);
    int size = 0;
    for (; *lengths; lengths++)
        for (int i = 0; i < count; i++, size++) {
            char *word = spellings[size];
            memset(word, 'a', (size_t)*lengths);
            if (i > 0)
                memcpy(word, spellings[size - 1 - (int)random_below(&random, (uint64_t)i)],
                       MOST_LETTERS);
            for (int change = 0; change < 3; change++) {
                uint64_t place = random_below(&random, (uint64_t)*lengths);
                word[place] = (char)('a' + random_below(&random, 4));
            }
            words[size] = word;
            frequencies[size] = exp(random_normal(&random));
        }
    wid_lexicon *lexicon = NULL;
    ASSERT_OK(wid_lexicon_from_arrays(words, frequencies, size, NULL, &lexicon, ERR));
    return lexicon;
}

wid_table *words_of(const wid_lexicon *lexicon) {
    wid_table *words = NULL;
    ASSERT_OK(wid_lexicon_table(lexicon, "words", &words, ERR));
    return words;
}

wid_table *simulated(const wid_acuity *model, const wid_lexicon *lexicon, wid_table *design,
                     const char *settings) {
    wid_table *trials = NULL;
    ASSERT_OK(wid_simulate_trials(model, lexicon, design, test_options(settings), &trials, ERR));
    wid_table_free(design);
    return trials;
}

wid_trials *trials_of(wid_table *table, const wid_lexicon *lexicon, const char *settings) {
    const wid_table *tables[] = {table};
    wid_trials *trials = NULL;
    ASSERT_OK(wid_trials_new(tables, &lexicon, 1, NULL, test_options(settings), &trials, ERR));
    wid_table_free(table);
    return trials;
}

wid_table *fit_table(const wid_trials *trials, const char *settings, const char *name) {
    wid_fit *fit = NULL;
    wid_table *table = NULL;
    ASSERT_OK(wid_fit_run(trials, NULL, test_options(settings), &fit, ERR));
    ASSERT_OK(wid_fit_table(fit, name, &table, ERR));
    wid_fit_free(fit);
    return table;
}

int64_t note_tally(const wid_table *table, const char *fragment) {
    for (int64_t i = 0; i < wid_table_note_count(table); i++)
        if (strstr(wid_table_note(table, i), fragment))
            return wid_table_note_tally(table, i);
    return -1;
}

void assert_rows_equal(const wid_table *part, const wid_table *whole, int64_t first) {
    ck_assert_int_gt(wid_table_row_count(part), 0);
    for (int64_t i = 0; i < wid_table_column_count(part); i++)
        for (int64_t row = 0; row < wid_table_row_count(part); row++) {
            const char *name = wid_table_column_name(part, i);
            double a = wid_table_number(part, name, row),
                   b = wid_table_number(whole, name, first + row);
            ck_assert_msg(a == b || (isnan(a) && isnan(b)), "%s: %.17g and %.17g", name, a, b);
            ck_assert_pstr_eq(wid_table_text(part, name, row),
                              wid_table_text(whole, name, first + row));
        }
}
