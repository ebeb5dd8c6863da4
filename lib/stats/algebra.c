#include "stats/algebra.h"

#include "base/memory.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

/* A BLAS takes integers of 32 or of 64 bits under the same names, and a host that loaded its own
 * first decides which we get. They are passed by address, so with the low bytes first, one of 64
 * bits suits both. That does not hold for arrays of integers, or for a negative result. */
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
typedef int64_t blas_int;
#else
typedef int32_t blas_int;
#endif

#ifdef SCIPY_OPENBLAS
#define dgemm_ scipy_dgemm_
#define dgemv_ scipy_dgemv_
#define dpotf2_ scipy_dpotf2_
#define dtrsv_ scipy_dtrsv_
#define dsbev_ scipy_dsbev_
#endif

/* The Fortran interface, which every build of OpenBLAS has, with or without headers. It is
 * column-major, and takes the lengths of its character arguments last. */
void dgemm_(const char *, const char *, const blas_int *, const blas_int *, const blas_int *,
            const double *, const double *, const blas_int *, const double *, const blas_int *,
            const double *, double *, const blas_int *, size_t, size_t);
void dgemv_(const char *, const blas_int *, const blas_int *, const double *, const double *,
            const blas_int *, const double *, const blas_int *, const double *, double *,
            const blas_int *, size_t);
void dpotf2_(const char *, const blas_int *, double *, const blas_int *, blas_int *, size_t);
void dtrsv_(const char *, const char *, const char *, const blas_int *, const double *,
            const blas_int *, double *, const blas_int *, size_t, size_t, size_t);
void dsbev_(const char *, const char *, const blas_int *, const blas_int *, double *,
            const blas_int *, double *, double *, const blas_int *, double *, blas_int *, size_t,
            size_t);

/* OpenBLAS does a product of matrices, or with a vector, of this many terms on the calling thread.
 */
enum { MOST_TERMS = 64 * 64 * 64, MOST_VECTOR_TERMS = 8192, LONGEST_SIDE = 256 };

static matrix_view corner(matrix_view view, size_t row, size_t column) {
    view.values += view.transposed ? column * view.stride + row : row * view.stride + column;
    return view;
}

static void multiply_tile(product_size size, matrix_view a, matrix_view b, double *product,
                          size_t stride) {
    const double one = 1;
    blas_int rows = (blas_int)size.rows, inner = (blas_int)size.inner,
             columns = (blas_int)size.columns;
    blas_int a_stride = (blas_int)a.stride, b_stride = (blas_int)b.stride,
             product_stride = (blas_int)stride;
    dgemm_(b.transposed ? "T" : "N", a.transposed ? "T" : "N", &columns, &rows, &inner, &one,
           b.values, &b_stride, a.values, &a_stride, &one, product, &product_stride, 1, 1);
}

/* For one row, rearranging `b` as dgemm does would cost more than the product. */
static void multiply_row(product_size size, const double *row, matrix_view b, double *product) {
    const double one = 1;
    const blas_int width = (blas_int)size.columns, stride = (blas_int)b.stride, step = 1;
    size_t most = MOST_VECTOR_TERMS / size.columns;
    for (size_t start = 0; start < size.inner; start += most) {
        blas_int height = (blas_int)MIN(most, size.inner - start);
        dgemv_("N", &width, &height, &one, b.values + start * b.stride, &stride, row + start, &step,
               &one, product, &step, 1);
    }
}

void algebra_multiply_add(product_size size, matrix_view a, matrix_view b, double *product) {
    if (!size.rows || !size.inner || !size.columns)
        return;
    if (size.rows <= 2 && !a.transposed && !b.transposed && size.columns <= MOST_VECTOR_TERMS) {
        for (size_t i = 0; i < size.rows; i++)
            multiply_row(size, a.values + i * a.stride, b, product + i * size.columns);
        return;
    }
    size_t inner = MIN(size.inner, LONGEST_SIDE), columns = MIN(size.columns, LONGEST_SIDE / 4);
    size_t rows = MOST_TERMS / (inner * columns) / 4 * 4;
    for (size_t k = 0; k < size.inner; k += inner)
        for (size_t j = 0; j < size.columns; j += columns)
            for (size_t i = 0; i < size.rows; i += rows) {
                product_size tile = {MIN(rows, size.rows - i), MIN(inner, size.inner - k),
                                     MIN(columns, size.columns - j)};
                multiply_tile(tile, corner(a, i, k), corner(b, k, j),
                              product + i * size.columns + j, size.columns);
            }
}

void algebra_multiply(product_size size, matrix_view a, matrix_view b, double *product) {
    memset(product, 0, size.rows * size.columns * sizeof *product);
    algebra_multiply_add(size, a, b, product);
}

static bool is_finite(size_t size, const double *matrix) {
    for (size_t i = 0; i < size * size; i++)
        if (!isfinite(matrix[i]))
            return false;
    return true;
}

/* `half` names a triangle of the column-major matrix. */
static bool factor(const char *half, size_t size, double *matrix) {
    if (!size || !is_finite(size, matrix))
        return !size;
    blas_int order = (blas_int)size, failure = 0;
    dpotf2_(half, &order, matrix, &order, &failure, 1);
    return !failure;
}

static void solve_factored(size_t size, const double *factored, double *vector) {
    blas_int order = (blas_int)size, step = 1;
    dtrsv_("L", "N", "N", &order, factored, &order, vector, &step, 1, 1, 1);
    dtrsv_("L", "T", "N", &order, factored, &order, vector, &step, 1, 1, 1);
}

bool algebra_solve(size_t size, double *matrix, double *vector) {
    if (!factor("L", size, matrix))
        return false;
    if (size > 0)
        solve_factored(size, matrix, vector);
    return true;
}

bool algebra_cholesky(size_t size, double *matrix) {
    for (size_t row = 0; row < size; row++)
        memset(matrix + row * size + row + 1, 0, (size - row - 1) * sizeof *matrix);
    return factor("U", size, matrix);
}

bool algebra_invert(size_t size, double *matrix, double *work) {
    if (!factor("L", size, memcpy(work, matrix, size * size * sizeof *work)))
        return false;
    memset(matrix, 0, size * size * sizeof *matrix);
    for (size_t row = 0; row < size; row++) {
        matrix[row * size + row] = 1;
        solve_factored(size, work, matrix + row * size);
    }
    return true;
}

/* The matrix is passed as one wide band. The usual dsyev calls dsymv, which OpenBLAS divides among
 * its threads at any size, so that the result depends on their number. */
bool algebra_eigen(size_t size, double *matrix, double *values, double *work) {
    if (!size || !is_finite(size, matrix))
        return !size;
    double *band = work + 3 * size;
    for (size_t i = 0; i < size; i++)
        memcpy(band + i * size, matrix + i * size + i, (size - i) * sizeof *band);
    blas_int order = (blas_int)size, width = order - 1, failure = 0;
    dsbev_("V", "L", &order, &width, band, &order, values, matrix, &order, work, &failure, 1, 1);
    return !failure;
}
