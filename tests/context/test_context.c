#include "context/forward.h"
#include "support/support.h"

#include <math.h>
#include <string.h>

/* After "a", "b" and <unk> are likelier and "c" is impossible. "zero" never has a probability. */
static const char arpa[] = "\\data\\\nngram 1=6\nngram 2=3\n\n\\1-grams:\n"
                           "-2\t<unk>\n-99\t<s>\n-0.5\ta\t-0.25\n-1\tb\n-1.5\tc\n-99\tzero\n\n"
                           "\\2-grams:\n-0.25\ta b\n-99\ta c\n-1\ta <unk>\n\n\\end\\\n";

static context begin_with(const char *settings, const char *words, const char *predictions) {
    wid_ngram *model = NULL;
    wid_text *text = NULL;
    wid_passage *passage = NULL;
    ASSERT_OK(wid_ngram_parse(arpa, sizeof arpa - 1, test_options(settings), &model, ERR));
    ASSERT_OK(wid_text_parse(words, (int64_t)strlen(words), NULL, &text, ERR));
    if (predictions) {
        wid_table *table = NULL;
        wid_text *plain = text;
        ASSERT_OK(wid_sheet_parse(predictions, (int64_t)strlen(predictions), NULL, &table, ERR));
        ASSERT_OK(wid_text_with_predictions(plain, model, table, NULL, &text, ERR));
        wid_table_free(table);
        wid_text_free(plain);
    }
    ASSERT_OK(wid_text_passage(text, 0, &passage, ERR));
    context priors;
    context_init(&priors, model);
    ASSERT_OK(context_begin(&priors, passage, ERR));
    wid_passage_free(passage);
    wid_text_free(text);
    wid_ngram_free(model);
    return priors;
}

static context begin(const char *words, const char *predictions) {
    return begin_with("", words, predictions);
}

#define ASSERT_NEAR(got, wanted) ck_assert_double_eq_tol(got, wanted, 1e-13)

/* Of `spelling` in the place of word number `index`, from a prediction about every word. */
static double predicted(context *priors, size_t index, const char *spelling) {
    uint32_t words[400];
    word_set all = {words, priors->words.size, priors->words.known->size, NULL};
    uint32_t word = NOT_FOUND;
    for (uint32_t i = 0; i < all.count; i++) {
        words[i] = i;
        word = strcmp(vocabulary_spelling(&priors->words, i).bytes, spelling) == 0 ? i : word;
    }
    ck_assert_uint_ne(word, NOT_FOUND);
    linear_model linear = {0};
    mixture before = {0};
    interrupt watch = {0};
    forward *step = NULL;
    ASSERT_OK(linear_model_init(&linear, priors->model, ERR));
    ASSERT_OK(mixture_init(&before, priors, &linear, ERR));
    ASSERT_OK(forward_new(&watch, &step, ERR));
    ASSERT_OK(forward_reserve(step, all.count, ERR));
    ASSERT_OK(mixture_set(&before,
                          context_state_for(priors, index, priors->true_states.items[index]), ERR));

    weights made;
    ASSERT_OK(forward_weigh(step, &before, (word_slice){&all, 0, all.count}, &made, ERR));
    double probability = made.backoff * context_base(priors, word);
    for (uint32_t i = 0; i < made.count; i++) {
        ck_assert(i == 0 || made.corrections[i - 1].index < made.corrections[i].index);
        probability += made.corrections[i].index == word ? made.corrections[i].extra : 0;
    }

    ending_list endings = {0};
    ASSERT_OK(forward_extend(step, &before, (word_slice){&all, word, word + 1}, &endings, ERR));
    ck_assert_uint_eq(endings.count, probability > 0);
    ASSERT_NEAR(endings.count ? endings.items[0].weight : 0, probability);
    memory_free(endings.items);
    forward_free(step);
    mixture_free(&before);
    linear_model_free(&linear);
    return probability;
}

TEST(an_unknown_word_is_a_candidate_in_its_own_passage_alone) {
    context priors = begin("a b here\n\nb elsewhere", NULL);
    ASSERT_NEAR(predicted(&priors, 0, "here"), 0.01);
    ASSERT_NEAR(predicted(&priors, 1, "here"), 0.1);
    ASSERT_NEAR(predicted(&priors, 1, "elsewhere"), 0);
    ASSERT_NEAR(predicted(&priors, 1, "b"), pow(10, -0.25));
    ASSERT_NEAR(predicted(&priors, 1, "a"), pow(10, -0.75));
    ASSERT_NEAR(predicted(&priors, 1, "c"), 0);
    context_free(&priors);
}
END_TEST

TEST(a_word_with_an_apostrophe_is_predicted_as_its_parts) {
    context priors = begin("a b'a b other", NULL);
    double total = pow(10, -0.5) + 0.1 + pow(10, -1.5);
    ASSERT_NEAR(predicted(&priors, 0, "b'a"), pow(10, -1 - 0.5));
    ASSERT_NEAR(predicted(&priors, 1, "b'a"), pow(10, -0.25 - 0.5));
    ASSERT_NEAR(context_surprisal(&priors, 1), 0.75 * log2(10));
    ASSERT_NEAR(context_surprisal(&priors, 2), 0.25 * log2(10));
    ck_assert_uint_eq(context_follow(&priors, EMPTY_CONTEXT, context_true_word(&priors, 1)).next,
                      priors.true_states.items[1]);
    ASSERT_NEAR(context_frequency(&priors, 1), pow(10, -1.5) / total);
    ASSERT_NEAR(context_frequency(&priors, 2), 0.1 / total);
    ASSERT_NEAR(context_frequency(&priors, 3), pow(10, -1.5) / total);
    context_free(&priors);
}
END_TEST

