/* The sum over landings and the search over targets in equations 2, 4, 6, 7 and 10 of Bicknell &
 * Levy (2012). See aim.h. */
#include "motor/aim.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

/* Smaller probabilities decide nothing, and would only bring slow subnormal numbers. */
#define NEGLIGIBLE 1e-60

enum { COARSE_STEPS = 32 };

/* The most targets that are weighed one by one. With more, the SD exceeds the width of the
 * landings, so the expected gain has a single peak, which a coarse search finds. */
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
                   .spare_rows = NEW_RAW(double, 2 * (size_t)MOST_WEIGHED_LANDINGS),
                   .expected = NEW_RAW(double, widest_scan(MOST_WEIGHED_LANDINGS))};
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

/* The probability of each landing of `landings`, from the table or else in `spare`. */
static inline const double *landing_probabilities(aimer *aim, landing_gains landings, int64_t eye,
                                                  int64_t target, double *spare) {
    int64_t distance = llabs(target - eye);
    int64_t miss = landings.first - target;
    if (distance < aim->extent && miss >= -aim->extent &&
        miss + (int64_t)landings.count <= aim->extent)
        return table_centre(aim, distance) + miss;
    for (size_t i = 0; i < landings.count; i++)
        spare[i] = landing_probability(aim, distance, miss + (int64_t)i);
    return spare;
}

double aim_expected_gain(aimer *aim, landing_gains landings, int64_t eye, int64_t target) {
    return aim->kernels->dot(landing_probabilities(aim, landings, eye, target, aim->spare_rows),
                             landings.gains, landings.count);
}

typedef struct {
    int64_t low, high;
} target_range;

/* The targets that could be best. Outside the landings that gain anything, a target can be best
 * only on the eye's side, where a shorter saccade is more precise, and then within an SD of
 * them. */
static target_range possible_targets(const aimer *aim, landing_gains landings, int64_t eye) {
    int64_t first = landings.first;
    int64_t last = first + (int64_t)landings.count - 1;
    int64_t before = first - 1 - (int64_t)motor_sd(&aim->error, first - eye);
    int64_t after = last + 1 + (int64_t)motor_sd(&aim->error, last - eye);
    return (target_range){MIN(first, MAX(eye, before)), MAX(last, MIN(eye, after))};
}

static target_range narrow_targets(aimer *aim, landing_gains landings, int64_t eye,
                                   target_range targets) {
    int64_t step = (targets.high - targets.low) / COARSE_STEPS;
    int64_t best = targets.low;
    double most = -1;
    for (int64_t target = targets.low; target <= targets.high; target += step) {
        double gain = aim_expected_gain(aim, landings, eye, target);
        if (gain > most) {
            most = gain;
            best = target;
        }
    }
    return (target_range){best - step, best + step};
}

