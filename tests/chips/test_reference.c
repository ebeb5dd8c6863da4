/* The fast reader against the literal one, in random tiny worlds. */
#include "ranges.h"
#include "world.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PICK(from, choices) ((choices)[world_draw(from, (int)COUNT_OF(choices))])

/* As a share of the entropy. */
#define ACCURACY 1e-10

/* How often the hard cases came up, so that the test cannot pass by missing them. */
typedef struct {
    int plans, helped_by_lookback, tiny_entropies, passed_over, misidentified, taken_unseen;
    int pooled, with_dense_steps;
} tally;

typedef struct {
    world language;
    literal_chips literal;
    double tolerance;
    wid_chips *fast;
    wid_passage *passage;
    int seed;
    tally *seen;
} trial;

static void expect_near(const trial *run, const char *what, double got, double wanted,
                        double scale) {
    if (!(fabs(got - wanted) <= ACCURACY * scale))
        ck_abort_msg("seed %d, focus %d: %s is %.17g, not %.17g", run->seed, run->literal.focus,
                     what, got, wanted);
}

static void compare_identifications(const trial *run) {
    const literal_chips *literal = &run->literal;
    wid_table *table = NULL;
    ASSERT_OK(wid_chips_table(run->fast, "identified", &table, ERR));
    expect_near(run, "the count", (double)wid_table_row_count(table), literal->identified_count, 0);
    for (int i = 0; i < literal->identified_count; i++) {
        literal_identification wanted = literal->identified[i];
        const char *word = literal->given.spellings[wanted.word];
        const char *there = literal->given.text + wanted.position;
        bool correct = (wanted.position == 0 || there[-1] == ' ') &&
                       strcspn(there, " ") == strlen(word) && !strncmp(there, word, strlen(word));
        ck_assert_str_eq(wid_table_text(table, "word", i), word);
        expect_near(run, "a position", wid_table_number(table, "position", i), wanted.position, 0);
        expect_near(run, "confidence", wid_table_number(table, "confidence", i), wanted.confidence,
                    1);
        expect_near(run, "correct", wid_table_number(table, "correct", i), correct, 0);
        run->seen->misidentified += !correct;
        run->seen->taken_unseen += wanted.confidence < 1 && literal->known[wanted.position] == 0;
    }
    wid_table_free(table);
}

static int word_number(const trial *run, const char *spelling) {
    int word = 0;
    while (strcmp(run->literal.given.spellings[word], spelling) != 0)
        ck_assert_int_lt(++word, run->literal.given.word_count);
    return word;
}

static double compare_beliefs(const trial *run) {
    double wanted[LITERAL_WORDS];
    double entropy = literal_chips_belief(&run->literal, run->literal.focus, wanted);
    wid_table *table = NULL;
    ASSERT_OK(wid_chips_table(run->fast, "candidates", &table, ERR));
    int64_t unlisted = -wid_table_row_count(table);
    for (int word = 0; word < run->literal.given.word_count; word++)
        unlisted += wanted[word] > 0;
    ck_assert_int_eq(unlisted, 0);
    for (int row = 0; row < wid_table_row_count(table); row++) {
        double probability = wanted[word_number(run, wid_table_text(table, "word", row))];
        expect_near(run, "a probability", wid_table_number(table, "probability", row), probability,
                    probability);
    }
    wid_table_free(table);
    double bits = 0;
    ASSERT_OK(wid_chips_entropy(run->fast, &bits, ERR));
    expect_near(run, "the entropy", bits, entropy, entropy);
    run->seen->tiny_entropies += entropy < 1e-8;
    return entropy;
}

static void compare_look_ahead(const trial *run) {
    int64_t word = 0;
    int64_t count = wid_passage_word_count(run->passage);
    while (word < count && wid_passage_word_start(run->passage, word) <= run->literal.focus)
        word++;
    if (word == count)
        return;
    double wanted[LITERAL_WORDS];
    double entropy = literal_chips_belief(&run->literal,
                                          (int)wid_passage_word_start(run->passage, word), wanted);
    double bits = 0;
    double probability = 0;
    ASSERT_OK(wid_chips_look_ahead(run->fast, word, &bits, &probability, ERR));
    expect_near(run, "the next entropy", bits, entropy, entropy);
    double truth = wanted[word_number(run, wid_passage_word(run->passage, word))];
    expect_near(run, "the next probability", probability, truth, truth);
}

