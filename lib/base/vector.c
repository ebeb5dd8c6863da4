#include "base/vector.h"

#include "base/lanes.h"

#include <float.h>

KERNEL lanes xlogx(lanes x) {
    lanes counted = lanes_keep(LANES_WHERE(x >= DBL_MIN), x);
    return counted * lanes_log2(counted);
}

KERNEL double sum_xlogx(const double *x, size_t count) {
    lanes sum = {0};
    size_t i = 0;
    for (; i + LANES <= count; i += LANES)
        sum += xlogx(lanes_load(x + i));
    if (i < count)
        sum += xlogx(lanes_load_few(x + i, count - i));
    return lanes_sum(sum);
}

KERNEL lanes growth(lanes x, lanes extra) {
    return xlogx(x + extra) - xlogx(x);
}

KERNEL double xlogx_growth(const double *x, const double *extra, size_t count) {
    lanes sum = {0};
    size_t i = 0;
    for (; i + LANES <= count; i += LANES)
        sum += growth(lanes_load(x + i), lanes_load(extra + i));
    if (i < count)
        sum += growth(lanes_load_few(x + i, count - i), lanes_load_few(extra + i, count - i));
    return lanes_sum(sum);
}

KERNEL void xlogx_growths(const double *x, const double *extra, double *results, size_t count) {
    size_t i = 0;
    for (; i + LANES <= count; i += LANES)
        lanes_store(results + i, growth(lanes_load(x + i), lanes_load(extra + i)));
    if (i < count) {
        size_t few = count - i;
        lanes last = growth(lanes_load_few(x + i, few), lanes_load_few(extra + i, few));
        results[count - 1] = last[few - 1];
        results[i + few / 2] = last[few / 2];
        results[i] = last[0];
    }
}

KERNEL double dot(const double *a, const double *b, size_t count) {
    lanes sum = {0};
    size_t i = 0;
    for (; i + LANES <= count; i += LANES)
        sum += lanes_load(a + i) * lanes_load(b + i);
    if (i < count)
        sum += lanes_load_few(a + i, count - i) * lanes_load_few(b + i, count - i);
    return lanes_sum(sum);
}

KERNEL double shifted_exp(const double *x, double shift, double *results, size_t count) {
    lanes sum = {0};
    size_t i = 0;
    for (; i + LANES <= count; i += LANES) {
        lanes result = lanes_exp(lanes_load(x + i) - shift);
        lanes_store(results + i, result);
        sum += result;
    }
    if (i < count) {
        double last[LANES];
        lanes_store(last, lanes_exp(lanes_load_few(x + i, count - i) - shift));
        memcpy(results + i, last, (count - i) * sizeof *last);
        sum += lanes_load_few(last, count - i);
    }
    return lanes_sum(sum);
}

static double sum_xlogx_plain(const double *x, size_t count) {
    return sum_xlogx(x, count);
}

TARGET_AVX2 static double sum_xlogx_avx2(const double *x, size_t count) {
    return sum_xlogx(x, count);
}

static double xlogx_growth_plain(const double *x, const double *extra, size_t count) {
    return xlogx_growth(x, extra, count);
}

TARGET_AVX2 static double xlogx_growth_avx2(const double *x, const double *extra, size_t count) {
    return xlogx_growth(x, extra, count);
}

static void xlogx_growths_plain(const double *x, const double *extra, double *results,
                                size_t count) {
    xlogx_growths(x, extra, results, count);
}

TARGET_AVX2 static void xlogx_growths_avx2(const double *x, const double *extra, double *results,
                                           size_t count) {
    xlogx_growths(x, extra, results, count);
}

static double dot_plain(const double *a, const double *b, size_t count) {
    return dot(a, b, count);
}

TARGET_AVX2 static double dot_avx2(const double *a, const double *b, size_t count) {
    return dot(a, b, count);
}

static double exp_plain(const double *x, double shift, double *results, size_t count) {
    return shifted_exp(x, shift, results, count);
}

TARGET_AVX2 static double exp_avx2(const double *x, double shift, double *results, size_t count) {
    return shifted_exp(x, shift, results, count);
}

const vector_kernels *vector_kernels_at(cpu_level level) {
    static const vector_kernels levels[CPU_LEVEL_COUNT] = {
        [CPU_PLAIN] = {sum_xlogx_plain, xlogx_growth_plain, xlogx_growths_plain, dot_plain,
                       exp_plain},
        [CPU_AVX2] = {sum_xlogx_avx2, xlogx_growth_avx2, xlogx_growths_avx2, dot_avx2, exp_avx2},
    };
    return &levels[level];
}

const vector_kernels *vector_kernels_for_cpu(void) {
    return vector_kernels_at(cpu_best_level());
}
