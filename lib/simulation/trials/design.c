#include "simulation/trials/design.h"

#include "base/number.h"
#include "fitting/acuity/fit.h"

#include <math.h>

enum { DEFAULT_SUBJECTS = 30, MOST_TRIALS = 5000000 };

/* Words of one length start from successive fixations, and each participant moves them on by one.
 */
static void rotate_fixations(wid_trials *trials, size_t rows) {
    size_t seen[LONGEST_STIMULUS + 1] = {0};
    for (size_t i = 0; i < rows; i++) {
        unsigned length = trial_length(trials, &trials->rows.items[i]);
        for (size_t at = i, turn = seen[length]++; at < trials->rows.count; at += rows, turn++)
            trials->rows.items[at].fixation = (double)(turn % length + 1);
    }
}

static wid_status repeat_for_subjects(wid_trials *trials, size_t subjects, wid_error **error) {
    size_t rows = trials->rows.count;
    if (subjects > MOST_TRIALS / rows)
        return FAIL(error, WID_ERROR_LIMIT,
                    "%zu participants with %zu trials each pass the limit of %d simulated trials",
                    subjects, rows, MOST_TRIALS);
    TRY(ARRAY_RESERVE(trials->rows, rows * subjects, error));
    string_set_free(&trials->subjects);
    trials->subjects = (string_set){0};
    for (size_t subject = 0; subject < subjects; subject++) {
        char name[NUMBER_TEXT_SIZE];
        uint32_t id = 0;
        number_format_integer((int64_t)subject + 1, name);
        TRY(string_set_add(&trials->subjects, slice_of(name), &id, error));
        for (size_t i = 0; i < rows; i++) {
            trials->rows.items[subject * rows + i] = trials->rows.items[i];
            trials->rows.items[subject * rows + i].subject = id;
        }
    }
    trials->rows.count = rows * subjects;
    trials->has_subjects = true;
    if (!trials->has_fixations)
        rotate_fixations(trials, rows);
    return WID_OK;
}

static wid_status complete(wid_trials *trials, const wid_options *options, wid_error **error) {
    if (!trials->has_subjects)
        return repeat_for_subjects(
            trials, (size_t)option_integer_or(options, OPTION_SUBJECTS, DEFAULT_SUBJECTS), error);
    if (!trials->has_fixations)
        return FAIL(error, WID_ERROR_INPUT,
                    "a design that names its participants needs a column `fixation` too");
    if (option_is_set(options, OPTION_SUBJECTS))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the design names its participants, so the option `subjects` does not apply");
    return WID_OK;
}

static wid_status find_odds(void *shared, size_t task, worker *self, wid_error **error) {
    trial_design *design = shared;
    experiment *reduced = &design->reduced;
    likelihood model;
    TRY(experiment_build(reduced, experiment_plan_for(design->model, design->trials, task), self,
                         error));
    TRY(likelihood_prepare(&model, reduced, curve_size(&design->model->curve), &reduced->memory,
                           error));
    TRY_ALLOC(design->odds = model.odds = ARENA_RAW(&reduced->memory, double, reduced->cell_count),
              error);
    model.self = self;
    TRY(likelihood_evaluate(&model, &design->model->curve, error));
    for (size_t i = 0; i < reduced->cell_count; i++)
        if (!isfinite(design->odds[i]))
            return FAIL(error, WID_ERROR_ARGUMENT,
                        "the model's rates are too far below 0 to simulate");
    return WID_OK;
}

wid_status design_prepare(trial_design *design, const wid_lexicon *lexicon, const wid_table *table,
                          wid_error **error) {
    trials_source source = {table, NULL, lexicon, true};
    TRY(trials_from_table(source, design->options, &design->trials, error));
    TRY(complete(design->trials, design->options, error));
    TRY(acuity_note_undetermined(design->model, &design->trials->notes, error));
    return parallel_for(design->options, "preparing the design", 1, find_odds, design, error);
}

void design_free(trial_design *design) {
    experiment_free(&design->reduced);
    wid_trials_free(design->trials);
}

random_stream design_stream(const trial_design *design, size_t number, size_t purpose) {
    uint64_t first = (uint64_t)option_integer(design->options, OPTION_FIRST_REPLICATE);
    return random_open(option_integer(design->options, OPTION_SEED), RANDOM_TRIALS, first + number,
                       purpose);
}

/* Factors on the odds of an error, which are normal in logits. */
static void draw_factors(random_stream random, double sd, double *factors, size_t count) {
    for (size_t i = 0; i < count; i++)
        factors[i] = exp(sd * random_normal(&random));
}

static drawn_outcome draw_outcome(double uniform, double odds, double lapse,
                                  size_t candidate_count) {
    if (uniform < with_lapses(1 / (1 + odds), lapse, candidate_count))
        return DRAWN_RIGHT;
    return uniform < with_lapses(1, lapse, candidate_count) ? DRAWN_COMPETITOR : DRAWN_WRONG_GUESS;
}

wid_status design_draw(const trial_design *design, size_t number, uint8_t *outcomes,
                       wid_error **error) {
    const experiment *reduced = &design->reduced;
    double *words = NEW_RAW(double, reduced->words.count + reduced->subjects.count);
    TRY_ALLOC(words, error);
    double *subjects = words + reduced->words.count;
    draw_factors(design_stream(design, number, STREAM_WORDS),
                 option_real(design->options, OPTION_WORD_SD), words, reduced->words.count);
    draw_factors(design_stream(design, number, STREAM_SUBJECTS),
                 option_real(design->options, OPTION_SUBJECT_SD), subjects,
                 reduced->subjects.count);
    random_stream random = design_stream(design, number, STREAM_CORRECTNESS);
    for (size_t i = 0; i < reduced->trial_count; i++) {
        double odds = design->odds[reduced->cell_of[i]] * words[reduced->words.of[i]] *
                      subjects[reduced->subjects.of[i]];
        outcomes[i] =
            (uint8_t)draw_outcome(random_uniform(&random), odds, design->model->curve.values[LAPSE],
                                  trial_candidate_count(design->trials, reduced->trials[i]));
    }
    memory_free(words);
    return WID_OK;
}
