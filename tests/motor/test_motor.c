#include "base/memory.h"
#include "motor/aim.h"
#include "support/support.h"

#include <math.h>

static const motor motors[] = {{0, 0.3, INFINITY}, {0.87, 0.084, INFINITY}, {0, 1, INFINITY},
                               {0, 0.3, 1.5},      {0, 0, INFINITY},        {20, 0.01, 0.5}};

REPEATED_TEST(landing_probabilities_sum_to_1, COUNT_OF(motors)) {
    for (int64_t distance = 0; distance < 50000; distance = 7 * distance + 1) {
        int64_t widest = 10 * (int64_t)motor_sd(&motors[_i], distance) + 10;
        double sum = 0;
        for (int64_t miss = -widest; miss <= widest; miss++)
            sum += motor_probability(&motors[_i], distance, miss);
        ck_assert_double_eq_tol(sum, 1, 1e-11);
    }
}
END_TEST

REPEATED_TEST(draws_follow_the_probabilities, COUNT_OF(motors)) {
    enum { DRAWS = 40000, WIDEST = 60 };
    int counts[2 * WIDEST + 1] = {0};
    random_stream random = random_open(1, RANDOM_MOTOR, 0, 0);
    for (int i = 0; i < DRAWS; i++)
        counts[motor_land(&motors[_i], 3, -4, &random) + 4 + WIDEST]++;
    for (int miss = -WIDEST; miss <= WIDEST; miss++) {
        double expected = DRAWS * motor_probability(&motors[_i], 7, miss);
        ck_assert_double_le(fabs(counts[miss + WIDEST] - expected),
                            4.5 * sqrt(expected) + (expected > 0));
    }
}
END_TEST

static int64_t scan_every_target(aimer *aim, landing_gains landings, int64_t eye) {
    int64_t widest = 2 * (eye < 0 ? -eye : eye) + 100;
    double best = 0;
    for (int64_t target = -widest; target <= widest; target++)
        best = fmax(best, aim_expected_gain(aim, landings, eye, target));
    int64_t target = widest;
    while (aim_expected_gain(aim, landings, eye, target) < (1 - aim->tolerance) * best)
        target--;
    return target;
}

REPEATED_TEST(the_choice_is_that_of_a_full_scan_however_far_the_eye, COUNT_OF(motors)) {
    static const int64_t eyes[] = {-3000, -400, -90, -9, 0, 3, 25, 200, 2500};
    random_stream random = random_open(2, RANDOM_MOTOR, 0, 0);
    for (int loose = 0; loose < 2; loose++) {
        aimer aim;
        ASSERT_OK(aimer_init(&aim, motors[_i], loose ? 0.1 : 1e-9, 30, ERR));
        for (size_t i = 0; i < COUNT_OF(eyes); i++) {
            double gains[12];
            for (size_t j = 0; j < COUNT_OF(gains); j++)
                gains[j] = random_uniform(&random);
            landing_gains landings = {-4, COUNT_OF(gains), gains};
            ck_assert_int_eq(aim_choose(&aim, landings, eyes[i]),
                             scan_every_target(&aim, landings, eyes[i]));
        }
        aimer_free(&aim);
    }
}
END_TEST
