/* The shortest decimal inside a number's rounding interval, as in Ryu (Adams 2018). For numbers of
 * ordinary size the interval scales exactly in 128 bits, so no tables of approximations are
 * needed. The C library takes the rest. */
#include "base/c_locale.h"
#include "base/number.h"

#include <float.h>
#include <math.h>
#include <string.h>

__extension__ typedef unsigned __int128 uint128;

enum { MOST_DIGITS = 24, LEADING_ZEROS = 4 };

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

static const char digit_pairs[] = "00010203040506070809101112131415161718192021222324"
                                  "25262728293031323334353637383940414243444546474849"
                                  "50515253545556575859606162636465666768697071727374"
                                  "75767778798081828384858687888990919293949596979899";

/* digits * 10^exponent */
typedef struct {
    uint64_t digits;
    int exponent;
} decimal;

/* Drops digits from `middle` while a shorter decimal lies above `low` and not above `high`. */
static inline decimal shorten(uint64_t low, uint64_t middle, uint64_t high, bool round_up,
                              int exponent) {
    for (; high / 10 > low / 10; exponent++) {
        round_up = middle % 10 >= 5;
        low /= 10;
        middle /= 10;
        high /= 10;
    }
    return (decimal){MIN(middle + (round_up || middle == low), high), exponent};
}

/* `size` is positive. False if it is too large or small to scale. */
static inline bool find_shortest(double size, decimal *shortest) {
    uint64_t bits = 0;
    memcpy(&bits, &size, sizeof bits);
    uint64_t fraction = bits & ((UINT64_C(1) << 52) - 1);
    uint64_t quarters = (fraction | UINT64_C(1) << 52) << 2;
    int halvings = 1024 + DBL_MANT_DIG - (int)(bits >> 52); /* size = quarters / 2^halvings */
    if (halvings < 2)
        return false;
    int tens = (halvings * 78913 >> 18) + 1; /* the least with 10^tens > 2^halvings */
    if (tens >= (int)COUNT_OF(powers_of_five))
        return false;
    uint64_t quarter = powers_of_five[tens];
    int shift = halvings - tens;
    uint128 middle = (uint128)quarters * quarter;
    uint128 low = middle - (uint128)quarter * (fraction == 0 ? 1 : 2);
    uint128 high = middle + (uint128)quarter * 2 - 1;
    *shortest = shorten((uint64_t)(low >> shift), (uint64_t)(middle >> shift),
                        (uint64_t)(high >> shift), (middle >> (shift - 1)) & 1, -tens);
    return true;
}

/* Writes a number below 10^8 as eight digits. */
static inline void write_eight(uint32_t value, char *to) {
    size_t high = value / 10000, low = value % 10000;
    memcpy(to, digit_pairs + 2 * (high / 100), 2);
    memcpy(to + 2, digit_pairs + 2 * (high % 100), 2);
    memcpy(to + 4, digit_pairs + 2 * (low / 100), 2);
    memcpy(to + 6, digit_pairs + 2 * (low % 100), 2);
}

static inline int count_digits(uint64_t value) {
    int fewer = (64 - __builtin_clzll(value | 1)) * 1233 >> 12; /* the count, or one less */
    return fewer + ((value | 1) >= powers_of_five[fewer] << fewer);
}

/* Writes backwards from `end`, with leading zeros up to a multiple of eight digits. */
static inline void write_digits(uint64_t value, char *end) {
    const uint32_t eight_digits = 100000000;
    write_eight((uint32_t)(value % eight_digits), end - 8);
    if (value >= eight_digits) {
        value /= eight_digits;
        write_eight((uint32_t)(value % eight_digits), end - 16);
        write_eight((uint32_t)(value / eight_digits), end - 24);
    }
}

/* Moves eight bytes at a time, which needs no call, and so may touch a few beyond `count`. */
static inline char *put(char *to, const char *from, int count) {
    memcpy(to, from, 8);
    if (count > 8) {
        memcpy(to + count / 2 - 4, from + count / 2 - 4, 8);
        memcpy(to + count - 8, from + count - 8, 8);
    }
    return to + count;
}

static inline char *put_with_point(char *to, const char *digits, int count, int whole) {
    to = put(to, digits, whole);
    if (count == whole)
        return to;
    *to++ = '.';
    return put(to, digits + whole, count - whole);
}

static inline __attribute__((always_inline)) char *put_decimal(char *to, decimal number) {
    static const char zeros[] = "0.0000000000000000";
    char room[MOST_DIGITS + 8];
    write_digits(number.digits, room + MOST_DIGITS);
    int count = count_digits(number.digits), whole = count + number.exponent;
    const char *digits = room + MOST_DIGITS - count;
    if (whole >= count)
        return put(put(to, digits, count), zeros + 2, whole - count);
    if (whole > 0)
        return put_with_point(to, digits, count, whole);
    if (whole >= -LEADING_ZEROS)
        return put(put(to, zeros, 2 - whole), digits, count);
    to = put_with_point(to, digits, count, 1);
    memcpy(to, "e-", 3);
    memcpy(to + 2, digit_pairs + 2 * (size_t)(1 - whole), 2);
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
    decimal size = {digits < 0 ? -(uint64_t)digits : (uint64_t)digits, -places};
    for (; size.exponent < 0 && size.digits % 10 == 0; size.exponent++)
        size.digits /= 10;
    return format(digits < 0, size, text);
}

size_t number_format_integer(int64_t value, char text[NUMBER_TEXT_SIZE]) {
    if (value < 0 || value >= 100)
        return number_format_decimal(value, 0, text);
    size_t length = 1 + (value >= 10);
    memcpy(text, digit_pairs + 2 * value + 2 - length, 2);
    text[length] = '\0';
    return length;
}
