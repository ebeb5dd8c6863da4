/* Strings and handles. */
#include "glue.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A string with no mark goes as it is, for the library to check. In the C locale, R's translation
 * would turn each byte of an accented letter into an escape. */
const char *utf8_of(SEXP element) {
    if (element == NA_STRING)
        return NULL;
    return Rf_getCharCE(element) == CE_LATIN1 ? Rf_translateCharUTF8(element) : CHAR(element);
}

SEXP element_from(const char *utf8) {
    return utf8 ? Rf_mkCharCE(utf8, CE_UTF8) : NA_STRING;
}

const char *string_of(SEXP value, const char *name) {
    if (Rf_isNull(value))
        return NULL;
    if (!Rf_isString(value) || XLENGTH(value) != 1 || STRING_ELT(value, 0) == NA_STRING)
        Rf_errorcall(R_NilValue, "`%s` must be one string", name);
    return utf8_of(STRING_ELT(value, 0));
}

const char *const *strings_of(SEXP values) {
    const char **strings = (const char **)R_alloc((size_t)XLENGTH(values) + 1, sizeof *strings);
    for (R_xlen_t i = 0; i < XLENGTH(values); i++)
        strings[i] = utf8_of(STRING_ELT(values, i));
    return strings;
}

/* The count that goes with one or two arrays. */
int64_t length_of(SEXP first, SEXP last) {
    if (XLENGTH(first) != XLENGTH(last))
        Rf_errorcall(R_NilValue, "the vectors must be of one length, not %.0f and %.0f",
                     (double)XLENGTH(first), (double)XLENGTH(last));
    return XLENGTH(first);
}

void *handle_of(SEXP value, const char *kind) {
    if (Rf_isNull(value))
        return NULL;
    if (TYPEOF(value) != EXTPTRSXP || R_ExternalPtrTag(value) != Rf_install(kind))
        Rf_errorcall(R_NilValue, "expected a wid_%s", kind);
    if (!R_ExternalPtrAddr(value))
        Rf_errorcall(R_NilValue,
                     "this wid_%s was saved or sent to another process, and such a copy is empty; "
                     "make it again, or keep its tables",
                     kind);
    return R_ExternalPtrAddr(value);
}

void *handles_of(SEXP list, const char *kind) {
    void **handles = (void **)R_alloc((size_t)XLENGTH(list) + 1, sizeof *handles);
    for (R_xlen_t i = 0; i < XLENGTH(list); i++)
        handles[i] = handle_of(VECTOR_ELT(list, i), kind);
    return handles;
}

SEXP wrap(void *handle, const char *kind, R_CFinalizer_t finalize) {
    SEXP value = PROTECT(R_MakeExternalPtr(handle, Rf_install(kind), R_NilValue));
    R_RegisterCFinalizer(value, finalize);
    SEXP name = PROTECT(Rf_mkString(kind));
    Rf_setAttrib(value, Rf_install("kind"), name);
    UNPROTECT(2);
    return value;
}

int32_t write_to(void *user, const char *bytes, int64_t size) {
    written *output = user;
    size_t needed = output->size + (size_t)size;
    if (needed > INT_MAX) /* the longest string that R has */
        return EFBIG;
    if (needed >= output->capacity) {
        char *larger = realloc(output->bytes, 2 * needed + 1);
        if (!larger)
            return ENOMEM;
        *output = (written){larger, output->size, 2 * needed + 1};
    }
    memcpy(output->bytes + output->size, bytes, (size_t)size);
    output->bytes[output->size = needed] = '\0';
    return 0;
}

SEXP wrap_written(written output) {
    SEXP value = Rf_ScalarString(element_from(output.bytes ? output.bytes : ""));
    free(output.bytes);
    return value;
}
