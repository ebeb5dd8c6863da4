/* A given model's accuracy beside that of some trials. */
#include "fitting/acuity/fit.h"
#include "table/rows.h"
#include "wordident/predict.h"

#include <math.h>

typedef struct {
    const wid_acuity *model;
    const wid_trials *trials;
    const wid_options *options;
    bool by_word;
    position_list *groups;
} comparison_job;

static wid_status tally_group(const comparison_job *job, size_t group, experiment *reduced,
                              worker *self, wid_error **error) {
    const acuity_curve *curves[MOST_COMPARED] = {&job->model->curve};
    likelihood model;
    TRY(experiment_build(reduced, experiment_plan_for(job->model, job->trials, group), self,
                         error));
    TRY(likelihood_prepare(&model, reduced, curve_size(curves[0]), &reduced->memory, error));
    model.self = self;
    return tally_positions(&model, curves, job->by_word, &job->groups[group], error);
}

static wid_status run_group(void *shared, size_t group, worker *self, wid_error **error) {
    experiment reduced = {0};
    wid_status status = tally_group(shared, group, &reduced, self, error);
    experiment_free(&reduced);
    return status;
}

static wid_status add_position(const comparison_job *job, size_t group, const position_tally *at,
                               row_list *rows, wid_error **error) {
    const stimulus_lexicon *part = &job->trials->parts.items[at->part];
    interval range =
        wilson_interval(at->right, at->trials, option_real(job->options, OPTION_LEVEL));
    TRY_ROW(rows, error, WORDS(group_name(job->trials, group)), NUMBER(at->part),
            WORDS(string_set_get(&part->lexicon->spellings, at->word).bytes), NUMBER(at->length),
            NUMBER(at->exposure > 0 ? at->exposure : NAN), NUMBER(at->fixations / at->trials),
            NUMBER(at->trials), NUMBER(at->right / at->trials), NUMBER(range.lower),
            NUMBER(range.upper), NUMBER(at->expected[0] / at->trials),
            NUMBER(part->unknown[at->word]));
    return WID_OK;
}

static wid_status produce(const void *data, row_list *rows, wid_error **error) {
    comparison_job job = *(const comparison_job *)data;
    size_t groups = trials_group_count(job.trials);
    TRY(notes_extend(&rows->notes, &job.trials->notes, error));
    TRY(note_trials_without_competitors(job.trials, &rows->notes, error));
    TRY(acuity_note_undetermined(job.model, &rows->notes, error));
    TRY(parallel_for(job.options, "predicting", groups, run_group, &job, error));
    for (size_t group = 0; group < groups; group++)
        for (size_t i = 0; i < job.groups[group].count; i++)
            TRY(add_position(&job, group, &job.groups[group].items[i], rows, error));
    return WID_OK;
}

wid_status wid_acuity_compare(const wid_acuity *model, const wid_trials *trials, const char *name,
                              const wid_options *options, wid_table **table, wid_error **error) {
    REQUIRE(model && trials && name && table, error);
    int choice = 0;
    TRY(table_choose(__func__, name, &choice, error));
    comparison_job job = {model, trials, options, choice == 1,
                          NEW(position_list, trials_group_count(trials))};
    TRY_ALLOC(job.groups, error);
    const row_column columns[] = {TEXT_COLUMN(trials->groups.count ? "group" : NULL),
                                  INTEGER_COLUMN(trials->parts.count > 1 ? "lexicon" : NULL),
                                  TEXT_COLUMN(job.by_word ? "word" : NULL),
                                  INTEGER_COLUMN("length"),
                                  REAL_COLUMN(trials->has_exposures ? "exposure" : NULL),
                                  REAL_COLUMN("fixation"),
                                  INTEGER_COLUMN("trials"),
                                  REAL_COLUMN("observed"),
                                  REAL_COLUMN("low"),
                                  REAL_COLUMN("high"),
                                  REAL_COLUMN("predicted"),
                                  FLAG_COLUMN(job.by_word ? "unknown" : NULL)};
    wid_status status = rows_build(columns, COUNT_OF(columns), produce, &job, table, error);
    for (size_t group = 0; group < trials_group_count(trials); group++)
        memory_free(job.groups[group].items);
    memory_free(job.groups);
    return status;
}
