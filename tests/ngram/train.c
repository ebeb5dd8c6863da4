#include "helpers.h"

#include "reference/kneser_ney.h"

#include <stdio.h>

enum { LONGEST_CORPUS = 420 };

/* A corpus as the reference takes it. Early letters are commoner, as words are. */
static void draw_corpus(random_stream *random, char *corpus) {
    size_t size = 0, length = 1 + random_below(random, LONGEST_CORPUS - 20);
    uint64_t variety = 1 + random_below(random, 26);
    while (size < length) {
        corpus[size++] = '^';
        for (uint64_t words = 1 + random_below(random, 12); words > 0; words--)
            corpus[size++] = (char)('a' + random_below(random, 1 + random_below(random, variety)));
        corpus[size++] = '$';
    }
}

static wid_ngram *train_on_letters(const char *corpus, size_t order) {
    char shown[2 * LONGEST_CORPUS + 1] = {0}, settings[32];
    for (size_t i = 0; corpus[i]; i++) {
        shown[2 * i] = corpus[i];
        shown[2 * i + 1] = corpus[i] == '$' ? '\n' : ' ';
    }
    (void)snprintf(settings, sizeof settings, "lines=1 order=%zu", order);
    return trained_on(shown, settings);
}

static void assert_walk_matches(const wid_ngram *model, const kneser_ney *reference,
                                const char *walk) {
    ngram_state state = ngram_start(model);
    char passage[32] = "^";
    for (size_t at = 1; *walk && *walk != '$'; at++, walk++) {
        for (const char *word = reference->vocabulary; *word; word++) {
            passage[at] = *word;
            double got = ngram_log_probability(model, state, word_of_letter(model, *word));
            ck_assert_double_eq_tol(pow(10, got), kneser_ney_probability(reference, passage),
                                    1e-5 * pow(10, got) + 1e-30);
        }
        passage[at] = *walk;
        state = ngram_next(model, state, word_of_letter(model, *walk));
    }
}

REPEATED_TEST(training_matches_the_definition, 100) {
    random_stream random = random_open(_i, RANDOM_TRIALS, 0, 0);
    char corpus[LONGEST_CORPUS] = {0}, vocabulary[32] = "$?", novel[8] = {0};
    draw_corpus(&random, corpus);
    size_t size = 2, order = 1 + (size_t)_i % HIGHEST_ORDER;
    for (int word = 'a'; word <= 'z'; word++)
        if (strchr(corpus, word))
            vocabulary[size++] = (char)word;
    for (size_t i = 0; i + 1 < sizeof novel; i++)
        novel[i] = vocabulary[1 + random_below(&random, MIN(size - 1, 4))];
    kneser_ney reference = kneser_ney_estimate(corpus, vocabulary, order);
    wid_ngram *model = train_on_letters(corpus, order);
    assert_walk_matches(model, &reference, corpus + 1);
    assert_walk_matches(model, &reference, strrchr(corpus, '^') + 1);
    assert_walk_matches(model, &reference, novel);
    for (ngram_state state = 0; state < ngram_state_limit(model); state += 7)
        ck_assert_double_eq_tol(total_probability(model, state), 1, 1e-5);
    assert_round_trip(model);
    wid_ngram_free(model);
}
END_TEST

/* Counts of 2, 1 and 1 give up 1, 0.5 and 0.5, which four words share with <unk>. */
TEST(a_tiny_corpus_gets_the_fixed_discounts) {
    wid_ngram *model = trained_on("a b a", "order=1");
    ck_assert_double_eq_tol(log_probability_of(model, "a"), log10(1.5 / 4), 1e-6);
    ck_assert_double_eq_tol(log_probability_of(model, "<unk>"), log10(0.5 / 4), 1e-6);
    ck_assert_int_eq(tally_of(&model->notes, "0.5, 1 and 1.5"), 0);
    double frequency = 0;
    ASSERT_OK(wid_lexicon_frequency(wid_ngram_lexicon(model), "B", &frequency, ERR));
    ck_assert_double_eq_tol(frequency, 0.25, 1e-6);
    wid_ngram_free(model);
}
END_TEST

