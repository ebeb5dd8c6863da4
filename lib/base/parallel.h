/* Parallel loops. No thread outlives its call, so a host may fork between calls. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include "base/options.h"

typedef struct worker worker;

typedef wid_status (*parallel_task)(void *shared, size_t task, worker *self, wid_error **error);

/* How many workers parallel_for will use for `tasks` tasks: at least 1. */
size_t parallel_worker_count(const wid_options *options, size_t tasks);

/* Runs tasks 0 to `tasks` - 1, handed out in order, and reports progress as `stage`. The error is
 * that of the first task to fail in that order, whatever the number of threads. */
wid_status parallel_for(const wid_options *options, const char *stage, size_t tasks,
                        parallel_task run, void *shared, wid_error **error);

/* From 0 to the count less 1, for indexing per-thread state. */
size_t worker_index(const worker *self);

/* A long task calls this every few milliseconds with the share of itself that is done. It fails
 * once the job has been cancelled. */
wid_status worker_progress(worker *self, double share, wid_error **error);

/* The same with no new progress, as a callback whose user data is the worker. */
int32_t worker_is_cancelled(void *self);

#endif
