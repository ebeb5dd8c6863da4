/* The expected entropies of equations 2, 6 and 7 in Bicknell & Levy (2012). See planner.h. */
#include "chips/planner.h"

#include <float.h>

/* Covers the rounding in a bound, as a share of the entropy. */
#define BOUND_MARGIN 1e-10

/* The chosen target is cached for REMEMBERED_EYES positions of the eye that start EYE_LEAD before
 * the word. */
enum { EYE_LEAD = 24, REMEMBERED_EYES = 32, NO_TARGET = INT16_MIN };

/* The bounds that all landings share, from the cheapest on. A state with a share below `faint` is
 * not worth its own gains. */
static const struct {
    double faint;
    bool uses_entropy;
} STAGES[] = {{1e-2, false}, {1e-2, true}, {5e-4, true}};

/* The shares below which one landing's views are pooled, and roughly what that level costs. The
 * first pools them all, and the last none. */
static const struct {
    faintness faint;
    double cost;
} LEVELS[] = {{{1, 1}, 1},          {{3e-2, 1e-5}, 100},  {{2e-3, 1e-6}, 400}, {{2e-4, 1e-8}, 2e3},
              {{2e-5, 1e-10}, 1e4}, {{1e-6, 1e-12}, 5e4}, {{0, 0}, 5e5}};

enum { LAST_STAGE = COUNT_OF(STAGES) - 1, LAST_LEVEL = COUNT_OF(LEVELS) - 1 };

wid_status planner_init(planner *plan, posterior *word, const wid_options *options,
                        wid_error **error) {
    const wid_ngram *model = word->prefixes->priors->model;
    int64_t depth = option_integer_or(options, OPTION_LOOKBACK, model->order - 1);
    plan->word = word;
    plan->store = word->beliefs->store;
    plan->eye = word->beliefs->split->eye;
    TRY(lookback_init(&plan->lookback, word, depth < 0 ? UNLIMITED_LOOKBACK : (uint32_t)depth,
                      error));
    return aimer_init(&plan->aim, motor_from(options), option_real(options, OPTION_TOLERANCE),
                      2 * (size_t)plan->eye->reach + MIN(model->lexicon->longest, 64) + 16, error);
}

void planner_free(planner *plan) {
    aimer_free(&plan->aim);
    lookback_free(&plan->lookback);
}

/* What is known of a reader who was told the state, from the states that are not faint. */
typedef struct {
    double share, entropy;
    double state_entropy; /* of the choice among those states */
} told_state;

/* Sets `gains` to what that reader would gain, and `slack` to how much more it could be. */
static wid_status average_gains(planner *plan, double faint, told_state *told, wid_error **error) {
    posterior *word = plan->word;
    double *gains = plan->gains + plan->earlier, *slack = plan->slack + plan->earlier;
    memset(plan->gains, 0, plan->landings.count * sizeof(double));
    memset(plan->slack, 0, plan->landings.count * sizeof(double));
    TRY(posterior_gather(word, error));
    TRY(posterior_decompose(word, &word->states, faint, error));
    for (size_t i = 0; i < word->terms.count; i++) {
        state_term term = word->terms.items[i];
        for (size_t j = 0; j < term.gains->count; j++)
            gains[j] += term.share * term.gains->gains[j];
        for (size_t j = 0; term.gains->slack && j < term.gains->count; j++)
            slack[j] += term.share * term.gains->slack[j];
        told->share += term.share;
        told->entropy += term.share * term.gains->entropy;
        told->state_entropy -= term.share * log2(term.share);
    }
    return WID_OK;
}

/* The word's entropy is at most that of the word and the state together, with the rest of the
 * weight spread evenly over the candidates. */
static double most_entropy(const posterior *word, told_state told) {
    double rest = MAX(1 - told.share, 0) + 1e-14;
    return told.entropy + told.state_entropy + rest * log2(word->seen->candidates.count / rest);
}

