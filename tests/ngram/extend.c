#include "helpers.h"

static wid_lexicon *list_of(const char *first, const char *second, const char *third,
                            const char *settings) {
    const char *words[] = {first, second, third};
    const double frequencies[] = {6, 3, 1};
    wid_lexicon *list = NULL;
    ASSERT_OK(wid_lexicon_from_arrays(words, frequencies, 3, test_options(settings), &list, ERR));
    return list;
}

/* Frees the list. */
static wid_ngram *extended_by(const wid_ngram *model, wid_lexicon *list) {
    wid_ngram *extended = NULL;
    ASSERT_OK(wid_ngram_extend(model, list, test_options("new_word_share=0.2"), &extended, ERR));
    wid_lexicon_free(list);
    assert_round_trip(extended);
    return extended;
}

TEST(a_lexicon_gives_relative_frequencies) {
    wid_lexicon *list = list_of("Often", "less", "rare", "keep_case=1");
    wid_ngram *model = NULL;
    ASSERT_OK(wid_ngram_from_lexicon(list, &model, ERR));
    wid_lexicon_free(list);
    ck_assert_int_eq(wid_ngram_order(model), 1);
    ck_assert_double_eq_tol(log_probability_of(model, "rare Often"), log10(0.6), 1e-15);
    ck_assert_double_eq_tol(log_probability_of(model, "<unk>"), -1, 1e-15);
    ck_assert_uint_eq(model->notes.count, 0);
    assert_round_trip(model);
    wid_ngram_free(model);
}
END_TEST

TEST(counts_of_nine_and_one_give_shares_in_double_precision) {
    wid_lexicon *list = NULL;
    wid_ngram *model = NULL;
    wid_table *next = NULL, *scores = NULL;
    wid_text *text = text_of("cat", "");
    ASSERT_OK(wid_lexicon_from_arrays((const char *[]){"cat", "cot"}, (double[]){9, 1}, 2, NULL,
                                      &list, ERR));
    ASSERT_OK(wid_ngram_from_lexicon(list, &model, ERR));
    ASSERT_OK(wid_ngram_predict(model, "", &next, ERR));
    ASSERT_OK(wid_ngram_score(model, text, NULL, &scores, ERR));
    const wid_lexicon *words = model->lexicon;
    ck_assert_double_eq_tol(words->frequencies[0] / words->total_frequency, 0.9, 5e-16);
    ck_assert_double_eq_tol(words->least_frequency, 0.1, 1e-16);
    ck_assert_double_eq_tol(next->columns.items[1]->reals[0], 0.9, 5e-16);
    ck_assert_double_eq_tol(scores->columns.items[3]->reals[0], 0.15200309344504998, 5e-16);
    assert_round_trip(model);
    wid_table_free(next);
    wid_table_free(scores);
    wid_text_free(text);
    wid_lexicon_free(list);
    wid_ngram_free(model);
}
END_TEST

REPEATED_TEST(new_words_divide_the_share, HIGHEST_ORDER) {
    char settings[] = "order=0";
    settings[6] = (char)('1' + _i);
    wid_ngram *model = trained_on("the cat saw the dog and the dog saw the cat run", settings);
    wid_ngram *extended = extended_by(model, list_of("the", "a", "zebra", ""));
    ck_assert_uint_eq(extended->lexicon->size, model->lexicon->size + 2);
    double mass = total_probability(model, EMPTY_CONTEXT);
    ck_assert_double_eq_tol(log_probability_of(extended, "a"), log10(0.15 * mass), 1e-14);
    ck_assert_double_eq_tol(log_probability_of(extended, "zebra"), log10(0.05 * mass), 1e-14);
    ck_assert_double_eq_tol(log_probability_of(extended, "the"),
                            log_probability_of(model, "the") + log10(0.8), 1e-14);
    ck_assert(_i == 0 || log_probability_of(extended, "saw the dog") ==
                             log_probability_of(model, "saw the dog"));
    for (ngram_state state = 0; state < ngram_state_limit(extended); state++)
        ck_assert_double_eq_tol(total_probability(extended, state), 1, 1e-5);
    wid_ngram_free(model);
    wid_ngram_free(extended);
}
END_TEST

REPEATED_TEST(every_context_keeps_its_total, 20) {
    wild_model wild;
    wild_model_make(&wild, _i);
    wid_ngram *extended = extended_by(wild.loaded, list_of("0", "b", "new", ""));
    for (size_t i = 0; i < wild.count; i++) {
        ngram_state before = EMPTY_CONTEXT, after = EMPTY_CONTEXT;
        for (const char *word = wild.grams[i].words; *word; word++) {
            before = ngram_next(wild.loaded, before, word_of_letter(wild.loaded, *word));
            after = ngram_next(extended, after, word_of_letter(extended, *word));
        }
        ck_assert_double_eq_tol(total_probability(extended, after),
                                total_probability(wild.loaded, before), 1e-13);
    }
    wid_ngram_free(wild.loaded);
    wid_ngram_free(extended);
}
END_TEST

TEST(the_list_is_read_by_the_models_rules) {
    wid_ngram *model = model_of(SMALL_MODEL);
    wid_ngram *extended =
        extended_by(model, list_of("Never", "NEVER", "a-b", "keep_case=1 split_at_spaces=1"));
    ck_assert_uint_eq(extended->lexicon->size, 4);
    ck_assert_double_eq_tol(log_probability_of(extended, "never"),
                            log10(0.2 * total_probability(model, EMPTY_CONTEXT)), 1e-14);
    ck_assert_double_eq(log_probability_of(extended, "cat never"), -0.625);
    ck_assert_int_eq(tally_of(&extended->notes, "by the model's rules"), 1);
    wid_ngram_free(model);
    wid_ngram_free(extended);
}
END_TEST

TEST(a_list_without_new_words_changes_nothing) {
    wid_ngram *model = model_of(SMALL_MODEL);
    wid_ngram *extended = extended_by(model, list_of("the", "cat", "sat", ""));
    char *before = arpa_of(model, ""), *after = arpa_of(extended, "");
    ck_assert_str_eq(after, before);
    ck_assert_int_eq(tally_of(&extended->notes, "no word that the model lacks"), 0);
    memory_free(before);
    memory_free(after);
    wid_ngram_free(model);
    wid_ngram_free(extended);
}
END_TEST
