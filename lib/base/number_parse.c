/* The C library parses numbers. This file only refuses what it would take beyond plain decimals:
 * white space, hexadecimals, infinities and NaN. */
#include "base/c_locale.h"
#include "base/number.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 1023 };

const double number_powers_of_ten[EXACT_POWER + 1] = {
    1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/* Copies `text` with a NUL. False unless it is made of `allowed` characters. */
static bool copy_number(slice text, const char *allowed, char copy[LONGEST_NUMBER + 1]) {
    if (text.size == 0 || text.size > LONGEST_NUMBER)
        return false;
    memcpy(copy, text.bytes, text.size);
    copy[text.size] = '\0';
    return strspn(copy, allowed) == text.size;
}

bool number_parse_real(slice text, double *value) {
    char copy[LONGEST_NUMBER + 1];
    double result = copy_number(text, "0123456789+-.eE", copy) ? c_strtod(copy) : NAN;
    if (!isfinite(result))
        return false;
    *value = result;
    return true;
}

bool number_parse_integer(slice text, int64_t *value) {
    char copy[LONGEST_NUMBER + 1], *end = NULL;
    if (!copy_number(text, "0123456789+-", copy))
        return false;
    errno = 0;
    int64_t result = strtoll(copy, &end, 10);
    if (*end || errno == ERANGE)
        return false;
    *value = result;
    return true;
}