static wid_status bound_all(planner *plan, unsigned stage, wid_error **error) {
    told_state told = {0};
    TRY(average_gains(plan, STAGES[stage].faint, &told, error));
    plan->entropy = most_entropy(plan->word, told);
    if (STAGES[stage].uses_entropy)
        TRY(posterior_entropy(plan->word, &plan->entropy, error));
    double margin = BOUND_MARGIN * plan->entropy;
    for (size_t i = 0; i < plan->landings.count; i++)
        plan->slack[i] += MAX(plan->entropy - told.entropy, 0) + margin;
    plan->stage = stage;
    return WID_OK;
}

static wid_status open_mixed(planner *plan, wid_error **error) {
    TRY(lookback_open(&plan->lookback, error));
    plan->earlier = (size_t)(plan->word->position - plan->lookback.first_uncertain);
    size_t count = plan->earlier + landing_count(plan->word->rough, plan->eye);
    if (count > MOST_WEIGHED_LANDINGS)
        return FAIL(error, WID_ERROR_LIMIT,
                    "the plan would have to weigh %zu landings; lower the option `lookback` or "
                    "raise `alpha`",
                    count);
    plan->landings =
        (landing_gains){-plan->eye->reach - (int64_t)plan->earlier, count, plan->gains};
    memset(plan->levels, 0, count);
    for (size_t i = 0; i < count; i++)
        plan->costs[i] = LEVELS[0].cost;
    return WID_OK;
}

/* Sets `is_exact` if there is no slack, and then leaves that array alone. */
static wid_status open_plan(planner *plan, bool *is_exact, wid_error **error) {
    belief *single = plan->word->single;
    *is_exact = false;
    if (!single)
        return open_mixed(plan, error);
    TRY(belief_find_gains(plan->word->beliefs, single, error));
    const belief_gains *own = single->gains;
    plan->entropy = own->entropy;
    plan->landings = (landing_gains){-plan->eye->reach, own->count, own->gains};
    *is_exact = !own->slack;
    if (*is_exact)
        return WID_OK;
    TRY(open_mixed(plan, error));
    memcpy(plan->gains, own->gains, own->count * sizeof(double));
    memcpy(plan->slack, own->slack, own->count * sizeof(double));
    plan->stage = LAST_STAGE;
    return WID_OK;
}

static void find_input(const planner *plan, size_t index, earlier_input *input) {
    lookback_find_input(&plan->lookback,
                        plan->word->position + plan->landings.first + (int64_t)index, input);
}

static bool has_input(const planner *plan, size_t index, const earlier_input *wanted) {
    earlier_input own;
    find_input(plan, index, &own);
    return own.count == wanted->count &&
           memcmp(own.slots, wanted->slots, own.count * sizeof *own.slots) == 0;
}

/* Adds the neighbours that would show the same of the earlier words, since they share the work. */
static void add_similar(const planner *plan, size_t index, similar_landings *similar) {
    size_t first = index, end = index + 1;
    while (first > 0 && has_input(plan, first - 1, &similar->input))
        first--;
    while (end < plan->landings.count && has_input(plan, end, &similar->input))
        end++;
    similar->first = (ptrdiff_t)first - (ptrdiff_t)plan->earlier;
    similar->count = end - first;
}

static wid_status range_without_lookback(planner *plan, const similar_landings *landing,
                                         entropy_range *range, wid_error **error) {
    const partition *split = NULL;
    *range = (entropy_range){.is_exact = landing->input.count == 0};
    TRY(posterior_partition(plan->word, landing->first, &split, error));
    if (split->groups == plan->word->seen->landings->partitions[ALL_ALIKE].groups)
        range->most = plan->entropy;
    else
        TRY(posterior_entropy_left(plan->word, split, &range->most, error));
    return WID_OK;
}

static wid_status find_ranges(planner *plan, const similar_landings *landings, unsigned level,
                              const entropy_range **found, wid_error **error) {
    cache_key key = cache_key_of(CACHED_LANDINGS, 0, (uintptr_t)plan->word->found,
                                 (uint64_t)landings->first * COUNT_OF(LEVELS) + level);
    *found = cache_find(plan->store, key);
    if (*found)
        return WID_OK;
    entropy_range *made = CACHE_NEW(plan->store, entropy_range, landings->count);
    TRY_ALLOC(*found = made, error);
    TRY(level == 0 ? range_without_lookback(plan, landings, made, error)
                   : lookback_run(&plan->lookback, landings, LEVELS[level].faint, made, error));
    return cache_insert(plan->store, key, made, error);
}

