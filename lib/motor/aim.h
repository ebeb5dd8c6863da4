/* Choosing a target t, given what each landing l would gain. Averaging over motor error is
 * equations 4 and 10 of Bicknell & Levy (2012), and the best target is the argmin of their
 * equations 2, 6 and 7:
 *
 *     expected gain(t) = sum_l p(l | t) gain(l)
 *
 * Ours: the reader takes the rightmost target whose expected gain is at least (1 - tolerance) times
 * the best. */
#ifndef MOTOR_AIM_H
#define MOTOR_AIM_H

#include "base/vector.h"
#include "motor/motor.h"

enum { MOST_WEIGHED_LANDINGS = 4096 };

/* The gains of consecutive landings. Any other landing gains nothing. */
typedef struct {
    int64_t first;
    size_t count;
    const double *gains;
} landing_gains;

typedef struct {
    motor error;
    double tolerance;
    const vector_kernels *kernels;

    /* The landing probabilities for distances below `extent` and misses of up to `extent`. A
     * distance's row is filled at its first use. */
    int64_t extent;
    double *table;
    bool *is_filled;
    double *spare_rows;

    /* The last choice, and the expected gains of the consecutive targets that it weighed. */
    int64_t eye, first_target, best, chosen;
    size_t target_count, weighed_count;
    double *expected;
    bool weighed_every_target;
} aimer;

/* Up to `usual_width` landings, probabilities come from the table. Free the aimer after a failure
 * too. */
wid_status aimer_init(aimer *aim, motor error_model, double tolerance, size_t usual_width,
                      wid_error **error);
void aimer_free(aimer *aim);

/* Fills the whole table now, so that no later step has to. */
void aimer_prepare(aimer *aim);

double aim_expected_gain(aimer *aim, landing_gains landings, int64_t eye, int64_t target);

/* The rightmost target whose expected gain is within the tolerance of the best. */
int64_t aim_choose(aimer *aim, landing_gains landings, int64_t eye);

/* Supposes that each gain of the last choice could be too low by up to its `slack`. Returns the
 * index of the landing that could do most to settle the choice, for the cost of narrowing its
 * slack, or -1 if the choice stands. */
ptrdiff_t aim_landing_to_resolve(aimer *aim, landing_gains landings, const double *slack,
                                 const double *costs);

#endif
