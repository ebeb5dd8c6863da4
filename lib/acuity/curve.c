/* The rates log l_i = e(i - f) + bonuses of the 2010 acuity paper. See curve.h. */
#include "acuity/curve.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { PEAK = FIRST_OF_CURVE, SIGMA_LEFT, SIGMA_RIGHT };
enum { GAUSSIAN_POINTS_PER_LETTER = 4 };

const char *shape_name(curve_shape shape) {
    static const char *const names[] = {"gaussian-symmetric", "gaussian-asymmetric",
                                        "free-symmetric", "free-asymmetric"};
    return names[shape];
}

/* Where a free curve keeps its rate at a whole eccentricity. */
static unsigned rate_parameter(const acuity_curve *curve, int eccentricity) {
    int place = curve->shape == FREE_SYMMETRIC ? abs(eccentricity) : eccentricity + curve->reach;
    return FIRST_OF_CURVE + (unsigned)place;
}

unsigned curve_size(const acuity_curve *curve) {
    if (shape_is_free(curve->shape))
        return rate_parameter(curve, curve->reach) + 1;
    return (curve->shape == GAUSSIAN_SYMMETRIC ? SIGMA_LEFT : SIGMA_RIGHT) + 1;
}

unsigned curve_parameter_in_order(const acuity_curve *curve, unsigned place) {
    return (place + FIRST_OF_CURVE) % curve_size(curve);
}

void curve_parameter_name(const acuity_curve *curve, unsigned parameter,
                          char name[PARAMETER_NAME_SIZE]) {
    static const char *const names[] = {"bonus_left",         "bonus_right", "lapse",
                                        "frequency_exponent", "gaze_offset", "peak",
                                        "sigma_left",         "sigma_right"};
    if (parameter < FIRST_OF_CURVE || !shape_is_free(curve->shape)) {
        bool shared = curve->shape == GAUSSIAN_SYMMETRIC && parameter == SIGMA_LEFT;
        (void)snprintf(name, PARAMETER_NAME_SIZE, "%s", shared ? "sigma" : names[parameter]);
        return;
    }
    int at = (int)parameter - (int)rate_parameter(curve, 0);
    const char *side = at < 0 ? "left_" : "right_";
    (void)snprintf(name, PARAMETER_NAME_SIZE, "rate_%s%d",
                   at && curve->shape == FREE_ASYMMETRIC ? side : "", abs(at));
}

bool curve_parameter_is_sigma(const acuity_curve *curve, unsigned parameter) {
    return !shape_is_free(curve->shape) && parameter > PEAK;
}

interval curve_range(const acuity_curve *curve, unsigned parameter) {
    if (parameter == LAPSE)
        return (interval){0, 0.99};
    if (parameter == FREQUENCY_EXPONENT)
        return (interval){-5, 5};
    if (parameter == GAZE_OFFSET)
        return (interval){-10, 10};
    return (interval){curve_parameter_is_sigma(curve, parameter) ? 0.01 : -1e9, 1e9};
}

unsigned curve_mirror(const acuity_curve *curve, unsigned parameter) {
    if (curve->shape == GAUSSIAN_ASYMMETRIC && parameter > PEAK)
        return SIGMA_LEFT + SIGMA_RIGHT - parameter;
    if (curve->shape == FREE_ASYMMETRIC && parameter >= FIRST_OF_CURVE)
        return 2 * rate_parameter(curve, 0) - parameter;
    return parameter;
}

acuity_curve curve_widened(const acuity_curve *curve, curve_shape shape, int reach) {
    acuity_curve wider = *curve;
    wider.shape = shape;
    wider.reach = reach;
    if (shape_is_free(shape))
        for (int x = -reach; x <= reach; x++)
            wider.values[rate_parameter(&wider, x)] = curve_at(curve, x).value;
    else if (curve->shape == GAUSSIAN_SYMMETRIC)
        wider.values[SIGMA_RIGHT] = curve->values[SIGMA_LEFT];
    return wider;
}

static void add_derivative(value_with_gradient *result, unsigned parameter, double slope) {
    result->parameters[result->count] = parameter;
    result->slopes[result->count++] = slope;
}

/* These two also give the derivative by the eccentricity. */
static value_with_gradient gaussian_at(const acuity_curve *curve, double x, double *by_x) {
    unsigned side = curve->shape == GAUSSIAN_ASYMMETRIC && x > 0 ? SIGMA_RIGHT : SIGMA_LEFT;
    double sigma = curve->values[side], z = x / sigma, gaussian = exp(-z * z / 2);
    value_with_gradient result = {.value = curve->values[PEAK] * gaussian};
    add_derivative(&result, PEAK, gaussian);
    add_derivative(&result, side, result.value * z * z / sigma);
    *by_x = -result.value * z / sigma;
    return result;
}

static value_with_gradient free_at(const acuity_curve *curve, double x, double *by_x) {
    value_with_gradient result = {0};
    double below = floor(x), shares[] = {1 - (x - below), x - below};
    *by_x = 0;
    for (int step = 0; step < 2; step++) {
        if (fabs(below + step) > curve->reach)
            continue;
        unsigned parameter = rate_parameter(curve, (int)below + step);
        *by_x += step ? curve->values[parameter] : -curve->values[parameter];
        result.value += shares[step] * curve->values[parameter];
        if (shares[step] > 0)
            add_derivative(&result, parameter, shares[step]);
    }
    return result;
}

static value_with_gradient either_at(const acuity_curve *curve, double x, double *by_x) {
    return shape_is_free(curve->shape) ? free_at(curve, x, by_x) : gaussian_at(curve, x, by_x);
}

value_with_gradient curve_at(const acuity_curve *curve, double eccentricity) {
    double by_x = 0;
    return either_at(curve, eccentricity, &by_x);
}

double curve_with_slope(const acuity_curve *curve, double eccentricity, double *slope) {
    return either_at(curve, eccentricity, slope).value;
}

value_with_gradient curve_rate(const acuity_curve *curve, unsigned length, unsigned index,
                               double fixation) {
    double by_x = 0;
    value_with_gradient rate =
        either_at(curve, index + 1 - fixation - curve->values[GAZE_OFFSET], &by_x);
    add_derivative(&rate, GAZE_OFFSET, -by_x);
    for (unsigned side = BONUS_LEFT; side <= BONUS_RIGHT; side++)
        if (index == (side == BONUS_LEFT ? 0 : length - 1)) {
            rate.value += curve->values[side];
            add_derivative(&rate, side, 1);
        }
    return rate;
}

void curve_rates(const acuity_curve *curve, unsigned length, double fixation, double exposure,
                 double *rates) {
    double scale = curve_relative_exposure(curve, exposure);
    for (unsigned i = 0; i < length; i++)
        rates[i] = scale * curve_rate(curve, length, i, fixation).value;
}

static int points_per_letter(const acuity_curve *curve) {
    return shape_is_free(curve->shape) ? 1 : GAUSSIAN_POINTS_PER_LETTER;
}

size_t curve_point_count(const acuity_curve *curve) {
    return 2 * (size_t)curve->reach * (size_t)points_per_letter(curve) + 1;
}

double curve_point(const acuity_curve *curve, size_t point) {
    return (double)point / points_per_letter(curve) - curve->reach;
}

bool value_depends_on(const value_with_gradient *value, const bool *marked) {
    for (unsigned i = 0; i < value->count; i++)
        if (marked[value->parameters[i]] && value->slopes[i] != 0)
            return true;
    return false;
}
