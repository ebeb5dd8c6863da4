/* Means of measures, with their names and with intervals that allow for dependence in clusters. For
 * G clusters, of which cluster g has n_g observations that add up to y_g:
 *
 *     mean = sum y_g / sum n_g
 *     se = sqrt(G / (G - 1) * sum (y_g - mean * n_g)^2) / sum n_g
 */
#ifndef MEASURES_ESTIMATE_H
#define MEASURES_ESTIMATE_H

#include "measures/trial.h"
#include "table/table.h"

/* The names of the columns of a word's measure and of its mean. */
const char *measure_name(measure which);
const char *measure_mean_name(measure which);

/* By either name. WORD_MEASURES if no measure of words has it. */
measure measure_find(slice name);

bool measure_is_rate(measure which);
bool measure_is_duration(measure which);

/* Over clusters that each have `n` observations whose sum is `y`. All zeros is none. */
typedef struct {
    double y, yy, yn, n, nn, clusters;
} cluster_sums;

static inline void cluster_sums_add(cluster_sums *sums, double y, double n) {
    sums->y += y;
    sums->yy += y * y;
    sums->yn += y * n;
    sums->n += n;
    sums->nn += n * n;
    sums->clusters += n > 0;
}

/* The mean is NaN without observations, and its standard error with under two clusters. */
double cluster_sums_mean(const cluster_sums *sums);
double cluster_sums_se(const cluster_sums *sums);

/* NaN stands for what the data cannot give. The interval is of 95%. */
typedef struct {
    double mean, se, low, high;
} estimate;

/* Clusters `are_replicates` if they differ by nothing but their random numbers. */
estimate estimate_mean(const cluster_sums *sums, bool is_rate, bool are_replicates);

/* With Student's interval. */
estimate estimate_from_se(double mean, double se, double degrees);

typedef struct {
    double *mean, *low, *high;
} estimate_columns;

/* Adds `name`, `name`_low and `name`_high. A table_check must follow. */
estimate_columns estimate_add_columns(wid_table *table, const char *name);
void estimate_put(estimate_columns columns, size_t row, estimate value);

/* A measure's name followed by `suffix`. */
typedef struct {
    char text[64];
} suffixed_name;
suffixed_name estimate_name(const char *name, const char *suffix);

#endif
