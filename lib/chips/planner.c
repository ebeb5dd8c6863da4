/* The expected entropies of equations 2, 6 and 7 in Bicknell & Levy (2012). See planner.h. */
#include "chips/planner.h"

#include "chips/gains.h"

#include <string.h>

/* Covers the rounding in a bound, as a share of the entropy. */
#define BOUND_MARGIN 1e-10

/* A state with a smaller share of the belief is not worth its own gains. */
#define NEGLIGIBLE_SHARE 3e-4

wid_status planner_init(planner *plan, workspace *ws, lattice *prefixes, const wid_options *options,
                        arena *pool, size_t bytes, wid_error **error) {
    int64_t words = option_integer_or(options, OPTION_LOOKBACK, ws->priors.model->order - 1);
    plan->ws = plan->lookback.ws = ws;
    plan->lookback.prefixes = prefixes;
    plan->lookback.depth = words < 0 ? UNLIMITED_LOOKBACK : (uint32_t)words;
    plan->gains = ARENA_RAW(pool, double, MOST_WEIGHED_LANDINGS);
    plan->slack = ARENA_RAW(pool, double, MOST_WEIGHED_LANDINGS);
    TRY_ALLOC(plan->gains && plan->slack, error);
    TRY(lookback_reserve(&plan->lookback, bytes / 2, error));
    TRY(outcomes_init(&plan->outcomes, pool, bytes / 2, error));
    return aimer_init(&plan->aim, motor_from(options), option_real(options, OPTION_TOLERANCE),
                      2 * (size_t)ws->eye.reach + MIN(ws->known.longest, 64) + 16, error);
}

void planner_free(planner *plan) {
    aimer_free(&plan->aim);
    arena_free(&plan->lookback.pool);
}

static wid_status open_certain(planner *plan, wid_error **error) {
    belief *posterior = plan->posterior;
    TRY(belief_find_gains(posterior, &plan->outcomes, plan->ws, error));
    plan->entropy = posterior->cached->entropy;
    plan->landings = (landing_gains){
        -plan->ws->eye.reach, belief_landing_count(posterior, plan->ws), posterior->cached->gains};
    return WID_OK;
}

/* Adds to `gains` what a reader who was told the state would gain, and takes that reader's entropy
 * from `slack`. States with a negligible share are left out, which only loosens the bounds. */
static wid_status average_gains(planner *plan, double *gains, double *slack, wid_error **error) {
    const component *end = plan->posterior->components + plan->posterior->component_count;
    for (const component *from = plan->posterior->components; from < end; from++) {
        belief *posterior = from->posterior;
        double share = from->weight * posterior->total / plan->posterior->total;
        if (share < NEGLIGIBLE_SHARE)
            continue;
        TRY(belief_find_gains(posterior, &plan->outcomes, plan->ws, error));
        for (size_t i = 0, count = belief_landing_count(posterior, plan->ws); i < count; i++)
            gains[i] += share * posterior->cached->gains[i];
        *slack -= share * posterior->cached->entropy;
    }
    return WID_OK;
}

static wid_status open_uncertain(planner *plan, wid_error **error) {
    belief *posterior = plan->posterior;
    lookback_open(&plan->lookback, plan->focus);
    size_t earlier = (size_t)(plan->focus - plan->lookback.first_uncertain);
    size_t count = earlier + belief_landing_count(posterior, plan->ws);
    if (count > MOST_WEIGHED_LANDINGS)
        return FAIL(error, WID_ERROR_LIMIT,
                    "the plan would have to weigh %zu landings; lower the option `lookback` or "
                    "raise `alpha`",
                    count);
    TRY(belief_find_entropy(posterior, &plan->outcomes, plan->ws, error));
    plan->entropy = posterior->entropy;
    TRY(pattern_split(plan->ws, posterior->seen, true));
    memset(plan->gains, 0, count * sizeof(double));
    double slack = plan->entropy * (1 + BOUND_MARGIN);
    TRY(average_gains(plan, plan->gains + earlier, &slack, error));
    for (size_t i = 0; i < count; i++)
        plan->slack[i] = MAX(MIN(slack, plan->entropy - plan->gains[i]), 0);
    plan->landings = (landing_gains){-plan->ws->eye.reach - (int64_t)earlier, count, plan->gains};
    plan->has_outcomes = false;
    return WID_OK;
}

