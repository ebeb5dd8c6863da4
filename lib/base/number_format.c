/* The shortest decimal inside a number's rounding interval, as in Schubfach (Giulietti 2020): an
 * interval from 1 to 10 wide holds at most one multiple of ten. For numbers of ordinary size it
 * scales exactly in 128 bits, so no tables of approximations are needed. The C library takes the
 * rest. */
#include "base/block.h"
#include "base/c_locale.h"
#include "base/number.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

__extension__ typedef unsigned __int128 uint128;

enum { MOST_DIGITS = 17, LEADING_ZEROS = 4 };

static const uint64_t powers_of_five[] = {1,
                                          5,
                                          25,
                                          125,
                                          625,
                                          3125,
                                          15625,
                                          78125,
                                          390625,
                                          1953125,
                                          9765625,
                                          48828125,
                                          244140625,
                                          1220703125,
                                          6103515625,
                                          30517578125,
                                          152587890625,
                                          762939453125,
                                          3814697265625,
                                          19073486328125,
                                          95367431640625,
                                          476837158203125,
                                          2384185791015625,
                                          11920928955078125,
                                          59604644775390625,
                                          298023223876953125,
                                          1490116119384765625,
                                          7450580596923828125};

/* digits * 10^exponent, with at most MOST_DIGITS digits */
typedef struct {
    uint64_t digits;
    int exponent;
} decimal;

/* `size` is positive. False if it is too large or small to scale. The result may end in zeros. */
static inline bool find_shortest(double size, decimal *shortest) {
    uint64_t bits = 0;
    memcpy(&bits, &size, sizeof bits);
    uint64_t fraction = bits & ((UINT64_C(1) << 52) - 1);
    uint64_t quarters = (fraction | UINT64_C(1) << 52) << 2;
    int halvings = 1024 + DBL_MANT_DIG - (int)(bits >> 52); /* size = quarters / 2^halvings */
    /* The least power of ten that makes the interval, of four quarters or three, at least 1 wide.
     */
    int tens = ((halvings - 2) * 315653 + (fraction == 0 ? 131237 : 0) + (1 << 20) - 1) >> 20;
    if (halvings < 2 || tens >= (int)COUNT_OF(powers_of_five))
        return false;
    uint64_t quarter = powers_of_five[tens];
    int shift = halvings - tens;
    uint128 middle = (uint128)quarters * quarter;
    uint64_t low = (uint64_t)((middle - (uint128)quarter * (fraction == 0 ? 1 : 2)) >> shift);
    uint64_t high = (uint64_t)((middle + (uint128)quarter * 2 - 1) >> shift);
    uint64_t nearest = MAX(((uint64_t)(middle >> (shift - 1)) + 1) / 2, low + 1);
    uint64_t rounder = high / 10 * 10, is_inside = -(uint64_t)(rounder > low);
    *shortest = (decimal){(rounder & is_inside) | (nearest & ~is_inside), -tens};
    return true;
}

/* The digits of a number below 10^8, a byte each, by halving it three times. */
static inline uint64_t spread_digits(uint64_t value) {
    uint64_t fours = value / 10000 | value % 10000 << 32;
    uint64_t hundreds = fours * 10486 >> 20 & 0x0000007F0000007F;
    uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = twos * 103 >> 10 & 0x000F000F000F000F;
    return tens | (twos - 10 * tens) << 8;
}

static inline int count_digits(uint64_t value) {
    int fewer = (64 - __builtin_clzll(value | 1)) * 1233 >> 12; /* the count, or one less */
    return fewer + ((value | 1) >= powers_of_five[fewer] << fewer);
}

/* MOST_DIGITS characters, of which only zeros follow the first `count`. */
typedef struct {
    uint64_t first, second;
    char last;
    int count;
} digit_run;

