#include "stats/crossed.h"

#include "stats/intervals.h"

#include <math.h>
#include <string.h>

/* Gives the contrast, and leaves each condition's mean, and its weight over its count. */
static double weigh_means(crossed_trials trials, const double *weights, double *means,
                          double *shares) {
    double *counts = shares, difference = 0;
    for (size_t i = 0; i < trials.subjects * trials.items; i++)
        if (!isnan(trials.values[i])) {
            means[trials.conditions[i]] += trials.values[i];
            counts[trials.conditions[i]]++;
        }
    for (size_t condition = 0; condition < trials.condition_count; condition++) {
        means[condition] /= counts[condition];
        shares[condition] = weights[condition] / counts[condition];
        difference += weights[condition] != 0 ? weights[condition] * means[condition] : 0;
    }
    return difference;
}

/* Of the errors within subjects, within items or singly. */
typedef struct {
    double squares, count;
} error_sums;

static void add_error(error_sums *sums, double error) {
    sums->squares += error * error;
    sums->count += error != 0;
}

static double variance_of(error_sums sums) {
    return sums.count > 1 ? sums.squares * sums.count / (sums.count - 1) : NAN;
}

static crossed_estimate combine(double difference, error_sums subjects, error_sums items,
                                double by_trials) {
    double by_subjects = variance_of(subjects), by_items = variance_of(items);
    if (isnan(by_subjects + by_items))
        return (crossed_estimate){difference, NAN, NAN};
    double least = MIN(MIN(by_subjects, by_items), by_trials);
    double se = sqrt(MAX(by_subjects + by_items - by_trials, least));
    double s = MAX(by_subjects, by_trials), i = MAX(by_items, by_trials);
    double uncertainty = s * s / (subjects.count - 1) + i * i / (items.count - 1);
    return (crossed_estimate){difference, se, pow(s + i - by_trials, 2) / uncertainty};
}

crossed_estimate crossed_contrast(crossed_trials trials, const double *weights, double *scratch) {
    memset(scratch, 0, (trials.items + 2 * trials.condition_count) * sizeof *scratch);
    double *of_item = scratch, *means = of_item + trials.items;
    double *shares = means + trials.condition_count;
    double difference = weigh_means(trials, weights, means, shares);
    error_sums subjects = {0}, items = {0}, singly = {0};
    for (size_t subject = 0, i = 0; subject < trials.subjects; subject++) {
        double of_subject = 0;
        for (size_t item = 0; item < trials.items; item++, i++) {
            uint32_t condition = trials.conditions[i];
            double value = trials.values[i];
            double error = isnan(value) ? 0 : shares[condition] * (value - means[condition]);
            of_subject += error;
            of_item[item] += error;
            add_error(&singly, error);
        }
        add_error(&subjects, of_subject);
    }
    for (size_t item = 0; item < trials.items; item++)
        add_error(&items, of_item[item]);
    return combine(difference, subjects, items, variance_of(singly));
}

double crossed_p(crossed_estimate found) {
    bool can_test = found.se > 0 && found.df > 0;
    return can_test ? f_tail(pow(found.difference / found.se, 2), 1, found.df) : NAN;
}
