/* The C library's conversions, in the C locale whatever the host has set. */
#ifndef BASE_C_LOCALE_H
#define BASE_C_LOCALE_H

#include "base/error.h"

#include <stdarg.h>

/* These return the length of the whole text, even if only `size` - 1 bytes of it fit. If memory
 * for the locale ran out, the text is empty, and c_vformat returns -1. */
int c_vformat(char *text, size_t size, const char *format, va_list arguments);
size_t c_format(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3);

/* A new string, or NULL if memory ran out. */
char *c_vformat_new(const char *format, va_list arguments);

/* NaN unless all of `text` is a number. */
double c_strtod(const char *text);

const char *c_strerror(int code);
bool c_equal_in_any_case(const char *a, const char *b);

#endif
