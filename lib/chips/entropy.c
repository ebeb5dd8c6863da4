#include "chips/entropy.h"

#include <math.h>

#define BITS_PER_NAT 1.44269504088896340736

/* Up to this share for the heaviest candidate, the entropy is above 0.01. */
#define DOMINANT 0.999

wid_status outcomes_init(outcome_list *list, arena *pool, size_t bytes, wid_error **error) {
    list->capacity = bytes / 4 / sizeof(outcome);
    list->correction_capacity = bytes * 3 / 4 / sizeof(correction);
    list->items = ARENA_RAW(pool, outcome, list->capacity);
    list->corrections = ARENA_RAW(pool, correction, list->correction_capacity);
    TRY_ALLOC(list->items && list->corrections, error);
    return WID_OK;
}

void outcomes_open(outcome_list *list, const belief *whole) {
    list->seen = whole->seen;
    list->apart = whole->top_share > DOMINANT ? whole->top : NOT_FOUND;
    list->count = list->correction_count = 0;
}

static outcome with_one_apart(const outcome_list *list, workshop *shop, weights weight,
                              double scale, correction *to) {
    double *each = shop->values;
    weights_expand(weight, list->seen, each);
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->seen->candidates.count; i++)
        if (i != list->apart && each[i] > 0)
            to[count++] = (correction){i, PLAIN_NEXT, scale * each[i]};
    return (outcome){{0, count, to}, scale * each[list->apart]};
}

static outcome scaled(weights weight, double scale, correction *to) {
    for (uint32_t i = 0; i < weight.count; i++) {
        to[i] = weight.corrections[i];
        to[i].extra *= scale;
    }
    return (outcome){{scale * weight.backoff, weight.count, to}, 0};
}

wid_status outcomes_add(outcome_list *list, workshop *shop, weights weight, double scale,
                        wid_error **error) {
    bool keeps_apart = list->apart != NOT_FOUND;
    size_t most = keeps_apart ? list->seen->candidates.count : weight.count;
    if (list->count == list->capacity || most > list->correction_capacity - list->correction_count)
        return workshop_out_of_room(error);
    correction *to = list->corrections + list->correction_count;
    outcome added =
        keeps_apart ? with_one_apart(list, shop, weight, scale, to) : scaled(weight, scale, to);
    list->items[list->count++] = added;
    list->correction_count += added.weight.count;
    return WID_OK;
}

wid_status outcomes_of(outcome_list *list, workshop *shop, const belief *whole, wid_error **error) {
    outcomes_open(list, whole);
    return outcomes_add(list, shop, whole->weight, 1 / whole->total, error);
}

/* What `rest` adds to m log2 m when it joins `apart` in a group. */
static double joining_spread(double apart, double rest) {
    if (rest <= 0)
        return 0;
    double growth = apart > rest * 1e-300 ? apart * log1p(rest / apart) : 0;
    return (rest * log(apart + rest) + growth) * BITS_PER_NAT;
}

/* Adds up the corrections by group in the workshop's `sums`, and lists the groups in `indices`. */
static uint32_t sum_by_group(workshop *shop, weights weight, const partition *split) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < weight.count; i++) {
        uint32_t group = partition_group(split, weight.corrections[i].index);
        shop->indices[count] = group;
        count += shop->sums[group] == 0;
        shop->sums[group] += weight.corrections[i].extra;
    }
    return count;
}

/* The stored spread covers the back-off. Each group with corrections trades its term for a new one;
 * these are saved up, since logarithms are quickest in bulk. */
double outcomes_spread(const outcome_list *list, workshop *shop, const partition *split) {
    double *new_masses = shop->values;
    double *old_masses = shop->more_values;
    size_t saved = 0;
    double spread = 0;
    for (const outcome *some = list->items; some < list->items + list->count; some++) {
        spread += some->weight.backoff * split->spread;
        uint32_t count = sum_by_group(shop, some->weight, split);
        if (list->apart != NOT_FOUND) {
            double *rest = &shop->sums[partition_group(split, list->apart)];
            spread += joining_spread(some->apart_weight, *rest);
            *rest = 0;
        }
        for (const uint32_t *group = shop->indices; group < shop->indices + count; group++) {
            old_masses[saved] = some->weight.backoff * split->masses[*group];
            new_masses[saved] = old_masses[saved] + shop->sums[*group];
            shop->sums[*group] = 0;
            saved++;
        }
        if (saved >= SPARE_ROOM || (saved > 0 && some + 1 == list->items + list->count)) {
            spread += shop->kernels->sum_xlogx(new_masses, saved) -
                      shop->kernels->sum_xlogx(old_masses, saved);
            saved = 0;
        }
    }
    return spread;
}

wid_status belief_find_entropy(belief *held, outcome_list *list, workshop *shop,
                               wid_error **error) {
    if (held->entropy >= 0)
        return WID_OK;
    belief_survey(shop, held);
    double entropy = 0;
    if (held->alive > 1) {
        TRY(pattern_find_extremes(shop, held->seen));
        TRY(outcomes_of(list, shop, held, error));
        entropy = outcomes_spread(list, shop, &held->seen->extremes[ALL_ALIKE]) -
                  outcomes_spread(list, shop, &held->seen->extremes[ALL_APART]);
    }
    held->entropy = entropy > 0 ? entropy : 0;
    return WID_OK;
}
