/* The calling thread is worker 0, and the only one that reports progress. */
#include "base/parallel.h"

#include "base/memory.h"
#include "base/system.h"

#include <pthread.h>
#include <time.h>

enum { TASK_PARTS = 1000, REPORT_EVERY_NS = 50000000, SECOND_NS = 1000000000 };

typedef struct {
    const wid_options *options;
    const char *stage;
    size_t tasks;
    parallel_task run;
    void *shared;
    atomic_size_t next, parts_done;
    atomic_size_t limit; /* tasks from here on are abandoned; 0 after a cancel */
    int64_t next_report_ns;
    size_t percent_reported;
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t helper_finished;
    size_t helpers_running;
    wid_status status;
    wid_error *error;
} job;

struct worker {
    job *loop;
    size_t index, task, parts_done;
    pthread_t thread;
};

static int64_t now_ns(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * SECOND_NS + now.tv_nsec;
}

/* Keeps the failure of the earliest task. Earlier tasks run on, since they may fail too. */
static void record_failure(job *loop, size_t task, wid_status status, wid_error *error) {
    pthread_mutex_lock(&loop->lock);
    if (loop->status == WID_OK || task < loop->limit) {
        wid_error *later = loop->error;
        loop->limit = task;
        loop->status = status;
        loop->error = error;
        error = later;
    }
    pthread_mutex_unlock(&loop->lock);
    wid_error_free(error);
}

static void report(job *loop) {
    size_t done = loop->parts_done, total = loop->tasks * TASK_PARTS;
    size_t percent = 100 * done / total;
    int64_t now = now_ns(CLOCK_MONOTONIC);
    if (loop->limit == 0 || (percent == loop->percent_reported && now < loop->next_report_ns))
        return;
    loop->percent_reported = percent;
    loop->next_report_ns = now + REPORT_EVERY_NS;
    wid_error *error = NULL;
    wid_status status = options_progress(loop->options, loop->stage, done, total, &error);
    if (status != WID_OK)
        record_failure(loop, 0, status, error);
}

static void advance(worker *self, size_t parts) {
    if (!options_has_progress(self->loop->options))
        return;
    if (parts > self->parts_done) {
        self->loop->parts_done += parts - self->parts_done;
        self->parts_done = parts;
    }
    if (self->index == 0)
        report(self->loop);
}

static void work(worker *self) {
    job *loop = self->loop;
    while ((self->task = loop->next++) < loop->limit) {
        wid_error *error = NULL;
        self->parts_done = 0;
        wid_status status = loop->run(loop->shared, self->task, self, &error);
        if (status == WID_OK)
            advance(self, TASK_PARTS);
        else
            record_failure(loop, self->task, status, error);
    }
}

static void *help(void *argument) {
    worker *self = argument;
    worker own = {.loop = self->loop, .index = self->index}; /* shares no cache line */
    work(&own);
    pthread_mutex_lock(&own.loop->lock);
    own.loop->helpers_running--;
    pthread_cond_signal(&own.loop->helper_finished);
    pthread_mutex_unlock(&own.loop->lock);
    return NULL;
}

/* Returns how many started. The work gets done even if the system grants no thread. */
static size_t start_helpers(job *loop, worker *helpers, size_t wanted) {
    size_t started = 0;
    pthread_mutex_lock(&loop->lock);
    for (; started < wanted; started++) {
        helpers[started] = (worker){.loop = loop, .index = started + 1};
        if (pthread_create(&helpers[started].thread, NULL, help, &helpers[started]) != 0)
            break;
    }
    loop->helpers_running = started;
    pthread_mutex_unlock(&loop->lock);
    return started;
}

/* Waits until the next report is due. True if helpers are still at work. */
static bool wait_for_helpers(job *loop) {
    int64_t due = now_ns(CLOCK_REALTIME) + REPORT_EVERY_NS;
    struct timespec until = {.tv_sec = due / SECOND_NS, .tv_nsec = due % SECOND_NS};
    pthread_mutex_lock(&loop->lock);
    if (loop->helpers_running > 0)
        pthread_cond_timedwait(&loop->helper_finished, &loop->lock, &until);
    bool running = loop->helpers_running > 0;
    pthread_mutex_unlock(&loop->lock);
    return running;
}

static void run_job(job *loop, worker *helpers, size_t helper_count) {
    worker self = {.loop = loop};
    advance(&self, 0);
    size_t started = start_helpers(loop, helpers, helper_count);
    work(&self);
    for (bool running = started > 0; running;) {
        running = wait_for_helpers(loop);
        advance(&self, 0);
    }
    for (size_t i = 0; i < started; i++)
        pthread_join(helpers[i].thread, NULL);
}

size_t parallel_worker_count(const wid_options *options, size_t tasks) {
    if (tasks <= 1)
        return 1;
    size_t threads = option_is_set(options, OPTION_THREADS)
                         ? (size_t)option_integer(options, OPTION_THREADS)
                         : system_processor_count();
    return MIN(threads, tasks);
}

wid_status parallel_for(const wid_options *options, const char *stage, size_t tasks,
                        parallel_task run, void *shared, wid_error **error) {
    if (tasks == 0)
        return WID_OK;
    size_t helper_count = parallel_worker_count(options, tasks) - 1;
    worker *helpers = NEW(worker, helper_count);
    TRY_ALLOC(helpers, error);
    job loop = {.options = options,
                .stage = stage,
                .tasks = tasks,
                .run = run,
                .shared = shared,
                .limit = tasks,
                .lock = PTHREAD_MUTEX_INITIALIZER,
                .helper_finished = PTHREAD_COND_INITIALIZER};
    run_job(&loop, helpers, helper_count);
    pthread_cond_destroy(&loop.helper_finished);
    pthread_mutex_destroy(&loop.lock);
    memory_free(helpers);
    if (loop.status == WID_ERROR_MEMORY && helper_count > 0) {
        wid_error_free(loop.error);
        return FAIL(error, WID_ERROR_MEMORY,
                    "out of memory on %zu threads, each of which takes its own; lower the option "
                    "`threads`",
                    helper_count + 1);
    }
    if (error && loop.status != WID_OK)
        *error = loop.error;
    else
        wid_error_free(loop.error);
    return loop.status;
}

size_t worker_index(const worker *self) {
    return self->index;
}

wid_status worker_progress(worker *self, double share, wid_error **error) {
    advance(self, share > 0 ? (size_t)(MIN(share, 1) * TASK_PARTS) : 0);
    if (self->task >= self->loop->limit)
        return FAIL(error, WID_ERROR_CANCELLED, "cancelled");
    return WID_OK;
}

int32_t worker_is_cancelled(void *self) {
    return worker_progress(self, 0, NULL) != WID_OK;
}
