/* Dense algebra on row-major matrices, by OpenBLAS. Its calls are kept so small that it starts no
 * threads for them, since its results would depend on how many it has. */
#ifndef STATS_ALGEBRA_H
#define STATS_ALGEBRA_H

#include <stdbool.h>
#include <stddef.h>

/* A matrix whose rows start `stride` values apart, or the transpose of one. */
typedef struct {
    const double *values;
    size_t stride;
    bool transposed;
} matrix_view;

static inline matrix_view matrix_of(const double *values, size_t stride) {
    return (matrix_view){values, stride, false};
}

static inline matrix_view transpose_of(const double *values, size_t stride) {
    return (matrix_view){values, stride, true};
}

typedef struct {
    size_t rows, inner, columns;
} product_size;

/* Sets the contiguous matrix `product` to a b, or adds that to it. */
void algebra_multiply(product_size size, matrix_view a, matrix_view b, double *product);
void algebra_multiply_add(product_size size, matrix_view a, matrix_view b, double *product);

/* Replaces `vector` with the x that solves `matrix` x = `vector`, and overwrites the symmetric
 * `matrix`. False if that is not positive definite. */
bool algebra_solve(size_t size, double *matrix, double *vector);

/* Replaces a symmetric matrix with the lower triangular L for which it is L L', or with its
 * inverse. False if it is not positive definite. `work` has room for another such matrix. */
bool algebra_cholesky(size_t size, double *matrix);
bool algebra_invert(size_t size, double *matrix, double *work);

/* Replaces a symmetric matrix with its eigenvectors, one a row, in the rising order of `values`.
 * `work` has room for `size` (`size` + 3) values. False if the matrix is not finite. */
bool algebra_eigen(size_t size, double *matrix, double *values, double *work);

#endif
