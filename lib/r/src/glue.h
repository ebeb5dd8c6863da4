/* What the generated calls.c needs in order to pass R's values to the library and back. */
#ifndef R_GLUE_H
#define R_GLUE_H

#include <wordident/wordident.h>

#define R_NO_REMAP
#include <R_ext/Rdynload.h>
#include <R_ext/Visibility.h>
#include <Rinternals.h>

#include <stdbool.h>

/* values.c. R's NULL gives C's, and an array lasts until the call returns to R. */
const char *utf8_of(SEXP element);
SEXP element_from(const char *utf8);
const char *string_of(SEXP value, const char *name);
const char *const *strings_of(SEXP values);
int64_t length_of(SEXP first, SEXP last);
void *handle_of(SEXP value, const char *kind);
void *handles_of(SEXP list, const char *kind);
SEXP wrap(void *handle, const char *kind, R_CFinalizer_t finalize);

/* Defines wrap_KIND, which gives a handle to R's garbage collector. */
#define HANDLE_KIND(kind)                                                                          \
    static void finalize_##kind(SEXP value) {                                                      \
        wid_##kind##_free(R_ExternalPtrAddr(value));                                               \
        R_ClearExternalPtr(value);                                                                 \
    }                                                                                              \
    static SEXP wrap_##kind(wid_##kind *handle) {                                                  \
        return wrap(handle, #kind, finalize_##kind);                                               \
    }

/* What a call writes. */
typedef struct {
    char *bytes;
    size_t size, capacity;
} written;
int32_t write_to(void *user, const char *bytes, int64_t size);
SEXP wrap_written(written output);

/* options.c. Raises the call's error, or resumes whatever interrupted the call. */
void check(wid_status status, wid_error *error);

#define CHECK(function, ...)                                                                       \
    do {                                                                                           \
        wid_error *error = NULL;                                                                   \
        wid_status status = function(__VA_ARGS__, &error);                                         \
        check(status, error);                                                                      \
    } while (0)

/* The entry points that are not generated. */
SEXP options_new(SEXP names, SEXP texts, SEXP report);
SEXP options_check(SEXP options, SEXP calls);
SEXP options_calibrate(SEXP options, SEXP parameters);
SEXP record_options(SEXP calls);
SEXP record_tables(SEXP calls);
SEXP table_from_columns(SEXP columns, SEXP rows);
SEXP table_take_columns(SEXP table);
SEXP table_notes(SEXP table);
SEXP ngram_word_rules(SEXP model);

#define ENTRY(name, count)                                                                         \
    { #name, (DL_FUNC)(void (*)(void))(name), count }
#define OWN_ENTRIES                                                                                \
    ENTRY(options_new, 3), ENTRY(options_check, 2), ENTRY(options_calibrate, 2),                   \
        ENTRY(record_options, 1), ENTRY(record_tables, 1), ENTRY(table_from_columns, 2),           \
        ENTRY(table_take_columns, 1), ENTRY(table_notes, 1), ENTRY(ngram_word_rules, 1)

#endif
