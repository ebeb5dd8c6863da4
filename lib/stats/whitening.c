#include "stats/whitening.h"

#include "stats/algebra.h"

#include <math.h>

/* Eigenvalues of matrices with entries near 1 that are below this are rounding errors. */
static const double NEGLIGIBLE = 1e-10;

/* Replaces `matrix` with its eigenvectors, and counts those at its start that are null. */
static wid_status find_null(size_t size, double *matrix, double *values, arena *memory,
                            size_t *null, wid_error **error) {
    double *work = ARENA_RAW(memory, double, (size + 3) * size);
    TRY_ALLOC(work, error);
    *null = algebra_eigen(size, matrix, values, work) ? 0 : size;
    while (*null < size && values[*null] < NEGLIGIBLE)
        ++*null;
    return WID_OK;
}

wid_status whiten(size_t size, const double *information, arena *memory, whitening *result,
                  wid_error **error) {
    double *vectors = ARENA_RAW(memory, double, size *size),
           *values = ARENA_RAW(memory, double, size);
    double *scales = ARENA_RAW(memory, double, size);
    *result = (whitening){size, 0, ARENA_NEW(memory, double, size *size),
                          ARENA_NEW(memory, double, size *size), ARENA_NEW(memory, bool, size)};
    TRY_ALLOC(vectors && values && scales && result->basis && result->root && result->estimable,
              error);
    for (size_t i = 0; i < size; i++)
        scales[i] = information[i * size + i] > 1e-100 ? 1 / sqrt(information[i * size + i]) : 0;
    for (size_t i = 0; i < size * size; i++)
        vectors[i] = information[i] * scales[i / size] * scales[i % size];
    size_t null = 0;
    TRY(find_null(size, vectors, values, memory, &null, error));
    result->rank = size - null;
    for (size_t i = 0; i < size; i++) {
        double covered = 0;
        for (size_t k = 0; k < result->rank && scales[i] > 0; k++) {
            double part = vectors[(null + k) * size + i], sd = sqrt(values[null + k]);
            result->basis[k * size + i] = part * scales[i] / sd;
            result->root[k * size + i] = part * sd / scales[i];
            covered += part * part;
        }
        result->estimable[i] = covered > 1 - 1e-7;
    }
    return WID_OK;
}

static void normalise(double *vector, size_t size) {
    double squares = 0;
    for (size_t i = 0; i < size; i++)
        squares += vector[i] * vector[i];
    for (size_t i = 0; i < size && squares > 0; i++)
        vector[i] /= sqrt(squares);
}

wid_status whitening_complement(const whitening *white, const double *directions, size_t count,
                                arena *memory, double **combinations, size_t *found,
                                wid_error **error) {
    size_t rank = white->rank, size = white->size;
    double *images = ARENA_RAW(memory, double, count *rank),
           *values = ARENA_RAW(memory, double, rank);
    double *spanned = ARENA_RAW(memory, double, rank *rank);
    *combinations = ARENA_RAW(memory, double, rank *size);
    TRY_ALLOC(images && values && spanned && *combinations, error);
    algebra_multiply((product_size){count, size, rank}, matrix_of(directions, size),
                     transpose_of(white->root, size), images);
    for (size_t i = 0; i < count; i++)
        normalise(images + i * rank, rank);
    algebra_multiply((product_size){rank, count, rank}, transpose_of(images, rank),
                     matrix_of(images, rank), spanned);
    TRY(find_null(rank, spanned, values, memory, found, error));
    algebra_multiply((product_size){*found, rank, size}, matrix_of(spanned, rank),
                     matrix_of(white->basis, size), *combinations);
    return WID_OK;
}
