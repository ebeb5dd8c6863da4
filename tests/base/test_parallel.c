#include "base/memory.h"
#include "base/parallel.h"
#include "support/support.h"

#include <pthread.h>
#include <unistd.h>

enum { TASKS = 500 };

typedef struct {
    atomic_int runs[TASKS];
    atomic_bool bad_index;
    size_t workers;
} tally;

static wid_status count_run(void *shared, size_t task, worker *self, wid_error **error) {
    tally *seen = shared;
    seen->runs[task]++;
    if (worker_index(self) >= seen->workers)
        seen->bad_index = true;
    return worker_progress(self, 0.5, error);
}

typedef struct {
    pthread_t caller;
    bool misbehaved;
    int64_t done, total;
    double cancel_past;
} listener;

static int32_t listen(void *user, const char *stage, int64_t done, int64_t total) {
    listener *heard = user;
    heard->misbehaved |=
        !pthread_equal(pthread_self(), heard->caller) || done < heard->done || stage[0] != 'x';
    heard->done = done;
    heard->total = total;
    return (double)done > heard->cancel_past * (double)total;
}

static const char *const thread_counts[] = {"", "threads=1", "threads=2", "threads=7"};

REPEATED_TEST(each_task_runs_once_and_progress_stays_on_the_caller, 4) {
    wid_options *options = test_options(thread_counts[_i]);
    listener heard = {.caller = pthread_self(), .cancel_past = 1};
    tally seen = {.workers = parallel_worker_count(options, TASKS)};
    wid_options_set_progress(options, listen, &heard);
    ASSERT_OK(parallel_for(options, "x", 0, count_run, &seen, ERR));
    ASSERT_OK(parallel_for(options, "x", TASKS, count_run, &seen, ERR));
    for (int task = 0; task < TASKS; task++)
        ck_assert_int_eq(seen.runs[task], 1);
    ck_assert(!seen.bad_index && !heard.misbehaved);
    ck_assert(heard.total > 0 && heard.done == heard.total);
}
END_TEST

/* Task 3 fails well after the later ones have. */
static wid_status fail_late(void *shared, size_t task, worker *self, wid_error **error) {
    (void)shared;
    if (task == 3)
        usleep(20000);
    TRY(worker_progress(self, 0.5, error));
    return task < 3 ? WID_OK : FAIL(error, WID_ERROR_INPUT, "task %zu.", task);
}

REPEATED_TEST(the_error_is_that_of_the_earliest_task, 4) {
    wid_options *options = test_options(thread_counts[_i]);
    ASSERT_FAILS(parallel_for(options, "x", TASKS, fail_late, NULL, ERR), WID_ERROR_INPUT,
                 "task 3.");
    ck_assert_int_eq(parallel_for(options, "x", TASKS, fail_late, NULL, NULL), WID_ERROR_INPUT);
}
END_TEST

static wid_status run_out_of_memory(void *shared, size_t task, worker *self, wid_error **error) {
    (void)shared;
    (void)task;
    (void)self;
    return OUT_OF_MEMORY(error);
}

TEST(running_out_of_memory_suggests_fewer_threads_if_there_are_several) {
    ASSERT_FAILS(parallel_for(test_options("threads=3"), "x", TASKS, run_out_of_memory, NULL, ERR),
                 WID_ERROR_MEMORY, "on 3 threads");
    wid_error *error = NULL;
    parallel_for(test_options("threads=1"), "x", TASKS, run_out_of_memory, NULL, &error);
    ck_assert_str_eq(wid_error_message(error), "out of memory");
    wid_error_free(error);
}
END_TEST

/* The caller's task ends once the helper has begun one that only a cancel can end. */
static wid_status outlast_caller(void *shared, size_t task, worker *self, wid_error **error) {
    (void)task;
    atomic_bool *helper_began = shared;
    while (worker_index(self) == 0 && !*helper_began)
        usleep(100);
    if (worker_index(self) == 0)
        return WID_OK;
    *helper_began = true;
    usleep(20000);
    for (;;) {
        TRY(worker_progress(self, 0.5, error));
        usleep(100);
    }
}

TEST(an_idle_caller_can_still_cancel) {
    wid_options *options = test_options("threads=2");
    listener heard = {.caller = pthread_self(), .cancel_past = 0.6};
    atomic_bool helper_began = false;
    wid_options_set_progress(options, listen, &heard);
    ASSERT_FAILS(parallel_for(options, "x", 2, outlast_caller, &helper_began, ERR),
                 WID_ERROR_CANCELLED, "cancelled");
}
END_TEST

static wid_status run_few(void *subject, wid_options *options, wid_error **error) {
    return parallel_for(options, "x", 9, count_run, subject, error);
}

REPEATED_TEST(a_loop_survives_faults, 4) {
    assert_survives_faults(run_few, &(tally){.workers = TASKS}, thread_counts[_i]);
}
END_TEST