enum { FIRST_TARGET = -25, TARGETS = 90 };

static double literal_gains(const trial *run, double entropy, double gains[TARGETS]) {
    double left[LITERAL_LANDINGS];
    double left_alone[LITERAL_LANDINGS];
    literal_chips_landings(&run->literal, run->literal.given.lookback, left);
    literal_chips_landings(&run->literal, 0, left_alone);
    bool helped = false;
    for (int i = 0; i < LITERAL_LANDINGS; i++)
        helped |= left[i] < left_alone[i] - 1e-3 * entropy;
    run->seen->helped_by_lookback += helped;
    double best = 0;
    for (int target = 0; target < TARGETS; target++) {
        gains[target] = 0;
        for (int i = 0; i < LITERAL_LANDINGS; i++)
            if (left[i] != left[0])
                gains[target] += (entropy - left[i]) *
                                 literal_landing_probability(&run->literal, FIRST_TARGET + target,
                                                             LITERAL_FIRST_LANDING + i);
        best = fmax(best, gains[target]);
    }
    return best;
}

static int compare_plans(const trial *run, double entropy) {
    int64_t target = 0;
    ASSERT_OK(wid_chips_plan(run->fast, &target, ERR)); /* first, while it rests on bounds */
    double gains[TARGETS];
    double enough = (1 - run->tolerance) * literal_gains(run, entropy, gains);
    ck_assert(target >= FIRST_TARGET && target < FIRST_TARGET + TARGETS);
    for (int other = (int)target; other < FIRST_TARGET + TARGETS; other++) {
        double excess = (gains[other - FIRST_TARGET] - enough) * (other == target ? -1 : 1);
        expect_near(run, "the chosen target's fault", fmax(excess, 0), 0, entropy);
    }
    for (int other = FIRST_TARGET; other < FIRST_TARGET + TARGETS; other += 3) {
        double bits = 0;
        ASSERT_OK(wid_chips_expected_entropy(run->fast, other, &bits, ERR));
        expect_near(run, "an expected entropy", bits, entropy - gains[other - FIRST_TARGET],
                    entropy);
    }
    run->seen->pooled +=
        assert_ranges_hold(run->fast, (faintness){run->seed % 7 / 20.0 + 0.01, 0.1}, 1, ACCURACY);
    run->seen->plans++;
    return (int)target;
}

static void read_both(trial *run) {
    int eye = 0;
    for (int step = 0; step < 14; step++) {
        if (world_draw(&run->language, 12) == 0 && step > 0) {
            literal_chips_accept(&run->literal);
            ASSERT_OK(wid_chips_accept(run->fast, ERR));
        } else {
            literal_chips_fixate(&run->literal, eye);
            ASSERT_OK(wid_chips_fixate(run->fast, eye, ERR));
        }
        expect_near(run, "the focus", (double)wid_chips_focus(run->fast), run->literal.focus, 0);
        ck_assert_int_eq(wid_chips_finished(run->fast), literal_chips_finished(&run->literal));
        if (wid_chips_finished(run->fast))
            break;
        if (world_draw(&run->language, 3) == 0)
            compare_look_ahead(run);
        eye = compare_plans(run, compare_beliefs(run));
        eye += world_draw(&run->language, 9) - 4; /* wild, to leave gaps and force regressions */
        eye = MAX(-4, MIN(eye, 24));
    }
    compare_identifications(run);
    run->seen->passed_over += run->literal.passed_over;
}

static void draw_reader(trial *run, literal_setting *given, wid_options *options) {
    static const char *const retinas[] = {
        "L",         "LLL",   "bLb", "bbLLLbb", "LLxxxLL",
        "bLLxxxLLb", "xxLLb", "LxL", "bbbbL",   "bbbbLLLLLLLLLbbbb"};
    static const double alphas[] = {1, 0.9999, 0.9, 0.7, 0.5, 0.5, 0.3, 0.3};
    static const double noises[] = {0.3, 0.3, 0.3, 0, 0.1, 1};
    static const double floors[] = {0, 0, 0, 0.87};
    static const double cuts[] = {40, 40, 40, 3, 1};
    static const double tolerances[] = {1e-9, 1e-9, 1e-9, 0.005, 0.1};
    world *from = &run->language;
    given->retina = PICK(from, retinas);
    given->alpha = PICK(from, alphas);
    given->noise = PICK(from, noises);
    given->noise_floor = PICK(from, floors);
    given->noise_cut = PICK(from, cuts);
    given->lookback = world_draw(from, 6) - 1;
    run->tolerance = PICK(from, tolerances);
    ASSERT_OK(wid_options_set(options, "retina", given->retina, ERR));
    ASSERT_OK(wid_options_set_real(options, "alpha", given->alpha, ERR));
    ASSERT_OK(wid_options_set_real(options, "noise", given->noise, ERR));
    ASSERT_OK(wid_options_set_real(options, "noise_floor", given->noise_floor, ERR));
    ASSERT_OK(wid_options_set_real(options, "tolerance", run->tolerance, ERR));
    if (given->noise_cut < 40)
        ASSERT_OK(wid_options_set_real(options, "noise_cut", given->noise_cut, ERR));
    if (given->lookback == 4)
        given->lookback = given->order - 1; /* the default */
    else
        ASSERT_OK(wid_options_set_integer(options, "lookback", given->lookback, ERR));
}

