/* Choosing where to aim, given what each landing would gain. */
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

/* `usual_width` is that of the landscapes that should be quick. Free it after a failure too. */
wid_status aimer_init(aimer *aim, motor error_model, double tolerance, size_t usual_width,
                      wid_error **error);
void aimer_free(aimer *aim);
void aimer_prepare(aimer *aim);

double aim_expected_gain(aimer *aim, landing_gains landings, int64_t eye, int64_t target);

/* The rightmost target whose expected gain is within the tolerance of the best. */
int64_t aim_choose(aimer *aim, landing_gains landings, int64_t eye);

/* If each gain of the last choice could really be up to its `slack` higher: the index of the
 * landing that could do most to change the choice, or -1 if the choice stands whatever they are. */
ptrdiff_t aim_landing_to_resolve(aimer *aim, landing_gains landings, const double *slack);

#endif
