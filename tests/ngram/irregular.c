#include "helpers.h"

static void assert_state_follows(const wild_model *wild, ngram_state state, char *sequence) {
    size_t length = strlen(sequence);
    ck_assert_uint_lt(state, ngram_state_limit(wild->loaded));
    for (const char *token = WILD_TOKENS; *token; token++) {
        sequence[length] = *token;
        double got =
            ngram_log_probability(wild->loaded, state, word_of_letter(wild->loaded, *token));
        if (fmax(got, LOG_ZERO) != wild_log_probability(wild, sequence))
            ck_abort_msg("%s has %g, not %g", sequence, got, wild_log_probability(wild, sequence));
    }
    sequence[length] = '\0';
}

REPEATED_TEST(states_are_exact_whatever_is_listed, 60) {
    wild_model wild;
    wild_model_make(&wild, _i);
    for (size_t i = 0; i < wild.count; i += 3) {
        char sequence[16] = "^";
        strncat(sequence, wild.grams[i].words, HIGHEST_ORDER);
        strncat(sequence, wild.grams[wild.count - 1 - i].words, HIGHEST_ORDER);
        ngram_state state = ngram_start(wild.loaded);
        char history[16] = "^";
        for (size_t at = 1; sequence[at]; at++) {
            assert_state_follows(&wild, state, history);
            history[at] = sequence[at];
            state = ngram_next(wild.loaded, state, word_of_letter(wild.loaded, sequence[at]));
        }
    }
    assert_round_trip(wild.loaded);
    wid_ngram_free(wild.loaded);
}
END_TEST

REPEATED_TEST(successor_lists_agree_with_following, 20) {
    wild_model wild;
    wild_model_make(&wild, _i);
    const wid_ngram *model = wild.loaded;
    ck_assert_uint_eq(ngram_successors_of(model, EMPTY_CONTEXT).count, strlen(WILD_TOKENS));
    for (ngram_state state = 0; state < ngram_state_limit(model); state++) {
        ngram_successors listed = ngram_successors_of(model, state);
        for (uint32_t i = 0; i < listed.count; i++) {
            ck_assert(i == 0 || listed.words[i - 1] < listed.words[i]);
            ngram_state next = model->next_states[model->contexts[state].first + i];
            ck_assert_uint_eq(next, ngram_next(model, state, listed.words[i]));
            ngram_successors then = ngram_successors_of(model, next);
            ck_assert(then.count > 0 || then.log_backoff != 0);
        }
    }
    wid_ngram_free(wild.loaded);
}
END_TEST

TEST(order_1_has_only_the_empty_context) {
    wid_ngram *model = model_of("\\data\\\nngram 1=2\n\\1-grams:\n-1 a -2\n0 <s> -3\n\\end\\\n");
    ck_assert_uint_eq(ngram_state_limit(model), 1);
    ck_assert_uint_eq(ngram_start(model), EMPTY_CONTEXT);
    ck_assert_double_eq(log_probability_of(model, "<s> a a"), -1);
    ck_assert_int_eq(tally_of(&model->notes, "highest order"), 2);
    wid_ngram_free(model);
}
END_TEST

TEST(missing_marks_and_beginnings_are_added_and_noted) {
    wid_ngram *model = model_of("\\data\\\nngram 1=2\nngram 2=0\nngram 3=1\n\\1-grams:\n"
                                "-1 a -0.5\n-3 b\n\\3-grams:\n-0.25 <s> a b\n\\end\\\n");
    ck_assert_double_eq(log_probability_of(model, "<s> a"), -1);
    ck_assert_double_eq(log_probability_of(model, "<s> a b"), -0.25);
    ck_assert_double_eq(log_probability_of(model, "a a b"), -3.5);
    ck_assert_double_eq(log_probability_of(model, "<unk>"), -3);
    ck_assert_double_le(log_probability_of(model, "</s>"), LOG_ZERO);
    ck_assert_uint_eq(ngram_find(model, slice_of("<unk>")), NOT_FOUND);
    ck_assert_int_eq(tally_of(&model->notes, "begin longer ones"), 1);
    ck_assert_int_eq(tally_of(&model->notes, "<s>"), 0);
    ck_assert_int_eq(tally_of(&model->notes, "<unk>"), 0);
    assert_round_trip(model);
    wid_ngram_free(model);
}
END_TEST
