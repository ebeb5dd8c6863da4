/* Inference that is robust to clustering in two crossed ways, such as by word and by subject.
 *
 * The two-way covariance is the sum of the one-way ones less that of their intersection (Cameron,
 * Gelbach & Miller 2011). It can fall below either of them by chance, so the most cautious of the
 * three always counts. A way with a single cluster is ignored. */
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
