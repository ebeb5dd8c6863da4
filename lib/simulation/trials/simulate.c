/* One simulated experiment, with the words that were answered. */
#include "base/search.h"
#include "simulation/trials/design.h"
#include "wordident/power.h"

typedef struct {
    trial_design design;
    uint8_t *outcomes;
    size_t *first_trial; /* by cell, and then the number of trials */
} simulation;

/* The first word whose running total of weights is above `target`. */
static uint32_t find_weight(const double *totals, uint32_t count, double target) {
    size_t word = 0;
    BISECT(word, count - 1, !(totals[word] > target));
    return (uint32_t)word;
}

static void sum_weights(const candidate_set *candidates, uint32_t word, const double *rates,
                        double *totals) {
    candidates_weights(candidates, word, rates, totals + candidates->count, totals);
    for (uint32_t i = 1; i < candidates->count; i++)
        totals[i] += totals[i - 1];
}

static void answer_cell(const simulation *job, const candidate_set *candidates, size_t cell,
                        const double *rates, double *totals) {
    const trial_design *design = &job->design;
    random_stream random = design_stream(design, 0, STREAM_FIRST_CELL + cell);
    bool summed = false;
    for (size_t i = job->first_trial[cell]; i < job->first_trial[cell + 1]; i++) {
        trial *row =
            design->trials->rows.items + (design->reduced.trials[i] - design->trials->rows.items);
        uint32_t word = row->word - candidates->first, answer = word;
        if (job->outcomes[i] == DRAWN_WRONG_GUESS)
            answer = (uint32_t)((word + 1 + random_below(&random, candidates->count - 1)) %
                                candidates->count);
        if (job->outcomes[i] == DRAWN_COMPETITOR) {
            if (!summed)
                sum_weights(candidates, word, rates, totals);
            summed = true;
            answer = find_weight(totals, candidates->count,
                                 random_uniform(&random) * totals[candidates->count - 1]);
        }
        row->response = candidates->first + answer;
        row->correct = answer == word;
    }
}

static wid_status answer_block(void *shared, size_t task, worker *self, wid_error **error) {
    const simulation *job = shared;
    const experiment_block *block = &job->design.reduced.blocks.items[task];
    const candidate_set *candidates = block->competitors.candidates;
    double rates[LONGEST_STIMULUS],
        *totals = NEW_RAW(double, candidates->count + candidates->code_count);
    TRY_ALLOC(totals, error);
    wid_status status = WID_OK;
    for (size_t k = 0; k < block->look_count && status == WID_OK; k++) {
        look_rates(&block->looks[k], &job->design.model->curve, candidates->length, rates);
        for (size_t i = 0; i < block->looks[k].cell_count; i++)
            answer_cell(job, candidates, block->looks[k].first_cell + i, rates, totals);
        status = worker_progress(self, (double)k / (double)block->look_count, error);
    }
    memory_free(totals);
    return status;
}

static wid_status simulate(simulation *job, wid_table **table, wid_error **error) {
    experiment *reduced = &job->design.reduced;
    wid_trials *trials = job->design.trials;
    job->outcomes = ARENA_RAW(&reduced->memory, uint8_t, reduced->trial_count);
    job->first_trial = ARENA_NEW(&reduced->memory, size_t, reduced->cell_count + 1);
    TRY_ALLOC(job->outcomes && job->first_trial, error);
    for (size_t i = 0; i < reduced->trial_count; i++)
        job->first_trial[reduced->cell_of[i] + 1] = i + 1;
    TRY(design_draw(&job->design, 0, job->outcomes, error));
    /* This is final for a word without competitors. */
    for (trial *row = trials->rows.items; row < trials->rows.items + trials->rows.count; row++) {
        row->response = row->word;
        row->correct = true;
    }
    trials->has_responses = true;
    TRY(parallel_for(job->design.options, "simulating", reduced->blocks.count, answer_block, job,
                     error));
    return table_build(trials->rows.count, trials_fill_table, trials, table, error);
}

wid_status wid_simulate_trials(const wid_acuity *model, const wid_lexicon *lexicon,
                               const wid_table *design, const wid_options *options,
                               wid_table **trials, wid_error **error) {
    REQUIRE(model && lexicon && design && trials, error);
    simulation job = {.design = {model, .options = options}};
    wid_status status = design_prepare(&job.design, lexicon, design, error);
    if (status == WID_OK)
        status = simulate(&job, trials, error);
    design_free(&job.design);
    return status;
}
