/* Fitting the timed reader and its baseline by maximum likelihood, with the defaults as a prior and
 * each reader's traits as random effects (stats/mixed.h). */
#include "fitting/timed/calibration.h"
#include "fitting/timed/score_summary.h"
#include "fitting/timed/word_variation.h"
#include "wordident/calibration.h"

#include <string.h>

/* Pooled trials are divided into this many units, for the threads. */
enum { POOLED_UNITS = 16 };

/* In the order of the option `held_out`. */
enum { HOLD_OUT_NONE, HOLD_OUT_EVEN, HOLD_OUT_ODD };

static wid_status divide_trials(calibration *run, wid_error **error) {
    const wid_scanpaths *paths = run->job.paths;
    /* One person has no group to be shrunk to, unless an earlier calibration gives one. */
    bool is_alone = paths->reader_count == 1 && !options_attachment(run->job.options);
    run->pooled = option_flag(run->job.options, OPTION_POOLED) || is_alone;
    run->units = run->pooled ? MIN(POOLED_UNITS, paths->trial_count) : paths->reader_count;
    run->groups = !run->pooled && run->job.groups.names.count > 1 ? run->job.groups.names.count : 0;
    TRY_ALLOC(run->starts = ARENA_NEW(&run->job.pool, size_t, run->units + 1), error);
    for (size_t index = 0; index < paths->trial_count; index++) {
        size_t unit =
            run->pooled ? index * run->units / paths->trial_count : paths->trials[index].reader;
        run->starts[unit + 1]++;
    }
    for (size_t unit = 0; unit < run->units; unit++)
        run->starts[unit + 1] += run->starts[unit];
    return WID_OK;
}

/* Items count from 1 in the order of the text, and an item's conditions stay together. */
static wid_status divide_items(calibration *run, wid_error **error) {
    const wid_scanpaths *paths = run->job.paths;
    const wid_text *text = paths->text;
    int choice = option_choice(run->job.options, OPTION_HELD_OUT);
    bool *fitted = ARENA_NEW(&run->job.pool, bool, 2 * text->passage_count);
    TRY_ALLOC(fitted, error);
    bool *held_out = fitted + text->passage_count, has_any = false;
    for (size_t index = 0; index < text->passage_count; index++) {
        size_t item =
            text->design ? (size_t)text->design->columns.items[DESIGN_ITEM]->codes[index] : index;
        held_out[index] = choice == (item % 2 == 0 ? HOLD_OUT_ODD : HOLD_OUT_EVEN);
        fitted[index] = !held_out[index];
    }
    for (size_t index = 0; index < paths->trial_count; index++)
        has_any |= fitted[paths->trials[index].passage];
    run->fitted = fitted;
    run->held_out = choice == HOLD_OUT_NONE ? NULL : held_out;
    return has_any ? WID_OK
                   : FAIL(error, WID_ERROR_INPUT, "the option `held_out` leaves no trial to fit");
}

typedef struct {
    const calibration *run;
    timed_model model;
} evaluation;

static wid_status evaluate(void *data, unit_evaluation *units, wid_error **error) {
    const evaluation *of = data;
    return scorer_evaluate(&of->run->job, of->model, of->run->starts, of->run->units, units, error);
}

