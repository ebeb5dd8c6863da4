#include "measures/view.h"

#include "context/surprisal.h"
#include "table/field.h"

#include <string.h>

enum { WORK_PER_REPORT = 1 << 16 };

wid_status view_run(const wid_scanpaths *paths, const wid_options *options, view_maker make,
                    int variant, wid_table **table, wid_error **error) {
    view of = {.paths = paths,
               .options = options,
               .dataviewer = option_choice(options, OPTION_COLUMN_NAMES) != 0};
    wid_status status = make(&of, variant, table, error);
    view_free(&of);
    return status;
}

void view_free(view *done) {
    analysis_free(&done->current);
    interest_area_set_free(&done->from_text);
    arena_free(&done->pool);
}

typedef struct {
    view *of;
    view_filler fill;
    void *data;
} filling;

static wid_status fill_and_finish(const void *data, wid_table *table, wid_error **error) {
    const filling *job = data;
    TRY(notes_extend(&table->notes, &job->of->paths->notes, error));
    return job->fill(job->of, job->data, table, error);
}

wid_status view_build(view *of, size_t rows, view_filler fill, void *data, wid_table **table,
                      wid_error **error) {
    return table_build(rows, fill_and_finish, &(filling){of, fill, data}, table, error);
}

wid_status view_require_trials(const wid_scanpaths *paths, wid_error **error) {
    if (paths->kind.summary_only)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "only the summary was kept; simulate without the option `summary_only`");
    return WID_OK;
}

static wid_status report(view *of, size_t work, size_t done, size_t total, wid_error **error) {
    of->work += work;
    if (of->work < WORK_PER_REPORT)
        return WID_OK;
    of->work = 0;
    return options_progress(of->options, "measuring", done, total, error);
}

wid_status view_report_trial(view *of, size_t index, wid_error **error) {
    const trial *path = &of->paths->trials[index];
    size_t words = (size_t)scanpaths_areas(of->paths, path->passage).count;
    return report(of, path->fixation_count + words, index, of->paths->trial_count, error);
}

wid_status view_analyse(view *of, size_t index, wid_error **error) {
    const trial *path = &of->paths->trials[index];
    TRY(view_report_trial(of, index, error));
    return analysis_run(&of->current, path, scanpaths_areas(of->paths, path->passage),
                        of->paths->kind.strict, error);
}

wid_status view_need_interest_areas(view *of, wid_error **error) {
    const wid_scanpaths *paths = of->paths;
    bool has_own = paths->interest_areas.first_of_passage != NULL;
    of->interest_areas = has_own ? &paths->interest_areas : &of->from_text;
    return has_own
               ? WID_OK
               : interest_areas_from_text(paths->text, paths->kind.shown, &of->from_text, error);
}

static wid_status score_passage(view *of, context *priors, size_t index, wid_error **error) {
    const wid_text *text = of->paths->text;
    TRY(surprisal_fill_passage(priors, text, index, of->surprisals, error));
    size_t words = text->passage_starts[index + 1] - text->passage_starts[index];
    return report(of, words, index, text->passage_count, error);
}

wid_status view_need_surprisals(view *of, wid_error **error) {
    const wid_text *text = of->paths->text;
    TRY_ALLOC(of->surprisals = ARENA_RAW(&of->pool, double, text->token_count), error);
    context priors;
    context_init(&priors, of->paths->model);
    wid_status status = WID_OK;
    for (size_t index = 0; status == WID_OK && index < text->passage_count; index++)
        status = score_passage(of, &priors, index, error);
    context_free(&priors);
    return status;
}

wid_status view_zipf_values(view *of, double **by_type, wid_error **error) {
    const string_set *types = &of->paths->text->types;
    const wid_lexicon *lexicon = wid_ngram_lexicon(of->paths->model);
    double *values = ARENA_RAW(&of->pool, double, types->count);
    TRY_ALLOC(values, error);
    for (uint32_t type = 0; type < types->count; type++) {
        double frequency = ngram_frequency(of->paths->model, string_set_get(types, type));
        values[type] = lexicon_zipf(frequency, lexicon->total_frequency);
    }
    *by_type = values;
    return WID_OK;
}

wid_status view_add_trial_columns(const view *of, wid_table *table, const size_t *trials,
                                  wid_error **error) {
    const wid_scanpaths *paths = of->paths;
    bool named = paths->subjects.count > 0;
    int64_t *readers = table_add_integers(table, "reader");
    const char *heading = of->dataviewer ? "RECORDING_SESSION_LABEL" : "subject";
    column *subjects = named ? table_add_text(table, heading, &paths->subjects) : NULL;
    /* Beside a report, our own numbers would be taken for its TRIAL_INDEX. */
    bool is_people = paths->kind.shown && !paths->kind.identifies;
    bool numbered = is_people && !(of->dataviewer && paths->names_trials);
    int64_t *numbers = numbered ? table_add_integers(table, "trial") : NULL;
    int64_t *passages = table_add_integers(table, "passage");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        const trial *path = &paths->trials[trials[row]];
        readers[row] = paths->first_reader + path->reader;
        if (subjects)
            subjects->codes[row] = (int32_t)path->reader;
        if (numbers)
            numbers[row] = (int64_t)trials[row];
        passages[row] = path->passage;
    }
    return WID_OK;
}

wid_status view_insert_labels(const wid_table *labels, const size_t *rows, size_t place,
                              wid_table *table, wid_error **error) {
    if (!labels)
        return WID_OK;
    size_t first = table->columns.count;
    TRY(sheet_pass_through(labels, NULL, 0, rows, table, error));
    column **columns = table->columns.items;
    for (size_t i = first; i < table->columns.count; i++, place++) {
        column *label = columns[i];
        memmove((void *)(columns + place + 1), (void *)(columns + place),
                (i - place) * sizeof(column *));
        columns[place] = label;
    }
    return WID_OK;
}
