/* Lays out a run of the sampling reader, and lists its trials. */
#include "simulation/sampling/sampling.h"

#include "base/sort.h"
#include "lexicon/extend.h"
#include "lexicon/word_list.h"

#include <math.h>

enum { MOST_TRIALS = 1000000000 };

static wid_status refuse_both(const wid_options *options, option_id one, option_id other,
                              wid_error **error) {
    if (!option_is_set(options, one) || !option_is_set(options, other))
        return WID_OK;
    return FAIL(error, WID_ERROR_ARGUMENT, "the options `%s` and `%s` exclude each other",
                option_name(one), option_name(other));
}

static wid_status read_timing(const wid_options *options, double unit, sampling_settings *settings,
                              wid_error **error) {
    TRY(refuse_both(options, OPTION_THRESHOLD, OPTION_EXPOSURE, error));
    double step = option_real_or(options, OPTION_TIME_STEP, unit / 20);
    double limit = option_real_or(options, OPTION_TIME_LIMIT, unit * 20);
    double looks = floor(limit / step + 1e-9);
    if (looks < 1 || looks > UINT16_MAX)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `time_limit` is %g, but must be 1 to %d times `time_step`, %g",
                    limit, UINT16_MAX, step);
    settings->threshold = option_real(options, OPTION_THRESHOLD);
    settings->answer_best = true;
    settings->look_time = step;
    settings->most_looks = (unsigned)looks;
    return WID_OK;
}

static wid_status read_settings(const wid_options *options, double unit,
                                sampling_settings *settings, wid_error **error) {
    *settings = (sampling_settings){
        .timed = option_is_set(options, OPTION_THRESHOLD),
        .answer_best = option_choice(options, OPTION_RESPONSE_RULE) == 1,
        .look_time = option_real_or(options, OPTION_EXPOSURE, unit),
        .most_looks = 1,
        .seed = option_integer(options, OPTION_SEED),
        .first_trial = option_integer(options, OPTION_FIRST_TRIAL),
        .trials = (size_t)option_integer(options, OPTION_TRIALS),
    };
    if (option_flag(options, OPTION_CENTRE))
        TRY(refuse_both(options, OPTION_CENTRE, OPTION_FIXATION, error));
    if (settings->timed)
        return read_timing(options, unit, settings, error);
    if (option_is_set(options, OPTION_TIME_STEP) || option_is_set(options, OPTION_TIME_LIMIT))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "`time_step` and `time_limit` apply only with the option `threshold`");
    return WID_OK;
}

static wid_status add_cells(wid_sampling *run, sampling_cell cell, const wid_options *options,
                            wid_error **error) {
    if (option_flag(options, OPTION_CENTRE) || option_is_set(options, OPTION_FIXATION)) {
        cell.fixation = option_real_or(options, OPTION_FIXATION, (cell.length + 1) / 2.0);
        TRY_PUSH(run->cells, cell, error);
        return WID_OK;
    }
    for (unsigned fixation = 1; fixation <= cell.length; fixation++) {
        cell.fixation = fixation;
        TRY_PUSH(run->cells, cell, error);
    }
    return WID_OK;
}

static wid_status note_words(wid_sampling *run, const word_list *list, const wid_lexicon *lexicon,
                             wid_error **error) {
    size_t repeats = list->count - list->spellings.count;
    TRY(notes_extend(&run->notes, &list->notes, error));
    TRY(acuity_note_undetermined(run->model, &run->notes, error));
    TRY(notes_count(&run->notes, repeats, error,
                    "rows of the word list left out as repeats of a word"));
    return note_missing_stimuli(lexicon, &list->spellings, &run->notes, error);
}

static wid_status lay_out_cells(wid_sampling *run, const wid_lexicon *lexicon,
                                const word_list *list, const wid_options *options,
                                wid_error **error) {
    TRY(lexicon_with_words(lexicon, &list->spellings, &run->lexicon, error));
    for (uint32_t id = 0; id < list->spellings.count; id++) {
        slice spelling = string_set_get(&list->spellings, id);
        uint32_t word = string_set_find(&run->lexicon->spellings, spelling);
        sampling_cell cell = {
            .word = word,
            .length = run->lexicon->lengths[word],
            .unknown = string_set_find(&lexicon->spellings, spelling) == NOT_FOUND,
        };
        TRY(add_cells(run, cell, options, error));
    }
    return note_words(run, list, lexicon, error);
}

static bool cell_before(const void *a, const void *b, const void *context) {
    const sampling_cell *cells = context;
    sampling_cell first = cells[*(const size_t *)a], second = cells[*(const size_t *)b];
    return first.length != second.length ? first.length < second.length
                                         : first.fixation < second.fixation;
}

