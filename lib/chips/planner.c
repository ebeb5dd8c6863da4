#include "chips/planner.h"

#include <string.h>

/* Legge et al. (2002). */
#define DEFAULT_NOISE 0.3

/* Covers the rounding in a bound, as a share of the entropy. */
#define BOUND_MARGIN 1e-10

/* Targets are remembered for eyes from this far before the focus. */
enum { EYE_LEAD = 24, REMEMBERED_EYES = 32, NO_TARGET = INT16_MIN };

struct outlook {
    int16_t targets[REMEMBERED_EYES];
    double gains[];
};

wid_status planner_init(planner *plan, workshop *shop, lattice *paths, const wid_options *options,
                        arena *pool, size_t bytes, wid_error **error) {
    int64_t lookback = option_integer_or(options, OPTION_LOOKBACK, shop->priors.model->order - 1);
    plan->shop = plan->back.shop = shop;
    plan->back.paths = paths;
    plan->back.depth = lookback < 0 ? UNLIMITED_LOOKBACK : (uint32_t)lookback;
    plan->gains = ARENA_RAW(pool, double, WIDEST_LANDSCAPE);
    plan->slack = ARENA_RAW(pool, double, WIDEST_LANDSCAPE);
    TRY_ALLOC(plan->gains && plan->slack, error);
    TRY(tracer_init(&plan->back, pool, bytes / 2, error));
    TRY(outcomes_init(&plan->outcomes, pool, bytes / 2, error));
    return aimer_init(&plan->aim, motor_from(options, 0, DEFAULT_NOISE),
                      option_real(options, OPTION_TOLERANCE),
                      2 * (size_t)shop->eye.reach + MIN(shop->known.longest, 64) + 16, error);
}

void planner_free(planner *plan) {
    aimer_free(&plan->aim);
}

static size_t own_landing_count(const planner *plan) {
    return plan->held->longest + 1 + 2 * (size_t)plan->shop->eye.reach;
}

/* The gains from what each landing shows of the word itself. */
static wid_status find_own_gains(planner *plan, double *gains, wid_error **error) {
    workshop *shop = plan->shop;
    belief *held = plan->held;
    TRY(outcomes_of(&plan->outcomes, shop, held, error));
    bool needs_groups = shop->priors.model->order > 1 || plan->outcomes.term_count > 0;
    TRY(pattern_split(shop, held->seen, needs_groups));
    const pattern_layout *layout = held->seen->layout;
    double spreads[MOST_PARTITIONS];
    for (uint32_t i = 0; i < layout->partition_count; i++)
        spreads[i] = plan->outcomes.term_count > 0
                         ? outcomes_spread(&plan->outcomes, shop, &layout->partitions[i])
                         : plan->outcomes.items[0].backoff * layout->partitions[i].spread;
    held->entropy = MAX(spreads[ALL_ALIKE] - spreads[ALL_APART], 0);
    for (size_t i = 0; i < own_landing_count(plan); i++)
        gains[i] = MAX(spreads[ALL_ALIKE] - spreads[layout->partition_of[i]], 0);
    return WID_OK;
}

static wid_status open_certain(planner *plan, wid_error **error) {
    size_t count = own_landing_count(plan);
    if (!plan->held->prospects) {
        outlook *made = cache_take(&plan->shop->store, sizeof(outlook) + count * sizeof(double));
        TRY_CACHE(made);
        TRY(find_own_gains(plan, made->gains, error));
        for (size_t i = 0; i < REMEMBERED_EYES; i++)
            made->targets[i] = NO_TARGET;
        plan->held->prospects = made;
    }
    plan->ground = (landscape){-plan->shop->eye.reach, count, plan->held->prospects->gains};
    return WID_OK;
}

/* The mutual information between the state and the word in focus. */
static wid_status find_most_to_learn(planner *plan, double *bits, wid_error **error) {
    const mixture *mix = &plan->back.paths->mix;
    *bits = plan->held->entropy * (1 + BOUND_MARGIN);
    for (const source *from = mix->sources; from < mix->sources + mix->count; from++) {
        TRY(belief_find_entropy(from->held, &plan->outcomes, plan->shop, error));
        *bits -= from->weight * from->held->total / plan->held->total * from->held->entropy;
    }
    return WID_OK;
}

