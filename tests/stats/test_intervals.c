/* The expected values are from standard tables, or are closed forms. */
#include "stats/intervals.h"
#include "support/support.h"

#include <math.h>

TEST(quantiles_match_the_tables) {
    ck_assert_double_eq_tol(normal_quantile(0.975), 1.959963984540054, 1e-13);
    ck_assert_double_eq_tol(normal_quantile(1e-10), -6.361340902404056, 1e-11);
    ck_assert_double_eq_tol(normal_quantile(0.5), 0, 1e-15);
    ck_assert_double_eq_tol(student_quantile(0.975, 1), tan(0.475 * M_PI), 1e-9);
    ck_assert_double_eq_tol(student_quantile(0.025, 7), -2.364624251592785, 1e-9);
    ck_assert_double_eq_tol(student_quantile(0.975, 1e6), 1.959966356814107, 1e-7);
}
END_TEST

TEST(tails_match_the_tables) {
    ck_assert_double_eq_tol(chi_square_tail(3.841458820694124, 1), 0.05, 1e-13);
    ck_assert_double_eq_tol(chi_square_tail(11.070497693516351, 5), 0.05, 1e-13);
    ck_assert_double_eq_tol(chi_square_tail(18.307038053275146, 10), 0.05, 1e-13);
    ck_assert_double_eq_tol(log(chi_square_tail(600, 2)), -300, 1e-9);
    ck_assert_double_eq(chi_square_tail(0, 3), 1);
    ck_assert_double_eq_tol(f_tail(3, 2, 10), pow(1 + 2 * 3 / 10.0, -5), 1e-13);
    ck_assert_double_eq_tol(f_tail(0.1, 2, 10), pow(1 + 2 * 0.1 / 10.0, -5), 1e-13);
    ck_assert_double_eq(f_tail(0, 2, 10), 1);
    ck_assert_double_nan(f_tail(NAN, 2, 10));
}
END_TEST

TEST(wilson_intervals_stay_within_0_and_1) {
    interval some = wilson_interval(81, 263, 0.95), none = wilson_interval(0, 20, 0.95);
    ck_assert_double_eq_tol(some.lower, 0.2553, 1e-4);
    ck_assert_double_eq_tol(some.upper, 0.3662, 1e-4);
    ck_assert_double_eq(none.lower, 0);
    ck_assert_double_eq_tol(none.upper, 0.1611, 1e-4);
    ck_assert_double_eq(wilson_interval(20, 20, 0.95).upper, 1);
    ck_assert_double_nan(wilson_interval(0, 0, 0.95).lower);
}
END_TEST

TEST(percentiles_and_moments_describe_a_sample) {
    double values[101];
    moments sample = {0};
    ck_assert_double_nan(moments_sd(sample));
    for (int i = 0; i < 101; i++)
        moments_add(&sample, values[i] = i * 37 % 101);
    interval middle = percentile_interval(values, 101, 0.95);
    for (int i = 0; i < 101; i++)
        ck_assert_double_eq(values[i], i);
    ck_assert_double_eq_tol(middle.lower, 2.5, 1e-12);
    ck_assert_double_eq_tol(middle.upper, 97.5, 1e-12);
    ck_assert_double_eq(percentile(values, 101, 1), 100);
    ck_assert_double_nan(percentile(values, 0, 0.5));
    ck_assert_double_eq_tol(sample.mean, 50, 1e-12);
    ck_assert_double_eq_tol(moments_sd(sample), sqrt(101 * 102 / 12.0), 1e-12);
}
END_TEST