static void narrow_to(planner *plan, size_t index, entropy_range left) {
    double *gain = &plan->gains[index], *slack = &plan->slack[index];
    if (left.is_exact) {
        *gain = MAX(plan->entropy - left.most, 0);
        *slack = 0;
        return;
    }
    double margin = BOUND_MARGIN * plan->entropy + DBL_MIN;
    double most = MIN(*gain + *slack, plan->entropy - left.least + margin);
    *gain = MAX(*gain, plan->entropy - left.most);
    *slack = MAX(most - *gain, margin);
}

/* Narrows a landing's bounds to those of a level. */
static wid_status narrow(planner *plan, size_t index, unsigned level, wid_error **error) {
    similar_landings similar;
    find_input(plan, index, &similar.input);
    similar.first = (ptrdiff_t)index - (ptrdiff_t)plan->earlier;
    similar.count = 1;
    level = similar.input.count > 0 ? level : 0;
    if (level > 0)
        add_similar(plan, index, &similar);
    const entropy_range *ranges = NULL;
    TRY(find_ranges(plan, &similar, level, &ranges, error));
    for (size_t i = 0; i < similar.count; i++) {
        size_t at = (size_t)(similar.first + (ptrdiff_t)plan->earlier) + i;
        narrow_to(plan, at, ranges[i]);
        plan->levels[at] = (uint8_t)(level + 1);
        plan->costs[at] = LEVELS[MIN(level + 1, LAST_LEVEL)].cost;
    }
    return interrupt_count(plan->lookback.watch, plan->landings.count * plan->landings.count,
                           error);
}

/* `eye` and `target` count from the focus. */
static wid_status find_target(planner *plan, int64_t eye, int64_t *target, wid_error **error) {
    bool is_exact = false;
    TRY(open_plan(plan, &is_exact, error));
    if (!plan->word->single)
        TRY(bound_all(plan, 0, error));
    for (;;) {
        *target = aim_choose(&plan->aim, plan->landings, eye);
        ptrdiff_t open =
            is_exact ? -1
                     : aim_landing_to_resolve(&plan->aim, plan->landings, plan->slack, plan->costs);
        if (open < 0)
            return WID_OK;
        TRY(plan->stage < LAST_STAGE ? bound_all(plan, plan->stage + 1, error)
                                     : narrow(plan, (size_t)open, plan->levels[open], error));
    }
}

wid_status planner_choose(planner *plan, int64_t eye, int64_t *target, wid_error **error) {
    conclusions *found = plan->word->found;
    eye -= plan->word->position;
    bool is_remembered = eye >= -EYE_LEAD && eye < REMEMBERED_EYES - EYE_LEAD;
    if (is_remembered && !found->targets) {
        TRY_ALLOC(found->targets = CACHE_NEW(plan->store, int16_t, REMEMBERED_EYES), error);
        for (size_t i = 0; i < REMEMBERED_EYES; i++)
            found->targets[i] = NO_TARGET;
    }
    int64_t chosen = is_remembered ? found->targets[eye + EYE_LEAD] : NO_TARGET;
    if (chosen == NO_TARGET)
        TRY(find_target(plan, eye, &chosen, error));
    if (is_remembered)
        found->targets[eye + EYE_LEAD] = (int16_t)chosen;
    *target = plan->word->position + chosen;
    return WID_OK;
}

wid_status planner_complete(planner *plan, wid_error **error) {
    bool is_exact = false;
    TRY(open_plan(plan, &is_exact, error));
    if (!plan->word->single) {
        TRY(posterior_entropy(plan->word, &plan->entropy, error));
        for (size_t i = 0; i < plan->landings.count; i++)
            plan->slack[i] = 1;
    }
    for (size_t i = 0; !is_exact && i < plan->landings.count; i++)
        if (plan->slack[i] > 0)
            TRY(narrow(plan, i, LAST_LEVEL, error));
    return WID_OK;
}
