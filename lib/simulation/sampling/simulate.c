/* Runs the sampling reader's trials, whose mean is equation 2 of the 2010 acuity paper (see
 * sampling.h). A task takes a range of trials with one word length through a batch, and starts the
 * next trial in a slot as soon as that is free. Each trial has its own random stream, so neither
 * the ranges nor the slots affect the results. */
#include "simulation/sampling/sampling.h"

#include "base/parallel.h"
#include "simulation/sampling/batch.h"

#include <math.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Slots stand idle at the end of a task, so tasks are long where there is work for all. */
enum { LONGEST_TASK = 4096, TASKS_PER_WORKER = 4 };

typedef struct {
    evidence_space space;
    double *priors;
} candidates;

/* Trials are counted through the cells in the run's `order`. */
typedef struct {
    const candidates *words;
    size_t first, end;
} trial_range;

typedef struct {
    const wid_sampling *run;
    arena pool;
    ARRAY(trial_range) tasks;
} simulation;

typedef struct {
    sampling_outcome *outcome; /* NULL while the slot is free */
    uint32_t shown;
    random_stream random;
    double *precisions, *evidence;
} trial;

typedef struct {
    const wid_sampling *run;
    const evidence_space *space;
    batch posteriors;
    trial slots[BATCH_SLOTS];
    double *noise;
} task_state;

static uint64_t cell_key(const wid_sampling *run, sampling_cell cell) {
    slice spelling = string_set_get(&run->lexicon->spellings, cell.word);
    return XXH3_64bits_withSeed(spelling.bytes, spelling.size,
                                (uint64_t)llround(cell.fixation * 0x1p32));
}

static void start_trial(const task_state *state, trial *slot, size_t number) {
    const wid_sampling *run = state->run;
    size_t at = run->order[number / run->settings.trials], round = number % run->settings.trials;
    sampling_cell cell = run->cells.items[at];
    slot->outcome = sampling_outcomes_of(run, at) + round;
    *slot->outcome = (sampling_outcome){.response = NOT_FOUND};
    slot->shown = cell.word - state->space->first_word;
    slot->random = random_open(run->settings.seed, RANDOM_SAMPLING, cell_key(run, cell),
                               (uint64_t)run->settings.first_trial + round);
    double exposures = run->settings.look_time / run->model->curve.exposure;
    acuity_rates(run->model, cell.length, cell.fixation, slot->precisions);
    for (unsigned place = 0; place < cell.length; place++)
        slot->precisions[place] = evidence_precision(slot->precisions[place], exposures);
    memset(slot->evidence, 0, state->space->feature_count * sizeof *slot->evidence);
}

static void look(task_state *state, size_t at) {
    trial *slot = &state->slots[at];
    random_normals(&slot->random, state->noise, state->space->feature_count);
    evidence_add_look(state->space, evidence_features_of(state->space, slot->shown),
                      slot->precisions, state->noise, slot->evidence);
    batch_set(&state->posteriors, at, slot->evidence, slot->shown);
    slot->outcome->looks++;
}

static void respond(task_state *state, size_t at) {
    trial *slot = &state->slots[at];
    uint32_t response = batch_best(&state->posteriors, at, &slot->random);
    slot->outcome->best_is_right = response == slot->shown;
    if (random_uniform(&slot->random) < state->run->model->curve.values[LAPSE])
        response = (uint32_t)random_below(&slot->random, state->space->word_count);
    else if (!state->run->settings.answer_best)
        response = batch_draw(&state->posteriors, at, &slot->random);
    slot->outcome->response = state->space->first_word + response;
}

/* Ends the trial if it is sure enough or out of time, and says whether it did. */
static bool end_if_done(task_state *state, size_t at) {
    trial *slot = &state->slots[at];
    double total = state->posteriors.total.of[at];
    if (state->posteriors.heaviest.of[at] >= state->run->settings.threshold * total)
        respond(state, at);
    else if (slot->outcome->looks < state->run->settings.most_looks)
        return false;
    slot->outcome->posterior = state->posteriors.priors[slot->shown] / total;
    slot->outcome = NULL;
    return true;
}

