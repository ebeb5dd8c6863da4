/* The belief against a plain forward-backward pass on the same evidence. */
#include "chips/world.h"
#include "reference/timed.h"
#include "timed/language.h"
#include "timed/reader.h"

#include <stdlib.h>

static const context *priors_of(const void *reader) {
    return &((const wid_timed *)reader)->mind.tools.priors;
}

static bool is_in_passage(const context *priors, uint32_t word) {
    for (size_t index = 0; index < priors->passage->word_count; index++)
        if (context_true_word(priors, index) == word)
            return true;
    return false;
}

static double model_prior(const void *reader, int index, int previous, int word) {
    (void)index;
    const context *priors = priors_of(reader);
    const vocabulary *words = &priors->words;
    if (vocabulary_is_unknown(words, (uint32_t)word) && !is_in_passage(priors, (uint32_t)word))
        return 0;
    ngram_state state = previous < 0 ? ngram_start(priors->model)
                                     : context_unlisted_next(priors, (uint32_t)previous);
    uint32_t token = vocabulary_tokens(words, (uint32_t)word).tokens[0];
    return exp(M_LN10 * ngram_log_probability(priors->model, state, token));
}

static double evidence_of(const void *reader, int index, int word) {
    const vocabulary *words = &priors_of(reader)->words;
    const slot *place = &((const wid_timed *)reader)->mind.slots[index % WINDOW];
    const evidence_space *space = &place->held.words->space;
    if (vocabulary_length(words, (uint32_t)word) != space->length)
        return -INFINITY;
    double sum = 0;
    for (unsigned i = 0; i < space->length; i++)
        sum += place->evidence
                   .items[evidence_feature(space, i, vocabulary_letters(words, (uint32_t)word)[i])];
    return sum;
}

typedef struct {
    double count, sum, worst;
    double likeliest_pooled; /* the highest exact probability of a word that is no contender */
    double worst_pool;       /* the log2 of the factor by which a pool's odds were most wrong */
} errors;

static void compare_word(const word_belief *held, double *exact, uint32_t count, errors *found) {
    double worst = 0, pool = 1;
    for (size_t i = 0; i < held->contenders.count; i++) {
        double *expected = &exact[held->words->words[held->contenders.items[i].index]];
        worst = worse_error(worst, fabs(held->contenders.items[i].probability - *expected));
        pool -= *expected;
        *expected = 0;
    }
    for (uint32_t word = 0; word < count; word++)
        found->likeliest_pooled = fmax(found->likeliest_pooled, exact[word]);
    double odds = held->pool_probability / (1 - held->pool_probability) / (pool / (1 - pool));
    if (pool > 1e-3)
        found->worst_pool = worse_error(found->worst_pool, fabs(log2(odds)));
    found->count++;
    found->sum += worst;
    found->worst = worse_error(found->worst, worst);
}

/* Compares the words from `first` to `last`, given the evidence up to `last`. */
static void compare_words(wid_timed *reader, size_t first, size_t last, errors *found) {
    verdict best;
    ASSERT_OK(timed_belief_judge(&reader->mind, first, &best, ERR));
    uint32_t count = priors_of(reader)->words.size;
    literal_chain chain = {(int)count, reader, model_prior, evidence_of};
    double *exact = literal_posteriors(chain, (int)last + 1);
    for (size_t index = first; index <= last; index++)
        compare_word(&timed_belief_slot(&reader->mind, index)->held, exact + index * count, count,
                     found);
    free(exact);
}

static void compare(wid_timed *reader, errors *found) {
    size_t furthest = reader->mind.furthest;
    compare_words(reader, 0, furthest, found);
    if (furthest + 1 < timed_belief_end(&reader->mind))
        compare_words(reader, furthest + 1, furthest + 1, found);
}

/* Lets the reader fixate, with landings that go astray, and compares after each `period`. */
static void follow(wid_timed *reader, random_stream *random, int period, errors *found) {
    int64_t eye = 0;
    for (int fixation = 1; !wid_timed_finished(reader); fixation++) {
        double duration = 0;
        ASSERT_OK(wid_timed_fixate(reader, eye, &duration, &eye, ERR));
        eye += (int64_t)random_below(random, 7) - 3;
        if (fixation % period == 0 || wid_timed_finished(reader))
            compare(reader, found);
    }
}

REPEATED_TEST(without_pruning_irregular_models_give_the_exact_pass, 300) {
    static world made;
    world_make(&made, _i, 1 + _i % 2, 1 + _i % 3);
    char text[LITERAL_POSITIONS];
    world_passage(&made, 30, text);
    wid_ngram *model = world_model(&made);
    wid_timed *reader = reader_on(model, text, &made.random, "pruning=0 gain=0.05");
    errors found = {0};
    follow(reader, &made.random, 1, &found);
    ck_assert(found.count > 0 && found.worst < 1e-4 && found.likeliest_pooled < 1e-12);
    wid_timed_free(reader);
    wid_ngram_free(model);
}

/* The reader keeps its caches over passages that have unknown words of their own. */
static errors read_language(int order, int passages, int words, const char *settings) {
    wid_ngram *model = language_model(order);
    wid_text *text = language_text(7, passages * words, words);
    random_stream random = random_open(1, RANDOM_EVIDENCE, 0, 0);
    wid_timed *reader = reader_on(model, "zz9 q", &random, settings);
    errors found = {0};
    for (int index = 0; index < passages; index++) {
        wid_passage *passage = NULL;
        ASSERT_OK(wid_text_passage(text, index, &passage, ERR));
        ASSERT_OK(wid_timed_begin(reader, passage, ERR));
        wid_passage_free(passage);
        follow(reader, &random, 3, &found);
    }
    wid_timed_free(reader);
    wid_text_free(text);
    wid_ngram_free(model);
    return found;
}

TEST(without_pruning_a_large_language_gives_the_exact_pass) {
    errors found = read_language(2, 8, 7, "pruning=0 gain=0.05");
    ck_assert(found.count > 50 && found.worst < 1e-5 && found.likeliest_pooled < 1e-12);
}

/* With order 1 the prior is exact, so only the sieve can err. Words have at most 6 letters. */
REPEATED_TEST(the_sieve_keeps_its_bounds, 3) {
    const char *settings[] = {"pruning=0.002 gain=0.02", "pruning=0.002 gain=0.2",
                              "pruning=0.002 gain=50"};
    errors found = read_language(1, 12, 7, settings[_i]);
    ck_assert_double_lt(found.worst_pool, (6 + 2) / 8.0);
    ck_assert_double_lt(found.likeliest_pooled, 0.002 * 1.1);
    ck_assert_double_lt(found.worst, 0.01);
    ck_assert(_i == 2 || found.worst_pool > 0);
}

TEST(pruning_stays_near_the_exact_pass_and_nearer_when_less) {
    errors usual = read_language(2, 20, 7, "gain=0.1");
    errors fine = read_language(2, 20, 7, "gain=0.1 pruning=0.00002");
    ck_assert_double_lt(usual.sum / usual.count, 0.002);
    ck_assert_double_lt(usual.worst, 0.1);
    ck_assert_double_lt(fine.sum / fine.count, usual.sum / usual.count / 10);
}
