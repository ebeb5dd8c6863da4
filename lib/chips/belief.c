/* Making and caching beliefs, which are the weights chi(I, w) p(w) of equation 1 in Bicknell & Levy
 * (2012). belief.h has the formula and the representation. */
#include "chips/belief.h"

/* A correction that took away nearly all of a candidate's back-off would leave only rounding
 * error. Below this share of it, every candidate is written out and the back-off is 0. */
#define LEAST_REMAINDER (1.0 / 64)

/* With fewer corrections, a belief is not worth sharing. */
enum { FEWEST_TO_SHARE = 3 };

static bool cancels(const pattern *seen, prediction predicted) {
    double floor = LEAST_REMAINDER * predicted.backoff * seen->base;
    for (uint32_t i = 0; i < predicted.count; i++)
        if (predicted.listed[i].probability < floor * seen->shares[predicted.listed[i].index])
            return true;
    return false;
}

/* Appends the backed-off weight of each candidate from `first` up to `end`. */
static correction *write_out(const pattern *seen, double backoff, uint32_t first, uint32_t end,
                             correction *to) {
    for (uint32_t i = first; i < end; i++)
        if (backoff * seen->shares[i] > 0)
            *to++ = (correction){i, UNLISTED_NEXT, backoff * seen->shares[i]};
    return to;
}

static ngram_state next_unless_unlisted(const context *priors, const pattern *seen,
                                        listed_word listed) {
    bool is_unlisted_next =
        priors->model->order <= 2 ||
        listed.next == context_unlisted_next(priors, seen->candidates.words[listed.index]);
    return is_unlisted_next ? UNLISTED_NEXT : listed.next;
}

static belief belief_from(pattern *seen, weights weight) {
    double total = weight.backoff;
    for (uint32_t i = 0; i < weight.count; i++)
        total += weight.corrections[i].extra;
    return (belief){.seen = seen, .own = weight, .total = total, .entropy = -1};
}

static wid_status weigh_alone(workspace *ws, pattern *seen, ngram_state state, belief *made) {
    prediction predicted = context_predict(&ws->priors, state, &seen->candidates);
    bool is_written_out = cancels(seen, predicted);
    correction *corrections = CACHE_NEW(&ws->store, correction,
                                        is_written_out ? seen->candidates.count : predicted.count);
    TRY_CACHE(corrections);
    double backoff = predicted.backoff * seen->base;
    double kept = is_written_out ? 0 : backoff;
    correction *to = corrections;
    uint32_t written = 0;
    uint32_t longer_count = 0;
    for (uint32_t i = 0; i < predicted.count; i++) {
        listed_word listed = predicted.listed[i];
        if (is_written_out)
            to = write_out(seen, backoff, written, listed.index, to);
        written = listed.index + 1;
        if (listed.probability == 0)
            continue;
        ngram_state next = next_unless_unlisted(&ws->priors, seen, listed);
        longer_count += next != UNLISTED_NEXT;
        *to++ = (correction){listed.index, next,
                             listed.probability - kept * seen->shares[listed.index]};
    }
    if (is_written_out)
        to = write_out(seen, backoff, written, seen->candidates.count, to);
    *made = belief_from(seen, (weights){kept, (uint32_t)(to - corrections), corrections});
    made->state = state;
    made->longer_count = longer_count;
    return WID_OK;
}

/* Builds the belief on `lower_order`. Leaves `made->lower_order` NULL if that cannot be done,
 * because the state lists a word that `lower_order` does not, or takes away nearly all of a word's
 * weight. */
static wid_status weigh_from_lower_order(workspace *ws, belief *lower_order, ngram_state state,
                                         belief *made) {
    pattern *seen = lower_order->seen;
    prediction predicted = context_predict_beyond(&ws->priors, state, &seen->candidates);
    correction *own = CACHE_NEW(&ws->store, correction, predicted.count);
    TRY_CACHE(own);
    uint32_t longer_count = 0;
    double total = predicted.backoff * lower_order->total;
    for (uint32_t i = 0; i < predicted.count; i++) {
        listed_word listed = predicted.listed[i];
        uint32_t place = weights_place(lower_order->own, listed.index);
        if (place == NOT_FOUND)
            return WID_OK;
        double backed_off =
            predicted.backoff * (lower_order->own.backoff * seen->shares[listed.index] +
                                 lower_order->own.corrections[place].extra);
        if (listed.probability <= LEAST_REMAINDER * backed_off)
            return WID_OK;
        own[i] = (correction){place, next_unless_unlisted(&ws->priors, seen, listed),
                              listed.probability - backed_off};
        total += own[i].extra;
        longer_count += own[i].next != lower_order->own.corrections[place].next;
    }
    if (predicted.backoff > 0)
        *made = (belief){.seen = seen,
                         .state = state,
                         .longer_count = longer_count,
                         .total = total,
                         .lower_order = lower_order,
                         .own = {predicted.backoff, predicted.count, own},
                         .entropy = -1};
    return WID_OK;
}

