/* Inference that is robust to clustering in two crossed ways, such as by word and by subject. With
 * G clusters, of which cluster g has the sum S_g of centred scores, the covariance of the total T
 * is
 *
 *     V = G / (G - 1) * sum_g S_g S_g'.
 *
 * The two-way covariance is V_first + V_second - V_both (Cameron, Gelbach & Miller 2011). It can
 * fall below either one-way covariance by chance, so the most cautious of the three counts (ours).
 * A way with a single cluster is ignored. For k scores, Hotelling's test is
 *
 *     F(k, G - k) = T' V^-1 T * (G - k) / (k (G - 1)).
 */
#ifndef STATS_CLUSTERS_H
#define STATS_CLUSTERS_H

#include "base/arena.h"

typedef struct {
    uint32_t *of; /* by item */
    size_t count;
} clustering;

/* Each item has one of the rows of `values`. */
typedef struct {
    size_t items, width;
    const double *values;
    const uint32_t *row_of;
    clustering first, second, both;
} clustered_scores;

/* Gives the standard error of each column's sum, or NaN without clusters. */
wid_status clustered_errors(const clustered_scores *scores, arena *memory, double *errors,
                            wid_error **error);

/* All NaN if there are too few clusters. */
typedef struct {
    double f, denominator_df, p;
} clustered_test;

/* Hotelling's test that the scores have a mean of 0. */
wid_status clustered_mean_test(const clustered_scores *scores, arena *memory, clustered_test *test,
                               wid_error **error);

#endif
