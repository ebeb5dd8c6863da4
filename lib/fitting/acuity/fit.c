#include "fitting/acuity/fit.h"

#include "acuity/distances.h"

#include <string.h>

enum { FIT_CORRECT, FIT_RESPONSE };

typedef struct {
    wid_fit *fit;
    const wid_options *options;
    fit_settings settings;
} fit_job;

void wid_fit_free(wid_fit *fit) {
    if (!fit)
        return;
    for (size_t i = 0; fit->groups && i < fit->group_count; i++) {
        experiment_free(&fit->groups[i].reduced);
        arena_free(&fit->groups[i].memory);
        memory_free(fit->groups[i].positions.items);
    }
    memory_free(fit->groups);
    wid_trials_free(fit->trials);
    distances_free(&fit->distances);
    notes_free(&fit->notes);
    memory_free(fit);
}

static wid_status reduce_group(void *shared, size_t index, worker *self, wid_error **error) {
    const fit_job *job = shared;
    experiment_plan plan = {job->fit->trials,
                            (uint32_t)index,
                            &job->fit->distances,
                            job->settings.base.values[FREQUENCY_EXPONENT],
                            option_choice(job->options, OPTION_OUTCOME) == FIT_RESPONSE,
                            job->settings.fitted[FREQUENCY_EXPONENT]};
    return experiment_build(&job->fit->groups[index].reduced, plan, self, error);
}

static wid_status analyse_group(group_fit *group, worker *self, arena *scratch, wid_error **error) {
    fitter *fit = ARENA_NEW(scratch, fitter, 1);
    TRY_ALLOC(fit, error);
    TRY(fitter_prepare(fit, &group->reduced, &group->settings, scratch, error));
    fit->model.self = self;
    TRY(analyse(fit, FREE_ASYMMETRIC, &group->memory, &group->result, error));
    const acuity_curve *curves[CURVE_SHAPE_COUNT];
    for (size_t shape = 0; shape < CURVE_SHAPE_COUNT; shape++) {
        const estimate *model = &group->result.models[shape];
        curves[shape] = model->status == FIT_OK ? &model->curve : NULL;
    }
    return tally_positions(&fit->model, curves, false, &group->positions, error);
}

static wid_status fit_group(void *shared, size_t index, worker *self, wid_error **error) {
    const fit_job *job = shared;
    group_fit *group = &job->fit->groups[index];
    TRY(reduce_group(shared, index, self, error));
    group->settings = job->settings;
    group->settings.base.reach = analysis_reach(&group->reduced, &job->settings);
    group->trial_count = group->reduced.trial_count;
    arena scratch = {0};
    wid_status status = analyse_group(group, self, &scratch, error);
    arena_free(&scratch);
    /* Many groups' experiments could fill the memory, so the bootstrap builds them anew. */
    if (index > 0)
        experiment_free(&group->reduced);
    return status;
}

typedef struct {
    fit_job *job;
    size_t index;
} single_group;

static wid_status reduce_single(void *shared, size_t task, worker *self, wid_error **error) {
    const single_group *chosen = shared;
    return reduce_group(chosen->job, chosen->index + task, self, error);
}

static wid_status bootstrap_group(fit_job *job, size_t index, wid_error **error) {
    group_fit *group = &job->fit->groups[index];
    if (index > 0)
        TRY(parallel_for(job->options, "bootstrapping", 1, reduce_single,
                         &(single_group){job, index}, error));
    TRY(bootstrap(&group->reduced, &group->settings, &group->result, job->options, &group->memory,
                  group->resampled, error));
    experiment_free(&group->reduced);
    return WID_OK;
}

/* Exposures in milliseconds or seconds would otherwise give rates of an unusual size. */
static wid_status choose_unit_exposure(fit_job *job, wid_error **error) {
    const wid_trials *trials = job->fit->trials;
    size_t count = trials->rows.count;
    if (!trials->has_exposures || option_is_set(job->options, OPTION_UNIT_EXPOSURE))
        return WID_OK;
    double *exposures = NEW_RAW(double, count);
    TRY_ALLOC(exposures, error);
    for (size_t i = 0; i < count; i++)
        exposures[i] = trials->rows.items[i].exposure;
    sort_reals(exposures, count);
    if (exposures[0] > 1 || exposures[count - 1] < 1)
        job->settings.base.exposure = exposures[(count - 1) / 2];
    memory_free(exposures);
    return notes_add(
        &job->fit->notes, 0, error,
        "the rates are those at an exposure of %g, which the option `unit_exposure` sets",
        job->settings.base.exposure);
}

