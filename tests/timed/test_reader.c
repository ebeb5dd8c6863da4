/* The step machine. Without noise, every probability has a closed form. */
#include "timed/language.h"

#include <stdlib.h>
#include <string.h>

static wid_ngram *trained(const char *corpus, const char *settings) {
    wid_text *text = NULL;
    wid_ngram *model = NULL;
    ASSERT_OK(wid_text_parse(corpus, (int64_t)strlen(corpus), test_options("lines=1"), &text, ERR));
    ASSERT_OK(wid_ngram_train(text, test_options(settings), &model, ERR));
    wid_text_free(text);
    return model;
}

/* All are equally likely. */
static wid_ngram *pairs_model(void) {
    return trained("cat bat\nlake lane\nabsorption adsorption\nof\n", "order=1");
}

static double log_odds(wid_timed *reader, int64_t index, const char *word, const char *rival) {
    return log(candidate_probability(reader, index, word) /
               candidate_probability(reader, index, rival));
}

static double default_curve(double x) {
    double sigma = x < 0 ? 2.4 : 3.7;
    return 3 * exp(-x * x / (2 * sigma * sigma));
}

#define KNOWN_RATES "pruning=0 gain=0.2 crowding=0.5 "

static double precision(double x, double length, double bonus, double milliseconds) {
    return 2 * 0.2 * pow(length / 4, -0.5) * default_curve(x) * (1 + bonus / 3) * milliseconds / 50;
}

TEST(evidence_follows_the_curve_and_adds_up) {
    wid_ngram *model = pairs_model();
    wid_timed *reader = reader_on(model, "cat lake", NULL, KNOWN_RATES);
    ASSERT_OK(wid_timed_look(reader, 2, 30, ERR));
    ck_assert_double_eq_tol(log_odds(reader, 0, "cat", "bat"), precision(-2, 3, 0.8, 30), 1e-6);
    ck_assert_double_eq_tol(log_odds(reader, 1, "lake", "lane"), precision(4, 4, 0, 30), 1e-6);
    ASSERT_OK(wid_timed_look(reader, 5, 20, ERR));
    ASSERT_OK(wid_timed_look(reader, 5, 50, ERR));
    ASSERT_OK(wid_timed_look(reader, INT64_MIN, 500, ERR));
    ASSERT_OK(wid_timed_look(reader, INT64_MAX, 500, ERR));
    ck_assert_double_eq_tol(log_odds(reader, 1, "lake", "lane"),
                            precision(4, 4, 0, 30) + precision(1, 4, 0, 70), 1e-6);
    wid_timed_free(reader);
    wid_ngram_free(model);
}

/* The log odds of two words that differ in one letter have the mean t and the variance 2t. */
TEST(noise_has_the_variance_of_the_precision) {
    wid_ngram *model = pairs_model();
    random_stream random = random_open(1, RANDOM_EVIDENCE, 0, 0);
    enum { TRIALS = 1500 };
    double sum = 0, squares = 0, expected = precision(4, 4, 0, 100);
    for (int trial = 0; trial < TRIALS; trial++) {
        wid_timed *reader = reader_on(model, "cat lake", &random, KNOWN_RATES);
        for (int step = 0; step < 4; step++)
            ASSERT_OK(wid_timed_look(reader, 2, 25, ERR));
        double odds = log_odds(reader, 1, "lake", "lane");
        sum += odds;
        squares += (odds - expected) * (odds - expected);
        wid_timed_free(reader);
    }
    ck_assert_double_eq_tol(sum / TRIALS, expected, 0.15);
    ck_assert_double_eq_tol(squares / TRIALS, 2 * expected, 0.35);
    wid_ngram_free(model);
}