static wid_status fit_model(calibration *run, timed_model model, wid_error **error) {
    population *start = &run->fits[model].start;
    TRY(population_init(start, model, run->job.options, error));
    double prior_sd[PARAMETER_COUNT], covariance[TRAIT_COUNT * TRAIT_COUNT];
    double scale = option_real(run->job.options, OPTION_PRIOR_SCALE);
    for (parameter i = 0; i < PARAMETER_COUNT; i++)
        prior_sd[i] = start->given[i] || !value_is_in(model, i) ? 0 : scale * parameter_prior_sd(i);
    for (size_t value = FIRST_SD; value < FIRST_CORRELATION; value++)
        if (run->pooled || !value_is_in(model, value)) {
            start->values[value] = 0;
            start->given[value] = true;
        }
    population_covariance(start->values, covariance);
    mixed_problem problem = {PARAMETER_COUNT,
                             TRAIT_COUNT,
                             run->units,
                             run->groups,
                             run->job.groups.of_reader,
                             evaluate,
                             &(evaluation){run, model},
                             start->values,
                             prior_sd,
                             covariance,
                             .holds_sd = start->given + FIRST_SD,
                             .holds_correlations = population_gives_correlations(start),
                             .start = model == MODEL_BASELINE ? run->fits[MODEL_READER].fit.excess
                                                              : NULL};
    mixed_fit *fit = &run->fits[model].fit;
    TRY(mixed_run(&problem, &run->job.pool, fit, error));
    if (fit->converged)
        return WID_OK;
    return notes_add(&run->job.notes, 0, error,
                     "the fit of the %s had not settled after %zu passes over the fixations",
                     model == MODEL_READER ? "reader" : "baseline", fit->evaluations);
}

static wid_status list_weights(calibration *run, timed_model model, wid_error **error) {
    const mixed_fit *fit = &run->fits[model].fit;
    size_t count = run->job.paths->reader_count * PARAMETER_COUNT;
    double *weights = run->fits[model].weights = ARENA_RAW(&run->job.pool, double, count);
    TRY_ALLOC(weights, error);
    for (size_t i = 0; i < count; i++) {
        size_t reader = i / PARAMETER_COUNT, which = i % PARAMETER_COUNT;
        bool is_own = !run->pooled && which < TRAIT_COUNT;
        weights[i] =
            (is_own ? fit->units[reader * TRAIT_COUNT + which] : fit->parameters[which]).value;
    }
    return WID_OK;
}

static wid_status fill_fit(const void *data, wid_table *table, wid_error **error) {
    calibration *run = *(calibration *const *)data;
    model_scores scores = {0};
    run->job.included = NULL;
    for (int model = 0; model < run->models; model++)
        TRY(scorer_list(&run->job, (timed_model)model, run->fits[model].weights, &scores.of[model],
                        error));
    column *items = table_add_text(table, "items", NULL);
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++)
        TRY(column_set_text(items, row, slice_of(row == 0 ? "fitted" : "held_out"), error));
    TRY(notes_extend(&table->notes, &run->job.paths->notes, error));
    return score_summary_add(&run->job, scores, (const bool *[]){run->fitted, run->held_out}, table,
                             error);
}

static wid_status calibrate(calibration *run, wid_table **parameters, wid_table **fit,
                            wid_error **error) {
    TRY(divide_trials(run, error));
    TRY(divide_items(run, error));
    run->job.included = run->fitted;
    run->models = option_flag(run->job.options, OPTION_NO_BASELINE) ? 1 : MODEL_COUNT;
    for (int model = 0; model < run->models; model++) {
        TRY(fit_model(run, (timed_model)model, error));
        TRY(list_weights(run, (timed_model)model, error));
    }
    TRY(word_variation_estimate(&run->job, run->fits[MODEL_READER].weights,
                                option_real(run->job.options, OPTION_PRIOR_SCALE), run->word_sds,
                                error));
    TRY(table_build(run->held_out ? 2 : 1, fill_fit, (const void *)&run, fit, error));
    return calibration_parameters(run, parameters, error);
}

wid_status wid_calibrate(const wid_scanpaths *people, const wid_acuity *acuity,
                         const wid_options *options, wid_table **parameters, wid_table **fit,
                         wid_error **error) {
    REQUIRE(people && parameters && fit, error);
    *parameters = *fit = NULL;
    calibration *run = NEW(calibration, 1);
    TRY_ALLOC(run, error);
    wid_status status = scorer_open(&run->job, people, acuity, options, error);
    if (status == WID_OK)
        status = calibrate(run, parameters, fit, error);
    if (status != WID_OK) {
        wid_table_free(*fit);
        *fit = NULL;
    }
    scorer_free(&run->job);
    memory_free(run);
    return status;
}
