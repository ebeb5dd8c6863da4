/* The four shapes of acuity curve: their parameters, values and derivatives. */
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
