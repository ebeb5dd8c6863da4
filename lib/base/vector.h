/* Kernels over arrays of doubles, of any length and alignment. Their results depend neither on the
 * processor nor on the system's maths library. */
#ifndef BASE_VECTOR_H
#define BASE_VECTOR_H

#include "base/cpu.h"

#include <stddef.h>

typedef struct {
    /* The sum of x log2(x), to which anything below DBL_MIN adds exactly 0. Each logarithm is good
     * to 2 ulp, near 1 too. Appending zeros changes no bit of this sum, its growth or `dot`. */
    double (*sum_xlogx)(const double *x, size_t count);

    /* How much that sum grows when each `x` gains its `extra`. */
    double (*xlogx_growth)(const double *x, const double *extra, size_t count);

    /* The same for each `x` by itself. `results` may be `x`. */
    void (*xlogx_growths)(const double *x, const double *extra, double *results, size_t count);

    double (*dot)(const double *a, const double *b, size_t count);

    /* Sets each result, which may be `x` itself, to exp(x - shift), and returns their sum. Good to
     * 2 ulp for exponents up to 709; those below -708 give 0. */
    double (*exp)(const double *x, double shift, double *results, size_t count);
} vector_kernels;

const vector_kernels *vector_kernels_for_cpu(void);

/* `level` must not be above cpu_best_level. */
const vector_kernels *vector_kernels_at(cpu_level level);

#endif
