/* Motor error, which is p(l | t) in equations 4 and 10 of Bicknell & Levy (2012). A saccade from x
 * that aims at t lands at
 *
 *     l = round(t + e), where e is normal with mean 0 and SD = floor + slope |t - x|.
 *
 * So p(l | t) = Phi((l - t + 1/2) / SD) - Phi((l - t - 1/2) / SD). An SD in proportion to the
 * length is from Legge et al. (2002). The floor and the optional cut of the tails are ours. */
#ifndef MOTOR_MOTOR_H
#define MOTOR_MOTOR_H

#include "base/options.h"
#include "base/random.h"

/* Positions further than this from the text are all alike. Sums of them cannot overflow. */
#define FARTHEST_POSITION ((int64_t)1 << 40)

typedef struct {
    double floor, slope;
    double cut; /* in SDs; infinite if the error is not cut */
} motor;

/* From the `motor` options. */
motor motor_from(const wid_options *options);

double motor_sd(const motor *error, int64_t distance);

/* The probability of landing `miss` positions from a target that is `distance` from the eye. */
double motor_probability(const motor *error, int64_t distance, int64_t miss);

/* Draws a landing. */
int64_t motor_land(const motor *error, int64_t eye, int64_t target, random_stream *random);

#endif