static wid_status weigh(workspace *ws, pattern *seen, ngram_state state, belief *made) {
    ngram_state last_word = context_last_word(&ws->priors, state);
    made->lower_order = NULL;
    if (last_word != EMPTY_CONTEXT && seen->candidates.count >= FEWEST_TO_SHARE) {
        belief *lower_order = NULL;
        TRY(belief_after(ws, seen, last_word, &lower_order));
        if (lower_order->own.count >= FEWEST_TO_SHARE)
            TRY(weigh_from_lower_order(ws, lower_order, state, made));
    }
    return made->lower_order ? WID_OK : weigh_alone(ws, seen, state, made);
}

static bool has_listed_unknowns(const context *priors, pattern *seen) {
    if (seen->candidates.count == seen->candidates.known_count)
        return false;
    if (seen->unknowns_checked_for != priors->passage_serial) {
        seen->unknowns_checked_for = priors->passage_serial;
        seen->has_listed_unknowns = false;
        for (size_t i = 0; i < priors->listed_unknowns.count && !seen->has_listed_unknowns; i++)
            seen->has_listed_unknowns =
                word_set_find(&seen->candidates, priors->listed_unknowns.items[i]) != NOT_FOUND;
    }
    return seen->has_listed_unknowns;
}

wid_status belief_after(workspace *ws, pattern *seen, ngram_state state, belief **found) {
    const context *priors = &ws->priors;
    bool is_passage_specific =
        context_is_passage_specific(priors, state) || has_listed_unknowns(priors, seen);
    uint64_t owner = is_passage_specific ? priors->passage_serial : 0;
    bool has_no_context = state == EMPTY_CONTEXT && !is_passage_specific;
    *found = seen->without_context;
    if (has_no_context && *found)
        return WID_OK;

    cache_table *table = &ws->store.beliefs;
    uint64_t hash = scramble((uintptr_t)seen + ((owner << 32) + state) * GOLDEN_RATIO);
    for (cache_slot *slot = cache_first_slot(table, hash); !has_no_context && slot->entry;
         slot = cache_next_slot(table, slot)) {
        belief *posterior = *found = slot->entry;
        if (slot->hash == hash && posterior->seen == seen && posterior->state == state &&
            posterior->owner == owner)
            return WID_OK;
    }

    belief *made = *found = CACHE_NEW(&ws->store, belief, 1);
    TRY_CACHE(made);
    TRY(weigh(ws, seen, state, made));
    made->owner = owner;
    if (!has_no_context)
        return cache_insert(&ws->store, table, hash, made);
    seen->without_context = made;
    return WID_OK;
}

static bool is_blend_of(const belief *posterior, const component *components, size_t count) {
    bool same = posterior->component_count == count;
    for (size_t i = 0; same && i < count; i++)
        same = posterior->components[i].posterior == components[i].posterior &&
               posterior->components[i].weight == components[i].weight;
    return same;
}

wid_status belief_of_blend(workspace *ws, pattern *seen, const component *components, size_t count,
                           belief **found) {
    if (count == 1) {
        *found = components->posterior;
        return WID_OK;
    }
    cache_table *table = &ws->store.beliefs;
    uint64_t hash = (uintptr_t)seen;
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &components[i].weight, sizeof bits);
        hash = scramble(hash + bits + (uintptr_t)components[i].posterior);
    }
    for (cache_slot *slot = cache_first_slot(table, hash); slot->entry;
         slot = cache_next_slot(table, slot)) {
        *found = slot->entry;
        if (slot->hash == hash && is_blend_of(*found, components, count))
            return WID_OK;
    }

    belief *made = *found = CACHE_NEW(&ws->store, belief, 1);
    const component *kept = cache_copy(&ws->store, components, count * sizeof *components);
    TRY_CACHE(made && kept);
    *made = (belief){.seen = seen,
                     .state = NOT_FOUND,
                     .components = kept,
                     .component_count = count,
                     .entropy = -1};
    for (size_t i = 0; i < count; i++)
        made->total += components[i].weight * components[i].posterior->total;
    ws->blended_for = NULL; /* an emptied cache may have had a blend at this address */
    return cache_insert(&ws->store, table, hash, made);
}
