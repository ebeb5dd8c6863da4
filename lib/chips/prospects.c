#include "chips/prospects.h"

/* What a belief keeps for those that stand on it as their `shorter`. */
struct footing {
    double *spreads;
    double *masses; /* for each correction and then each partition, the mass of its group */
};

static wid_status find_spreads(belief *held, outcome_list *list, workshop *shop, double *spreads,
                               wid_error **error) {
    TRY(outcomes_of(list, shop, held, error));
    TRY(pattern_split(shop, held->seen, shop->priors.model->order > 1 || list->term_count > 0));
    const pattern_layout *layout = held->seen->layout;
    for (uint32_t i = 0; i < layout->partition_count; i++)
        spreads[i] = list->term_count > 0 ? outcomes_spread(list, shop, &layout->partitions[i])
                                          : list->items[0].backoff * layout->partitions[i].spread;
    return WID_OK;
}

static wid_status make_footing(belief *held, outcome_list *list, workshop *shop,
                               wid_error **error) {
    TRY(pattern_split(shop, held->seen, true));
    const pattern_layout *layout = held->seen->layout;
    size_t count = layout->partition_count;
    footing *made = CACHE_NEW(&shop->store, footing, 1);
    double *numbers = CACHE_NEW(&shop->store, double, (1 + (size_t)held->own.count) * count);
    TRY_CACHE(made && numbers);
    *made = (footing){numbers, numbers + count};
    TRY(outcomes_of(list, shop, held, error));
    for (size_t i = 0; i < count; i++)
        made->spreads[i] =
            outcomes_spread_and_masses(list, shop, &layout->partitions[i], made->masses + i, count);
    held->as_footing = made;
    return WID_OK;
}

/* Which way is taken never depends on what is cached, so neither does any rounding. */
static bool can_use_footing(belief *held, workshop *shop) {
    if (!held->shorter)
        return false;
    belief_survey(shop, held->shorter);
    return held->top_share <= DOMINANT && held->shorter->top_share <= DOMINANT;
}

/* The shorter belief takes the place of the pattern's shares. */
static wid_status find_spreads_on_footing(belief *held, outcome_list *list, workshop *shop,
                                          double *spreads, wid_error **error) {
    belief *shorter = held->shorter;
    if (!shorter->as_footing)
        TRY(make_footing(shorter, list, shop, error));
    const correction *own = held->own.corrections;
    correction *by_candidate = shop->mixed;
    for (uint32_t i = 0; i < held->own.count; i++)
        by_candidate[i] =
            (correction){shorter->own.corrections[own[i].index].index, PLAIN_NEXT, own[i].extra};
    weights added = {held->own.backoff * shorter->total, held->own.count, by_candidate};
    TRY(outcomes_open(list, shop, held));
    TRY(outcomes_add(list, shop, added, 1 / held->total, error));

    const pattern_layout *layout = held->seen->layout;
    size_t count = layout->partition_count;
    for (size_t p = 0; p < count; p++) {
        partition split = layout->partitions[p];
        for (uint32_t i = 0; i < added.count; i++)
            shop->some_masses[partition_group_of(layout, &split, by_candidate[i].index)] =
                shorter->as_footing->masses[own[i].index * count + p];
        split.spread = shorter->as_footing->spreads[p];
        split.masses = shop->some_masses;
        split.group_count = UINT32_MAX; /* so that only the groups with corrections are read */
        spreads[p] = outcomes_spread(list, shop, &split);
    }
    return WID_OK;
}

wid_status belief_find_prospects(belief *held, outcome_list *list, workshop *shop,
                                 wid_error **error) {
    if (held->prospects)
        return WID_OK;
    belief_survey(shop, held);
    size_t count = belief_landing_count(held, shop);
    outlook *made = cache_take(&shop->store, sizeof(outlook) + count * sizeof(double));
    TRY_CACHE(made);
    double spreads[MOST_PARTITIONS];
    spreads[ALL_ALIKE] = spreads[ALL_APART] = 0;
    TRY(can_use_footing(held, shop) ? find_spreads_on_footing(held, list, shop, spreads, error)
                                    : find_spreads(held, list, shop, spreads, error));
    made->entropy = MAX(spreads[ALL_ALIKE] - spreads[ALL_APART], 0);
    for (size_t i = 0; i < count; i++)
        made->gains[i] = MAX(spreads[ALL_ALIKE] - spreads[held->seen->layout->partition_of[i]], 0);
    for (size_t i = 0; i < REMEMBERED_EYES; i++)
        made->targets[i] = NO_TARGET;
    held->prospects = made;
    return WID_OK;
}
