/* What the benchmarks in C share. */
#ifndef TESTS_BENCH_H
#define TESTS_BENCH_H

#include <wordident/wordident.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static wid_error *error;

static inline void check(wid_status status) {
    if (status == WID_OK)
        return;
    fprintf(stderr, "%s\n", wid_error_message(error));
    exit(1);
}

static inline double seconds_on(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static inline double seconds_now(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

/* Options from arguments of the form name=value, up to the NULL that ends them. */
static inline wid_options *options_from(char **settings) {
    wid_options *options = NULL;
    check(wid_options_new(&options, &error));
    for (; *settings; settings++) {
        char *equals = strchr(*settings, '=');
        if (equals)
            *equals = '\0';
        check(wid_options_set(options, *settings, equals ? equals + 1 : "1", &error));
    }
    return options;
}

static inline wid_table *sheet(const char *path) {
    wid_table *table = NULL;
    check(wid_sheet_load(&path, 1, NULL, &table, &error));
    return table;
}

#endif
