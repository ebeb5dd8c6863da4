/* Lets a long computation be cancelled from deep inside, where there is no progress to report. */
#ifndef BASE_INTERRUPT_H
#define BASE_INTERRUPT_H

#include "base/error.h"

/* A unit of work takes 1 to 100 ns, so checks come at most some 25 ms apart. */
enum { WORK_BETWEEN_CHECKS = 1 << 18 };

/* All zeros never interrupts. */
typedef struct {
    int32_t (*is_cancelled)(void *user);
    void *user;
    size_t work; /* since the last check */
} interrupt;

static inline wid_status interrupt_count(interrupt *watch, size_t work, wid_error **error) {
    watch->work += work;
    if (watch->work < WORK_BETWEEN_CHECKS)
        return WID_OK;
    watch->work = 0;
    if (watch->is_cancelled && watch->is_cancelled(watch->user))
        return FAIL(error, WID_ERROR_CANCELLED, "cancelled");
    return WID_OK;
}

#endif
