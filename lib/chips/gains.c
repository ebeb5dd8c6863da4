/* Each landing's gain, towards equation 6 of Bicknell & Levy (2012). See gains.h. */
#include "chips/gains.h"

/* The sums over a belief's groups, for every partition. They are kept for a belief that is the
 * `lower_order` of others, which then need to recompute only the groups that they correct. */
struct group_sums {
    double *xlogx;
    double *masses; /* for each correction and then each partition, the mass of its group */
};

static wid_status find_xlogx(belief *posterior, outcome_list *list, workspace *ws, double *xlogx,
                             wid_error **error) {
    TRY(outcomes_of(list, ws, posterior, error));
    TRY(pattern_split(ws, posterior->seen, ws->priors.model->order > 1 || list->term_count > 0));
    const pattern_layout *layout = posterior->seen->layout;
    for (uint32_t i = 0; i < layout->partition_count; i++)
        xlogx[i] = list->term_count > 0 ? outcomes_xlogx(list, ws, &layout->partitions[i])
                                        : list->items[0].backoff * layout->partitions[i].xlogx;
    return WID_OK;
}

static wid_status make_group_sums(belief *posterior, outcome_list *list, workspace *ws,
                                  wid_error **error) {
    TRY(pattern_split(ws, posterior->seen, true));
    const pattern_layout *layout = posterior->seen->layout;
    size_t count = layout->partition_count;
    group_sums *made = CACHE_NEW(&ws->store, group_sums, 1);
    double *numbers = CACHE_NEW(&ws->store, double, (1 + (size_t)posterior->own.count) * count);
    TRY_CACHE(made && numbers);
    *made = (group_sums){numbers, numbers + count};
    TRY(outcomes_of(list, ws, posterior, error));
    for (size_t i = 0; i < count; i++)
        made->xlogx[i] =
            outcomes_xlogx_and_masses(list, ws, &layout->partitions[i], made->masses + i, count);
    posterior->sums = made;
    return WID_OK;
}

/* The two ways of finding the sums round differently, so the choice must not depend on what is
 * cached. */
static bool can_build_on_lower_order(belief *posterior, workspace *ws) {
    if (!posterior->lower_order)
        return false;
    belief_summarise(ws, posterior->lower_order);
    return posterior->top_share <= DOMINANT_SHARE &&
           posterior->lower_order->top_share <= DOMINANT_SHARE;
}

/* This is find_xlogx with the lower-order belief in the role of the pattern's shares. */
static wid_status find_xlogx_from_lower_order(belief *posterior, outcome_list *list, workspace *ws,
                                              double *xlogx, wid_error **error) {
    belief *lower_order = posterior->lower_order;
    if (!lower_order->sums)
        TRY(make_group_sums(lower_order, list, ws, error));
    const correction *own = posterior->own.corrections;
    correction *by_candidate = ws->mixed;
    for (uint32_t i = 0; i < posterior->own.count; i++)
        by_candidate[i] = (correction){lower_order->own.corrections[own[i].index].index,
                                       UNLISTED_NEXT, own[i].extra};
    weights added = {posterior->own.backoff * lower_order->total, posterior->own.count,
                     by_candidate};
    TRY(outcomes_open(list, ws, posterior));
    TRY(outcomes_add(list, ws, added, 1 / posterior->total, error));

    const pattern_layout *layout = posterior->seen->layout;
    size_t count = layout->partition_count;
    for (size_t p = 0; p < count; p++) {
        partition split = layout->partitions[p];
        for (uint32_t i = 0; i < added.count; i++)
            ws->some_masses[partition_group_of(layout, &split, by_candidate[i].index)] =
                lower_order->sums->masses[own[i].index * count + p];
        split.xlogx = lower_order->sums->xlogx[p];
        split.masses = ws->some_masses;
        split.group_count = UINT32_MAX; /* so that only the groups with corrections are read */
        xlogx[p] = outcomes_xlogx(list, ws, &split);
    }
    return WID_OK;
}

wid_status belief_find_gains(belief *posterior, outcome_list *list, workspace *ws,
                             wid_error **error) {
    if (posterior->cached)
        return WID_OK;
    belief_summarise(ws, posterior);
    size_t count = belief_landing_count(posterior, ws);
    cached_gains *made = cache_take(&ws->store, sizeof(cached_gains) + count * sizeof(double));
    TRY_CACHE(made);
    double xlogx[MOST_PARTITIONS];
    xlogx[ALL_ALIKE] = xlogx[ALL_DISTINCT] = 0;
    TRY(can_build_on_lower_order(posterior, ws)
            ? find_xlogx_from_lower_order(posterior, list, ws, xlogx, error)
            : find_xlogx(posterior, list, ws, xlogx, error));
    made->entropy = MAX(xlogx[ALL_ALIKE] - xlogx[ALL_DISTINCT], 0);
    for (size_t i = 0; i < count; i++)
        made->gains[i] = MAX(xlogx[ALL_ALIKE] - xlogx[posterior->seen->layout->partition_of[i]], 0);
    for (size_t i = 0; i < REMEMBERED_EYES; i++)
        made->targets[i] = NO_TARGET;
    posterior->cached = made;
    return WID_OK;
}
