#include "base/random.h"
#include "stats/algebra.h"
#include "stats/clusters.h"
#include "stats/intervals.h"
#include "stats/whitening.h"
#include "support/support.h"

#include <math.h>

static double entry(matrix_view view, size_t row, size_t column) {
    return view.values[view.transposed ? column * view.stride + row : row * view.stride + column];
}

REPEATED_TEST(products_in_tiles_equal_the_plain_sums, 12) {
    const product_size sizes[] = {{70, 300, 70}, {2, 700, 20}, {5, 3, 1}}, size = sizes[_i / 4];
    arena memory = {0};
    random_stream random = random_open(_i, RANDOM_TRIALS, 0, 0);
    double *left = ARENA_RAW(&memory, double, size.rows *size.inner);
    double *right = ARENA_RAW(&memory, double, size.inner *size.columns);
    double *product = ARENA_RAW(&memory, double, size.rows *size.columns), worst = 0;
    random_normals(&random, left, size.rows * size.inner);
    random_normals(&random, right, size.inner * size.columns);
    matrix_view a = _i & 1 ? transpose_of(left, size.rows) : matrix_of(left, size.inner);
    matrix_view b = _i & 2 ? transpose_of(right, size.inner) : matrix_of(right, size.columns);
    algebra_multiply(size, a, b, product);
    for (size_t i = 0; i < size.rows * size.columns; i++) {
        for (size_t k = 0; k < size.inner; k++)
            product[i] -= entry(a, i / size.columns, k) * entry(b, k, i % size.columns);
        worst = worse_error(worst, fabs(product[i]));
    }
    ck_assert_double_lt(worst, 1e-11);
    arena_free(&memory);
}
END_TEST

TEST(only_positive_systems_are_solved) {
    double vector[] = {10, 8};
    ck_assert(algebra_solve(2, (double[]){4, 2, 2, 3}, vector));
    ck_assert_double_eq_tol(vector[0], 1.75, 1e-14);
    ck_assert_double_eq_tol(vector[1], 1.5, 1e-14);
    ck_assert(!algebra_solve(2, (double[]){1, 2, 2, 1}, vector));
    ck_assert(!algebra_solve(2, (double[]){1, 0, 0, INFINITY}, vector));
}
END_TEST

TEST(whitening_finds_what_is_estimable_in_any_units) {
    /* Only the sum of the first two matters, the third is in tiny units, and the last is absent. */
    const double information[] = {1, 1, 0, 0, 1, 1, 0, 0, 0, 0, 4e-20, 0, 0, 0, 0, 0};
    arena memory = {0};
    whitening white;
    ASSERT_OK(whiten(4, information, &memory, &white, ERR));
    ck_assert_uint_eq(white.rank, 2);
    ck_assert(!white.estimable[0] && !white.estimable[1] && white.estimable[2] &&
              !white.estimable[3]);
    ck_assert_double_eq_tol(hypot(white.basis[2], white.basis[6]), 5e9, 1e-3);
    ASSERT_OK(whiten(1, (double[]){NAN}, &memory, &white, ERR));
    ck_assert_uint_eq(white.rank, 0);
    arena_free(&memory);
}
END_TEST

TEST(one_way_clustering_is_a_t_test_of_the_sums) {
    const double values[] = {1, 2, 4, 2, 5, 7}; /* the sums are 3, 6 and 12 */
    uint32_t rows[] = {0, 1, 2, 3, 4, 5}, pairs[] = {0, 0, 1, 1, 2, 2}, same[6] = {0};
    clustered_scores scores = {6, 1, values, rows, {pairs, 3}, {same, 1}, {pairs, 3}};
    arena memory = {0};
    clustered_test test;
    double error = 0;
    ASSERT_OK(clustered_errors(&scores, &memory, &error, ERR));
    ASSERT_OK(clustered_mean_test(&scores, &memory, &test, ERR));
    ck_assert_double_eq_tol(error, sqrt(63), 1e-12);
    ck_assert_double_eq_tol(test.f, 7, 1e-12);
    ck_assert_double_eq_tol(test.p, 1 - sqrt(7.0 / 9), 1e-12);

    /* Crossed with odd and even, whose sums are 10 and 11: 63 + 1 - 6 / 5 * 25.5 is less than 63.
     */
    scores.second = (clustering){(uint32_t[]){0, 1, 0, 1, 0, 1}, 2};
    scores.both = (clustering){rows, 6};
    ASSERT_OK(clustered_errors(&scores, &memory, &error, ERR));
    ASSERT_OK(clustered_mean_test(&scores, &memory, &test, ERR));
    ck_assert_double_eq_tol(error, sqrt(63), 1e-12);
    ck_assert_double_eq_tol(test.f, 441 / 33.4, 1e-10);
    ck_assert_double_eq(test.denominator_df, 1);
    arena_free(&memory);
}
END_TEST
