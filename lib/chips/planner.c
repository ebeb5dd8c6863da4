#include "chips/planner.h"

#include "chips/prospects.h"

#include <string.h>

/* Legge et al. (2002). */
#define DEFAULT_NOISE 0.3

/* Covers the rounding in a bound, as a share of the entropy. */
#define BOUND_MARGIN 1e-10

/* A state with a smaller share of the belief is not worth its own gains. */
#define FAINT 3e-4

wid_status planner_init(planner *plan, workshop *shop, lattice *paths, const wid_options *options,
                        arena *pool, size_t bytes, wid_error **error) {
    int64_t lookback = option_integer_or(options, OPTION_LOOKBACK, shop->priors.model->order - 1);
    plan->shop = plan->back.shop = shop;
    plan->back.paths = paths;
    plan->back.depth = lookback < 0 ? UNLIMITED_LOOKBACK : (uint32_t)lookback;
    plan->gains = ARENA_RAW(pool, double, WIDEST_LANDSCAPE);
    plan->slack = ARENA_RAW(pool, double, WIDEST_LANDSCAPE);
    TRY_ALLOC(plan->gains && plan->slack, error);
    TRY(tracer_reserve(&plan->back, bytes / 2, error));
    TRY(outcomes_init(&plan->outcomes, pool, bytes / 2, error));
    return aimer_init(&plan->aim, motor_from(options, 0, DEFAULT_NOISE),
                      option_real(options, OPTION_TOLERANCE),
                      2 * (size_t)shop->eye.reach + MIN(shop->known.longest, 64) + 16, error);
}

void planner_free(planner *plan) {
    aimer_free(&plan->aim);
    arena_free(&plan->back.pool);
}

static wid_status open_certain(planner *plan, wid_error **error) {
    belief *held = plan->held;
    TRY(belief_find_prospects(held, &plan->outcomes, plan->shop, error));
    plan->entropy = held->prospects->entropy;
    plan->ground = (landscape){-plan->shop->eye.reach, belief_landing_count(held, plan->shop),
                               held->prospects->gains};
    return WID_OK;
}

/* Adds to `gains` what a reader who was told the state would gain, and takes that reader's entropy
 * from `slack`. Faint states are left out, which only loosens the bounds. */
static wid_status average_prospects(planner *plan, double *gains, double *slack,
                                    wid_error **error) {
    const source *end = plan->held->sources + plan->held->source_count;
    for (const source *from = plan->held->sources; from < end; from++) {
        belief *held = from->held;
        double share = from->weight * held->total / plan->held->total;
        if (share < FAINT)
            continue;
        TRY(belief_find_prospects(held, &plan->outcomes, plan->shop, error));
        for (size_t i = 0, count = belief_landing_count(held, plan->shop); i < count; i++)
            gains[i] += share * held->prospects->gains[i];
        *slack -= share * held->prospects->entropy;
    }
    return WID_OK;
}

static wid_status open_doubtful(planner *plan, wid_error **error) {
    belief *held = plan->held;
    tracer_open(&plan->back, plan->focus);
    size_t earlier = (size_t)(plan->focus - plan->back.first_doubt);
    size_t count = earlier + belief_landing_count(held, plan->shop);
    if (count > WIDEST_LANDSCAPE)
        return FAIL(error, WID_ERROR_LIMIT,
                    "the plan would have to weigh %zu landings; lower the option `lookback` or "
                    "raise `alpha`",
                    count);
    TRY(belief_find_entropy(held, &plan->outcomes, plan->shop, error));
    plan->entropy = held->entropy;
    TRY(pattern_split(plan->shop, held->seen, true));
    memset(plan->gains, 0, count * sizeof(double));
    double slack = plan->entropy * (1 + BOUND_MARGIN);
    TRY(average_prospects(plan, plan->gains + earlier, &slack, error));
    for (size_t i = 0; i < count; i++)
        plan->slack[i] = MAX(MIN(slack, plan->entropy - plan->gains[i]), 0);
    plan->ground = (landscape){-plan->shop->eye.reach - (int64_t)earlier, count, plan->gains};
    plan->has_outcomes = false;
    return WID_OK;
}

wid_status planner_open(planner *plan, belief *held, int32_t focus, wid_error **error) {
    plan->held = held;
    plan->focus = focus;
    plan->has_doubt = held->source_count > 0;
    return plan->has_doubt ? open_doubtful(plan, error) : open_certain(plan, error);
}

static bool same_news(const earlier_news *a, const earlier_news *b) {
    return a->count == b->count && memcmp(a->slots, b->slots, a->count * sizeof *a->slots) == 0;
}

/* Lists the next batch of outcomes, as many as there is room for. */
static wid_status list_outcomes(planner *plan, bool *is_last, wid_error **error) {
    *is_last = true;
    TRY(plan->back.news.count > 0
            ? tracer_list_outcomes(&plan->back, plan->held, &plan->outcomes, is_last, error)
            : outcomes_of(&plan->outcomes, plan->shop, plan->held, error));
    plan->spread_apart = outcomes_spread(&plan->outcomes, plan->shop,
                                         &plan->held->seen->layout->partitions[ALL_APART]);
    return WID_OK;
}

static wid_status add_entropy_left(planner *plan, const partition *split, double *bits,
                                   wid_error **error) {
    *bits += outcomes_spread(&plan->outcomes, plan->shop, split) - plan->spread_apart;
    return workshop_spend(plan->shop, plan->outcomes.term_count, error);
}

/* Outcomes that fit in one batch are kept for the next landing with the same news. */
static wid_status find_entropy_left(planner *plan, const earlier_news *news, const partition *split,
                                    double *bits, wid_error **error) {
    if (plan->has_outcomes && same_news(news, &plan->back.news))
        return add_entropy_left(plan, split, bits, error);
    plan->back.news = *news;
    if (news->count > 0)
        TRY(tracer_run(&plan->back, error));
    size_t batches = 0;
    for (bool is_last = false; !is_last; batches++) {
        TRY(list_outcomes(plan, &is_last, error));
        TRY(add_entropy_left(plan, split, bits, error));
    }
    plan->has_outcomes = batches == 1;
    return WID_OK;
}

static wid_status resolve(planner *plan, size_t index, wid_error **error) {
    const pattern_layout *layout = plan->held->seen->layout;
    int64_t landing = plan->ground.first + (int64_t)index;
    int64_t own = landing + plan->shop->eye.reach;
    uint16_t split = own < 0 ? ALL_ALIKE : layout->partition_of[own];
    earlier_news news;
    tracer_find_news(&plan->back, plan->focus + landing, &news);
    plan->slack[index] = 0;
    if (split == ALL_ALIKE && news.count == 0)
        return WID_OK; /* it shows nothing, and gains exactly that */
    double left = 0;
    TRY(find_entropy_left(plan, &news, &layout->partitions[split], &left, error));
    plan->gains[index] = MAX(plan->entropy - left, plan->gains[index]);
    return WID_OK;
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
