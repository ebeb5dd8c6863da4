#include "simulation/trials/power.h"

#include "fitting/acuity/fit.h"
#include "simulation/trials/design.h"

#include <math.h>

enum { USUAL_EXPERIMENTS = 1000 };

typedef struct {
    trial_design design;
    experiment analysed; /* the same trials in the same order, as the fits see them */
    wid_power *power;
} power_job;

static void record(const wid_power *power, const analysis *found, experiment_result *result) {
    const estimate *model = &found->models[GAUSSIAN_ASYMMETRIC];
    result->status = model->status;
    result->p[ROBUST] = found->tests[ROBUST_GAUSSIAN_TEST].p;
    result->p[LIKELIHOOD_RATIO] = found->tests[GAUSSIAN_RATIO_TEST].p;
    for (unsigned i = 0; i < GAUSSIAN_VALUES; i++) {
        bool known = model->status == FIT_OK && !model->undetermined[i];
        result->values[i] = known ? model->curve.values[i] : NAN;
        result->errors[i] = estimate_error(model, i);
        result->ranges[i] = estimate_interval(model, i, power->level);
    }
}

static wid_status try_experiment(const power_job *job, size_t number, worker *self, arena *memory,
                                 wid_error **error) {
    const experiment *reduced = &job->analysed;
    uint8_t *outcomes = ARENA_RAW(memory, uint8_t, reduced->trial_count);
    double *counts = ARENA_NEW(memory, double, reduced->outcome_count);
    fitter *fit = ARENA_NEW(memory, fitter, 1);
    analysis *found = ARENA_NEW(memory, analysis, 1);
    TRY_ALLOC(outcomes && counts && fit && found, error);
    uint32_t *outcome_of = ARENA_RAW(memory, uint32_t, reduced->trial_count);
    TRY_ALLOC(outcome_of, error);
    TRY(design_draw(&job->design, number, outcomes, error));
    for (size_t i = 0; i < reduced->trial_count; i++) {
        outcome_of[i] = reduced->cells[reduced->cell_of[i]].first_outcome +
                        (outcomes[i] == DRAWN_RIGHT ? OUTCOME_RIGHT : OUTCOME_WRONG);
        counts[outcome_of[i]]++;
    }
    experiment drawn = *reduced;
    drawn.counts = counts;
    drawn.outcome_of = outcome_of;
    TRY(fitter_prepare(fit, &drawn, &job->power->settings, memory, error));
    fit->model.self = self;
    TRY(analyse(fit, GAUSSIAN_ASYMMETRIC, memory, found, error));
    record(job->power, found, &job->power->results[number]);
    return WID_OK;
}

static wid_status run_experiment(void *shared, size_t number, worker *self, wid_error **error) {
    arena memory = {0};
    wid_status status = try_experiment(shared, number, self, &memory, error);
    arena_free(&memory);
    return status;
}

static wid_status reduce(void *shared, size_t task, worker *self, wid_error **error) {
    power_job *job = shared;
    experiment_plan plan = experiment_plan_for(job->design.model, job->design.trials, task);
    plan.exponent = job->power->settings.base.values[FREQUENCY_EXPONENT];
    plan.exponent_varies = job->power->settings.fitted[FREQUENCY_EXPONENT];
    return experiment_build(&job->analysed, plan, self, error);
}

static acuity_curve as_gaussian(const acuity_curve *curve) {
    acuity_curve truth = curve_widened(curve, GAUSSIAN_ASYMMETRIC, curve->reach);
    for (unsigned i = FIRST_OF_CURVE; shape_is_free(curve->shape) && i < GAUSSIAN_VALUES; i++)
        truth.values[i] = NAN;
    return truth;
}

static wid_status run(power_job *job, const wid_lexicon *lexicon, const wid_table *design,
                      wid_error **error) {
    wid_power *power = job->power;
    const wid_options *options = job->design.options;
    acuity_read_terms(NULL, &power->settings.base);
    power->settings.base.exposure = power->truth.exposure;
    TRY_ALLOC(power->results = NEW(experiment_result, power->count), error);
    TRY(design_prepare(&job->design, lexicon, design, error));
    TRY(notes_extend(&power->notes, &job->design.trials->notes, error));
    TRY(note_trials_without_competitors(job->design.trials, &power->notes, error));
    TRY(parallel_for(options, "preparing the design", 1, reduce, job, error));
    power->settings.base.reach = analysis_reach(&job->analysed, &power->settings);
    power->trial_count = job->analysed.trial_count;
    return parallel_for(options, "simulating experiments", power->count, run_experiment, job,
                        error);
}

wid_status wid_power_run(const wid_acuity *model, const wid_lexicon *lexicon,
                         const wid_table *design, const wid_options *options, wid_power **power,
                         wid_error **error) {
    REQUIRE(model && lexicon && design && power, error);
    power_job job = {.design = {model, .options = options}, .power = NEW(wid_power, 1)};
    TRY_ALLOC(job.power, error);
    *job.power = (wid_power){
        .truth = as_gaussian(&model->curve),
        .settings = fit_settings_from(options),
        .level = option_real(options, OPTION_LEVEL),
        .first = option_integer(options, OPTION_FIRST_REPLICATE),
        .count = (size_t)option_integer_or(options, OPTION_EXPERIMENTS, USUAL_EXPERIMENTS)};
    wid_status status = run(&job, lexicon, design, error);
    experiment_free(&job.analysed);
    design_free(&job.design);
    if (status == WID_OK)
        *power = job.power;
    else
        wid_power_free(job.power);
    return status;
}

void wid_power_free(wid_power *power) {
    if (!power)
        return;
    memory_free(power->results);
    notes_free(&power->notes);
    memory_free(power);
}
