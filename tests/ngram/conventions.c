/* How a model's case, apostrophes and <unk> are found out, scored and saved. */
#include "helpers.h"
#include "ngram/word.h"

static double surprisal_of_last(const wid_ngram *model, const char *shown) {
    wid_text *text = text_of(shown, "");
    wid_table *table = NULL;
    ASSERT_OK(wid_ngram_score(model, text, NULL, &table, ERR));
    double bits = wid_table_number(table, "surprisal", wid_table_row_count(table) - 1);
    wid_table_free(table);
    wid_text_free(text);
    return bits;
}

/* In the model, and in the one that its file gives. Frees the model. */
static void assert_probability(wid_ngram *model, const char *shown, double probability) {
    char *arpa = arpa_of(model, "");
    wid_ngram *again = model_of(arpa);
    ck_assert_double_eq_tol(surprisal_of_last(model, shown), -log2(probability), 1e-9);
    ck_assert_double_eq(surprisal_of_last(again, shown), surprisal_of_last(model, shown));
    assert_round_trip(model);
    memory_free(arpa);
    wid_ngram_free(again);
    wid_ngram_free(model);
}

static wid_ngram *parsed(const char *arpa, const char *settings) {
    wid_ngram *model = NULL;
    ASSERT_OK(wid_ngram_parse(arpa, (int64_t)strlen(arpa), test_options(settings), &model, ERR));
    return model;
}

static wid_lexicon *lexicon_of(const char *list) {
    wid_lexicon *lexicon = NULL;
    ASSERT_OK(wid_lexicon_load(test_file("list", list, strlen(list)), NULL, &lexicon, ERR));
    return lexicon;
}

static wid_ngram *model_of_list(const char *list) {
    wid_lexicon *lexicon = lexicon_of(list);
    wid_ngram *model = NULL;
    ASSERT_OK(wid_ngram_from_lexicon(lexicon, &model, ERR));
    wid_lexicon_free(lexicon);
    return model;
}

/* The words of each list add up to 100, and the rarest has 1. */
static const struct {
    const char *list, *word;
    double probability;
} PARTS[] = {
    {"isn 20\nt 30\nwe 49\nyak 1", "Isn’t", 0.2 * 0.3},
    {"isn 20\nt 2\n't 30\nwe 77\nyak 1", "isn't", 0.2 * 0.3},
    {"is 20\nn't 30\n's 40\nwe 49\nyak 1", "isn't", 0.2 * 0.3},
    {"l’ 40\nl 2\neau 10\nd'abord 5\nde 82\nyak 1", "l'eau", 0.4 * 0.1},
    {"l' 40\nqu 10\nd'abord 5\nde 84\nyak 1", "qu'd'abord", 0.1 * 0.05},
    {"l' 40\nd' 50\nabord 2\nd'abord 5\nde 92\nyak 1", "d'abord", 0.05},
    {"rock 20\nn 30\nroll 49\nyak 1", "rock'n'roll", 0.2 * 0.3 * 0.49},
    {"isn 20\nt 30\nwe 49\nyak 1", "ain't", 0.01},
    {"cat 20\ns 2\nit's 77\nyak 1", "cat's", 0.01},
};

REPEATED_TEST(a_word_has_its_parts_if_the_list_splits_at_apostrophes, COUNT_OF(PARTS)) {
    wid_ngram *model = model_of_list(PARTS[_i].list);
    buffer word = {0};
    bool is_word = false;
    ASSERT_OK(word_normalise(slice_of(PARTS[_i].word), (word_rules){0}, &word, &is_word, ERR));
    ck_assert_double_eq_tol(ngram_relative_frequency(model, slice_of(word.items)),
                            PARTS[_i].probability, 1e-12);
    memory_free(word.items);
    assert_probability(model, PARTS[_i].word, PARTS[_i].probability);
}
END_TEST

#define SPLIT_MODEL                                                                                \
    "\\data\\\nngram 1=5\nngram 2=3\n\\1-grams:\n-4 <unk>\n-1 WE\n-2 ISN\n-2 'T\n-3 IT\n"          \
    "\\2-grams:\n-1 IT ISN\n-0.5 ISN 'T\n-0.25 'T WE\n\\end\\\n"

TEST(parts_are_predicted_in_turn_and_are_the_next_words_context) {
    assert_probability(model_of(SPLIT_MODEL), "it isn't", pow(10, -1.5));
    assert_probability(model_of(SPLIT_MODEL), "it isn't we", pow(10, -0.25));
}
END_TEST

TEST(an_extended_model_keeps_its_conventions) {
    wid_ngram *model = parsed(SPLIT_MODEL, "unknown_types=10");
    wid_lexicon *list = lexicon_of("we 1");
    for (int i = 0; i < 2; i++) {
        wid_ngram *extended = NULL;
        ASSERT_OK(wid_ngram_extend(model, list, NULL, &extended, ERR));
        assert_probability(extended, i ? "isn't" : "yak", pow(10, i ? -2.5 : -5));
    }
    wid_lexicon_free(list);
    wid_ngram_free(model);
}
END_TEST

/* Of `words` words at 10^-3, then "s", and <unk> at 10^`log_unknown`. */
static wid_ngram *model_with_unk(const char *heading, int words, int log_unknown,
                                 const char *settings) {
    buffer arpa = {0};
    ASSERT_OK(buffer_format(&arpa, ERR, "%s%d\n\\1-grams:\n", heading, words + 2));
    for (int i = 0; i < words; i++)
        ASSERT_OK(buffer_format(&arpa, ERR, "-3 w%d\n", i));
    ASSERT_OK(buffer_format(&arpa, ERR, "-6 s\n%d <unk>\n\\end\\\n", log_unknown));
    wid_ngram *model = parsed(arpa.items, settings);
    memory_free(arpa.items);
    return model;
}

