#include "base/c_locale.h"

#include "base/memory.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#ifdef _WIN32

/* msvcrt.dll has no locale per thread. But MinGW's own conversions are linked into the DLL, and
 * learn the decimal point from localeconv alone, so the DLL has a private one. */
static const struct lconv c_conventions = {
    .decimal_point = ".", .thousands_sep = "", .grouping = ""};

const struct lconv *private_localeconv(void) __asm__("localeconv");
const struct lconv *private_localeconv(void) {
    return &c_conventions;
}

#define vsnprintf __mingw_vsnprintf
#define strtod __mingw_strtod

typedef int locale_t;

static bool enter_c_locale(locale_t *previous) {
    *previous = 0;
    return true;
}

static void leave_c_locale(locale_t previous) {
    (void)previous;
}

#else

#include <langinfo.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

/* Switches this thread alone. The C locale is built into glibc, but other C libraries may lack the
 * memory for it. The thread then keeps its locale, and the result is false if that has another
 * decimal point. */
static bool enter_c_locale(locale_t *previous) {
    locale_t c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    *previous = c_locale ? uselocale(c_locale) : (locale_t)0;
    return c_locale || strcmp(nl_langinfo(RADIXCHAR), ".") == 0;
}

static void leave_c_locale(locale_t previous) {
    if (previous)
        freelocale(uselocale(previous));
}

#endif

int c_vformat(char *text, size_t size, const char *format, va_list arguments) {
    locale_t previous;
    int length = enter_c_locale(&previous) ? vsnprintf(text, size, format, arguments) : -1;
    leave_c_locale(previous);
    if (length < 0 && size > 0)
        text[0] = '\0';
    return length;
}

size_t c_format(char *text, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = c_vformat(text, size, format, arguments);
    va_end(arguments);
    return (size_t)MAX(length, 0);
}

char *c_vformat_new(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = c_vformat(NULL, 0, format, again);
    va_end(again);
    char *text = length < 0 ? NULL : NEW_RAW(char, (size_t)length + 1);
    if (text && c_vformat(text, (size_t)length + 1, format, arguments) == length)
        return text;
    memory_free(text);
    return NULL;
}

double c_strtod(const char *text) {
    locale_t previous;
    char *end = NULL;
    double value = enter_c_locale(&previous) ? strtod(text, &end) : NAN;
    leave_c_locale(previous);
    return end && end > text && *end == '\0' ? value : NAN;
}

const char *c_strerror(int code) {
    locale_t previous;
    enter_c_locale(&previous);
    const char *text = strerror(code);
    leave_c_locale(previous);
    return text;
}

bool c_equal_in_any_case(const char *a, const char *b) {
    locale_t previous;
    enter_c_locale(&previous);
    bool equal = strcasecmp(a, b) == 0;
    leave_c_locale(previous);
    return equal;
}