static wid_status find_slack(planner *plan, wid_error **error) {
    double most = -1;
    for (size_t i = 0; i < plan->ground.count; i++) {
        earlier_news news;
        tracer_find_news(&plan->back, plan->focus + plan->ground.first + (int64_t)i, &news);
        plan->slack[i] = 0;
        if (news.count == 0)
            continue;
        if (most < 0)
            TRY(find_most_to_learn(plan, &most, error));
        plan->slack[i] = MIN(most, plan->held->entropy - plan->gains[i]);
        plan->slack[i] = MAX(plan->slack[i], 0);
    }
    return WID_OK;
}

static wid_status open_doubtful(planner *plan, wid_error **error) {
    tracer_open(&plan->back, plan->focus);
    size_t earlier = (size_t)(plan->focus - plan->back.first_doubt);
    size_t count = earlier + own_landing_count(plan);
    if (count > WIDEST_LANDSCAPE)
        return FAIL(error, WID_ERROR_LIMIT,
                    "the plan would have to weigh %zu landings; lower the option `lookback` or "
                    "raise `alpha`",
                    count);
    memset(plan->gains, 0, earlier * sizeof(double));
    TRY(find_own_gains(plan, plan->gains + earlier, error));
    plan->ground = (landscape){-plan->shop->eye.reach - (int64_t)earlier, count, plan->gains};
    return find_slack(plan, error);
}

wid_status planner_open(planner *plan, belief *held, int32_t focus, wid_error **error) {
    plan->held = held;
    plan->focus = focus;
    plan->looks_back = plan->back.paths->mix.count > 1;
    return plan->looks_back ? open_doubtful(plan, error) : open_certain(plan, error);
}

static bool same_news(const earlier_news *a, const earlier_news *b) {
    return a->count == b->count && memcmp(a->slots, b->slots, a->count * sizeof *a->slots) == 0;
}

static wid_status resolve(planner *plan, size_t index, wid_error **error) {
    workshop *shop = plan->shop;
    const pattern_layout *layout = plan->held->seen->layout;
    int64_t landing = plan->ground.first + (int64_t)index;
    earlier_news news;
    tracer_find_news(&plan->back, plan->focus + landing, &news);
    if (!same_news(&news, &plan->back.news)) {
        plan->back.news = news;
        TRY(tracer_list_outcomes(&plan->back, plan->held, &plan->outcomes, error));
        plan->spread_apart = outcomes_spread(&plan->outcomes, shop, &layout->partitions[ALL_APART]);
    }
    plan->slack[index] = 0;
    if (plan->outcomes.count == 1)
        return WID_OK;
    int64_t own = landing + shop->eye.reach;
    const partition *split = &layout->partitions[own < 0 ? ALL_ALIKE : layout->partition_of[own]];
    double left = outcomes_spread(&plan->outcomes, shop, split) - plan->spread_apart;
    plan->gains[index] = MAX(plan->held->entropy - left, plan->gains[index]);
    return workshop_spend(shop, plan->outcomes.term_count, error);
}

static int64_t choose_when_certain(planner *plan, int64_t eye) {
    if (eye < -EYE_LEAD || eye >= REMEMBERED_EYES - EYE_LEAD)
        return aim_choose(&plan->aim, plan->ground, eye);
    int16_t *remembered = &plan->held->prospects->targets[eye + EYE_LEAD];
    if (*remembered == NO_TARGET)
        *remembered = (int16_t)aim_choose(&plan->aim, plan->ground, eye);
    return *remembered;
}

wid_status planner_choose(planner *plan, int64_t eye, int64_t *target, wid_error **error) {
    eye -= plan->focus;
    if (!plan->looks_back) {
        *target = plan->focus + choose_when_certain(plan, eye);
        return WID_OK;
    }
    for (;;) {
        int64_t chosen = aim_choose(&plan->aim, plan->ground, eye);
        ptrdiff_t doubtful = aim_most_doubtful(&plan->aim, plan->ground, plan->slack);
        if (doubtful < 0) {
            *target = plan->focus + chosen;
            return WID_OK;
        }
        TRY(resolve(plan, (size_t)doubtful, error));
        TRY(workshop_spend(plan->shop, plan->ground.count * plan->ground.count / 4, error));
    }
}

wid_status planner_complete(planner *plan, wid_error **error) {
    for (size_t i = 0; plan->looks_back && i < plan->ground.count; i++)
        if (plan->slack[i] > 0)
            TRY(resolve(plan, i, error));
    return WID_OK;
}
