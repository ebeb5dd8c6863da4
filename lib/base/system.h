/* What differs between operating systems. A function that returns an int gives 0 or an `errno`. */
#ifndef BASE_SYSTEM_H
#define BASE_SYSTEM_H

#include "base/error.h"

#include <stdio.h>

size_t system_processor_count(void);

/* A hint for a large block that will be filled from its start and read at random. */
void system_prefer_large_pages(void *block, size_t bytes);

/* The error for the `errno` value `code`, met while trying to do `action` to `name`. */
wid_status system_failure(int code, const char *action, const char *name, wid_error **error);

/* `size` is 0 if it is not known, as for a pipe. /dev/stdin is understood on every system. */
int system_open_input(const char *path, FILE **file, uint64_t *size);

#ifdef _WIN32
typedef wchar_t system_char;
#else
typedef char system_char;
#endif

/* A file being written: beside its target if that is an ordinary file, and otherwise in place. */
typedef struct {
    FILE *file;
    system_char *target, *draft;
    bool replaces;
} system_output;

/* `output` starts as zeros, and is closed after a failure too. */
int system_open_output(const char *path, system_output *output);

/* Puts the file in its target's place if it is `complete`, and otherwise removes it. */
int system_close_output(system_output *output, bool complete);

#endif