TEST(the_summary_counts_each_order) {
    wid_ngram *model = trained_on("one", "order=5");
    wid_table *summary = NULL;
    ASSERT_OK(wid_ngram_table(model, "summary", &summary, ERR));
    const char *names[] = {"order", "words", "ngrams_1", "ngrams_2", "ngrams_3", "ngrams_5"};
    const double expected[] = {5, 1, 4, 2, 1, 0};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_double_eq(wid_table_number(summary, names[i], 0), expected[i]);
    ck_assert_int_eq(wid_table_note_count(summary), 5);
    ck_assert_int_eq(wid_ngram_order(model), 5);
    wid_table_free(summary);
    ASSERT_FAILS(wid_ngram_table(model, "grams", &summary, ERR), WID_ERROR_ARGUMENT, "summary");
    assert_round_trip(model);
    wid_ngram_free(model);
}
END_TEST

REPEATED_TEST(the_marks_in_a_corpus_are_marks, 2) {
    const char *settings = _i ? "split_at_spaces=1" : "";
    wid_ngram *marked = trained_on("<s> a <unk> b </s> <S> b </S>\n<s> a </s>", settings);
    wid_ngram *plain = trained_on("a <UNK> b\n\nb\n\na", settings);
    char *got = arpa_of(marked, ""), *expected = arpa_of(plain, "");
    ck_assert_str_eq(got, expected);
    ck_assert_uint_eq(marked->lexicon->size, 2);
    ck_assert_double_gt(log_probability_of(marked, "<unk> b"), log10(0.5));
    ck_assert_double_eq(marked->log_unknown_types, log10(1e7 - 5));
    assert_round_trip(marked);
    memory_free(got);
    memory_free(expected);
    wid_ngram_free(marked);
    wid_ngram_free(plain);
}
END_TEST

TEST(a_large_model_is_written_and_read_on_threads) {
    random_stream random = random_open(1, RANDOM_TRIALS, 0, 0);
    buffer corpus = {0};
    for (int i = 0; i < 150000; i++)
        if (buffer_format(&corpus, NULL, "w%d ", (int)random_below(&random, 300)) != WID_OK)
            ck_abort();
    wid_ngram *model = trained_on(corpus.items, "order=3");
    char *one = arpa_of(model, "threads=1"), *three = arpa_of(model, "threads=3");
    ck_assert(strcmp(one, three) == 0);
    assert_round_trip(model);
    size_t size = strlen(one), last_line = 0;
    for (size_t i = 0; i < size; i++)
        last_line += one[i] == '\n';
    *strrchr(one, 'w') = 'x';
    char place[32];
    (void)snprintf(place, sizeof place, ":%zu: the word \"x", last_line - 2);
    wid_ngram *broken = NULL;
    ASSERT_FAILS(wid_ngram_parse(one, (int64_t)size, test_options("threads=3"), &broken, ERR),
                 WID_ERROR_INPUT, place);
    memory_free(one);
    memory_free(three);
    memory_free(corpus.items);
    wid_ngram_free(model);
}
END_TEST

REPEATED_TEST(training_on_files_is_training_on_their_text, HIGHEST_ORDER) {
    const char corpus[] = "The cat saw the dog.\nThe dog saw the cat run.\nRun!\n";
    char settings[] = "order=0 lines=1";
    settings[6] = (char)('1' + _i);
    const char *path = test_file("corpus.txt", corpus, sizeof corpus - 1);
    wid_ngram *model = NULL, *expected = trained_on(corpus, settings);
    ASSERT_OK(wid_ngram_train_files(&path, 1, test_options(settings), &model, ERR));
    char *arpa = arpa_of(model, ""), *expected_arpa = arpa_of(expected, "");
    ck_assert_str_eq(arpa, expected_arpa);
    memory_free(arpa);
    memory_free(expected_arpa);
    wid_ngram_free(model);
    wid_ngram_free(expected);
}
END_TEST
