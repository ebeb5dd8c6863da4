/* A task is one passage for a run of readers, who then find the reader's caches warm. */
#include "acuity/model.h"
#include "simulation/reading/targets.h"
#include "text/preview.h"
#include "wordident/reading.h"

/* In the order of the option `reader`. */
static const reader_kind *const READERS[] = {&chips_reader_kind, &timed_reader_kind};

enum { TASKS_PER_THREAD = 16, CACHE_LINE = 64 };

typedef struct {
    void *state;
    recording trial;
    char padding[CACHE_LINE]; /* from the next thread's */
} thread_state;

typedef struct {
    const reader_kind *kind;
    const wid_acuity *acuity;
    const wid_options *options;
    wid_scanpaths *paths;
    size_t runs; /* into which each passage's readers are divided */
    thread_state *thread_states;
} simulation;

static wid_status read_run(const simulation *job, reading_task *next, size_t run,
                           wid_error **error) {
    wid_scanpaths *paths = job->paths;
    thread_state *own = &job->thread_states[worker_index(next->self)];
    if (next->preview && !job->kind->timed)
        return FAIL(error, WID_ERROR_INPUT, "%s takes no previews; see the option `reader`",
                    job->kind->title);
    if (!own->state)
        TRY(job->kind->create(paths->model, job->acuity, job->options, &own->state, error));
    size_t first = paths->reader_count * run / job->runs;
    size_t count = paths->reader_count * (run + 1) / job->runs - first;
    next->share = 1.0 / (double)count;
    for (size_t i = 0; i < count; i++) {
        next->reader = (uint64_t)paths->first_reader + first + i;
        next->share_before = (double)i * next->share;
        TRY(reading_task_progress(next, 0, error));
        TRY(reading_task_run(job->kind, own->state, next, &own->trial, paths, error));
    }
    return WID_OK;
}

static wid_status run_task(void *shared, size_t task, worker *self, wid_error **error) {
    const simulation *job = shared;
    size_t index = task / job->runs;
    wid_passage *passage = NULL, *preview = NULL;
    TRY(wid_text_passage(job->paths->text, (int64_t)index, &passage, error));
    word_range target = job->paths->targets ? job->paths->targets[index] : (word_range){0};
    wid_status status =
        passage_preview(passage, (size_t)target.first, (size_t)target.count, &preview, error);
    reading_task next = {passage, target, preview, option_integer(job->options, OPTION_SEED),
                         .self = self};
    if (status == WID_OK)
        status = read_run(job, &next, task % job->runs, error);
    wid_passage_free(preview);
    wid_passage_free(passage);
    bool in_passage = status == WID_ERROR_INPUT || status == WID_ERROR_LIMIT;
    return in_passage ? error_context(error, status, "passage %zu", index) : status;
}

static wid_status run_tasks(simulation *job, wid_error **error) {
    size_t passages = job->paths->text->passage_count;
    size_t threads = parallel_worker_count(job->options, job->paths->trial_count);
    size_t wanted = (threads * TASKS_PER_THREAD + passages - 1) / passages;
    job->runs = MIN(wanted, job->paths->reader_count);
    TRY_ALLOC(job->thread_states = NEW(thread_state, threads), error);
    wid_status status =
        parallel_for(job->options, "reading", passages * job->runs, run_task, job, error);
    for (size_t thread = 0; thread < threads; thread++) {
        job->kind->destroy(job->thread_states[thread].state);
        recording_free(&job->thread_states[thread].trial);
    }
    memory_free(job->thread_states);
    return status;
}

static wid_status simulate(simulation *job, const wid_ngram *model, const wid_text *text,
                           wid_error **error) {
    if (job->acuity && !job->kind->timed)
        return FAIL(error, WID_ERROR_ARGUMENT, "%s takes no acuity model; see the option `reader`",
                    job->kind->title);
    scanpath_kind kind = {.shown = job->kind->timed,
                          .timed = job->kind->timed,
                          .identifies = true,
                          .summary_only = option_flag(job->options, OPTION_SUMMARY_ONLY)};
    size_t readers = (size_t)option_integer(job->options, OPTION_READERS);
    TRY(reading_new_scanpaths(model, text, kind, readers, job->options, &job->paths, error));
    job->paths->first_reader = option_integer(job->options, OPTION_FIRST_READER);
    TRY(targets_check_known(job->paths, job->options, error));
    if (job->acuity)
        TRY(acuity_note_undetermined(job->acuity, &job->paths->notes, error));
    return run_tasks(job, error);
}

wid_status wid_simulate_reading(const wid_ngram *model, const wid_acuity *acuity,
                                const wid_text *text, const wid_options *options,
                                wid_scanpaths **paths, wid_error **error) {
    REQUIRE(model && text && paths, error);
    simulation job = {.kind = READERS[option_choice(options, OPTION_READER)],
                      .acuity = acuity,
                      .options = options};
    wid_status status = simulate(&job, model, text, error);
    if (status != WID_OK)
        wid_scanpaths_free(job.paths);
    *paths = status == WID_OK ? job.paths : NULL;
    return status;
}
