/* Printing numbers. This is our own code because snprintf can find the shortest digits that parse
 * back only by trial: with it, jobs that write a large table or model take 1.8 to 7 times as
 * long, and with it for integers alone up to 1.8 times. Debian's libraries for this are in C++.
 */
#include "base/c_locale.h"
#include "base/number.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { MOST_PLACES = 27, MOST_LEADING_ZEROS = 4 };

#ifdef __SIZEOF_INT128__

__extension__ typedef unsigned __int128 uint128;

/* For an `exponent` of at most MOST_PLACES, the last that fits. 10^n is 5^n shifted by n bits. */
static uint64_t power_of_five(int exponent) {
    int half = exponent / 2;
    uint64_t root = (uint64_t)(int64_t)number_powers_of_ten[half] >> half;
    return root * root * (exponent % 2 ? 5 : 1);
}

/* Finds the shortest decimal, digits / 10^places, that rounds to the positive `size`, as Schubfach
 * does (Giulietti 2020). The interval that rounds to it is scaled to be from 1 to 10 wide. It then
 * holds at most one multiple of ten, which is the answer; otherwise the nearest integer is.
 * False if the scaling is not exact in 128 bits, which is outside about 1e-11 to 1e16. */
static bool find_shortest(double size, uint64_t *digits, int *places) {
    uint64_t bits = 0;
    memcpy(&bits, &size, sizeof bits);
    uint64_t fraction = bits & ((UINT64_C(1) << 52) - 1);
    /* size = quarters / 2^halvings. The interval reaches two quarters up and two down, or only one
     * down from a power of two. */
    uint64_t quarters = (fraction | UINT64_C(1) << 52) << 2;
    int halvings = 1024 + DBL_MANT_DIG - (int)(bits >> 52);
    /* ceil(-log10(width)), with log10(2) and log10(4/3) in units of 2^-20 */
    *places = ((halvings - 2) * 315653 + (fraction == 0 ? 131237 : 0) + (1 << 20) - 1) >> 20;
    if (halvings < 2 || *places > MOST_PLACES)
        return false;
    uint128 quarter = power_of_five(*places), middle = quarters * quarter;
    int shift = halvings - *places;
    uint64_t low = (uint64_t)((middle - quarter * (fraction == 0 ? 1 : 2)) >> shift);
    uint64_t high = (uint64_t)((middle + quarter * 2 - 1) >> shift);
    uint64_t nearest = MAX(((uint64_t)(middle >> (shift - 1)) + 1) / 2, low + 1);
    *digits = high / 10 * 10 > low ? high / 10 * 10 : nearest;
    return true;
}

#else
/* Every number then goes to format_extreme, which is slower and uses exponents sooner. */
#define find_shortest(size, digits, places) false
#endif

/* Writes `digits` to end just before `end`, and returns where they start. */
static char *put_digits(uint64_t digits, char *end) {
    do
        *--end = (char)('0' + digits % 10);
    while (digits /= 10);
    return end;
}

static char *append(char *to, const char *start, const char *end) {
    memcpy(to, start, (size_t)(end - start));
    return to + (end - start);
}

/* digits / 10^places, without trailing zeros, and with an exponent if it is very small. */
static size_t format(bool negative, uint64_t digits, int places, char *text) {
    char row[NUMBER_TEXT_SIZE], *end = row + sizeof row, *point = end - places;
    memset(row, '0', sizeof row);
    char *first = put_digits(digits, end);
    int exponent = digits > 0 && first - point > MOST_LEADING_ZEROS ? (int)(first - point) + 1 : 0;
    point += exponent;
    first = MIN(first, point - 1);
    while (end > point && end[-1] == '0')
        end--;
    text[0] = '-';
    char *at = append(text + negative, first, point);
    if (end > point) {
        *at++ = '.';
        at = append(at, point, end);
    }
    if (exponent > 0) {
        memcpy(at, "e-00", 4);
        at += 4;
        put_digits((uint64_t)exponent, at);
    }
    *at = '\0';
    return (size_t)(at - text);
}

/* For the rare numbers that find_shortest cannot scale. */
static size_t format_extreme(double value, char text[NUMBER_TEXT_SIZE]) {
    if (!isfinite(value))
        return c_format(text, NUMBER_TEXT_SIZE, "%g", isnan(value) ? NAN : value);
    for (int digits = DBL_DIG;; digits++) {
        size_t length = c_format(text, NUMBER_TEXT_SIZE, "%.*g", digits, value);
        if (digits == DBL_DECIMAL_DIG || c_strtod(text) == value)
            return length;
    }
}

size_t number_format_real(double value, char text[NUMBER_TEXT_SIZE]) {
    uint64_t digits = 0;
    int places = 0;
    if (value != 0 && !find_shortest(fabs(value), &digits, &places))
        return format_extreme(value, text);
    return format(signbit(value), digits, places, text);
}

size_t number_format_decimal(int64_t digits, int places, char text[NUMBER_TEXT_SIZE]) {
    return format(digits < 0, digits < 0 ? -(uint64_t)digits : (uint64_t)digits, places, text);
}

size_t number_format_integer(int64_t value, char text[NUMBER_TEXT_SIZE]) {
    return number_format_decimal(value, 0, text);
}