typedef enum { MILD, EXTREME, WITH_PHRASE, WITH_PREDICTIONS, KINDS } world_kind;

static void draw_world(world *made, int seed, int order, world_kind kind) {
    world_make(made, seed, order, kind == EXTREME ? 15 : 2);
    if (kind == WITH_PHRASE || (kind == WITH_PREDICTIONS && world_draw(made, 2)))
        world_add_phrase(made);
    world_draw_passage(made, 6 + world_draw(made, 8));
    if (kind == WITH_PREDICTIONS)
        world_draw_predictions(made);
}

static void run_trial(int seed, int order, world_kind kind, tally *seen) {
    static trial run;
    run.seed = seed;
    run.seen = seen;
    draw_world(&run.language, seed, order, kind);
    literal_setting given = world_setting(&run.language);
    wid_options *options = NULL;
    ASSERT_OK(wid_options_new(&options, ERR));
    draw_reader(&run, &given, options);
    run.literal = literal_chips_begin(given);

    wid_ngram *model = world_model(&run.language);
    ASSERT_OK(wid_chips_new(model, options, &run.fast, ERR));
    run.passage = world_passage(&run.language, model);
    if (seed % 3 > 0) /* as after long use, when bounds may choose the focus */
        run.fast->prefixes.weighed_count = UINT32_MAX;
    if (seed % 11 > 3) /* as in a large model, where new input sifts the endings */
        run.fast->prefixes.many_endings = 0;
    ASSERT_OK(wid_chips_begin(run.fast, run.passage, ERR));
    read_both(&run);
    seen->with_dense_steps += run.fast->prefixes.dense.is_accurate;
    wid_chips_free(run.fast);
    wid_passage_free(run.passage);
    wid_ngram_free(model);
    wid_options_free(options);
}

/* The variable WORDIDENT_WORLDS asks for more worlds of each of the 16 sorts. */
static tally run_trials(int order, world_kind kind) {
    const char *asked = getenv("WORDIDENT_WORLDS");
    int count = asked ? (int)strtol(asked, NULL, 10) : 125;
    tally seen = {0};
    for (int i = 0; i < count; i++)
        run_trial(100 * i + KINDS * (order - 1) + (int)kind, order, kind, &seen);
    ck_assert_int_gt(seen.plans, 100);
    ck_assert_int_gt(seen.misidentified, 5);
    ck_assert_int_gt(seen.passed_over, 5);
    ck_assert(order == 1 || seen.pooled > 10);
    ck_assert(order != 2 || kind == EXTREME || seen.with_dense_steps > 10);
    return seen;
}

REPEATED_TEST(agrees_with_enumeration_for_orders_1_to_4, 4) {
    tally seen = run_trials(_i + 1, MILD);
    ck_assert(_i == 0 ? seen.helped_by_lookback == 0 : seen.helped_by_lookback > 10);
}
END_TEST

REPEATED_TEST(agrees_when_probabilities_span_15_orders_of_magnitude, 4) {
    ck_assert_int_gt(run_trials(_i + 1, EXTREME).tiny_entropies, 0);
}
END_TEST

REPEATED_TEST(agrees_when_a_phrase_is_repeated, 4) {
    ck_assert_int_gt(run_trials(_i + 1, WITH_PHRASE).taken_unseen, 10);
}
END_TEST

REPEATED_TEST(agrees_with_strong_outside_predictions, 4) {
    ck_assert_int_gt(run_trials(_i + 1, WITH_PREDICTIONS).taken_unseen, 10);
}
END_TEST