static wid_status prepare_outcomes(wid_sampling *run, wid_error **error) {
    size_t cells = run->cells.count, trials = run->settings.trials;
    if (cells > MOST_TRIALS / trials)
        return FAIL(error, WID_ERROR_LIMIT,
                    "%zu words and fixations of %zu trials each pass the limit of %d trials; "
                    "lower the option `trials`, or split the run with `first_trial`",
                    cells, trials, MOST_TRIALS);
    run->order = NEW_RAW(size_t, cells);
    run->outcomes = NEW_RAW(sampling_outcome, cells * trials);
    TRY_ALLOC(run->order && run->outcomes, error);
    for (size_t cell = 0; cell < cells; cell++)
        run->order[cell] = cell;
    return sort_items(run->order, cells, sizeof *run->order, cell_before, run->cells.items, error);
}

static wid_status perform(wid_sampling *run, const wid_lexicon *lexicon, const wid_table *words,
                          const wid_options *options, word_list *list, wid_error **error) {
    if (run->model->distances.values)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the sampling reader takes all letters as equally confusable, so it needs an "
                    "acuity model without a confusion matrix");
    TRY(read_settings(options, run->model->curve.exposure, &run->settings, error));
    TRY(word_list_read(lexicon, words, options, list, error));
    TRY(lay_out_cells(run, lexicon, list, options, error));
    TRY(prepare_outcomes(run, error));
    return sampling_simulate(run, options, error);
}

wid_status wid_sampling_run(const wid_acuity *model, const wid_lexicon *lexicon,
                            const wid_table *words, const wid_options *options,
                            wid_sampling **sampling, wid_error **error) {
    REQUIRE(model && lexicon && sampling, error);
    *sampling = NULL;
    wid_sampling *run = NEW(wid_sampling, 1);
    TRY_ALLOC(run, error);
    run->model = retain(model);
    word_list list = {0};
    wid_status status = perform(run, lexicon, words, options, &list, error);
    word_list_free(&list);
    if (status == WID_OK)
        *sampling = run;
    else
        wid_sampling_free(run);
    return status;
}

void wid_sampling_free(wid_sampling *sampling) {
    if (!sampling)
        return;
    wid_acuity_free(sampling->model);
    wid_lexicon_free(sampling->lexicon);
    memory_free(sampling->cells.items);
    memory_free(sampling->order);
    memory_free(sampling->outcomes);
    notes_free(&sampling->notes);
    memory_free(sampling);
}

/* Rows go trial by trial, so that the tables of a split run join end to end. */
static wid_status fill_trials(const void *data, wid_table *table, wid_error **error) {
    const wid_sampling *run = data;
    int64_t *trial = table_add_integers(table, "trial");
    column *word = table_add_text(table, "word", &run->lexicon->spellings);
    double *fixation = table_add_reals(table, "fixation");
    double *time = table_add_reals(table, run->settings.timed ? "time" : "exposure");
    column *response = table_add_text(table, "response", &run->lexicon->spellings);
    uint8_t *correct = table_add_flags(table, "correct");
    double *posterior = table_add_reals(table, "posterior");
    uint8_t *timed_out = run->settings.timed ? table_add_flags(table, "timed_out") : NULL;
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        size_t cell = row % run->cells.count, round = row / run->cells.count;
        sampling_outcome outcome = sampling_outcomes_of(run, cell)[round];
        trial[row] = run->settings.first_trial + (int64_t)round;
        word->codes[row] = (int32_t)run->cells.items[cell].word;
        fixation[row] = run->cells.items[cell].fixation;
        time[row] = outcome.looks * run->settings.look_time;
        response->codes[row] = outcome.response == NOT_FOUND ? -1 : (int32_t)outcome.response;
        correct[row] = outcome.response == run->cells.items[cell].word;
        posterior[row] = outcome.posterior;
        if (timed_out)
            timed_out[row] = outcome.response == NOT_FOUND;
    }
    return notes_extend(&table->notes, &run->notes, error);
}

wid_status wid_sampling_table(const wid_sampling *sampling, const char *name, wid_table **table,
                              wid_error **error) {
    REQUIRE(sampling && table, error);
    enum { WORDS, FIXATIONS, TRIALS };
    int choice = 0;
    *table = NULL;
    TRY(table_choose(__func__, name, &choice, error));
    if (choice != TRIALS)
        return sampling_summary(sampling, choice == WORDS, table, error);
    size_t rows = sampling->cells.count * sampling->settings.trials;
    return table_build(rows, fill_trials, sampling, table, error);
}
