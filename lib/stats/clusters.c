#include "stats/clusters.h"

#include "stats/algebra.h"
#include "stats/intervals.h"

#include <math.h>
#include <string.h>

enum { MOST_ESTIMATES = 3 };

typedef struct {
    double *total;
    size_t count;
    double *matrices[MOST_ESTIMATES];
    size_t clusters[MOST_ESTIMATES];
} covariances;

static const double *scores_of(const clustered_scores *scores, size_t item) {
    return scores->values + scores->row_of[item] * scores->width;
}

static wid_status add_covariance(const clustered_scores *scores, clustering way, arena *memory,
                                 covariances *found, wid_error **error) {
    size_t width = scores->width;
    if (way.count < 2)
        return WID_OK;
    double *sums = ARENA_NEW(memory, double, way.count *width);
    double *matrix = ARENA_RAW(memory, double, width *width), share = 1 / (double)scores->items;
    TRY_ALLOC(sums && matrix, error);
    for (size_t item = 0; item < scores->items; item++) {
        const double *values = scores_of(scores, item);
        for (size_t i = 0; i < width; i++)
            sums[way.of[item] * width + i] += values[i] - found->total[i] * share;
    }
    algebra_multiply((product_size){width, way.count, width}, transpose_of(sums, width),
                     matrix_of(sums, width), matrix);
    for (size_t i = 0; i < width * width; i++)
        matrix[i] *= (double)way.count / (double)(way.count - 1);
    found->matrices[found->count] = matrix;
    found->clusters[found->count++] = way.count;
    return WID_OK;
}

static wid_status find_covariances(const clustered_scores *scores, arena *memory,
                                   covariances *found, wid_error **error) {
    size_t width = scores->width;
    *found = (covariances){.total = ARENA_NEW(memory, double, width)};
    TRY_ALLOC(found->total, error);
    for (size_t item = 0; item < scores->items; item++)
        for (size_t i = 0; i < width; i++)
            found->total[i] += scores_of(scores, item)[i];
    TRY(add_covariance(scores, scores->first, memory, found, error));
    TRY(add_covariance(scores, scores->second, memory, found, error));
    if (found->count == 2)
        TRY(add_covariance(scores, scores->both, memory, found, error));
    if (found->count < MOST_ESTIMATES)
        return WID_OK;
    double **matrices = found->matrices;
    for (size_t i = 0; i < width * width; i++)
        matrices[2][i] = matrices[0][i] + matrices[1][i] - matrices[2][i];
    found->clusters[2] = MIN(found->clusters[0], found->clusters[1]);
    return WID_OK;
}

wid_status clustered_errors(const clustered_scores *scores, arena *memory, double *errors,
                            wid_error **error) {
    covariances found;
    TRY(find_covariances(scores, memory, &found, error));
    for (size_t i = 0; i < scores->width; i++) {
        double variance = NAN;
        for (size_t k = 0; k < found.count; k++)
            variance = fmax(variance, found.matrices[k][i * scores->width + i]);
        errors[i] = sqrt(variance);
    }
    return WID_OK;
}

/* Overwrites the covariance. */
static clustered_test hotelling(const covariances *found, size_t which, size_t width,
                                double *solved) {
    double clusters = (double)found->clusters[which], df = clusters - (double)width, squares = 0;
    memcpy(solved, found->total, width * sizeof *solved);
    if (df < 1 || !algebra_solve(width, found->matrices[which], solved))
        return (clustered_test){NAN, NAN, NAN};
    for (size_t i = 0; i < width; i++)
        squares += solved[i] * found->total[i];
    double f = squares * df / ((double)width * (clusters - 1));
    return (clustered_test){f, df, f_tail(f, (double)width, df)};
}

wid_status clustered_mean_test(const clustered_scores *scores, arena *memory, clustered_test *test,
                               wid_error **error) {
    covariances found;
    TRY(find_covariances(scores, memory, &found, error));
    double *solved = ARENA_RAW(memory, double, scores->width);
    TRY_ALLOC(solved, error);
    *test = (clustered_test){NAN, NAN, NAN};
    for (size_t k = 0; k < found.count; k++) {
        clustered_test next = hotelling(&found, k, scores->width, solved);
        bool one_way_failed = k < 2 && isnan(next.p);
        if (k == 0 || next.p > test->p || one_way_failed)
            *test = next;
    }
    return WID_OK;
}