#define PLAIN "\\data\\\nngram 1="
#define IRSTLM "\n\\data\\\nngram  1=         "
#define FORMAT_1                                                                                   \
    "# wordident format 1\n# wordident keep_case 0\n# wordident split_at_spaces 0\n" PLAIN

static const struct {
    const char *heading;
    int words, log_unknown;
    const char *settings, *word;
    double probability;
} UNKNOWN[] = {
    {IRSTLM, 6, -1, "", "yak", 0.1 / (1e7 - 10)},
    {IRSTLM, 6, -99, "", "yak", 1e-6},
    {IRSTLM, 6, -1, "unknown_types=1", "yak", 0.1},
    {PLAIN, 896, -1, "", "yak", 0.1 / (1e7 - 900)},
    {PLAIN, 896, -4, "", "yak", 1e-4},
    {PLAIN, 6, -1, "", "yak", 0.1},
    {PLAIN, 6, -1, "unknown_types=500", "yak", 0.1 / 500},
    {FORMAT_1, 896, -1, "", "yak", 0.1},
    {FORMAT_1, 896, -1, "", "w1's", 0.1},
};

REPEATED_TEST(an_unknown_word_gets_its_share_of_unk, COUNT_OF(UNKNOWN)) {
    assert_probability(model_with_unk(UNKNOWN[_i].heading, UNKNOWN[_i].words,
                                      UNKNOWN[_i].log_unknown, UNKNOWN[_i].settings),
                       UNKNOWN[_i].word, UNKNOWN[_i].probability);
}
END_TEST

TEST(placeholders_and_stray_names_do_not_make_a_model_keep_case) {
    const char *arpa = PLAIN "3\n\\1-grams:\n-1 we\n-0.5 NUM\n-2 go\n\\end\\\n";
    assert_probability(model_of(arpa), "We", 0.1);
    assert_probability(model_of(arpa), "NUM", pow(10, -0.5));
    for (int names = 1; names <= 9; names += 8) {
        buffer large = {0};
        ASSERT_OK(buffer_format(&large, ERR, PLAIN "300\n\\1-grams:\n"));
        for (int i = 0; i < 300; i++)
            ASSERT_OK(buffer_format(&large, ERR, "-3 %s%d\n", i < names ? "Name" : "word", i));
        ASSERT_OK(buffer_format(&large, ERR, "\\end\\\n"));
        wid_ngram *model = model_of(large.items);
        ck_assert_int_eq(model->lexicon->rules.keep_case, names > 1);
        wid_ngram_free(model);
        memory_free(large.items);
    }
}
END_TEST

TEST(a_model_keeps_that_it_is_turkish) {
    const char *arpa = PLAIN "3\n\\1-grams:\n-1 ılık\n-2 ilik\n-3 ve\n\\end\\\n";
    assert_probability(parsed(arpa, "turkish=1"), "ILIK", 0.1);
    assert_probability(parsed(arpa, "turkish=1"), "İLİK", 0.01);
    assert_probability(parsed(arpa, ""), "ILIK", 0.01);
    wid_ngram *trained = trained_on("Ilık ılık ilik", "turkish=1 order=1");
    ck_assert_uint_eq(trained->lexicon->size, 2);
    assert_probability(trained, "ILIK", pow(10, log_probability_of(trained, "ılık")));
}
END_TEST

TEST(a_turkish_text_is_not_read_by_other_rules) {
    wid_ngram *model = model_of(SMALL_MODEL);
    wid_text *text = text_of("Ilık", "turkish=1");
    wid_table *table = NULL;
    ASSERT_FAILS(wid_ngram_score(model, text, NULL, &table, ERR), WID_ERROR_ARGUMENT, "`turkish`");
    wid_text_free(text);
    wid_ngram_free(model);
}
END_TEST

TEST(only_a_model_that_needs_format_2_is_written_in_it) {
    for (int turkish = 0; turkish <= 1; turkish++) {
        wid_ngram *model = trained_on("a b", turkish ? "turkish=1" : "");
        char *arpa = arpa_of(model, "");
        ck_assert(slice_starts_with(slice_of(arpa), turkish ? "# wordident format 2\n" : FORMAT_1));
        memory_free(arpa);
        wid_ngram_free(model);
    }
}
END_TEST

TEST(a_backoff_weight_of_99_999_is_no_weight) {
    const char *arpa = PLAIN "2\nngram 2=1\n\\1-grams:\n-1 a 99.9990\n-2 b\n"
                             "\\2-grams:\n-0.5 a a\n\\end\\\n";
    assert_probability(model_of(arpa), "a a", pow(10, -0.5));
    assert_probability(model_of(arpa), "a b", 0.01);
}
END_TEST

TEST(the_note_names_the_commonest_unknown_words) {
    wid_ngram *model = model_of(SPLIT_MODEL);
    wid_text *text = text_of("q r s s u u u r r r isn't we we we we we we we we we", "");
    wid_table *table = NULL;
    ASSERT_OK(wid_ngram_score(model, text, NULL, &table, ERR));
    ck_assert_int_eq(tally_of(&table->notes, "10 of 20, most often \"r\", \"u\" and \"s\""), 10);
    ck_assert_int_eq(tally_of(&table->notes, "their parts: 1 of 20, most often \"isn't\""), 1);
    ck_assert_double_eq(wid_table_number(table, "unknown", 10), 0);
    wid_table_free(table);
    wid_text_free(text);
    wid_ngram_free(model);
}
END_TEST
