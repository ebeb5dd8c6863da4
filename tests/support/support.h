/* What every Check suite shares. A module's test program is its files, each of which defines its
 * tests with TEST; the runner finds them and runs them in one process, checking for leaks. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "wordident/wordident.h"

#include <check.h>
#include <math.h>
#include <stddef.h>

void register_test(const char *file, const TTest *test, int repeats);

/* Defines a test that runs `repeats` times, with `_i` counting from 0. */
#define REPEATED_TEST(name, repeats)                                                               \
    static const TTest *name;                                                                      \
    __attribute__((constructor)) static void register_##name(void) {                               \
        register_test(__FILE__, name, repeats);                                                    \
    }                                                                                              \
    START_TEST(name)

#define TEST(name) REPEATED_TEST(name, 1)

/* The error argument of a call inside ASSERT_OK or ASSERT_FAILS. */
extern wid_error *test_error;
#define ERR (&test_error)

void assert_status(wid_status got, wid_status expected, const char *fragment, const char *file,
                   int line);

#define ASSERT_OK(call) assert_status(call, WID_OK, NULL, __FILE__, __LINE__)

/* The call fails with `status`, and its message contains `fragment`. */
#define ASSERT_FAILS(call, status, fragment)                                                       \
    assert_status(call, status, fragment, __FILE__, __LINE__)

/* The greater of two errors. Unlike fmax it keeps a NaN, which then fails the test's bound. */
static inline double worse_error(double a, double b) {
    return isnan(a) || a > b ? a : b;
}

/* Options from "name=value name=value". They last until the test ends, and so do the path of a
 * file in a scratch folder and a file made there with the given content. */
wid_options *test_options(const char *settings);
const char *test_path(const char *name);
const char *test_file(const char *name, const char *bytes, size_t size);

/* A job releases all that it makes, whether it fails or not. */
typedef wid_status (*test_job)(void *subject, wid_options *options, wid_error **error);

/* Runs `job` with each of its allocations failing in turn, and then cancelled at each of its
 * progress calls. Every run must succeed or give that error, and leak nothing. */
void assert_survives_faults(test_job job, void *subject, const char *settings);

/* How many allocations the library has asked for so far. */
size_t test_allocation_count(void);

#endif
