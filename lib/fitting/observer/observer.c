#include "fitting/observer/observer.h"

#include "base/sort.h"

#include <math.h>
#include <string.h>

enum { TASKS_PER_THREAD = 16, MOST_TRIALS_PER_TASK = 128, FIXATIONS_PER_REPORT = 32 };

typedef struct {
    const trial *path;
    size_t fixation_row, word_row;
} scheduled_trial;

typedef struct {
    const wid_scanpaths *paths;
    const wid_options *options;
    trial_observer observe;
    const void *columns;
    scheduled_trial *trials; /* passage by passage, which keeps the caches warm */
    size_t per_task;
    observer *observers;
} schedule;

static wid_status begin(observer *on, const scheduled_trial *next, wid_error **error) {
    const wid_scanpaths *paths = on->paths;
    uint32_t index = next->path->passage;
    if (!on->passage || on->passage->index != index) {
        wid_passage_free(on->passage);
        on->passage = NULL;
        TRY(wid_text_passage(paths->text, index, &on->passage, error));
    }
    on->fixation_row = next->fixation_row;
    on->word_row = next->word_row;
    on->resumed = 0;
    on->seen.count = (size_t)wid_passage_length(on->passage);
    TRY(ARRAY_RESERVE(on->seen, on->seen.count, error));
    memset(on->seen.items, 0, on->seen.count);
    TRY(analysis_run(&on->current, next->path, scanpaths_areas(paths, index), paths->kind.strict,
                     error));
    return wid_chips_begin(on->reader, on->passage, error);
}

static wid_status name_trial(const observer *on, wid_status status, wid_error **error) {
    if (status != WID_ERROR_LIMIT)
        return status;
    const trial *path = on->current.path;
    return error_context(error, status, "trial %zu, of reader %u on passage %u",
                         (size_t)(path - on->paths->trials), (unsigned)path->reader,
                         (unsigned)path->passage);
}

static wid_status run_task(void *shared, size_t task, worker *self, wid_error **error) {
    const schedule *job = shared;
    observer *on = &job->observers[worker_index(self)];
    if (!on->reader)
        TRY(wid_chips_new(job->paths->model, job->options, &on->reader, error));
    wid_chips_set_cancel(on->reader, worker_is_cancelled, self);
    size_t first = task * job->per_task,
           count = MIN(job->per_task, job->paths->trial_count - first);
    on->paths = job->paths;
    on->options = job->options;
    on->self = self;
    on->share = 1.0 / (double)count;
    for (size_t i = 0; i < count; i++) {
        on->share_before = (double)i * on->share;
        TRY(begin(on, &job->trials[first + i], error));
        TRY(name_trial(on, job->observe(on, job->columns, error), error));
    }
    return WID_OK;
}

static bool in_earlier_passage(const void *a, const void *b, const void *context) {
    (void)context;
    return ((const scheduled_trial *)a)->path->passage <
           ((const scheduled_trial *)b)->path->passage;
}

static wid_status order_trials(schedule *job, wid_error **error) {
    const wid_scanpaths *paths = job->paths;
    size_t fixations = 0, words = 0;
    for (size_t index = 0; index < paths->trial_count; index++) {
        const trial *path = &paths->trials[index];
        job->trials[index] = (scheduled_trial){path, fixations, words};
        fixations += path->fixation_count;
        words += (size_t)scanpaths_areas(paths, path->passage).count;
    }
    return sort_items(job->trials, paths->trial_count, sizeof(scheduled_trial), in_earlier_passage,
                      NULL, error);
}

wid_status observer_run(view *of, trial_observer observe, const void *columns, wid_error **error) {
    if (of->paths->kind.approximate)
        return FAIL(
            error, WID_ERROR_INPUT,
            "Mr. Chips needs each fixation's letter, which its interest area does not tell");
    size_t count = of->paths->trial_count, threads = parallel_worker_count(of->options, count);
    size_t per_task = MIN(count / (threads * TASKS_PER_THREAD) + 1, MOST_TRIALS_PER_TASK);
    schedule job = {of->paths,
                    of->options,
                    observe,
                    columns,
                    ARENA_RAW(&of->pool, scheduled_trial, count),
                    per_task,
                    ARENA_NEW(&of->pool, observer, threads)};
    TRY_ALLOC(job.trials && job.observers, error);
    TRY(order_trials(&job, error));
    wid_status status = parallel_for(of->options, "following", (count + per_task - 1) / per_task,
                                     run_task, &job, error);
    for (observer *on = job.observers; on < job.observers + threads; on++) {
        wid_chips_free(on->reader);
        wid_passage_free(on->passage);
        analysis_free(&on->current);
        memory_free(on->seen.items);
    }
    return status;
}

int64_t observer_to_read(const observer *on, int64_t position) {
    return on->paths->kind.shown ? wid_passage_to_read(on->passage, position) : position;
}

int64_t observer_from_read(const observer *on, int64_t position) {
    return on->paths->kind.shown ? wid_passage_to_shown(on->passage, position) : position;
}

wid_status observer_fixate(observer *on, uint32_t fixation, wid_error **error) {
    const trial *path = on->current.path;
    if (fixation % FIXATIONS_PER_REPORT == 0)
        TRY(worker_progress(on->self,
                            on->share_before + on->share * fixation / path->fixation_count, error));
    if (path->positions[fixation] == NO_POSITION)
        return WID_OK;
    int64_t eye = observer_to_read(on, path->positions[fixation]);
    const char *slot = option_text(on->options, OPTION_RETINA);
    for (int64_t position = eye - (int64_t)strlen(slot) / 2; *slot; slot++, position++)
        if (*slot != 'x' && position >= 0 && position < (int64_t)on->seen.count)
            on->seen.items[position] = 1;
    return wid_chips_fixate(on->reader, eye, error);
}

bool observer_is_cut_off(const observer *on, int32_t position) {
    int64_t allowed = option_integer(on->options, OPTION_MOST_UNSEEN);
    for (int64_t at = wid_chips_focus(on->reader); at < position && allowed >= 0; at++)
        allowed -= !on->seen.items[at];
    return allowed < 0;
}

plan_columns plan_columns_add(wid_table *table) {
    plan_columns to;
    to.focus = table_add_integers(table, "focus");
    to.entropy = table_add_reals(table, "entropy");
    to.target = table_add_integers(table, "target");
    to.expected_entropy = table_add_reals(table, "expected_entropy");
    return to;
}

wid_status plan_columns_put(plan_columns to, observer *on, uint32_t fixation, wid_error **error) {
    size_t row = on->fixation_row + fixation;
    to.focus[row] = observer_from_read(on, wid_chips_focus(on->reader));
    to.target[row] = MISSING_INTEGER;
    to.expected_entropy[row] = NAN;
    TRY(wid_chips_entropy(on->reader, &to.entropy[row], error));
    if (wid_chips_finished(on->reader) || fixation < on->current.path->stray ||
        on->current.path->positions[fixation] == NO_POSITION)
        return WID_OK;
    int64_t target = 0;
    TRY(wid_chips_plan(on->reader, &target, error));
    to.target[row] = observer_from_read(on, target);
    return wid_chips_expected_entropy(on->reader, target, &to.expected_entropy[row], error);
}