TEST(a_free_curve_gives_nothing_where_it_is_negative_or_ends) {
    wid_ngram *model = pairs_model();
    wid_acuity *acuity = NULL;
    wid_timed *reader = NULL;
    wid_passage *passage = NULL;
    ASSERT_OK(wid_acuity_from_rates((double[]){-1, 0, 2}, 3, NULL, &acuity, ERR));
    ASSERT_OK(wid_timed_new(model, acuity, test_noise, NULL, test_options("gain=1 crowding=0"),
                            &reader, ERR));
    ASSERT_OK(wid_passage_new("cat", NULL, &passage, ERR));
    ASSERT_OK(wid_timed_begin(reader, passage, ERR));
    for (int64_t eye = -3; eye < 4; eye++)
        ASSERT_OK(wid_timed_look(reader, eye, 25, ERR));
    ck_assert_double_eq_tol(log_odds(reader, 0, "cat", "bat"), 2, 1e-6);
    wid_passage_free(passage);
    wid_timed_free(reader);
    wid_acuity_free(acuity);
    wid_ngram_free(model);
}

TEST(a_later_word_settles_an_earlier_one) {
    wid_ngram *model = trained("cat purred\nbat flew\ncat purred\nbat flew\n", "order=2");
    wid_timed *reader = reader_on(model, "cat purred", NULL, "pruning=0");
    ck_assert_double_eq_tol(log_odds(reader, 0, "cat", "bat"), 0, 1e-6);
    ASSERT_OK(wid_timed_look(reader, 9, 100, ERR));
    ck_assert_double_gt(log_odds(reader, 0, "cat", "bat"), 1);
    wid_timed_free(reader);
    wid_ngram_free(model);
}

TEST(outside_predictions_replace_the_models) {
    wid_ngram *model = pairs_model();
    wid_text *plain = passage_text("of cat"), *text = NULL;
    wid_table *norms = csv("passage,word_index,candidate,probability\n0,1,bat,0.6\n0,1,rat,0.3\n"
                           "0,1,cat,0.1\n");
    ASSERT_OK(wid_text_with_predictions(plain, model, norms, NULL, &text, ERR));
    wid_passage *passage = NULL;
    ASSERT_OK(wid_text_passage(text, 0, &passage, ERR));
    wid_timed *reader = reader_on(model, "of cat", NULL, "");
    ck_assert_double_eq_tol(candidate_probability(reader, 1, "bat"), 0.5, 1e-5);
    ASSERT_OK(wid_timed_begin(reader, passage, ERR));
    ck_assert_double_eq_tol(candidate_probability(reader, 1, "bat"), 0.6, 1e-5);
    ck_assert_double_eq_tol(candidate_probability(reader, 1, "rat"), 0.3, 1e-5);
    wid_timed_free(reader);
    wid_passage_free(passage);
    wid_table_free(norms);
    wid_text_free(plain);
    wid_text_free(text);
    wid_ngram_free(model);
}

static wid_status try_preview(wid_timed *reader, int64_t word, const char *shown) {
    wid_passage *preview = NULL;
    ASSERT_OK(wid_passage_new(shown, NULL, &preview, ERR));
    wid_status status = wid_timed_preview(reader, word, preview, ERR);
    wid_passage_free(preview);
    return status;
}

REPEATED_TEST(a_preview_is_shown_until_the_boundary_is_crossed, 2) {
    wid_ngram *model = pairs_model();
    wid_timed *reader = reader_on(model, "of lake", NULL, KNOWN_RATES);
    ASSERT_FAILS(try_preview(reader, 1, "cat"), WID_ERROR_INPUT, "as long as");
    ASSERT_FAILS(try_preview(reader, 1, "lane of"), WID_ERROR_INPUT, "as long as");
    ASSERT_OK(try_preview(reader, 1, _i ? "Lane" : "жжжж"));
    ASSERT_OK(wid_timed_look(reader, 1, 100, ERR));
    ASSERT_OK(wid_timed_look(reader, 2, 40, ERR));
    ASSERT_OK(wid_timed_look(reader, 1, 10, ERR));
    double expected =
        precision(3, 4, 0, 40) + precision(4, 4, 0, 10) - _i * precision(4, 4, 0, 100);
    ck_assert_double_eq_tol(log_odds(reader, 1, "lake", "lane"), expected, 1e-6);
    ASSERT_FAILS(try_preview(reader, 1, "lane"), WID_ERROR_ARGUMENT, "before the first look");
    wid_timed_free(reader);
    wid_ngram_free(model);
}

#define KNOWN_RULES                                                                                \
    KNOWN_RATES "latency=100 latency_spread=0 deadline=110 beta=0.6 skip_confidence=0.95 "         \
                "refixation_confidence=0.8 range_error=0 "

