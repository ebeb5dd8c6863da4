/* The probabilities p(l | t) of motor error, and draws from them. motor.h has the formula. */
#include "motor/motor.h"

#include "base/memory.h"

#include <math.h>

#define ROOT_HALF 0.70710678118654752440
#define PEAK_DENSITY 0.39894228040143267794

motor motor_from(const wid_options *options) {
    return (motor){option_real(options, OPTION_NOISE_FLOOR), option_real(options, OPTION_NOISE),
                   option_real_or(options, OPTION_NOISE_CUT, INFINITY)};
}

double motor_sd(const motor *error, int64_t distance) {
    return error->floor + error->slope * fabs((double)distance);
}

/* The mass of a standard normal from `low` to `low + width`. For a very small width a difference of
 * tails would lose its digits, so a series is used. */
static double mass_between(double low, double width) {
    if (width >= 1e-4)
        return (erfc(low * ROOT_HALF) - erfc((low + width) * ROOT_HALF)) / 2;
    double middle = low + width / 2;
    return width * PEAK_DENSITY * exp(-middle * middle / 2) *
           (1 + (middle * middle - 1) * width * width / 24);
}

double motor_probability(const motor *error, int64_t distance, int64_t miss) {
    double sd = motor_sd(error, distance);
    if (sd < 1e-3)
        return miss == 0;
    double low = (fabs((double)miss) - 0.5) / sd;
    double width = 1 / sd;
    if (isinf(error->cut))
        return mass_between(low, width);
    if (low >= error->cut)
        return 0;
    if (low + width > error->cut) {
        low = MAX(low, -error->cut);
        width = error->cut - low;
    }
    return mass_between(low, width) / erf(error->cut * ROOT_HALF);
}

int64_t motor_land(const motor *error, int64_t eye, int64_t target, random_stream *random) {
    double z = random_normal(random);
    while (fabs(z) > error->cut)
        z = random_normal(random);
    int64_t landing = target + (int64_t)floor(z * motor_sd(error, target - eye) + 0.5);
    return MAX(-FARTHEST_POSITION, MIN(landing, FARTHEST_POSITION));
}
