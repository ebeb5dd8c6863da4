/* Quantiles, tail probabilities and confidence intervals. */
#ifndef STATS_INTERVALS_H
#define STATS_INTERVALS_H

#include <stddef.h>

typedef struct {
    double lower, upper;
} interval;

/* `probability` is strictly between 0 and 1, and degrees of freedom are positive. */
double normal_quantile(double probability);
double student_quantile(double probability, double df);

/* The probability of a value above `statistic`. */
double chi_square_tail(double statistic, unsigned df);
double f_tail(double statistic, double df_above, double df_below);

/* Wilson's (1927) interval for a share, at a `level` such as 0.95. NaN without trials. */
interval wilson_interval(double successes, double trials, double level);

/* Sorts values, none of which is NaN, in place and without allocating. */
void sort_reals(double *values, size_t count);

/* Interpolates between sorted values, as R and NumPy do by default. NaN if there are none. */
double percentile(const double *sorted, size_t count, double share);

/* Sorts `values`, and gives the range that holds the middle `level` of them. */
interval percentile_interval(double *values, size_t count, double level);

/* A mean and a variance that are updated a value at a time. All zeros is no values. */
typedef struct {
    double count, mean, squares;
} moments;

void moments_add(moments *sample, double value);

/* The sample's standard deviation; NaN with fewer than two values. */
double moments_sd(moments sample);

#endif