static wid_status open_task(task_state *state, const candidates *words, arena *pool,
                            wid_error **error) {
    state->noise = ARENA_RAW(pool, double, words->space.feature_count);
    TRY_ALLOC(state->noise, error);
    for (trial *slot = state->slots; slot < state->slots + BATCH_SLOTS; slot++) {
        slot->precisions = ARENA_RAW(pool, double, words->space.length);
        slot->evidence = ARENA_RAW(pool, double, words->space.feature_count);
        TRY_ALLOC(slot->precisions && slot->evidence, error);
    }
    return batch_open(&words->space, words->priors, pool, &state->posteriors, error);
}

static wid_status run_trials(task_state *state, trial_range task, worker *self, wid_error **error) {
    size_t next = task.first, done = 0, count = task.end - task.first;
    while (done < count) {
        TRY(worker_progress(self, (double)done / (double)count, error));
        for (size_t at = 0; at < BATCH_SLOTS; at++) {
            if (!state->slots[at].outcome && next < task.end)
                start_trial(state, &state->slots[at], next++);
            if (state->slots[at].outcome)
                look(state, at);
        }
        batch_weigh(&state->posteriors);
        for (size_t at = 0; at < BATCH_SLOTS; at++)
            done += state->slots[at].outcome && end_if_done(state, at);
    }
    return WID_OK;
}

static wid_status run_task(void *shared, size_t task, worker *self, wid_error **error) {
    const simulation *job = shared;
    trial_range trials = job->tasks.items[task];
    task_state state = {.run = job->run, .space = &trials.words->space};
    arena pool = {0};
    wid_status status = open_task(&state, trials.words, &pool, error);
    if (status == WID_OK)
        status = run_trials(&state, trials, self, error);
    arena_free(&pool);
    return status;
}

/* Scales the largest prior to 1, and keeps the smallest clear of underflow. */
static void set_priors(const wid_sampling *run, candidates *words) {
    const double *frequencies = run->lexicon->frequencies + words->space.first_word;
    double exponent = run->model->curve.values[FREQUENCY_EXPONENT], favoured = frequencies[0];
    for (uint32_t i = 1; i < words->space.word_count; i++)
        favoured = exponent < 0 ? MIN(favoured, frequencies[i]) : MAX(favoured, frequencies[i]);
    for (uint32_t i = 0; i < words->space.word_count; i++)
        words->priors[i] = fmax(pow(frequencies[i] / favoured, exponent), 1e-280);
}

static wid_status plan_length(simulation *job, unsigned length, trial_range all,
                              const wid_options *options, wid_error **error) {
    candidates *words = ARENA_NEW(&job->pool, candidates, 1);
    TRY_ALLOC(words, error);
    TRY(evidence_space_build(job->run->lexicon, length, &job->pool, &words->space, error));
    words->priors = ARENA_RAW(&job->pool, double, words->space.word_count);
    TRY_ALLOC(words->priors, error);
    set_priors(job->run, words);
    size_t count = all.end - all.first;
    size_t share = count / (parallel_worker_count(options, count) * TASKS_PER_WORKER);
    size_t size = MIN((share / BATCH_SLOTS + 1) * BATCH_SLOTS, LONGEST_TASK);
    for (size_t first = all.first; first < all.end; first += size)
        TRY_PUSH(job->tasks, ((trial_range){words, first, MIN(first + size, all.end)}), error);
    return WID_OK;
}

static wid_status plan_and_run(simulation *job, const wid_options *options, wid_error **error) {
    const wid_sampling *run = job->run;
    for (size_t first = 0, end = 0; first < run->cells.count; first = end) {
        unsigned length = run->cells.items[run->order[first]].length;
        while (end < run->cells.count && run->cells.items[run->order[end]].length == length)
            end++;
        trial_range all = {.first = first * run->settings.trials,
                           .end = end * run->settings.trials};
        TRY(plan_length(job, length, all, options, error));
    }
    return parallel_for(options, "sampling", job->tasks.count, run_task, job, error);
}

wid_status sampling_simulate(wid_sampling *run, const wid_options *options, wid_error **error) {
    simulation job = {.run = run};
    wid_status status = plan_and_run(&job, options, error);
    memory_free(job.tasks.items);
    arena_free(&job.pool);
    return status;
}