typedef struct {
    const char *text, *settings;
    int64_t eye;
    double duration;
    int64_t target;
} fixation_case;

static const fixation_case FIXATIONS[] = {
    /* Odds of 9 need 2.2 nats, which take three steps. The next word's middle is at 5.5. */
    {"cat lake", KNOWN_RULES, 0, 175, 6},
    {"cat lake", KNOWN_RULES "range_error=0.5 preferred_saccade=10.5", 0, 175, 8},
    /* The only word of its length is skipped. */
    {"cat of lake", KNOWN_RULES, 0, 175, 9},
    /* The letter that matters is far off: the deadline, and a refixation towards the start. */
    {"absorption lake", KNOWN_RULES, 9, 210, 3},
    {"absorption lake", KNOWN_RULES "refixation_confidence=0", 9, 210, 13},
    /* A word that would be skipped is not, if it is doubtful and ends the passage. */
    {"of of lake", KNOWN_RULES "skip_confidence=0.3", 0, 125, 8},
    {"of of lake", KNOWN_RULES "skip_confidence=0.3 beta=0.3", 0, 125, 0},
    /* A doubtful word behind comes first. */
    {"cat of lake", KNOWN_RULES, 9, 200, 1},
    {"cat of lake", KNOWN_RULES "beta=0.4", 9, 200, 9},
};

REPEATED_TEST(a_fixation_follows_the_rules, sizeof FIXATIONS / sizeof *FIXATIONS) {
    fixation_case given = FIXATIONS[_i];
    wid_ngram *model = pairs_model();
    wid_timed *reader = reader_on(model, given.text, NULL, given.settings);
    double duration = 0;
    int64_t target = 0;
    ASSERT_OK(wid_timed_fixate(reader, given.eye, &duration, &target, ERR));
    ck_assert_double_eq_tol(duration, given.duration, 1e-9);
    ck_assert_int_eq(target, given.target);
    ck_assert_int_eq(wid_timed_finished(reader), target == given.eye);
    wid_timed_free(reader);
    wid_ngram_free(model);
}

/* The eye obeys, stays put, or jumps about. The reader is blind, ordinary, or sure of everything.
 */
REPEATED_TEST(every_passage_ends_wherever_the_eye_goes, 9) {
    enum { WORDS = 150 };
    const char *settings[] = {"attempts=3 gain=0", "attempts=3",
                              "attempts=3 skip_confidence=0 beta=0 refixation_confidence=0"};
    wid_ngram *model = language_model(2);
    char *shown = language_sample(_i, WORDS, WORDS);
    random_stream random = random_open(_i, RANDOM_MOTOR, 0, 0);
    wid_timed *reader = reader_on(model, shown, &random, settings[_i / 3]);
    int fixations = 0;
    for (int64_t target = 0; !wid_timed_finished(reader); fixations++) {
        int64_t eyes[] = {target, 3, (int64_t)random_below(&random, 900) - 100};
        double duration = 0;
        ASSERT_OK(wid_timed_fixate(reader, eyes[_i % 3], &duration, &target, ERR));
        ck_assert(duration > 0 && fixations <= 3 * WORDS);
    }
    wid_table *words = NULL;
    ASSERT_OK(wid_timed_table(reader, "identified", &words, ERR));
    ck_assert_int_eq(wid_table_row_count(words), WORDS);
    double right = 0;
    for (int64_t row = 0; row < WORDS; row++) {
        double confidence = wid_table_number(words, "confidence", row);
        ck_assert(confidence > 0 && confidence <= 1);
        right += wid_table_number(words, "correct", row);
    }
    ck_assert(_i == 3 ? right > 0.9 * WORDS : _i > 2 || right < 0.6 * WORDS);
    wid_table_free(words);
    wid_timed_free(reader);
    free(shown);
    wid_ngram_free(model);
}

static int32_t bad_noise(void *user, double *values, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        values[i] = *(double *)user;
    return *(double *)user == 1;
}