REPEATED_TEST(many_unknown_words_have_the_same_probabilities_as_a_few, 2) {
    double types = _i ? 4 : 1;
    buffer text = {0};
    ASSERT_OK(buffer_format(&text, ERR, "a zero a'b"));
    for (int i = 0; i < 300; i++)
        ASSERT_OK(buffer_format(&text, ERR, " x%d", i));
    ASSERT_OK(buffer_format(&text, ERR, "\n\nelsewhere"));
    context priors = begin_with(_i ? "unknown_types=4" : "", text.items, NULL);
    memory_free(text.items);
    ck_assert(priors.unknowns_in_base);
    ASSERT_NEAR(predicted(&priors, 0, "x7"), 0.01 / types);
    ASSERT_NEAR(predicted(&priors, 1, "x7"), 0.1 / types);
    ASSERT_NEAR(predicted(&priors, 0, "a'b"), pow(10, -0.75));
    ASSERT_NEAR(context_surprisal(&priors, 4), -log2(0.01 / types));
    ASSERT_NEAR(predicted(&priors, 1, "elsewhere"), 0);
    ASSERT_NEAR(predicted(&priors, 1, "zero"), pow(10, -1.5));
    context_free(&priors);
}
END_TEST

TEST(an_impossible_word_of_the_text_gets_the_least_probability) {
    context priors = begin("a c zero a c", NULL);
    ASSERT_NEAR(predicted(&priors, 1, "c"), pow(10, -1.5));
    ASSERT_NEAR(predicted(&priors, 2, "zero"), pow(10, -1.5));
    ASSERT_NEAR(context_surprisal(&priors, 1), 1.5 * log2(10));
    ASSERT_NEAR(context_surprisal(&priors, 3), 0.5 * log2(10));
    context_free(&priors);
}
END_TEST

TEST(outside_predictions_stand_as_given_and_the_model_shares_the_rest) {
    context priors = begin("a a b c", "passage\tword_index\tcandidate\tprobability\n"
                                      "0\t1\tnovel\t0.2\n0\t1\tb\t0.5\n0\t1\ta\t0\n"
                                      "0\t3\tb\t1\n");
    double rest = 0.3 / (1 - pow(10, -0.25));
    ASSERT_NEAR(predicted(&priors, 1, "b"), 0.5);
    ASSERT_NEAR(predicted(&priors, 1, "novel"), 0.2);
    ASSERT_NEAR(predicted(&priors, 1, "a"), rest * pow(10, -0.75));
    ASSERT_NEAR(context_surprisal(&priors, 1), -log2(rest * pow(10, -0.75)));

    ASSERT_NEAR(predicted(&priors, 2, "b"), pow(10, -0.25));
    ASSERT_NEAR(predicted(&priors, 2, "novel"), 0);

    ASSERT_NEAR(predicted(&priors, 3, "a"), 0);
    ASSERT_NEAR(predicted(&priors, 3, "c"), pow(10, -1.5));
    context_free(&priors);
}
END_TEST

static const char *const PIECES[] = {"Ġa", "ĊĊ", "▁a", "##ing", "walk@@", "a</w>"};

REPEATED_TEST(a_tokenizers_pieces_are_no_predictions, COUNT_OF(PIECES)) {
    context priors = begin("a ġebla", "word_index,candidate,probability\n1,Ġebla,0.5\n1,###,0.1");
    ASSERT_NEAR(context_surprisal(&priors, 1), 1);
    buffer rows = {0};
    wid_table *table = NULL;
    wid_text *text = NULL;
    ASSERT_OK(buffer_format(&rows, ERR, "word_index,candidate,probability\n1,%s,0.5", PIECES[_i]));
    ASSERT_OK(wid_sheet_parse(rows.items, (int64_t)rows.count, NULL, &table, ERR));
    ASSERT_FAILS(
        wid_text_with_predictions(priors.passage->text, priors.model, table, NULL, &text, ERR),
        WID_ERROR_INPUT, "a tokenizer's mark");
    wid_table_free(table);
    memory_free(rows.items);
    context_free(&priors);
}
END_TEST

TEST(mr_chips_believes_outside_predictions_whatever_he_made_of_the_words_before) {
    context priors = begin("b c", "passage\tword_index\tcandidate\tprobability\n"
                                  "0\t1\tc\t0.5\n0\t1\tb\t0.25\n0\t1\tq\t0.25\n");
    wid_chips *reader = NULL;
    double bits = 0;
    ASSERT_OK(
        wid_chips_new(priors.model, test_options("alpha=0.6 retina=L memory=1"), &reader, ERR));
    ASSERT_OK(wid_chips_begin(reader, priors.passage, ERR));
    ASSERT_OK(wid_chips_fixate(reader, 1, ERR)); /* takes the unseen "b" for "a" */
    ASSERT_OK(wid_chips_entropy(reader, &bits, ERR));
    ck_assert_int_eq(wid_chips_focus(reader), 2);
    ASSERT_NEAR(bits, 1.5);
    wid_chips_free(reader);
    context_free(&priors);
}
END_TEST
