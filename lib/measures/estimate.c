#include "measures/estimate.h"

#include "stats/intervals.h"

#include <math.h>
#include <stdio.h>

/* A rate with a smaller standard error has none but rounding. */
#define NO_VARIATION 1e-7

typedef enum { RATE, COUNT, DURATION } measure_unit;

static const struct {
    const char *name, *mean_name;
    measure_unit unit;
} MEASURES[ALL_MEASURES] = {
    [MEASURE_SKIPPED] = {"skipped", "skip_rate", RATE},
    [MEASURE_NEVER_FIXATED] = {"never_fixated", "never_fixated_rate", RATE},
    [MEASURE_REFIXATED] = {"refixated", "refixation_rate", RATE},
    [MEASURE_LANDING_LETTER] = {"landing_letter", "mean_landing_letter", COUNT},
    [MEASURE_LAUNCH_DISTANCE] = {"launch_distance", "mean_launch_distance", COUNT},
    [MEASURE_SACCADE_IN] = {"saccade_in", "mean_saccade_in", COUNT},
    [MEASURE_SACCADE_OUT] = {"saccade_out", "mean_saccade_out", COUNT},
    [MEASURE_FIRST_PASS_FIXATIONS] = {"first_pass_fixations", "mean_first_pass_fixations", COUNT},
    [MEASURE_FIXATION_COUNT] = {"fixation_count", "mean_fixation_count", COUNT},
    [MEASURE_REGRESSION_OUT] = {"regression_out", "regression_out_rate", RATE},
    [MEASURE_REGRESSIONS_IN] = {"regressions_in", "mean_regressions_in", COUNT},
    [MEASURE_CORRECT] = {"correct", "accuracy", RATE},
    [MEASURE_FIRST_FIXATION] = {"first_fixation_duration", "mean_first_fixation_duration",
                                DURATION},
    [MEASURE_SINGLE_FIXATION] = {"single_fixation_duration", "mean_single_fixation_duration",
                                 DURATION},
    [MEASURE_GAZE] = {"gaze_duration", "mean_gaze_duration", DURATION},
    [MEASURE_GO_PAST] = {"go_past_time", "mean_go_past_time", DURATION},
    [MEASURE_TOTAL_TIME] = {"total_time", "mean_total_time", DURATION},
    [MEASURE_FORWARD_SACCADE] = {"forward_saccade", "mean_forward_saccade", COUNT},
    [MEASURE_REGRESSION] = {"regression", "regression_rate", RATE},
    [MEASURE_INTERWORD_REGRESSION] = {"interword_regression", "interword_regression_rate", RATE},
    [MEASURE_FIXATION_DURATION] = {"duration", "mean_fixation_duration", DURATION},
};

const char *measure_name(measure which) {
    return MEASURES[which].name;
}

const char *measure_mean_name(measure which) {
    return MEASURES[which].mean_name;
}

measure measure_find(slice name) {
    measure which = 0;
    while (which < WORD_MEASURES && !slice_equals(name, slice_of(MEASURES[which].name)) &&
           !slice_equals(name, slice_of(MEASURES[which].mean_name)))
        which++;
    return which;
}

bool measure_is_rate(measure which) {
    return MEASURES[which].unit == RATE;
}

bool measure_is_duration(measure which) {
    return MEASURES[which].unit == DURATION;
}

estimate estimate_from_se(double mean, double se, double degrees) {
    if (!(degrees >= 1))
        return (estimate){mean, NAN, NAN, NAN};
    double margin = student_quantile(0.975, degrees) * se;
    return (estimate){mean, se, mean - margin, mean + margin};
}

/* Wilson's interval for as many independent observations as the clustered ones are worth (Korn &
 * Graubard 1998). It keeps a width at a rate of 0 or 1. They are not taken to be worth more than
 * there are, except between replicates of one text: there each word keeps its own rate, so the mean
 * does vary less than a binomial one. */
static estimate estimate_rate(double rate, double se, const cluster_sums *sums,
                              bool are_replicates) {
    double variance = rate * (1 - rate);
    bool uses_se =
        are_replicates ? variance > 0 && se > NO_VARIATION : variance < sums->n * se * se;
    double worth = uses_se ? variance / (se * se) : sums->n;
    double widening = student_quantile(0.975, sums->clusters - 1) / normal_quantile(0.975);
    worth /= widening * widening;
    interval range = wilson_interval(rate * worth, worth, 0.95);
    return (estimate){rate, se, range.lower, range.upper};
}

double cluster_sums_mean(const cluster_sums *sums) {
    return sums->n > 0 ? sums->y / sums->n : NAN;
}

double cluster_sums_se(const cluster_sums *sums) {
    if (sums->clusters < 2)
        return NAN;
    double mean = cluster_sums_mean(sums);
    double residuals = MAX(sums->yy - 2 * mean * sums->yn + mean * mean * sums->nn, 0);
    return sqrt(residuals * sums->clusters / (sums->clusters - 1)) / sums->n;
}

estimate estimate_mean(const cluster_sums *sums, bool is_rate, bool are_replicates) {
    double mean = cluster_sums_mean(sums), se = cluster_sums_se(sums);
    if (is_rate && sums->clusters >= 2)
        return estimate_rate(mean, se, sums, are_replicates);
    return estimate_from_se(mean, se, sums->clusters - 1);
}

suffixed_name estimate_name(const char *name, const char *suffix) {
    suffixed_name joined;
    (void)snprintf(joined.text, sizeof joined.text, "%s%s", name, suffix);
    return joined;
}

estimate_columns estimate_add_columns(wid_table *table, const char *name) {
    estimate_columns columns;
    columns.mean = table_add_reals(table, name);
    columns.low = table_add_reals(table, estimate_name(name, "_low").text);
    columns.high = table_add_reals(table, estimate_name(name, "_high").text);
    return columns;
}

void estimate_put(estimate_columns columns, size_t row, estimate value) {
    columns.mean[row] = value.mean;
    columns.low[row] = value.low;
    columns.high[row] = value.high;
}