TEST(bad_calls_are_refused_and_leave_the_reader_usable) {
    wid_ngram *model = pairs_model(), *third = trained("a b c d\n", "order=3");
    wid_timed *reader = NULL;
    double noise = NAN, duration = 0;
    int64_t target = 0;
    ASSERT_FAILS(wid_timed_new(third, NULL, test_noise, NULL, NULL, &reader, ERR),
                 WID_ERROR_ARGUMENT, "order 1 or 2");
    ASSERT_FAILS(
        wid_timed_new(model, NULL, test_noise, NULL, test_options("alpha=1"), &reader, ERR),
        WID_ERROR_ARGUMENT, "below 1");
    ASSERT_FAILS(wid_timed_new(model, NULL, test_noise, NULL, test_options("alpha=0.5 beta=0.6"),
                               &reader, ERR),
                 WID_ERROR_ARGUMENT, "`beta`");
    ASSERT_FAILS(wid_timed_new(NULL, NULL, test_noise, NULL, NULL, &reader, ERR),
                 WID_ERROR_ARGUMENT, "model");
    ASSERT_OK(
        wid_timed_new(model, NULL, bad_noise, &noise, test_options("alpha=0.5"), &reader, ERR));
    ASSERT_FAILS(wid_timed_look(reader, 0, 1, ERR), WID_ERROR_ARGUMENT, "no passage");
    wid_passage *passage = NULL;
    ASSERT_OK(wid_passage_new("cat", NULL, &passage, ERR));
    ASSERT_OK(wid_timed_begin(reader, passage, ERR));
    ASSERT_FAILS(wid_timed_look(reader, 0, NAN, ERR), WID_ERROR_ARGUMENT, "duration");
    ASSERT_FAILS(wid_timed_preview(reader, 1, passage, ERR), WID_ERROR_ARGUMENT, "word");
    ASSERT_FAILS(wid_timed_fixate(reader, 0, &duration, &target, ERR), WID_ERROR_ARGUMENT,
                 "standard normal");
    noise = 1;
    ASSERT_FAILS(wid_timed_fixate(reader, 0, &duration, &target, ERR), WID_ERROR_CANCELLED, "stop");
    noise = 0;
    ASSERT_OK(wid_timed_fixate(reader, 0, &duration, &target, ERR));
    ck_assert_double_gt(candidate_probability(reader, 0, "cat"), 0.9);
    wid_passage_free(passage);
    wid_timed_free(reader);
    wid_ngram_free(third);
    wid_ngram_free(model);
}

typedef struct {
    wid_ngram *model;
    wid_passage *passage, *preview;
} materials;

static wid_status use(wid_timed *reader, const materials *given, wid_error **error) {
    wid_status status = wid_timed_begin(reader, given->passage, error);
    if (status == WID_OK)
        status = wid_timed_preview(reader, 1, given->preview, error);
    double duration = 0;
    for (int64_t eye = 0; status == WID_OK && !wid_timed_finished(reader);)
        status = wid_timed_fixate(reader, eye, &duration, &eye, error);
    for (int i = 0; status == WID_OK && i < 2; i++) {
        wid_table *table = NULL;
        status = wid_timed_table(reader, i ? "identified" : "candidates", &table, error);
        wid_table_free(table);
    }
    return status;
}

static wid_status read_with_faults(void *subject, wid_options *options, wid_error **error) {
    const materials *given = subject;
    wid_timed *reader = NULL;
    wid_status status =
        wid_timed_new(given->model, NULL, test_noise, NULL, options, &reader, error);
    if (status == WID_OK)
        status = use(reader, given, error);
    if (reader && status != WID_OK) {
        wid_status again = use(reader, given, NULL);
        ck_assert(again == WID_OK || again == WID_ERROR_MEMORY);
    }
    wid_timed_free(reader);
    return status;
}

TEST(the_reader_survives_faults) {
    materials given = {trained("cat of lake\nbat of lane\n", "order=2"), NULL, NULL};
    ASSERT_OK(wid_passage_new("cat lake of rat", NULL, &given.passage, ERR));
    ASSERT_OK(wid_passage_new("xxxx", NULL, &given.preview, ERR));
    assert_survives_faults(read_with_faults, &given, "");
    wid_passage_free(given.passage);
    wid_passage_free(given.preview);
    wid_ngram_free(given.model);
}
