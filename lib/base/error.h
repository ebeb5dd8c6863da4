/* Making errors and passing them up. `error` may be NULL everywhere. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "wordident/base.h"

#include <stdbool.h>
#include <stddef.h>

#ifdef __MINGW32__
#define PRINTF_LIKE(at) __attribute__((format(gnu_printf, at, (at) + 1)))
#else
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#endif

/* Returns from the calling function if `call` fails. What must be freed belongs to a caller. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        wid_status status_ = (call);                                                               \
        if (status_ != WID_OK)                                                                     \
            return status_;                                                                        \
    } while (0)

/* Sets the error from a printf format, in the C locale. Its value is `status`. */
#define FAIL(error, status, ...) (error_set(error, status, __VA_ARGS__), (status))

#define OUT_OF_MEMORY(error) (error_set_out_of_memory(error), WID_ERROR_MEMORY)

/* Returns from the calling function if an allocation gave NULL. */
#define TRY_ALLOC(pointer, error)                                                                  \
    do {                                                                                           \
        if (!(pointer))                                                                            \
            return OUT_OF_MEMORY(error);                                                           \
    } while (0)

/* Refuses a public function's bad argument, quoting the condition that it breaks. */
#define REQUIRE(condition, error)                                                                  \
    do {                                                                                           \
        if (!(condition))                                                                          \
            return FAIL(error, WID_ERROR_ARGUMENT, "%s needs %s", __func__, #condition);           \
    } while (0)

void error_set(wid_error **error, wid_status status, const char *format, ...) PRINTF_LIKE(3);
void error_set_out_of_memory(wid_error **error);

/* Keeps a message that quotes users' text on one line, and harmless to a terminal. */
void blank_control_characters(char *text);

/* If `status` is a failure, puts "context: " before its message. Returns `status`. */
wid_status error_context(wid_error **error, wid_status status, const char *format, ...)
    PRINTF_LIKE(3);

#endif
