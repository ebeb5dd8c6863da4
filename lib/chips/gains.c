/* Each landing's gain, towards equation 6 of Bicknell & Levy (2012). See gains.h. */
#include "chips/gains.h"

/* A belief after several words differs little from the belief after the last of them, which many
 * contexts share. If that one has many corrections, its partitions are kept, so that the others
 * need to recompute only the groups in which they differ. */
struct lower_order {
    weights weight; /* adding up to 1 */
    const partition *partitions;
};

enum { FEWEST_TO_SHARE = 8, MOST_CANDIDATES_PER_CORRECTION = 128 };

static ngram_state state_of_last_word(const context *priors, ngram_state state) {
    if (state == EMPTY_CONTEXT || context_is_passage_specific(priors, state))
        return state;
    while (priors->model->contexts[state].shorter != EMPTY_CONTEXT)
        state = priors->model->contexts[state].shorter;
    return state;
}

static wid_status keep_as_lower_order(believer *beliefs, belief *lower, wid_error **error) {
    TRY(belief_weigh(beliefs, lower, error));
    weights weight = beliefs->weight;
    double scale = 1 / lower->whole.total;
    const pattern_landings *landings = lower->seen->landings;
    lower_order *made = CACHE_NEW(beliefs->store, lower_order, 1);
    correction *corrections = CACHE_NEW(beliefs->store, correction, weight.count);
    partition *partitions = CACHE_NEW(beliefs->store, partition, landings->partition_count);
    TRY_ALLOC(made && corrections && partitions, error);
    for (uint32_t i = 0; i < weight.count; i++)
        corrections[i] =
            (correction){weight.corrections[i].index, scale * weight.corrections[i].extra};
    distribution_set(&beliefs->words, lower->seen, weight, scale, NOT_FOUND);
    for (uint32_t i = 0; i < landings->partition_count; i++) {
        double *masses = CACHE_NEW(beliefs->store, double, landings->partitions[i].group_count);
        TRY_ALLOC(masses, error);
        partitions[i] = distribution_rebase(&beliefs->words, &landings->partitions[i], masses);
    }
    *made = (lower_order){{scale * weight.backoff, weight.count, corrections}, partitions};
    lower->as_lower_order = made;
    return WID_OK;
}

/* Leaves `found` alone unless a lower order is worth building on. The two ways round differently,
 * so the choice must not depend on what is cached. */
static wid_status find_lower_order(believer *beliefs, const belief *wanted,
                                   const lower_order **found, wid_error **error) {
    ngram_state last_word = state_of_last_word(beliefs->priors, wanted->state);
    uint32_t count = beliefs->weight.count;
    if (last_word == wanted->state || count < FEWEST_TO_SHARE ||
        count < wanted->seen->candidates.count / MOST_CANDIDATES_PER_CORRECTION ||
        beliefs->weight.backoff == 0 || summary_dominant(wanted->whole) != NOT_FOUND)
        return WID_OK;
    belief *lower = NULL;
    TRY(belief_after(beliefs, wanted->seen, last_word, &lower, error));
    if (lower->whole.possible_count == 0 || summary_dominant(lower->whole) != NOT_FOUND)
        return WID_OK;
    if (!lower->as_lower_order)
        TRY(keep_as_lower_order(beliefs, lower, error));
    *found = lower->as_lower_order;
    return belief_weigh(beliefs, wanted, error);
}

static bool correct_the_same(weights a, weights b) {
    bool same = a.count == b.count && b.backoff > 0;
    for (uint32_t i = 0; same && i < a.count; i++)
        same = a.corrections[i].index == b.corrections[i].index;
    return same;
}

static wid_status sum_by_length(believer *beliefs, const belief *part, belief_gains *made,
                                wid_error **error) {
    const pattern *seen = part->seen;
    size_t size = (seen->runs[seen->run_count - 1].length + 1) * sizeof(double);
    TRY_ALLOC(made->length_masses = cache_take(beliefs->store, size), error);
    memset(made->length_masses, 0, size);
    weights weight = beliefs->weight;
    const correction *next = weight.corrections, *end = next + weight.count;
    for (const length_run *some = seen->runs; some < seen->runs + seen->run_count; some++) {
        double mass = weight.backoff * some->mass;
        for (; next < end && next->index < some[1].first; next++)
            mass += next->extra;
        made->length_masses[some->length] = mass;
    }
    return WID_OK;
}