/* The last target from `good` on, where gains only fall, that still gains `enough`. */
static int64_t last_good_target(aimer *aim, landing_gains landings, int64_t good, double enough) {
    int64_t step = 1;
    while (good < FARTHEST_POSITION &&
           aim_expected_gain(aim, landings, aim->eye, good + step) >= enough) {
        good += step;
        step *= 2;
    }
    for (step /= 2; step > 0; step /= 2)
        if (aim_expected_gain(aim, landings, aim->eye, good + step) >= enough)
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
static double weigh_targets(aimer *aim, landing_gains landings, target_range targets) {
    double all_gains = 0;
    for (size_t i = 0; i < landings.count; i++)
        all_gains += landings.gains[i];
    aim->first_target = aim->best = targets.low;
    aim->target_count = (size_t)(targets.high - targets.low + 1);
    double most = 0;
    size_t i = 0;
    for (int64_t target = targets.low;
         target <= targets.high && !is_too_far(aim, target, all_gains, most * (1 - aim->tolerance));
         target++) {
        double gain = aim->expected[i++] = aim_expected_gain(aim, landings, aim->eye, target);
        aim->best = gain > most ? target : aim->best;
        most = MAX(gain, most);
    }
    aim->weighed_count = i;
    return most;
}

int64_t aim_choose(aimer *aim, landing_gains landings, int64_t eye) {
    aim->eye = eye;
    aim->weighed_every_target = true;
    target_range targets = possible_targets(aim, landings, eye);
    while ((size_t)(targets.high - targets.low) >= widest_scan(landings.count)) {
        targets = narrow_targets(aim, landings, eye, targets);
        aim->weighed_every_target = false;
    }
    double enough = (1 - aim->tolerance) * weigh_targets(aim, landings, targets);
    if (!(enough > 0)) { /* what is left to learn is below the smallest double */
        aim->weighed_every_target = false;
        return aim->chosen = landings.first + (int64_t)landings.count / 2;
    }
    aim->chosen = targets.low + (int64_t)aim->weighed_count - 1;
    while (aim->expected[aim->chosen - targets.low] < enough)
        aim->chosen--;
    if (aim->chosen == targets.high) {
        aim->weighed_every_target = false;
        aim->chosen = last_good_target(aim, landings, targets.high, enough);
    }
    return aim->chosen;
}

/* States that `share` times the expected gain of the target `lower` is below that of `higher`. */
typedef struct {
    int64_t lower, higher;
    double share;
} ranking;

/* If the slack could reverse the ranking, returns the landing whose slack bears most on it for its
 * cost, and otherwise -1. Slack in favour of the ranking counts too, since resolving it can widen
 * the margin. */
static ptrdiff_t landing_against(aimer *aim, landing_gains landings, const double *slack,
                                 const double *costs, ranking order) {
    double margin = aim->expected[order.higher - aim->first_target] -
                    order.share * aim->expected[order.lower - aim->first_target];
    const double *lower =
        landing_probabilities(aim, landings, aim->eye, order.lower, aim->spare_rows);
    if (aim->kernels->dot(lower, slack, landings.count) * order.share < margin)
        return -1;
    const double *higher = landing_probabilities(aim, landings, aim->eye, order.higher,
                                                 aim->spare_rows + MOST_WEIGHED_LANDINGS);
    ptrdiff_t worst = -1;
    double most = 0;
    for (size_t i = 0; i < landings.count; i++) {
        double help = slack[i] * (order.share * lower[i] - higher[i]);
        margin -= MAX(help, 0);
        double worth = fabs(help) / costs[i];
        worst = worth > most ? (ptrdiff_t)i : worst;
        most = MAX(worth, most);
    }
    return margin > 0 ? -1 : worst;
}

static ptrdiff_t first_with_slack(landing_gains landings, const double *slack) {
    for (size_t i = 0; i < landings.count; i++)
        if (slack[i] > 0)
            return (ptrdiff_t)i;
    return -1;
}

/* The choice stands if it stays within the tolerance of every target, and no target to its right
 * comes within the tolerance of the best. The nearest targets are the likeliest to change it, so
 * they are tried first. */
ptrdiff_t aim_landing_to_resolve(aimer *aim, landing_gains landings, const double *slack,
                                 const double *costs) {
    if (!aim->weighed_every_target)
        return first_with_slack(landings, slack);
    for (; aim->weighed_count < aim->target_count; aim->weighed_count++)
        aim->expected[aim->weighed_count] = aim_expected_gain(
            aim, landings, aim->eye, aim->first_target + (int64_t)aim->weighed_count);
    double share = 1 - aim->tolerance;
    int64_t end = aim->first_target + (int64_t)aim->target_count;
    ptrdiff_t landing = -1;
    for (int64_t lower = aim->chosen + 1; lower < end && landing < 0; lower++)
        landing =
            landing_against(aim, landings, slack, costs, (ranking){lower, aim->best, 1 / share});
    for (int64_t lower = aim->chosen - 1; lower >= aim->first_target && landing < 0; lower--)
        landing =
            landing_against(aim, landings, slack, costs, (ranking){lower, aim->chosen, share});
    return landing;
}
