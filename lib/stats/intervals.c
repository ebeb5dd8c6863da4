#include "stats/intervals.h"

#include <math.h>

/* Stirling's series. The C library's lgamma writes a global. */
static double log_gamma(double x) {
    double shift = 1;
    while (x < 16) {
        shift *= x;
        x++;
    }
    double r = 1 / (x * x);
    double series = (1. / 12 - r * (1. / 360 - r * (1. / 1260 - r * (1. / 1680 - r / 1188)))) / x;
    return (x - 0.5) * log(x) - x + 0.5 * log(2 * M_PI) + series - log(shift);
}

static double away_from_zero(double value) {
    return fabs(value) < 1e-300 ? 1e-300 : value;
}

/* The incomplete beta function's continued fraction (DLMF 8.17.22), by Lentz's method. */
static double beta_fraction(double a, double b, double x) {
    double above = 1, below = 0, fraction = 1;
    for (int term = 1; term < 100000; term++) {
        double m = floor(term / 2.0);
        double part = term % 2 ? -(a + m) * (a + b + m) : m * (b - m);
        part *= x / ((a + term - 1) * (a + term));
        below = 1 / away_from_zero(1 + part * below);
        above = away_from_zero(1 + part / above);
        fraction *= above * below;
        if (fabs(above * below - 1) < 1e-15)
            break;
    }
    return 1 / fraction;
}

double f_tail(double statistic, double df_above, double df_below) {
    if (!(statistic > 0))
        return statistic <= 0 ? 1 : NAN;
    double a = df_below / 2, b = df_above / 2, odds = statistic * df_above / df_below;
    double x = 1 / (1 + odds), rest = 1 / (1 + 1 / odds);
    double front =
        exp(log_gamma(a + b) - log_gamma(a) - log_gamma(b) - a * log1p(odds) + b * log(rest));
    if (x < (a + 1) / (a + b + 2))
        return front * beta_fraction(a, b, x) / a;
    return 1 - front * beta_fraction(b, a, rest) / b;
}

double chi_square_tail(double statistic, unsigned df) {
    if (!(statistic > 0))
        return statistic <= 0 ? 1 : NAN;
    double half = statistic / 2, tail = df % 2 ? erfc(sqrt(half)) : 0;
    for (unsigned k = df % 2; k < df; k += 2)
        tail += exp(k / 2.0 * log(half) - half - log_gamma(k / 2.0 + 1));
    return fmin(tail, 1);
}

static double normal_tail(double z) {
    return erfc(z * M_SQRT1_2) / 2;
}

/* Newton's method on the logarithm of the tail, which is concave, from beyond the root. */
double normal_quantile(double probability) {
    double tail = fmin(probability, 1 - probability), z = sqrt(-2 * log(2 * tail));
    for (int i = 0; i < 50; i++) {
        double beyond = normal_tail(z);
        double step = log(beyond / tail) * beyond * sqrt(2 * M_PI) * exp(z * z / 2);
        z += step;
        if (fabs(step) < 1e-10)
            break;
    }
    return probability < 0.5 ? -z : z;
}

/* Newton's method from the normal quantile, which is never beyond the root of this convex tail. */
double student_quantile(double probability, double df) {
    double tail = fmin(probability, 1 - probability), t = -normal_quantile(tail);
    double log_height = log_gamma((df + 1) / 2) - log_gamma(df / 2) - log(df * M_PI) / 2;
    for (int i = 0; i < 200; i++) {
        double density = exp(log_height - (df + 1) / 2 * log1p(t * t / df));
        double step = (f_tail(t * t, 1, df) / 2 - tail) / density;
        t += step;
        if (step <= 1e-9 * t)
            break;
    }
    return probability < 0.5 ? -t : t;
}

interval wilson_interval(double successes, double trials, double level) {
    if (!(trials > 0))
        return (interval){NAN, NAN};
    double z = normal_quantile((1 + level) / 2), total = trials + z * z;
    double centre = (successes + z * z / 2) / total;
    double radius = z * sqrt(successes * (trials - successes) / trials + z * z / 4) / total;
    return (interval){successes > 0 ? centre - radius : 0,
                      successes < trials ? centre + radius : 1};
}

static void sift_down(double *heap, size_t count, size_t at) {
    double value = heap[at];
    for (size_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] > heap[child];
        if (heap[child] <= value)
            break;
        heap[at] = heap[child];
    }
    heap[at] = value;
}

void sort_reals(double *values, size_t count) {
    for (size_t i = count / 2; i-- > 0;)
        sift_down(values, count, i);
    while (count > 1) {
        double largest = values[0];
        values[0] = values[--count];
        values[count] = largest;
        sift_down(values, count, 0);
    }
}

double percentile(const double *sorted, size_t count, double share) {
    if (!count)
        return NAN;
    double place = share * (double)(count - 1);
    size_t below = (size_t)place;
    double part = place - (double)below;
    return part > 0 ? sorted[below] + part * (sorted[below + 1] - sorted[below]) : sorted[below];
}

interval percentile_interval(double *values, size_t count, double level) {
    sort_reals(values, count);
    return (interval){percentile(values, count, (1 - level) / 2),
                      percentile(values, count, (1 + level) / 2)};
}

void moments_add(moments *sample, double value) {
    double deviation = value - sample->mean;
    sample->count++;
    sample->mean += deviation / sample->count;
    sample->squares += deviation * (value - sample->mean);
}

double moments_sd(moments sample) {
    return sample.count > 1 ? sqrt(sample.squares / (sample.count - 1)) : NAN;
}
