#include "helpers.h"

static wid_status score(const char *shown, const char *settings, wid_table **table) {
    wid_ngram *model = model_of(SMALL_MODEL);
    wid_text *text = text_of(shown, settings);
    wid_status status = wid_ngram_score(model, text, test_options(settings), table, ERR);
    wid_text_free(text);
    wid_ngram_free(model);
    return status;
}

TEST(each_word_gets_its_surprisal) {
    static const struct {
        int passage, index;
        const char *word;
        double log_probability;
        bool unknown;
    } rows[] = {
        {0, 0, "the", -0.125, false},  {0, 1, "cat", -0.0625, false}, {0, 2, "dog", -2.125, true},
        {0, 3, "sat", -0.375, false},  {0, 4, "the", -1.5, false},    {1, 0, "cat", -1, false},
        {1, 1, "never", -0.625, true}, {1, 2, "never", -1.5, true},
    };
    wid_table *table = NULL;
    ASSERT_OK(score("The cat, dog sat the.\n\nCat never never", "keep_case=1", &table));
    ck_assert_int_eq(wid_table_row_count(table), COUNT_OF(rows));
    for (int64_t row = 0; row < (int64_t)COUNT_OF(rows); row++) {
        ck_assert_double_eq(wid_table_number(table, "passage", row), rows[row].passage);
        ck_assert_double_eq(wid_table_number(table, "word_index", row), rows[row].index);
        ck_assert_str_eq(wid_table_text(table, "word", row), rows[row].word);
        ck_assert_double_eq_tol(wid_table_number(table, "surprisal", row),
                                -rows[row].log_probability * log2(10), 1e-12);
        ck_assert_double_eq(wid_table_number(table, "unknown", row), rows[row].unknown);
    }
    ck_assert_int_eq(tally_of(&table->notes, "unknown to the model"), 3);
    ck_assert_int_eq(tally_of(&table->notes, "probability of 0"), 2);
    ck_assert_int_eq(tally_of(&table->notes, "not words"), 1);
    wid_table_free(table);
}
END_TEST

/* Long enough for several blocks, with passages that begin anywhere in a stretch. */
REPEATED_TEST(a_long_text_scores_as_word_by_word, 10) {
    wild_model wild;
    wild_model_make(&wild, _i);
    const wid_ngram *model = wild.loaded;
    random_stream random = random_open(_i, RANDOM_TRIALS, 1, 0);
    static char shown[120001];
    for (size_t i = 0; i + 1 < sizeof shown; i += 2) {
        shown[i] = "aaabbbccdz"[random_below(&random, 10)];
        shown[i + 1] = random_below(&random, 9) == 0 ? '\n' : ' ';
    }
    wid_text *text = text_of(shown, "lines=1");
    wid_table *table = NULL;
    ASSERT_OK(wid_ngram_score(model, text, NULL, &table, ERR));
    const double *surprisals = wid_table_values(table, wid_table_find_column(table, "surprisal"));
    ngram_state state = ngram_start(model);
    for (const char *at = shown; *at; at += 2, surprisals++) {
        ngram_transition step = ngram_follow(
            model, state, *at == 'z' ? ngram_unknown_word(model) : word_of_letter(model, *at));
        if (step.log_probability <= LOG_ZERO)
            step.log_probability = model->least_log_probability;
        if (!(fabs(*surprisals + step.log_probability * log2(10)) <= 1e-12))
            ck_abort_msg("word %td has %g bits", (at - shown) / 2, *surprisals);
        state = at[1] == '\n' ? ngram_start(model) : step.next;
    }
    wid_table_free(table);
    wid_text_free(text);
    wid_ngram_free(wild.loaded);
}
END_TEST

static const char *const ACCEPTED[][2] = {
    {"Zaphod", ""},
    {"Zaphod Beeblebrox sat", ""},
    {"Zaphod! Zaphod! Zaphod! Zaphod!", ""},
    {"the cat sat auf der Matte", ""},
    {"die Katze schläft", "allow_unknown=1"},
};

REPEATED_TEST(a_few_odd_names_are_accepted, COUNT_OF(ACCEPTED)) {
    wid_table *table = NULL;
    ASSERT_OK(score(ACCEPTED[_i][0], ACCEPTED[_i][1], &table));
    ck_assert_int_gt(tally_of(&table->notes, "unknown to the model"), 0);
    wid_table_free(table);
}
END_TEST

TEST(a_text_in_another_language_is_refused) {
    wid_table *table = NULL;
    ASSERT_FAILS(score("die Katze die schläft the", "", &table), WID_ERROR_INPUT,
                 "4 of the text's 5 words are unknown to the model, such as \"die\", \"katze\" and "
                 "\"schläft\"");
    wid_ngram *model = model_of(SMALL_MODEL);
    wid_text *text = text_of("le chat dort", "");
    size_t unknown = 0;
    note_list notes = {0};
    ASSERT_FAILS(ngram_check_coverage(model, text, NULL, &unknown, &notes, ERR), WID_ERROR_INPUT,
                 "`allow_unknown`");
    ASSERT_OK(
        ngram_check_coverage(model, text, test_options("allow_unknown=1"), &unknown, &notes, ERR));
    ck_assert_int_eq(tally_of(&notes, "3 of 3, most often \"le\", \"chat\" and \"dort\""), 3);
    notes_free(&notes);
    ck_assert_uint_eq(unknown, 3);
    wid_text_free(text);
    wid_ngram_free(model);
}
END_TEST

static const struct {
    const char *beginning, *words[3];
    double log_probabilities[3];
    int64_t unknown_tally;
} PREDICTIONS[] = {
    {"", {"the", "cat", "sat"}, {-0.125, -1, -1.75}, -1},
    {" ... ", {"the", "cat", "sat"}, {-0.125, -1, -1.75}, -1},
    {"The", {"cat", "the", "sat"}, {-0.0625, -2, -3}, -1},
    {"the dog", {"sat", "the", "cat"}, {-0.375, -1, -1.25}, 1},
    {"sat", {"cat", "sat", "the"}, {-INFINITY, -INFINITY, -INFINITY}, -1},
};

REPEATED_TEST(predictions_come_likeliest_first, COUNT_OF(PREDICTIONS)) {
    wid_ngram *model = model_of(SMALL_MODEL);
    wid_table *table = NULL;
    ASSERT_OK(wid_ngram_predict(model, PREDICTIONS[_i].beginning, &table, ERR));
    ck_assert_int_eq(wid_table_row_count(table), 3);
    for (int row = 0; row < 3; row++) {
        ck_assert_str_eq(wid_table_text(table, "word", row), PREDICTIONS[_i].words[row]);
        ck_assert_double_eq_tol(wid_table_number(table, "probability", row),
                                pow(10, PREDICTIONS[_i].log_probabilities[row]), 1e-12);
    }
    ck_assert_int_eq(tally_of(&table->notes, "is unknown"), PREDICTIONS[_i].unknown_tally);
    wid_table_free(table);
    wid_ngram_free(model);
}
END_TEST
