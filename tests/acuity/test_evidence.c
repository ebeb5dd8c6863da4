#include "acuity/evidence.h"

#include "reference/posterior.h"
#include "support/support.h"

#include <math.h>

enum { WORDS = 4, FEATURES = 6 };

typedef struct {
    wid_lexicon *lexicon;
    arena pool;
    evidence_space space;
} fixture;

/* The candidates are bat, cab, cat and cot. */
static fixture open_fixture(void) {
    const char *words[] = {"cat", "bat", "cot", "cab", "ox", "zebra"};
    const double frequencies[] = {1, 1, 1, 1, 1, 1};
    fixture made = {0};
    ASSERT_OK(wid_lexicon_from_arrays(words, frequencies, 6, NULL, &made.lexicon, ERR));
    ASSERT_OK(evidence_space_build(made.lexicon, 3, &made.pool, &made.space, ERR));
    return made;
}

static void close_fixture(fixture *made) {
    arena_free(&made->pool);
    wid_lexicon_free(made->lexicon);
}

static uint32_t feature_of(const fixture *made, unsigned place, const char *spelling) {
    uint32_t number = string_set_find(&made->lexicon->alphabet, slice_of(spelling));
    const evidence_space *space = &made->space;
    for (uint32_t at = space->place_starts[place]; at < space->place_starts[place + 1]; at++)
        if (space->letters[at] == number)
            return at;
    return NOT_FOUND;
}

TEST(features_are_the_letters_that_occur_at_each_place) {
    fixture made = open_fixture();
    ck_assert_uint_eq(made.space.word_count, WORDS);
    ck_assert_uint_eq(made.space.feature_count, FEATURES);
    const uint32_t *cab = evidence_features_of(&made.space, 1);
    ck_assert_uint_eq(cab[0], feature_of(&made, 0, "c"));
    ck_assert_uint_eq(cab[2], feature_of(&made, 2, "b"));
    ck_assert_uint_ne(cab[2], feature_of(&made, 0, "b"));
    ck_assert_uint_eq(feature_of(&made, 0, "z"), NOT_FOUND);
    ASSERT_OK(evidence_space_build(made.lexicon, 4, &made.pool, &made.space, ERR));
    ck_assert_uint_eq(made.space.feature_count, 0);
    close_fixture(&made);
}
END_TEST

TEST(the_posterior_follows_bayes_rule) {
    fixture made = open_fixture();
    const uint32_t shown[] = {feature_of(&made, 0, "c"), feature_of(&made, 1, "o"),
                              feature_of(&made, 2, "t")};
    const double precisions[] = {4, 9, 1}, log_priors[] = {log(0.5), -INFINITY, log(0.2), log(0.3)};
    double noise[FEATURES] = {0}, evidence[FEATURES] = {0}, posterior[WORDS];
    noise[feature_of(&made, 0, "b")] = 1.5;
    noise[feature_of(&made, 1, "o")] = -0.5;
    evidence_add_look(&made.space, shown, precisions, noise, evidence);
    double weights[] = {0.5 * exp(3 + 1), 0, 0.2 * exp(4 + 1), 0.3 * exp(4 + 9 - 1.5 + 1)};
    double total = weights[0] + weights[2] + weights[3];
    ck_assert_double_eq_tol(literal_posterior(&made.space, evidence, log_priors, posterior),
                            log(total), 1e-13);
    for (int word = 0; word < WORDS; word++)
        ck_assert_double_eq_tol(posterior[word], weights[word] / total, 1e-14);
    close_fixture(&made);
}
END_TEST

TEST(overwhelming_evidence_for_a_nonword_stays_finite) {
    fixture made = open_fixture();
    double precision = evidence_precision(1e300, 1e300), noise[FEATURES] = {0};
    const uint32_t bob[] = {feature_of(&made, 0, "b"), feature_of(&made, 1, "o"),
                            feature_of(&made, 2, "b")};
    const double precisions[] = {precision, precision / 2, precision}, log_priors[WORDS] = {0};
    double evidence[FEATURES] = {0}, posterior[WORDS];
    evidence_add_look(&made.space, bob, precisions, noise, evidence);
    literal_posterior(&made.space, evidence, log_priors, posterior);
    ck_assert(posterior[0] == 0.5 && posterior[1] == 0.5 && posterior[2] == 0 && posterior[3] == 0);
    ck_assert(evidence_precision(-1, 2) == 0 && evidence_precision(1.5, 2) == 6);
    close_fixture(&made);
}
END_TEST
