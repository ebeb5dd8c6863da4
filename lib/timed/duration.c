#include "timed/duration.h"

#include <math.h>

static const double ROOT_TWO_PI = 2.5066282746310002;

/* No fit comes near this bound, which keeps absurd parameters from overflowing. */
static double bounded_exp(double x) {
    return exp(MAX(-50, MIN(x, 50)));
}

duration_mixture duration_expect(const term_source *from) {
    term_source values = without_gradient(from);
    duration_totals totals = {0};
    duration_terms(&values, &totals);
    totals.location[SLOW] += totals.location[ORDINARY];
    totals.log_spread[SLOW] += totals.log_spread[ORDINARY];
    double slow = bounded_exp(totals.log_odds[SLOW]), brief = bounded_exp(totals.log_odds[BRIEF]);
    double ordinary = 1 / (1 + slow + brief);
    duration_mixture mixture = {.share = {ordinary, slow * ordinary, brief * ordinary}};
    for (int kind = 0; kind < DURATION_KINDS; kind++) {
        mixture.mean[kind] = totals.location[kind];
        mixture.sd[kind] = bounded_exp(totals.log_spread[kind]);
    }
    return mixture;
}

double duration_draw(const duration_mixture *mixture, double uniform, double normal) {
    int kind = (uniform > mixture->share[ORDINARY]) + (uniform > 1 - mixture->share[BRIEF]);
    return exp(mixture->mean[kind] + mixture->sd[kind] * normal);
}

/* The share of a normal distribution that is in range, and its derivatives. */
typedef struct {
    double share, by_mean, by_log_sd;
} in_range;

static in_range find_in_range(double mean, double sd, bool with_slopes) {
    const double ends[] = {log(SHORTEST_DURATION), log(LONGEST_DURATION)};
    in_range found = {.share = 1};
    for (int end = 0; end < 2; end++) {
        double side = 2 * end - 1, z = side * (ends[end] - mean) / sd;
        if (z > 8.3) /* the tail is below the rounding of 1 */
            continue;
        found.share -= erfc(z * M_SQRT1_2) / 2;
        double density = with_slopes ? exp(-z * z / 2) / ROOT_TWO_PI : 0;
        found.by_mean -= side * density / sd;
        found.by_log_sd -= z * density;
    }
    return found;
}

double duration_score(const term_source *from, double duration) {
    duration_mixture mixture = duration_expect(from);
    double y = log(duration), z[DURATION_KINDS], densities[DURATION_KINDS];
    double density = 1e-300, kept = 0;
    in_range ranges[DURATION_KINDS];
    for (int kind = 0; kind < DURATION_KINDS; kind++) {
        z[kind] = (y - mixture.mean[kind]) / mixture.sd[kind];
        densities[kind] = mixture.share[kind] * exp(-z[kind] * z[kind] / 2) / mixture.sd[kind];
        density += densities[kind];
        ranges[kind] = find_in_range(mixture.mean[kind], mixture.sd[kind], from->gradient != NULL);
        kept += mixture.share[kind] * ranges[kind].share;
    }
    kept = MAX(kept, 1e-15);
    if (from->gradient) {
        duration_totals by;
        for (int kind = 0; kind < DURATION_KINDS; kind++) {
            double posterior = densities[kind] / density, prior = mixture.share[kind] / kept;
            by.location[kind] =
                posterior * z[kind] / mixture.sd[kind] - prior * ranges[kind].by_mean;
            by.log_spread[kind] =
                posterior * (z[kind] * z[kind] - 1) - prior * ranges[kind].by_log_sd;
            by.log_odds[kind] = posterior - prior * ranges[kind].share;
        }
        by.location[ORDINARY] += by.location[SLOW];
        by.log_spread[ORDINARY] += by.log_spread[SLOW];
        duration_terms(from, &by);
    }
    return log(density / (kept * ROOT_TWO_PI)) - y;
}
