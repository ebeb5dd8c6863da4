#include "base/number.h"
#include "base/random.h"
#include "support/support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DRAWS = 20000 };

/* Any size, or an ordinary one; sometimes with few bits, or a power of two. */
static double draw_number(random_stream *stream, int widest_exponent) {
    int spread = random_below(stream, 4) == 0 ? widest_exponent : 60;
    double digits = random_uniform(stream) + 1;
    if (random_below(stream, 4) == 0) {
        double grid = ldexp(1, (int)random_below(stream, 12));
        digits = floor(digits * grid) / grid;
    }
    int exponent = (int)random_below(stream, 2 * (uint64_t)spread) - spread;
    return ldexp(random_below(stream, 2) ? digits : -digits, exponent);
}

static int significant_digits(const char *text) {
    int count = 0, zeros = 0;
    for (text += strspn(text, "-0."); *text && *text != 'e'; text++) {
        count += *text != '.';
        if (*text != '.')
            zeros = *text == '0' ? zeros + 1 : 0;
    }
    return count - zeros;
}

TEST(doubles_round_trip_in_the_fewest_digits) {
    random_stream stream = random_open(1, RANDOM_TRIALS, 0, 0);
    for (int i = 0; i < DRAWS; i++) {
        double value = draw_number(&stream, 1020), back = 0;
        char text[NUMBER_TEXT_SIZE], shorter[400];
        size_t length = number_format_real(value, text);
        int digits = significant_digits(text);
        snprintf(shorter, sizeof shorter, "%.*g", digits - 1, value);
        if (length != strlen(text) || strtod(text, NULL) != value ||
            !number_parse_real(slice_of(text), &back) || back != value ||
            (digits > 1 && strtod(shorter, NULL) == value))
            ck_abort_msg("%a became %s", value, text);
    }
}
END_TEST

TEST(decimals_keep_their_value_and_drop_their_last_zeros) {
    random_stream stream = random_open(2, RANDOM_TRIALS, 0, 0);
    for (int i = 0; i < DRAWS; i++) {
        int64_t digits = (int64_t)fmod(draw_number(&stream, 60), 1e15);
        int places = (int)random_below(&stream, EXACT_POWER + 1);
        char text[NUMBER_TEXT_SIZE];
        size_t length = number_format_decimal(digits, places, text);
        if (strtod(text, NULL) != (double)digits / number_powers_of_ten[places] ||
            (strchr(text, '.') && !strchr(text, 'e') && text[length - 1] == '0'))
            ck_abort_msg("%lld with %d places became %s", (long long)digits, places, text);
    }
}
END_TEST

TEST(numbers_look_ordinary) {
    static const struct {
        double value;
        const char *text;
    } cases[] = {
        {0, "0"},         {-0.0, "-0"},        {0.1, "0.1"},        {-2.5, "-2.5"},
        {40000, "40000"}, {1e-5, "0.00001"},   {1.5e-7, "1.5e-07"}, {1e-9, "1e-09"},
        {1e22, "1e+22"},  {-INFINITY, "-inf"}, {NAN, "nan"},        {1e15, "1000000000000000"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[NUMBER_TEXT_SIZE];
        number_format_real(cases[i].value, text);
        ck_assert_str_eq(text, cases[i].text);
    }
}
END_TEST

TEST(only_whole_finite_decimals_parse) {
    static const char *const bad[] = {"",    "-",   ".",   "e5",   "1e",    "1e+",  " 1", "1 ",
                                      "1,5", "nan", "inf", "0x10", "1e999", "1.2.", "--1"};
    double wide = 7;
    int64_t whole = 7;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!number_parse_real(slice_of(bad[i]), &wide) &&
                          !number_parse_integer(slice_of(bad[i]), &whole),
                      "\"%s\" parsed", bad[i]);
    ck_assert(wide == 7 && whole == 7);
    ck_assert(number_parse_real(slice_of("+.5E1"), &wide) && wide == 5);
    ck_assert(number_parse_real(slice_of("1e-99999999999"), &wide) && wide == 0);
    ck_assert(number_parse_real((slice){"12.75", 3}, &wide) && wide == 12);
}
END_TEST

TEST(integers_round_trip_to_their_limits) {
    static const int64_t values[] = {0, 9, 10, -99, 100, 1234567, INT64_MAX, INT64_MIN};
    int64_t back = 0;
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        char text[NUMBER_TEXT_SIZE], expected[NUMBER_TEXT_SIZE];
        size_t length = number_format_integer(values[i], text);
        snprintf(expected, sizeof expected, "%lld", (long long)values[i]);
        ck_assert_str_eq(text, expected);
        ck_assert(number_parse_integer((slice){text, length}, &back) && back == values[i]);
    }
    ck_assert(!number_parse_integer(slice_of("9223372036854775808"), &back));
    ck_assert(!number_parse_integer(slice_of("1.0"), &back));
}
END_TEST
