#include "simulation/sampling/batch.h"

#include "reference/posterior.h"
#include "support/support.h"

#include <math.h>
#include <string.h>

enum { WORDS = 200, LONGEST = 30, MOST_FEATURES = 4 * LONGEST };

typedef struct {
    wid_lexicon *lexicon;
    arena pool;
    evidence_space space;
    double priors[WORDS], log_priors[WORDS], posteriors[BATCH_SLOTS][WORDS];
    uint32_t shown[BATCH_SLOTS];
    batch best, plain;
    random_stream random;
} fixture;

static void make_words(fixture *made, unsigned length) {
    char texts[WORDS][LONGEST + 1] = {0};
    const char *words[WORDS];
    for (size_t word = 0; word < WORDS; word++) {
        for (size_t place = 0; place < length; place++)
            texts[word][place] = "abcd"[(word >> (2 * (place % 4))) % 4];
        words[word] = texts[word];
        made->log_priors[word] = -35 * pow(random_uniform(&made->random), 4);
        made->priors[word] = exp(made->log_priors[word]);
    }
    ASSERT_OK(wid_lexicon_from_arrays(words, made->priors, WORDS, NULL, &made->lexicon, ERR));
    ASSERT_OK(evidence_space_build(made->lexicon, length, &made->pool, &made->space, ERR));
}

/* Precisions run from a glimpse in the first slot to far past certainty in the last. */
static void fill_slot(fixture *made, size_t slot) {
    double evidence[MOST_FEATURES] = {0}, noise[MOST_FEATURES], precisions[LONGEST];
    for (size_t place = 0; place < LONGEST; place++)
        precisions[place] = 0.01 * pow(4, (double)slot) * random_uniform(&made->random);
    random_normals(&made->random, noise, MOST_FEATURES);
    uint32_t shown = made->shown[slot] = (uint32_t)random_below(&made->random, WORDS);
    evidence_add_look(&made->space, evidence_features_of(&made->space, shown), precisions, noise,
                      evidence);
    literal_posterior(&made->space, evidence, made->log_priors, made->posteriors[slot]);
    batch_set(&made->best, slot, evidence, shown);
    batch_set(&made->plain, slot, evidence, shown);
}

static void open_fixture(fixture *made, unsigned length) {
    made->random = random_open(1, RANDOM_SAMPLING, length, 0);
    make_words(made, length);
    ASSERT_OK(batch_open(&made->space, made->priors, &made->pool, &made->best, ERR));
    ASSERT_OK(batch_open(&made->space, made->priors, &made->pool, &made->plain, ERR));
    made->plain.level = CPU_PLAIN;
    for (size_t slot = 0; slot < BATCH_SLOTS; slot++)
        fill_slot(made, slot);
    batch_weigh(&made->best);
    batch_weigh(&made->plain);
}

static void close_fixture(fixture *made) {
    arena_free(&made->pool);
    wid_lexicon_free(made->lexicon);
}

REPEATED_TEST(products_give_the_posterior_of_summed_logarithms, LONGEST - 3) {
    fixture made = {0};
    open_fixture(&made, 4 + (unsigned)_i);
    for (size_t slot = 0; slot < BATCH_SLOTS; slot++) {
        const double *expected = made.posteriors[slot];
        double total = made.best.total.of[slot], most = 0;
        for (size_t word = 0; word < WORDS; word++)
            most = fmax(most, expected[word]);
        uint32_t shown = made.shown[slot];
        ck_assert_double_eq_tol(made.priors[shown] / total / expected[shown], 1, 1e-11);
        ck_assert_double_eq_tol(made.best.heaviest.of[slot] / total, most, 1e-11);
        ck_assert(expected[batch_best(&made.best, slot, &made.random)] == most);
    }
    ck_assert_mem_eq(&made.best.total, &made.plain.total, sizeof(by_slot));
    ck_assert_mem_eq(&made.best.heaviest, &made.plain.heaviest, sizeof(by_slot));
    close_fixture(&made);
}
END_TEST

TEST(a_draw_inverts_the_cumulative_posterior) {
    fixture made = {0};
    open_fixture(&made, 5);
    for (size_t draw = 0; draw < 2000; draw++) {
        size_t slot = draw % 5;
        random_stream same = made.random;
        double left = random_uniform(&same) - made.posteriors[slot][0];
        uint32_t expected = 0;
        while (left > 0)
            left -= made.posteriors[slot][++expected];
        ck_assert_uint_eq(batch_draw(&made.best, slot, &made.random), expected);
    }
    close_fixture(&made);
}
END_TEST
