/* A test of a contrast that generalises over both subjects and items.
 *
 * The estimate is a weighted sum of the conditions' means. Each trial's part in its error is
 * e = weight (y - mean) / count, by the weight, mean and count of its condition. Adding these up
 * within subjects, within items or not at all, and summing the squares, gives three variances:
 *
 *     V = S + I - T                                  (Cameron, Gelbach & Miller 2011)
 *     df = V^2 / (S^2 / (subjects - 1) + I^2 / (items - 1))      (Satterthwaite 1946)
 *
 * This allows for random intercepts and slopes of both, as Clark's (1973) quasi-F does, and for
 * missing trials. In small samples S or I often falls below T by chance, and the plain test then
 * rejects too seldom. So V is at least the smallest of the three, and for df both S and I are at
 * least T (ours). */
#ifndef STATS_CROSSED_H
#define STATS_CROSSED_H

#include "base/memory.h"

/* Both arrays are by subject and then item. A missing value is NaN. */
typedef struct {
    size_t subjects, items, condition_count;
    const uint32_t *conditions;
    const double *values;
} crossed_trials;

/* The error and its degrees of freedom are NaN if the trials are too few for them. */
typedef struct {
    double difference, se, df;
} crossed_estimate;

/* `weights` is by condition. `scratch` has room for the items, and twice for the conditions. */
crossed_estimate crossed_contrast(crossed_trials trials, const double *weights, double *scratch);

/* Two-sided, by Student's distribution. NaN without an error. */
double crossed_p(crossed_estimate found);

#endif
