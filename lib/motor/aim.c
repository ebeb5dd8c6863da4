#include "motor/aim.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

/* Smaller probabilities decide nothing, and would only bring slow subnormal numbers. */
#define NEGLIGIBLE 1e-60

enum { COARSE_STEPS = 32 };

/* How many targets are weighed one by one. With more, the SD is above the landscape's width, so the
 * expected gain has a single peak. */
static size_t widest_scan(size_t width) {
    return 4 * width + 2 * (size_t)COARSE_STEPS;
}

wid_status aimer_init(aimer *aim, motor error_model, double tolerance, size_t usual_width,
                      wid_error **error) {
    size_t extent = usual_width + 32;
    *aim = (aimer){.error = error_model,
                   .tolerance = tolerance,
                   .kernels = vector_kernels_for_cpu(),
                   .extent = (int64_t)extent,
                   .table = NEW_RAW(double, (2 * extent + 1) * extent),
                   .is_filled = NEW(bool, extent),
                   .spare_rows = NEW_RAW(double, 2 * (size_t)WIDEST_LANDSCAPE),
                   .expected = NEW_RAW(double, widest_scan(WIDEST_LANDSCAPE))};
    TRY_ALLOC(aim->table && aim->is_filled && aim->spare_rows && aim->expected, error);
    return WID_OK;
}

void aimer_free(aimer *aim) {
    memory_free(aim->table);
    memory_free(aim->is_filled);
    memory_free(aim->spare_rows);
    memory_free(aim->expected);
}

static double landing_probability(const aimer *aim, int64_t distance, int64_t miss) {
    if (fabs((double)miss) > 17 * motor_sd(&aim->error, distance) + 1)
        return 0;
    double probability = motor_probability(&aim->error, distance, miss);
    return probability < NEGLIGIBLE ? 0 : probability;
}

static void fill_row(aimer *aim, int64_t distance, double *centre) {
    for (int64_t miss = 0; miss <= aim->extent; miss++)
        centre[miss] = centre[-miss] = landing_probability(aim, distance, miss);
    aim->is_filled[distance] = true;
}

static inline const double *table_centre(aimer *aim, int64_t distance) {
    double *centre = aim->table + distance * (2 * aim->extent + 1) + aim->extent;
    if (!aim->is_filled[distance])
        fill_row(aim, distance, centre);
    return centre;
}

void aimer_prepare(aimer *aim) {
    for (int64_t distance = 0; distance < aim->extent; distance++)
        table_centre(aim, distance);
}

/* The probability of each landing of `ground`, from the table or else in `spare`. */
static inline const double *chances(aimer *aim, landscape ground, int64_t eye, int64_t target,
                                    double *spare) {
    int64_t distance = llabs(target - eye);
    int64_t miss = ground.first - target;
    if (distance < aim->extent && miss >= -aim->extent &&
        miss + (int64_t)ground.count <= aim->extent)
        return table_centre(aim, distance) + miss;
    for (size_t i = 0; i < ground.count; i++)
        spare[i] = landing_probability(aim, distance, miss + (int64_t)i);
    return spare;
}

double aim_expected_gain(aimer *aim, landscape ground, int64_t eye, int64_t target) {
    return aim->kernels->dot(chances(aim, ground, eye, target, aim->spare_rows), ground.gains,
                             ground.count);
}

typedef struct {
    int64_t low, high;
} stretch;

/* Beyond the landscape, a target can be best only on the eye's side, where a shorter saccade is
 * more precise, and then by less than an SD. */
static stretch competitors(const aimer *aim, landscape ground, int64_t eye) {
    int64_t first = ground.first;
    int64_t last = first + (int64_t)ground.count - 1;
    int64_t before = first - 1 - (int64_t)motor_sd(&aim->error, first - eye);
    int64_t after = last + 1 + (int64_t)motor_sd(&aim->error, last - eye);
    return (stretch){MIN(first, MAX(eye, before)), MAX(last, MIN(eye, after))};
}

static stretch close_in(aimer *aim, landscape ground, int64_t eye, stretch targets) {
    int64_t step = (targets.high - targets.low) / COARSE_STEPS;
    int64_t best = targets.low;
    double most = -1;
    for (int64_t target = targets.low; target <= targets.high; target += step) {
        double gain = aim_expected_gain(aim, ground, eye, target);
        if (gain > most) {
            most = gain;
            best = target;
        }
    }
    return (stretch){best - step, best + step};
}

/* The last target from `good` on, where gains only fall, that still gains `enough`. */
static int64_t last_good_target(aimer *aim, landscape ground, int64_t good, double enough) {
    int64_t step = 1;
    while (good < FARTHEST_POSITION &&
           aim_expected_gain(aim, ground, aim->eye, good + step) >= enough) {
        good += step;
        step *= 2;
    }
    for (step /= 2; step > 0; step /= 2)
        if (aim_expected_gain(aim, ground, aim->eye, good + step) >= enough)
            good += step;
    return good;
}

