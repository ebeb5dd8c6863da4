/* A decimal of few digits is one exact integer times or over one exact power of ten, so a single
 * operation rounds it correctly (Clinger 1990). The C library takes the rest. */
#include "base/c_locale.h"
#include "base/number.h"

#include <math.h>
#include <string.h>

enum { LONGEST_NUMBER = 1023, EXACT_DIGITS = 19, HUGE_EXPONENT = 100000 };

const double number_powers_of_ten[EXACT_POWER + 1] = {
    1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

typedef struct {
    const char *at, *end;
} cursor;

typedef struct {
    bool negative;
    uint64_t digits; /* meaningless past EXACT_DIGITS */
    int digit_count, exponent;
} decimal;

static inline bool at_digit(const cursor *text) {
    return text->at < text->end && (unsigned char)(*text->at - '0') < 10;
}

static inline bool skip(cursor *text, char wanted) {
    bool found = text->at < text->end && *text->at == wanted;
    text->at += found;
    return found;
}

/* True for a minus. */
static inline bool skip_sign(cursor *text) {
    if (skip(text, '-'))
        return true;
    skip(text, '+');
    return false;
}

static inline int scan_digits(cursor *text, uint64_t *digits) {
    const char *start = text->at;
    for (; at_digit(text); text->at++)
        *digits = *digits * 10 + (uint64_t)(*text->at - '0');
    return (int)(text->at - start);
}

static bool scan_exponent(cursor *text, int *exponent) {
    bool negative = skip_sign(text);
    if (!at_digit(text))
        return false;
    int size = 0;
    for (; at_digit(text); text->at++)
        size = MIN(size * 10 + (*text->at - '0'), HUGE_EXPONENT);
    *exponent += negative ? -size : size;
    return true;
}

static inline bool scan_decimal(slice whole, decimal *number) {
    if (whole.size == 0 || whole.size > LONGEST_NUMBER)
        return false;
    cursor text = {whole.bytes, whole.bytes + whole.size};
    *number = (decimal){.negative = skip_sign(&text)};
    number->digit_count = scan_digits(&text, &number->digits);
    if (skip(&text, '.')) {
        number->exponent = -scan_digits(&text, &number->digits);
        number->digit_count -= number->exponent;
    }
    if ((skip(&text, 'e') || skip(&text, 'E')) && !scan_exponent(&text, &number->exponent))
        return false;
    return number->digit_count > 0 && text.at == text.end;
}

static inline bool convert_quickly(const decimal *number, double *value) {
    if (number->digit_count > EXACT_DIGITS || number->digits > UINT64_C(1) << 53 ||
        number->exponent < -EXACT_POWER || number->exponent > EXACT_POWER)
        return false;
    double digits = (double)(int64_t)number->digits;
    double size = number->exponent < 0 ? digits / number_powers_of_ten[-number->exponent]
                                       : digits * number_powers_of_ten[number->exponent];
    *value = number->negative ? -size : size;
    return true;
}

static double convert_slowly(slice text) {
    char copy[LONGEST_NUMBER + 1];
    memcpy(copy, text.bytes, text.size);
    copy[text.size] = '\0';
    return c_strtod(copy);
}

bool number_parse_real(slice text, double *value) {
    decimal number;
    double result = 0;
    if (!scan_decimal(text, &number))
        return false;
    if (!convert_quickly(&number, &result))
        result = convert_slowly(text);
    if (isinf(result))
        return false;
    *value = result;
    return true;
}

bool number_parse_integer(slice text, int64_t *value) {
    if (text.size == 0)
        return false;
    cursor rest = {text.bytes, text.bytes + text.size};
    int sign = skip_sign(&rest) ? -1 : 1;
    int64_t result = 0;
    do {
        if (!at_digit(&rest) || __builtin_mul_overflow(result, 10, &result) ||
            __builtin_add_overflow(result, sign * (*rest.at - '0'), &result))
            return false;
    } while (++rest.at < rest.end);
    *value = result;
    return true;
}
