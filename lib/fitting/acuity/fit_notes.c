/* What a user must be told about a fit. */
#include "fitting/acuity/fit.h"

#include <math.h>

wid_status note_trials_without_competitors(const wid_trials *trials, note_list *notes,
                                           wid_error **error) {
    size_t count = 0;
    const char *example = NULL;
    for (const trial *row = trials->rows.items; row < trials->rows.items + trials->rows.count;
         row++)
        if (!trial_has_competitors(trials, row) && count++ == 0)
            example = string_set_get(&trial_lexicon(trials, row)->spellings, row->word).bytes;
    if (!count)
        return WID_OK;
    if (count == trials->rows.count)
        return FAIL(error, WID_ERROR_INPUT,
                    "no stimulus has competitors: the lexicon has no other word as long as \"%s\"",
                    example);
    return notes_add(notes, count, error,
                     "trials left out because the word has no competitors of its length: %zu, such "
                     "as \"%s\"",
                     count, example);
}

typedef struct {
    size_t statuses[FIT_NOT_CONVERGED + 1], undetermined, untested, unnested;
    size_t failed_replicates, unbounded_replicates;
} problem_counts;

static void count_replicates(const estimate *model, const replicates *resampled,
                             problem_counts *found) {
    size_t size = curve_size(&model->curve);
    for (size_t at = 0; at < resampled->count * size; at += size) {
        bool unbounded = false;
        for (size_t i = 0; i < size; i++)
            unbounded |= resampled->undetermined[at + i] && !model->undetermined[i];
        found->failed_replicates += isnan(resampled->values[at]) != 0;
        found->unbounded_replicates += unbounded && !isnan(resampled->values[at]);
    }
}

static void count_problems(const group_fit *group, problem_counts *found) {
    const analysis *result = &group->result;
    for (size_t shape = 0; shape < CURVE_SHAPE_COUNT; shape++) {
        const estimate *model = &result->models[shape];
        found->statuses[model->status]++;
        for (size_t i = 0; i < curve_size(&model->curve); i++)
            found->undetermined += model->undetermined[i];
        count_replicates(model, &group->resampled[shape], found);
    }
    for (size_t i = 0; i < COMPARISON_COUNT; i++) {
        const comparison *test = &result->tests[i];
        found->untested += test->robust && test->df > 0 && isnan(test->p);
    }
    found->unnested += !result->shapes_are_nested;
}

wid_status fit_add_notes(wid_fit *fit, wid_error **error) {
    problem_counts found = {0};
    for (size_t i = 0; i < fit->group_count; i++)
        count_problems(&fit->groups[i], &found);
    const struct {
        size_t count;
        const char *message;
    } notes[] = {
        {found.statuses[FIT_NO_TRIALS], "models without estimates, as no trial is left to fit"},
        {found.statuses[FIT_ALL_CORRECT], "models without estimates, as every answer is right"},
        {found.statuses[FIT_ALL_WRONG], "models without estimates, as every answer is wrong"},
        {found.statuses[FIT_ONE_FIXATION],
         "models without estimates, as a single fixation position cannot tell eccentricity from "
         "place in the word"},
        {found.statuses[FIT_NOT_CONVERGED], "models without estimates, as they did not converge"},
        {found.undetermined, "parameters that these trials do not determine"},
        {found.untested, "robust tests that need more words or subjects than there are"},
        {found.unnested, "fits with fractional eccentricities, where a free curve does not include "
                         "the Gaussian and is not tested against it"},
        {found.failed_replicates, "bootstrap fits left out because they did not converge"},
        {found.unbounded_replicates, "bootstrap fits that left a parameter undetermined, which "
                                     "count in its interval but not in its standard error"},
    };
    for (size_t i = 0; i < COUNT_OF(notes); i++)
        TRY(notes_count(&fit->notes, notes[i].count, error, "%s", notes[i].message));
    return WID_OK;
}
