#include "stats/algebra.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

/* The Fortran interface, which every build of OpenBLAS has, with or without headers. It is
 * column-major, and takes the lengths of its character arguments last. */
void dgemm_(const char *, const char *, const int *, const int *, const int *, const double *,
            const double *, const int *, const double *, const int *, const double *, double *,
            const int *);
void dgemv_(const char *, const int *, const int *, const double *, const double *, const int *,
            const double *, const int *, const double *, double *, const int *);
void dpotf2_(const char *, const int *, double *, const int *, int *);
void dtrsv_(const char *, const char *, const char *, const int *, const double *, const int *,
            double *, const int *);
void dsbev_(const char *, const char *, const int *, const int *, double *, const int *, double *,
            double *, const int *, double *, int *, size_t, size_t);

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
    int rows = (int)size.rows, inner = (int)size.inner, columns = (int)size.columns;
    int a_stride = (int)a.stride, b_stride = (int)b.stride, product_stride = (int)stride;
    dgemm_(b.transposed ? "T" : "N", a.transposed ? "T" : "N", &columns, &rows, &inner, &one,
           b.values, &b_stride, a.values, &a_stride, &one, product, &product_stride);
}

/* For one row, rearranging `b` as dgemm does would cost more than the product. */
static void multiply_row(product_size size, const double *row, matrix_view b, double *product) {
    const double one = 1;
    const int width = (int)size.columns, stride = (int)b.stride, step = 1;
    size_t most = MOST_VECTOR_TERMS / size.columns;
    for (size_t start = 0; start < size.inner; start += most) {
        int height = (int)MIN(most, size.inner - start);
        dgemv_("N", &width, &height, &one, b.values + start * b.stride, &stride, row + start, &step,
               &one, product, &step);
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
    int order = (int)size, failure = 0;
    dpotf2_(half, &order, matrix, &order, &failure);
    return !failure;
}

static void solve_factored(size_t size, const double *factored, double *vector) {
    int order = (int)size, step = 1;
    dtrsv_("L", "N", "N", &order, factored, &order, vector, &step);
    dtrsv_("L", "T", "N", &order, factored, &order, vector, &step);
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
    int order = (int)size, width = order - 1, failure = 0;
    dsbev_("V", "L", &order, &width, band, &order, values, matrix, &order, work, &failure, 1, 1);
    return !failure;
}