wid_status planner_open(planner *plan, belief *posterior, int32_t focus, wid_error **error) {
    plan->posterior = posterior;
    plan->focus = focus;
    plan->context_is_uncertain = posterior->component_count > 0;
    return plan->context_is_uncertain ? open_uncertain(plan, error) : open_certain(plan, error);
}

static bool same_input(const earlier_input *a, const earlier_input *b) {
    return a->count == b->count && memcmp(a->slots, b->slots, a->count * sizeof *a->slots) == 0;
}

/* Lists the next batch of outcomes, as many as there is room for. */
static wid_status list_outcomes(planner *plan, bool *is_last, wid_error **error) {
    *is_last = true;
    TRY(plan->lookback.new_input.count > 0
            ? lookback_list_outcomes(&plan->lookback, plan->posterior, &plan->outcomes, is_last,
                                     error)
            : outcomes_of(&plan->outcomes, plan->ws, plan->posterior, error));
    plan->xlogx_all_distinct = outcomes_xlogx(
        &plan->outcomes, plan->ws, &plan->posterior->seen->layout->partitions[ALL_DISTINCT]);
    return WID_OK;
}

static wid_status add_entropy_left(planner *plan, const partition *split, double *bits,
                                   wid_error **error) {
    *bits += outcomes_xlogx(&plan->outcomes, plan->ws, split) - plan->xlogx_all_distinct;
    return workspace_count_work(plan->ws, plan->outcomes.term_count, error);
}

/* Outcomes that fit in one batch are kept for the next landing with the same new input. */
static wid_status find_entropy_left(planner *plan, const earlier_input *new_input,
                                    const partition *split, double *bits, wid_error **error) {
    if (plan->has_outcomes && same_input(new_input, &plan->lookback.new_input))
        return add_entropy_left(plan, split, bits, error);
    plan->lookback.new_input = *new_input;
    if (new_input->count > 0)
        TRY(lookback_run(&plan->lookback, error));
    size_t batches = 0;
    for (bool is_last = false; !is_last; batches++) {
        TRY(list_outcomes(plan, &is_last, error));
        TRY(add_entropy_left(plan, split, bits, error));
    }
    plan->has_outcomes = batches == 1;
    return WID_OK;
}

/* Replaces the bounds on a landing's gain with its exact value. */
static wid_status resolve(planner *plan, size_t index, wid_error **error) {
    const pattern_layout *layout = plan->posterior->seen->layout;
    int64_t landing = plan->landings.first + (int64_t)index;
    int64_t own = landing + plan->ws->eye.reach;
    uint16_t split = own < 0 ? ALL_ALIKE : layout->partition_of[own];
    earlier_input new_input;
    lookback_find_input(&plan->lookback, plan->focus + landing, &new_input);
    plan->slack[index] = 0;
    if (split == ALL_ALIKE && new_input.count == 0)
        return WID_OK; /* it shows nothing, and gains exactly that */
    double left = 0;
    TRY(find_entropy_left(plan, &new_input, &layout->partitions[split], &left, error));
    plan->gains[index] = MAX(plan->entropy - left, plan->gains[index]);
    return WID_OK;
}

static int64_t choose_when_certain(planner *plan, int64_t eye) {
    if (eye < -EYE_LEAD || eye >= REMEMBERED_EYES - EYE_LEAD)
        return aim_choose(&plan->aim, plan->landings, eye);
    int16_t *remembered = &plan->posterior->cached->targets[eye + EYE_LEAD];
    if (*remembered == NO_TARGET)
        *remembered = (int16_t)aim_choose(&plan->aim, plan->landings, eye);
    return *remembered;
}

wid_status planner_choose(planner *plan, int64_t eye, int64_t *target, wid_error **error) {
    eye -= plan->focus;
    if (!plan->context_is_uncertain) {
        *target = plan->focus + choose_when_certain(plan, eye);
        return WID_OK;
    }
    for (;;) {
        int64_t chosen = aim_choose(&plan->aim, plan->landings, eye);
        ptrdiff_t unresolved = aim_landing_to_resolve(&plan->aim, plan->landings, plan->slack);
        if (unresolved < 0) {
            *target = plan->focus + chosen;
            return WID_OK;
        }
        TRY(resolve(plan, (size_t)unresolved, error));
        TRY(workspace_count_work(plan->ws, plan->landings.count * plan->landings.count / 4, error));
    }
}

wid_status planner_complete(planner *plan, wid_error **error) {
    for (size_t i = 0; plan->context_is_uncertain && i < plan->landings.count; i++)
        if (plan->slack[i] > 0)
            TRY(resolve(plan, i, error));
    return WID_OK;
}
