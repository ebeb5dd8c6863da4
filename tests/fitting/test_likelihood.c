/* The reduced likelihood against one that adds up every word, and its derivatives against finite
 * differences. A case's number chooses the shape, the outcome, the matrix and the kind of looks. */
#include "acuity/curve.h"
#include "acuity/fixtures.h"
#include "base/random.h"
#include "fitting/acuity/likelihood.h"
#include "reference/acuity.h"

enum { CASES = 64, REACH = 8, SIZE = FIRST_OF_CURVE + 2 * REACH + 1 };

typedef struct {
    wid_acuity *model;
    wid_trials *trials;
    experiment_plan plan;
    experiment reduced;
    likelihood fast;
} setting;

static void randomise_curve(acuity_curve *curve, curve_shape shape, random_stream *random) {
    *curve = curve_widened(curve, shape, REACH);
    for (unsigned i = FIRST_OF_CURVE; i < curve_size(curve); i++)
        curve->values[i] += 0.3 * random_normal(random);
}

static void open_setting(setting *made, int number) {
    random_stream random = random_open(number, RANDOM_TRIALS, 0, 0);
    wid_lexicon *lexicon = random_lexicon(number, (int[]){1, 2, 3, 9, 12, 16, 30, 0}, 6);
    made->model =
        model_of("peak=1.5 sigma_right=6 lapse=0.07 frequency_exponent=0.7 gaze_offset=0.3");
    made->model = number & 8 ? confusing(made->model) : made->model;
    made->trials = trials_of(simulated(made->model, lexicon, words_of(lexicon),
                                       number & 16 ? "subjects=3" : "subjects=9"),
                             lexicon, "");
    randomise_curve(&made->model->curve, (curve_shape)(number & 3), &random);
    for (size_t i = 0; i < made->trials->rows.count; i++) {
        trial *row = &made->trials->rows.items[i];
        row->fixation += number & 16 ? random_uniform(&random) - 0.5 : 0;
        row->exposure = number & 16 ? 0.5 + random_uniform(&random) : 0;
        row->response = i % 5 == 0 && !row->correct ? NOT_FOUND : row->response;
    }
    made->plan = experiment_plan_for(made->model, made->trials, 0);
    made->plan.by_response = number & 4;
    made->plan.exponent_varies = number & 32;
    wid_lexicon_free(lexicon);
}

static double literal_log_likelihood(const setting *made) {
    const wid_lexicon *lexicon = made->trials->parts.items[0].lexicon;
    double sum = 0;
    for (size_t i = 0; i < made->trials->rows.count; i++) {
        const trial *row = &made->trials->rows.items[i];
        bool named = row->correct || (made->plan.by_response && row->response != NOT_FOUND);
        presentation shown = {string_set_get(&lexicon->spellings, row->word).bytes, row->fixation,
                              row->exposure > 0 ? row->exposure : 1};
        const char *answer =
            string_set_get(&lexicon->spellings, named ? row->response : row->word).bytes;
        double p = literal_response_probability(made->model, lexicon, shown, answer);
        sum += log(named ? p : 1 - p);
    }
    return sum;
}

static double value_at(setting *made, unsigned parameter, double step) {
    acuity_curve curve = made->model->curve;
    curve.values[parameter] += step;
    ASSERT_OK(likelihood_evaluate(&made->fast, &curve, ERR));
    return made->fast.value;
}

static void check_gradient(setting *made) {
    double gradient[SIZE];
    memcpy(gradient, made->fast.gradient, sizeof gradient);
    for (unsigned i = 0; i < curve_size(&made->model->curve); i++) {
        double difference = (value_at(made, i, 1e-6) - value_at(made, i, -1e-6)) / 2e-6;
        ck_assert_double_eq_tol(gradient[i], difference, 2e-5);
    }
}

/* The gradient sums the scores. The information sums their products: over right and wrong by their
 * probabilities, and over the words that were answered, given that they were wrong. */
static void check_scores(const setting *made) {
    const experiment *reduced = &made->reduced;
    size_t size = curve_size(&made->model->curve);
    double gradient[SIZE] = {0}, information[SIZE * SIZE] = {0}, worst = 0;
    for (size_t t = 0; t < reduced->trial_count; t++) {
        const double *own = made->fast.scores + reduced->outcome_of[t] * size;
        const double *right =
            made->fast.scores + reduced->cells[reduced->cell_of[t]].first_outcome * size;
        const double *wrong = right + size, *answer = own > wrong ? own : wrong;
        for (size_t i = 0; i < size; i++) {
            gradient[i] += own[i];
            for (size_t j = 0; j < size; j++)
                information[i * size + j] +=
                    (answer[i] - wrong[i]) * (answer[j] - wrong[j]) - right[i] * wrong[j];
        }
    }
    for (size_t i = 0; i < size * size; i++)
        worst = worse_error(worst, fabs(information[i] - made->fast.information[i]) /
                                       (1 + fabs(information[i])));
    ck_assert_double_lt(worst, 1e-9);
    for (size_t i = 0; i < size; i++)
        ck_assert_double_eq_tol(gradient[i], made->fast.gradient[i], 1e-9);
}

static void check_plain_twin(setting *made) {
    double value = made->fast.value, information[SIZE * SIZE];
    size_t size = curve_size(&made->model->curve);
    memcpy(information, made->fast.information, sizeof information);
    made->fast.level = CPU_PLAIN;
    ck_assert_double_eq(value_at(made, 0, 0), value);
    ck_assert_mem_eq(information, made->fast.information, size * size * sizeof(double));
    made->fast.level = cpu_best_level();
}

static wid_status check_setting(void *shared, size_t task, worker *self, wid_error **error) {
    setting *made = shared;
    arena *memory = &made->reduced.memory;
    (void)task;
    TRY(experiment_build(&made->reduced, made->plan, self, error));
    TRY(likelihood_prepare(&made->fast, &made->reduced, SIZE, memory, error));
    made->fast.self = self;
    made->fast.scores = ARENA_RAW(memory, double, made->reduced.outcome_count *SIZE);
    ck_assert_double_eq_tol(value_at(made, 0, 0), literal_log_likelihood(made), 1e-9);
    check_scores(made);
    made->fast.scores = NULL;
    check_plain_twin(made);
    check_gradient(made);
    return WID_OK;
}

REPEATED_TEST(the_likelihood_and_its_derivatives_are_right, CASES) {
    setting made = {0};
    open_setting(&made, _i);
    ASSERT_OK(parallel_for(NULL, "testing", 1, check_setting, &made, ERR));
    experiment_free(&made.reduced);
    wid_trials_free(made.trials);
    wid_acuity_free(made.model);
}
END_TEST