static wid_status run(fit_job *job, const wid_table *confusion, wid_error **error) {
    wid_fit *fit = job->fit;
    TRY_ALLOC(fit->groups = NEW(group_fit, fit->group_count), error);
    TRY(notes_extend(&fit->notes, &fit->trials->notes, error));
    TRY(note_trials_without_competitors(fit->trials, &fit->notes, error));
    if (confusion)
        TRY(distances_from_confusion(confusion, job->options, &fit->distances, error));
    acuity_read_terms(job->options, &job->settings.base);
    TRY(choose_unit_exposure(job, error));
    TRY(parallel_for(job->options, "fitting", fit->group_count, fit_group, job, error));
    for (size_t i = 0; fit->bootstrapped && i < fit->group_count; i++)
        TRY(bootstrap_group(job, i, error));
    experiment_free(&fit->groups[0].reduced);
    return fit_add_notes(fit, error);
}

wid_status wid_fit_run(const wid_trials *trials, const wid_table *confusion,
                       const wid_options *options, wid_fit **fit, wid_error **error) {
    REQUIRE(trials && fit, error);
    if (option_choice(options, OPTION_OUTCOME) == FIT_RESPONSE && !trials->has_known_responses)
        return FAIL(error, WID_ERROR_INPUT,
                    "the option `outcome` is response, but %s; the option `response_column` names "
                    "another column",
                    trials->has_responses ? "no response is a word of the lexicon or an item's code"
                                          : "the trials have no column `response`");
    fit_job job = {NEW(wid_fit, 1), options, fit_settings_from(options)};
    TRY_ALLOC(job.fit, error);
    *job.fit = (wid_fit){.trials = retain(trials),
                         .group_count = trials_group_count(trials),
                         .level = option_real(options, OPTION_LEVEL),
                         .first_replicate = option_integer(options, OPTION_FIRST_REPLICATE),
                         .bootstrapped = option_integer(options, OPTION_BOOTSTRAP) > 0};
    wid_status status = run(&job, confusion, error);
    if (status == WID_OK)
        *fit = job.fit;
    else
        wid_fit_free(job.fit);
    return status;
}

static wid_status find_group(const wid_fit *fit, const char *group, size_t *index,
                             wid_error **error) {
    const string_set *groups = &fit->trials->groups;
    *index = group ? string_set_find(groups, slice_of(group)) : 0;
    if (*index == NOT_FOUND)
        return FAIL(error, WID_ERROR_ARGUMENT, "the trials have no group \"%s\"", group);
    if (!group && groups->count > 1)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "each group has its own models, so one must be named, such as \"%s\"",
                    group_name(fit->trials, 0));
    return WID_OK;
}

wid_status wid_fit_model(const wid_fit *fit, const char *name, const char *group,
                         wid_acuity **model, wid_error **error) {
    REQUIRE(fit && model, error);
    curve_shape shape = name ? GAUSSIAN_SYMMETRIC : GAUSSIAN_ASYMMETRIC;
    while (name && shape < CURVE_SHAPE_COUNT && strcmp(name, shape_name(shape)) != 0)
        shape++;
    if (shape == CURVE_SHAPE_COUNT)
        return FAIL(error, WID_ERROR_ARGUMENT, "\"%s\" is not one of the models: " SHAPE_NAMES,
                    name);
    size_t index = 0;
    TRY(find_group(fit, group, &index, error));
    const estimate *found = &fit->groups[index].result.models[shape];
    if (found->status != FIT_OK)
        return FAIL(error, WID_ERROR_INPUT, "%s has no estimates: its status is %s",
                    shape_name(shape), fit_status_name(found->status));
    return acuity_make(&found->curve, found->undetermined, &fit->distances, model, error);
}
