#include "chips/planner.h"

#include <string.h>

/* Legge et al. (2002). */
#define DEFAULT_NOISE 0.3

/* Covers the rounding in a bound, as a share of the entropy. */
#define BOUND_MARGIN 1e-10

/* A state with a smaller share of the belief is not worth its own gains. */
#define FAINT 3e-4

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

static size_t landing_count(const planner *plan, const belief *held) {
    return held->longest + 1 + 2 * (size_t)plan->shop->eye.reach;
}

/* Gives a cached belief the gains from what each landing shows of the word itself. */
static wid_status find_prospects(planner *plan, belief *held, wid_error **error) {
    workshop *shop = plan->shop;
    const outcome_list *outcomes = &plan->outcomes;
    belief_survey(shop, held);
    size_t count = landing_count(plan, held);
    outlook *made = cache_take(&shop->store, sizeof(outlook) + count * sizeof(double));
    TRY_CACHE(made);
    TRY(outcomes_of(&plan->outcomes, shop, held, error));
    TRY(pattern_split(shop, held->seen, shop->priors.model->order > 1 || outcomes->term_count > 0));
    const pattern_layout *layout = held->seen->layout;
    double spreads[MOST_PARTITIONS];
    for (uint32_t i = 0; i < layout->partition_count; i++)
        spreads[i] = outcomes->term_count > 0
                         ? outcomes_spread(outcomes, shop, &layout->partitions[i])
                         : outcomes->items[0].backoff * layout->partitions[i].spread;
    held->entropy = MAX(spreads[ALL_ALIKE] - spreads[ALL_APART], 0);
    for (size_t i = 0; i < count; i++)
        made->gains[i] = MAX(spreads[ALL_ALIKE] - spreads[layout->partition_of[i]], 0);
    for (size_t i = 0; i < REMEMBERED_EYES; i++)
        made->targets[i] = NO_TARGET;
    held->prospects = made;
    return WID_OK;
}

static wid_status open_certain(planner *plan, wid_error **error) {
    belief *held = plan->held;
    if (!held->prospects)
        TRY(find_prospects(plan, held, error));
    plan->ground =
        (landscape){-plan->shop->eye.reach, landing_count(plan, held), held->prospects->gains};
    return WID_OK;
}

/* Adds to `gains` what a reader who was told the state would gain, and takes that reader's entropy
 * from `slack`. Faint states are left out, which only loosens the bounds. */
static wid_status average_prospects(planner *plan, double *gains, double *slack,
                                    wid_error **error) {
    const mixture *mix = &plan->back.paths->mix;
    for (const source *from = mix->sources; from < mix->sources + mix->count; from++) {
        belief *held = from->held;
        double share = from->weight * held->total / plan->held->total;
        if (share < FAINT)
            continue;
        if (!held->prospects)
            TRY(find_prospects(plan, held, error));
        for (size_t i = 0, count = landing_count(plan, held); i < count; i++)
            gains[i] += share * held->prospects->gains[i];
        *slack -= share * held->entropy;
    }
    return WID_OK;
}

static wid_status open_doubtful(planner *plan, wid_error **error) {
    belief *held = plan->held;
    tracer_open(&plan->back, plan->focus);
    size_t earlier = (size_t)(plan->focus - plan->back.first_doubt);
    size_t count = earlier + landing_count(plan, held);
    if (count > WIDEST_LANDSCAPE)
        return FAIL(error, WID_ERROR_LIMIT,
                    "the plan would have to weigh %zu landings; lower the option `lookback` or "
                    "raise `alpha`",
                    count);
    TRY(belief_find_entropy(held, &plan->outcomes, plan->shop, error));
    TRY(pattern_split(plan->shop, held->seen, true));
    memset(plan->gains, 0, count * sizeof(double));
    double slack = held->entropy * (1 + BOUND_MARGIN);
    TRY(average_prospects(plan, plan->gains + earlier, &slack, error));
    for (size_t i = 0; i < count; i++)
        plan->slack[i] = MAX(MIN(slack, held->entropy - plan->gains[i]), 0);
    plan->ground = (landscape){-plan->shop->eye.reach - (int64_t)earlier, count, plan->gains};
    plan->has_outcomes = false;
    return WID_OK;
}

wid_status planner_open(planner *plan, belief *held, int32_t focus, wid_error **error) {
    plan->held = held;
    plan->focus = focus;
    plan->has_doubt = plan->back.paths->mix.count > 1;
    return plan->has_doubt ? open_doubtful(plan, error) : open_certain(plan, error);
}

static bool same_news(const earlier_news *a, const earlier_news *b) {
    return a->count == b->count && memcmp(a->slots, b->slots, a->count * sizeof *a->slots) == 0;
}

static wid_status list_outcomes(planner *plan, int64_t landing, wid_error **error) {
    earlier_news news;
    tracer_find_news(&plan->back, plan->focus + landing, &news);
    if (plan->has_outcomes && same_news(&news, &plan->back.news))
        return WID_OK;
    plan->back.news = news;
    TRY(news.count > 0 ? tracer_list_outcomes(&plan->back, plan->held, &plan->outcomes, error)
                       : outcomes_of(&plan->outcomes, plan->shop, plan->held, error));
    plan->spread_apart = outcomes_spread(&plan->outcomes, plan->shop,
                                         &plan->held->seen->layout->partitions[ALL_APART]);
    plan->has_outcomes = true;
    return WID_OK;
}

static wid_status resolve(planner *plan, size_t index, wid_error **error) {
    const pattern_layout *layout = plan->held->seen->layout;
    int64_t landing = plan->ground.first + (int64_t)index;
    TRY(list_outcomes(plan, landing, error));
    plan->slack[index] = 0;
    int64_t own = landing + plan->shop->eye.reach;
    uint16_t split = own < 0 ? ALL_ALIKE : layout->partition_of[own];
    if (split == ALL_ALIKE && plan->outcomes.count == 1)
        return WID_OK; /* it shows nothing, and gains exactly that */
    double left = outcomes_spread(&plan->outcomes, plan->shop, &layout->partitions[split]) -
                  plan->spread_apart;
    plan->gains[index] = MAX(plan->held->entropy - left, plan->gains[index]);
    return workshop_spend(plan->shop, plan->outcomes.term_count, error);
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
    if (!plan->has_doubt) {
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
    for (size_t i = 0; plan->has_doubt && i < plan->ground.count; i++)
        if (plan->slack[i] > 0)
            TRY(resolve(plan, i, error));
    return WID_OK;
}
