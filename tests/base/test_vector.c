#include "base/vector.h"

#include "base/random.h"
#include "support/support.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { LONGEST = 67, SAMPLES = 100000 };

static double ulps_from(long double exact, double value) {
    return (double)(fabsl(value - exact) / ldexpl(1, ilogbl(exact) - 52));
}

/* In turn: of any magnitude, between 1/2 and 2, and ever closer to 1. */
static double positive_number(random_stream *random, size_t turn) {
    double offset = random_uniform(random) - 0.5;
    if (turn % 3 == 0)
        return exp(1380 * offset);
    return turn % 3 == 1 ? 1.25 + 1.5 * offset : 1 + offset * exp(-25 * random_uniform(random));
}

TEST(xlogx_is_accurate_relative_to_itself) {
    random_stream random = random_open(1, RANDOM_SAMPLING, 0, 0);
    double worst = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        double x = positive_number(&random, i);
        long double exact = x * log2l(x);
        worst = worse_error(worst,
                            (double)fabsl(vector_kernels_for_cpu()->sum_xlogx(&x, 1) / exact - 1));
    }
    ck_assert_double_lt(worst, 2 * DBL_EPSILON);
}
END_TEST

TEST(xlogx_leaves_out_what_is_not_a_positive_normal_number) {
    const double x[] = {0, -0.0, -3, DBL_MIN / 2, 1, 0.25, -DBL_MAX};
    ck_assert(vector_kernels_for_cpu()->sum_xlogx(x, 7) == -0.5);
    ck_assert(vector_kernels_for_cpu()->sum_xlogx(NULL, 0) == 0);
}
END_TEST

TEST(exp_is_accurate_and_never_subnormal) {
    const vector_kernels *kernels = vector_kernels_for_cpu();
    random_stream random = random_open(2, RANDOM_SAMPLING, 0, 0);
    double worst = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        double x = (random_uniform(&random) - 0.5) * (i % 2 ? 1416 : 4), result = 0;
        kernels->exp(&x, 0, &result, 1);
        worst = worse_error(worst, ulps_from(expl(x), result));
    }
    ck_assert_double_lt(worst, 2);
    double x[] = {-704, -1e300, -INFINITY, 5, -1e6};
    ck_assert(kernels->exp(x, 5, x, 5) == 1);
    ck_assert(x[0] == 0 && x[1] == 0 && x[2] == 0 && x[3] == 1 && x[4] == 0);
}
END_TEST

static void fill(double *values, size_t count, uint64_t stream) {
    random_stream random = random_open(3, RANDOM_SAMPLING, count, stream);
    for (size_t i = 0; i < count; i++)
        values[i] = random_uniform(&random);
}

REPEATED_TEST(sums_are_those_of_a_loop, LONGEST) {
    const vector_kernels *kernels = vector_kernels_for_cpu();
    size_t count = (size_t)_i;
    double a[LONGEST], b[LONGEST], results[LONGEST], xlogx = 0, grown = 0, dot = 0, exps = 0;
    fill(a, LONGEST, 0);
    fill(b, LONGEST, 1);
    for (size_t i = 0; i < count; i++) {
        xlogx += a[i] * log2(a[i]);
        grown += (a[i] + b[i]) * log2(a[i] + b[i]);
        dot += a[i] * b[i];
        exps += exp(a[i] - 1);
    }
    results[count] = -1;
    ck_assert_double_eq_tol(kernels->sum_xlogx(a, count), xlogx, 1e-13);
    ck_assert_double_eq_tol(kernels->xlogx_growth(a, b, count), grown - xlogx, 1e-13);
    kernels->xlogx_growths(a, b, results, count);
    for (size_t i = 0; i < count; i++)
        ck_assert(results[i] == kernels->xlogx_growth(a + i, b + i, 1));
    ck_assert_double_eq_tol(kernels->dot(a, b, count), dot, 1e-13);
    ck_assert_double_eq_tol(kernels->exp(a, 1, results, count), exps, 1e-13);
    ck_assert(results[count] == -1);
}
END_TEST

REPEATED_TEST(neither_the_level_nor_appended_zeros_change_a_bit, LONGEST - 8) {
    const vector_kernels *plain = vector_kernels_at(CPU_PLAIN), *best = vector_kernels_for_cpu();
    size_t count = (size_t)_i;
    double a[LONGEST] = {0}, b[LONGEST] = {0}, expected[LONGEST], results[LONGEST];
    fill(a, count, 0);
    fill(b, count, 1);
    for (size_t zeros = 0; zeros < 8; zeros++) {
        ck_assert(best->sum_xlogx(a, count + zeros) == plain->sum_xlogx(a, count));
        ck_assert(best->xlogx_growth(a, b, count + zeros) == plain->xlogx_growth(a, b, count));
        ck_assert(best->dot(a, b, count + zeros) == plain->dot(a, b, count));
    }
    ck_assert(best->exp(a, 3, results, count) == plain->exp(a, 3, expected, count));
    ck_assert_mem_eq(results, expected, count * sizeof *results);
}
END_TEST
