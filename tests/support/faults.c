#include "support/heap.h"
#include "support/support.h"

typedef struct {
    size_t calls, cancel_at;
} canceller;

static int32_t count_and_cancel(void *user, const char *stage, int64_t done, int64_t total) {
    (void)stage, (void)done, (void)total;
    canceller *plan = user;
    return plan->calls++ >= plan->cancel_at;
}

static void check_outcome(wid_status status, wid_error *error, wid_status allowed, long live,
                          const char *fault, size_t at) {
    ck_assert_msg(status == WID_OK || status == allowed, "%s %zu gave status %d: %s", fault, at,
                  status, error ? wid_error_message(error) : "no error");
    ck_assert_msg(status == (error ? wid_error_status(error) : WID_OK),
                  "%s %zu gave status %d, but its error disagrees", fault, at, status);
    wid_error_free(error);
    ck_assert_msg(test_heap_live() == live, "%s %zu leaked %ld blocks", fault, at,
                  test_heap_live() - live);
}

/* These return whether the job got as far as the fault. */
static bool fail_allocation(test_job job, void *subject, wid_options *options, size_t at) {
    long live = test_heap_live();
    wid_error *error = NULL;
    test_heap_fail_after(at);
    wid_status status = job(subject, options, &error);
    bool reached = test_heap_recover();
    check_outcome(status, error, reached ? WID_ERROR_MEMORY : WID_OK, live, "failed allocation",
                  at);
    return reached;
}

static bool cancel_call(test_job job, void *subject, wid_options *options, size_t at) {
    long live = test_heap_live();
    wid_error *error = NULL;
    canceller plan = {.cancel_at = at};
    wid_options_set_progress(options, count_and_cancel, &plan);
    wid_status status = job(subject, options, &error);
    wid_options_set_progress(options, NULL, NULL);
    bool reached = plan.calls > at;
    check_outcome(status, error, reached ? WID_ERROR_CANCELLED : WID_OK, live, "cancel", at);
    return reached;
}

void assert_survives_faults(test_job job, void *subject, const char *settings) {
    wid_options *options = test_options(settings);
    ASSERT_OK(job(subject, options, ERR));
    size_t failures = 0;
    while (fail_allocation(job, subject, options, failures))
        failures++;
    ck_assert_msg(failures > 0, "the job allocates nothing, so no failure was tried");
    for (size_t at = 0; cancel_call(job, subject, options, at);)
        at++;
}