static wid_status find_directly(believer *beliefs, const belief *wanted, belief_gains *made,
                                wid_error **error) {
    pattern *seen = wanted->seen;
    const lower_order *lower = NULL;
    TRY(pattern_split_all(beliefs->split, seen, error));
    TRY(belief_weigh(beliefs, wanted, error));
    TRY(find_lower_order(beliefs, wanted, &lower, error));
    weights weight = beliefs->weight;
    double scale = 1 / wanted->whole.total;
    const partition *partitions = seen->landings->partitions;
    if (lower && correct_the_same(weight, lower->weight)) {
        distribution_set_over(&beliefs->words, seen, weight, scale, lower->weight,
                              weight.backoff / lower->weight.backoff);
        partitions = lower->partitions;
    } else {
        distribution_set(&beliefs->words, seen, weight, scale, summary_dominant(wanted->whole));
    }
    double left[MOST_LANDINGS + 1];
    made->entropy = left[ALL_ALIKE] =
        distribution_entropy_left(&beliefs->words, &partitions[ALL_ALIKE]);
    for (uint32_t i = 1; i < seen->landings->partition_count; i++)
        left[i] = partitions[i].groups == partitions[ALL_ALIKE].groups
                      ? made->entropy
                      : distribution_entropy_left(&beliefs->words, &partitions[i]);
    for (size_t i = 0; i < made->count; i++)
        made->gains[i] = MAX(made->entropy - left[seen->landings->partition_of[i]], 0);
    TRY(interrupt_count(beliefs->split->watch, (size_t)beliefs->words.count * 4, error));
    return seen->is_part ? sum_by_length(beliefs, wanted, made, error) : WID_OK;
}

static wid_status add_part(believer *beliefs, belief *part, double total, belief_gains *made,
                           wid_error **error) {
    if (part->whole.possible_count == 0)
        return WID_OK;
    TRY(belief_find_gains(beliefs, part, error));
    double share = part->whole.total / total;
    made->entropy += share * part->gains->entropy;
    for (size_t i = 0; i < part->gains->count; i++)
        made->gains[i] += share * part->gains->gains[i];
    return WID_OK;
}

static double mass_of_lengths(const belief *part, length_range lengths) {
    double mass = 0;
    for (unsigned length = lengths.shortest; length <= MIN(lengths.longest, part->whole.longest);
         length++)
        mass += part->gains->length_masses[length];
    return mass;
}

static wid_status find_overlaps(splitter *split, pattern *seen, wid_error **error) {
    if (seen->overlaps)
        return WID_OK;
    TRY(pattern_find_landings(split, seen, error));
    length_range *made = CACHE_NEW(split->store, length_range, seen->landings->count);
    TRY_ALLOC(made, error);
    for (uint32_t i = 0; i < seen->landings->count; i++)
        made[i] = pattern_lengths_like(split->eye, seen, (int)i - split->eye->reach,
                                       seen->parts[LONG_PART]->size);
    seen->overlaps = made;
    return WID_OK;
}

/* A landing also tells which part the word is in, except between the lengths that it would confuse.
 * If it shows letters of those, which is rare, this gives only bounds. */
static wid_status add_choice_of_part(believer *beliefs, const belief *wanted, belief_gains *made,
                                     wid_error **error) {
    const belief *shorter = wanted->parts[SHORT_PART], *longer = wanted->parts[LONG_PART];
    double scale = 1 / wanted->whole.total;
    double choice = entropy_between(scale * shorter->whole.total, scale * longer->whole.total);
    made->entropy += choice;
    TRY(find_overlaps(beliefs->split, wanted->seen, error));
    for (size_t i = 0; i < made->count && choice > 0; i++) {
        length_range alike = wanted->seen->overlaps[i];
        double short_mass = scale * mass_of_lengths(shorter, alike);
        double left = short_mass > 0
                          ? entropy_between(short_mass, scale * mass_of_lengths(longer, alike))
                          : 0;
        if (wanted->seen->landings->partition_of[i] != ALL_ALIKE)
            made->gains[i] += MAX(choice - left, 0);
        if (alike.all_alike || left == 0)
            continue;
        if (!made->slack) {
            TRY_ALLOC(made->slack = CACHE_NEW(beliefs->store, double, made->count), error);
            memset(made->slack, 0, made->count * sizeof(double));
        }
        made->slack[i] = left;
    }
    return WID_OK;
}

static wid_status find_from_parts(believer *beliefs, const belief *wanted, belief_gains *made,
                                  wid_error **error) {
    memset(made->gains, 0, made->count * sizeof(double));
    TRY(add_part(beliefs, wanted->parts[LONG_PART], wanted->whole.total, made, error));
    TRY(add_part(beliefs, wanted->parts[SHORT_PART], wanted->whole.total, made, error));
    return add_choice_of_part(beliefs, wanted, made, error);
}

wid_status belief_find_gains(believer *beliefs, belief *wanted, wid_error **error) {
    if (wanted->gains)
        return WID_OK;
    size_t count = landing_count(wanted->whole, beliefs->split->eye);
    belief_gains *made = cache_take(beliefs->store, sizeof *made + count * sizeof(double));
    TRY_ALLOC(made, error);
    *made = (belief_gains){.count = count};
    TRY(wanted->parts[SHORT_PART] ? find_from_parts(beliefs, wanted, made, error)
                                  : find_directly(beliefs, wanted, made, error));
    wanted->gains = made;
    return WID_OK;
}
