#include "helpers.h"

/* The first letters of the words of a generated text. The caller frees it. */
static char *generate_letters(const wid_ngram *model, const char *settings) {
    wid_text *text = NULL;
    ASSERT_OK(wid_ngram_generate(model, test_options(settings), &text, ERR));
    ck_assert_int_eq(wid_text_passage_count(text), 1);
    char *letters = NEW(char, text->token_count + 1);
    for (size_t i = 0; i < text->token_count; i++)
        letters[i] = string_set_get(&text->types, text->tokens[i]).bytes[0];
    wid_text_free(text);
    return letters;
}

static double ordinary_probabilities(const wid_ngram *model, ngram_state state, double *each) {
    double total = 0;
    for (uint32_t word = 0; word < WILD_WORDS; word++)
        total += each[word] = ngram_from_log(ngram_log_probability(model, state, word));
    return total;
}

/* Each word's count in each state must be within five standard deviations of its expectation. */
REPEATED_TEST(words_are_drawn_by_their_probabilities, 25) {
    wild_model wild;
    wild_model_make(&wild, _i);
    const wid_ngram *model = wild.loaded;
    char *letters = generate_letters(model, "words=30000");
    double *counts = NEW(double, (size_t)WILD_WORDS *ngram_state_limit(model)), each[WILD_WORDS];
    ngram_state state = ngram_start(model);
    for (const char *at = letters; *at; at++) {
        if (ordinary_probabilities(model, state, each) == 0)
            state = ngram_start(model);
        if (ordinary_probabilities(model, state, each) == 0)
            state = EMPTY_CONTEXT;
        uint32_t word = (uint32_t)(*at - 'a');
        if (word >= WILD_WORDS)
            ck_abort_msg("%c is no word", *at);
        counts[state * WILD_WORDS + word]++;
        state = ngram_next(model, state, word);
    }
    for (state = 0; state < ngram_state_limit(model); state++) {
        const double *seen = counts + (size_t)state * WILD_WORDS;
        double visits = seen[0] + seen[1] + seen[2] + seen[3];
        double total = ordinary_probabilities(model, state, each);
        for (uint32_t word = 0; visits > 0 && word < WILD_WORDS; word++) {
            double p = each[word] / total, allowed = p > 0 ? 5 * sqrt(visits * p * (1 - p)) + 2 : 0;
            ck_assert_double_le(fabs(seen[word] - visits * p), allowed);
        }
    }
    memory_free(counts);
    memory_free(letters);
    wid_ngram_free(wild.loaded);
}
END_TEST

/* After "a", backing off has to find words that hold 1e-30 of the unigram mass. */
TEST(a_huge_back_off_weight_is_exact) {
    wid_ngram *model = model_of("\\data\\\nngram 1=3\nngram 2=1\n\\1-grams:\n"
                                "0 a 29.5\n-30 b\n-30.5 c\n\\2-grams:\n-99 a a\n\\end\\\n");
    char *letters = generate_letters(model, "words=20000");
    int times_b = 0;
    for (size_t i = 0; letters[i]; i += 2) {
        if (letters[i] != 'a' || letters[i + 1] == 'a')
            ck_abort_msg("word %zu breaks the alternation", i);
        times_b += letters[i + 1] == 'b';
    }
    ck_assert_double_eq_tol(times_b / 1e4, 1 / (1 + pow(10, -0.5)), 0.02);
    memory_free(letters);
    wid_ngram_free(model);
}
END_TEST

TEST(a_dead_end_starts_the_history_again) {
    wid_ngram *model = model_of("\\data\\\nngram 1=4\nngram 2=3\n\\1-grams:\n"
                                "-99 <s> -99\n-1 a -99\n-1 b -99\n-1 </s>\n"
                                "\\2-grams:\n0 <s> a\n0 a b\n0 b </s>\n\\end\\\n");
    char *letters = generate_letters(model, "words=7");
    ck_assert_str_eq(letters, "abababa");
    memory_free(letters);
    wid_ngram_free(model);
}
END_TEST

TEST(the_seed_decides_the_text) {
    wid_ngram *model = trained_on("a b c d e a c e b d", "");
    char *first = generate_letters(model, "seed=5"), *other = generate_letters(model, "seed=6");
    char *longer = generate_letters(model, "seed=5 words=150");
    ck_assert_uint_eq(strlen(first), 100);
    ck_assert_str_ne(first, other);
    ck_assert(strncmp(first, longer, 100) == 0);
    memory_free(first);
    memory_free(other);
    memory_free(longer);
    wid_ngram_free(model);
}
END_TEST