/* `value` is positive and has `count` digits. */
static inline digit_run run_of(uint64_t value, int count) {
    if (count <= 8) {
        uint64_t all = spread_digits(value) >> 8 * (8 - count);
        return (digit_run){all | EACH_BYTE('0'), EACH_BYTE('0'), '0', 8 - __builtin_clzll(all) / 8};
    }
    value *= powers_of_five[MOST_DIGITS - count] << (MOST_DIGITS - count);
    uint64_t first = spread_digits(value / 1000000000), last = value % 10;
    uint64_t second = spread_digits(value % 1000000000 / 10);
    count = second ? 16 - __builtin_clzll(second) / 8 : 8 - __builtin_clzll(first) / 8;
    return (digit_run){first | EACH_BYTE('0'), second | EACH_BYTE('0'), (char)('0' + last),
                       MAX(count, (last > 0) * MOST_DIGITS)};
}

static inline char *put_run(char *to, digit_run run) {
    block_store(to, run.first);
    block_store(to + 8, run.second);
    to[16] = run.last;
    return to + run.count;
}

static inline char *put_with_point(char *to, digit_run run, int whole) {
    if (whole < 8) { /* without reading back what has just been written, which stalls */
        block_store(to, run.first);
        block_store(to + whole + 1, run.first >> 8 * whole);
        block_store(to + 9, run.second);
        to[17] = run.last;
    } else {
        put_run(to, run);
        memmove(to + whole + 1, to + whole, (size_t)(MOST_DIGITS - whole));
    }
    to[whole] = '.';
    return to + (run.count > whole ? run.count + 1 : whole);
}

static inline __attribute__((always_inline)) char *put_decimal(char *to, decimal number) {
    block_store(to, block_load("0.000000"));
    if (number.digits == 0)
        return to + 1;
    int count = count_digits(number.digits), whole = count + number.exponent;
    digit_run run = run_of(number.digits, count);
    if (whole > 0)
        return put_with_point(to, run, whole);
    if (whole >= -LEADING_ZEROS)
        return put_run(to + 2 - whole, run);
    to = put_with_point(to, run, 1);
    memcpy(to, (char[]){'e', '-', (char)('0' + (1 - whole) / 10), (char)('0' + (1 - whole) % 10)},
           4);
    return to + 4;
}

static size_t format_slowly(double value, char text[NUMBER_TEXT_SIZE]) {
    if (!isfinite(value))
        return c_format(text, NUMBER_TEXT_SIZE, "%g", isnan(value) ? NAN : value);
    for (int digits = DBL_DIG;; digits++) {
        size_t length = c_format(text, NUMBER_TEXT_SIZE, "%.*g", digits, value);
        if (digits == DBL_DECIMAL_DIG || c_strtod(text) == value)
            return length;
    }
}

static inline __attribute__((always_inline)) size_t format(bool negative, decimal size,
                                                           char *text) {
    text[0] = '-';
    char *end = put_decimal(text + negative, size);
    *end = '\0';
    return (size_t)(end - text);
}

size_t number_format_real(double value, char text[NUMBER_TEXT_SIZE]) {
    decimal size = {0};
    if (value != 0 && !find_shortest(fabs(value), &size))
        return format_slowly(value, text);
    return format(signbit(value), size, text);
}

size_t number_format_decimal(int64_t digits, int places, char text[NUMBER_TEXT_SIZE]) {
    return format(digits < 0, (decimal){(uint64_t)llabs(digits), -places}, text);
}

size_t number_format_integer(int64_t value, char text[NUMBER_TEXT_SIZE]) {
    if (value <= -INT64_C(100000000000000000) || value >= INT64_C(100000000000000000))
        return c_format(text, NUMBER_TEXT_SIZE, "%lld", (long long)value);
    if (value < 0 || value >= 100000000)
        return number_format_decimal(value, 0, text);
    uint64_t digits = spread_digits((uint64_t)value);
    int zeros = __builtin_ctzll(digits | UINT64_C(1) << 56) / 8;
    block_store(text, (digits | EACH_BYTE('0')) >> 8 * zeros);
    text[8] = '\0';
    return (size_t)(8 - zeros);
}
