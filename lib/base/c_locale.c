#include "base/c_locale.h"

#include "base/memory.h"

#include <locale.h>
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

static locale_t enter_c_locale(void) {
    return 0;
}

static void leave_c_locale(locale_t previous) {
    (void)previous;
}

#else

/* Switches this thread alone. The C locale is built in, so asking for it allocates nothing. */
static locale_t enter_c_locale(void) {
    return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

static void leave_c_locale(locale_t previous) {
    freelocale(uselocale(previous));
}

#endif

size_t c_vformat(char *text, size_t size, const char *format, va_list arguments) {
    locale_t previous = enter_c_locale();
    int length = vsnprintf(text, size, format, arguments);
    leave_c_locale(previous);
    if (length < 0 && size > 0)
        text[0] = '\0';
    return (size_t)MAX(length, 0);
}

size_t c_format(char *text, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = c_vformat(text, size, format, arguments);
    va_end(arguments);
    return length;
}

char *c_vformat_new(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = c_vformat(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = NEW_RAW(char, size);
    if (text)
        c_vformat(text, size, format, arguments);
    return text;
}

double c_strtod(const char *text) {
    locale_t previous = enter_c_locale();
    double value = strtod(text, NULL);
    leave_c_locale(previous);
    return value;
}

const char *c_strerror(int code) {
    locale_t previous = enter_c_locale();
    const char *text = strerror(code);
    leave_c_locale(previous);
    return text;
}

bool c_equal_in_any_case(const char *a, const char *b) {
    locale_t previous = enter_c_locale();
    bool equal = strcasecmp(a, b) == 0;
    leave_c_locale(previous);
    return equal;
}