/* Past the eye, targets only get less precise. Once even the likeliest landing is too unlikely for
 * all the gains together to be `enough`, no later target needs weighing. */
static bool is_too_far(aimer *aim, int64_t target, double all_gains, double enough) {
    int64_t distance = target - aim->eye;
    return distance > 0 && distance < aim->extent &&
           *table_centre(aim, distance) * all_gains < enough;
}

/* Returns the best gain, and may stop before the end of `targets`. */
static double weigh_targets(aimer *aim, landscape ground, stretch targets) {
    double all_gains = 0;
    for (size_t i = 0; i < ground.count; i++)
        all_gains += ground.gains[i];
    aim->first_target = aim->best = targets.low;
    aim->target_count = (size_t)(targets.high - targets.low + 1);
    double most = 0;
    size_t i = 0;
    for (int64_t target = targets.low;
         target <= targets.high && !is_too_far(aim, target, all_gains, most * (1 - aim->tolerance));
         target++) {
        double gain = aim->expected[i++] = aim_expected_gain(aim, ground, aim->eye, target);
        aim->best = gain > most ? target : aim->best;
        most = MAX(gain, most);
    }
    aim->weighed_count = i;
    return most;
}

int64_t aim_choose(aimer *aim, landscape ground, int64_t eye) {
    aim->eye = eye;
    aim->weighed_every_rival = true;
    stretch targets = competitors(aim, ground, eye);
    while ((size_t)(targets.high - targets.low) >= widest_scan(ground.count)) {
        targets = close_in(aim, ground, eye, targets);
        aim->weighed_every_rival = false;
    }
    double enough = (1 - aim->tolerance) * weigh_targets(aim, ground, targets);
    if (!(enough > 0)) { /* what is left to learn is below the smallest double */
        aim->weighed_every_rival = false;
        return aim->chosen = ground.first + (int64_t)ground.count / 2;
    }
    aim->chosen = targets.low + (int64_t)aim->weighed_count - 1;
    while (aim->expected[aim->chosen - targets.low] < enough)
        aim->chosen--;
    if (aim->chosen == targets.high) {
        aim->weighed_every_rival = false;
        aim->chosen = last_good_target(aim, ground, targets.high, enough);
    }
    return aim->chosen;
}

/* The claim that `share` of what `competitor` gains stays below what `champion` does. */
typedef struct {
    int64_t competitor, champion;
    double share;
} claim;

/* The landing that does most against a claim that the slack could overturn, or -1. */
static ptrdiff_t threat_to(aimer *aim, landscape ground, const double *slack, claim held) {
    double margin = aim->expected[held.champion - aim->first_target] -
                    held.share * aim->expected[held.competitor - aim->first_target];
    const double *competitor = chances(aim, ground, aim->eye, held.competitor, aim->spare_rows);
    if (aim->kernels->dot(competitor, slack, ground.count) * held.share < margin)
        return -1;
    const double *champion =
        chances(aim, ground, aim->eye, held.champion, aim->spare_rows + WIDEST_LANDSCAPE);
    ptrdiff_t worst = -1;
    double most = 0;
    for (size_t i = 0; i < ground.count; i++) {
        double help = slack[i] * (held.share * competitor[i] - champion[i]);
        margin -= MAX(help, 0);
        worst = help > most ? (ptrdiff_t)i : worst;
        most = MAX(help, most);
    }
    return margin > 0 ? -1 : worst;
}

static ptrdiff_t first_with_slack(landscape ground, const double *slack) {
    for (size_t i = 0; i < ground.count; i++)
        if (slack[i] > 0)
            return (ptrdiff_t)i;
    return -1;
}

/* The choice stands if it stays within the tolerance of every target, and no target to its right
 * comes within the tolerance of the best. Near competitors are tried first, as the likeliest
 * threats. */
ptrdiff_t aim_most_doubtful(aimer *aim, landscape ground, const double *slack) {
    if (!aim->weighed_every_rival)
        return first_with_slack(ground, slack);
    for (; aim->weighed_count < aim->target_count; aim->weighed_count++)
        aim->expected[aim->weighed_count] = aim_expected_gain(
            aim, ground, aim->eye, aim->first_target + (int64_t)aim->weighed_count);
    double share = 1 - aim->tolerance;
    int64_t end = aim->first_target + (int64_t)aim->target_count;
    ptrdiff_t threat = -1;
    for (int64_t competitor = aim->chosen + 1; competitor < end && threat < 0; competitor++)
        threat = threat_to(aim, ground, slack, (claim){competitor, aim->best, 1 / share});
    for (int64_t competitor = aim->chosen - 1; competitor >= aim->first_target && threat < 0;
         competitor--)
        threat = threat_to(aim, ground, slack, (claim){competitor, aim->chosen, share});
    return threat;
}
