/* Acuity curves, with their derivatives (the 2010 acuity paper, "Model parameterization and
 * estimation"). With the eye on letter f of L, letter i has the rate
 *
 *     log l_i = e(i - f), plus b_L if i = 1, and plus b_R if i = L.
 *
 * The paper's parametric curves are the Gaussian ones, e(x) = peak * exp(-x^2 / (2 sigma^2)), where
 * the peak is its alpha. Its nonparametric curves are called *free* here, and have one value for
 * each whole eccentricity x. A symmetric curve depends only on |x|; an asymmetric one has separate
 * sigmas or values for the two sides. Ours: a gaze offset is added to f, rates are in proportion to
 * the exposure, and a free curve is interpolated linearly. */
#ifndef ACUITY_CURVE_H
#define ACUITY_CURVE_H

#include "acuity/model.h"
#include "stats/intervals.h"

enum { PARAMETER_NAME_SIZE = 32 };

/* In the order of curve_shape. */
#define SHAPE_NAMES "gaussian-symmetric gaussian-asymmetric free-symmetric free-asymmetric"

const char *shape_name(curve_shape shape);

static inline bool shape_is_free(curve_shape shape) {
    return shape >= FREE_SYMMETRIC;
}

/* How many of `values` are in use, those before FIRST_OF_CURVE included. */
unsigned curve_size(const acuity_curve *curve);

/* The parameter that tables show in the given place: the curve's own come first. */
unsigned curve_parameter_in_order(const acuity_curve *curve, unsigned place);

void curve_parameter_name(const acuity_curve *curve, unsigned parameter,
                          char name[PARAMETER_NAME_SIZE]);

bool curve_parameter_is_sigma(const acuity_curve *curve, unsigned parameter);

/* The values that a parameter can take. */
interval curve_range(const acuity_curve *curve, unsigned parameter);

/* The parameter that does the same job on the other side of the eye, or the parameter itself. */
unsigned curve_mirror(const acuity_curve *curve, unsigned parameter);

/* The same curve in a shape that includes its own. A free one agrees at whole eccentricities. */
acuity_curve curve_widened(const acuity_curve *curve, curve_shape shape, int reach);

/* A value, and its derivatives by the few parameters that it depends on. */
typedef struct {
    double value;
    unsigned count, parameters[5];
    double slopes[5];
} value_with_gradient;

/* True if the value changes with any of the `marked` parameters. */
bool value_depends_on(const value_with_gradient *value, const bool *marked);

/* e(x). */
value_with_gradient curve_at(const acuity_curve *curve, double eccentricity);

/* e(x), and its derivative by x. */
double curve_with_slope(const acuity_curve *curve, double eccentricity, double *slope);

/* The rate of a word's letter, which counts from 0, under a fixation, which counts from 1. */
value_with_gradient curve_rate(const acuity_curve *curve, unsigned length, unsigned index,
                               double fixation);

/* The factor by which an exposure scales the rates. An exposure of 0 stands for the curve's own. */
static inline double curve_relative_exposure(const acuity_curve *curve, double exposure) {
    return exposure > 0 ? exposure / curve->exposure : 1;
}

/* Gives the rate of each letter of a word, under a fixation and an exposure. */
void curve_rates(const acuity_curve *curve, unsigned length, double fixation, double exposure,
                 double *rates);

/* The eccentricities at which tables show a curve. */
size_t curve_point_count(const acuity_curve *curve);
double curve_point(const acuity_curve *curve, size_t point);

#endif
