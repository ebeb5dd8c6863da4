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
            *to++ = (correction){i, PLAIN_NEXT, backoff * seen->shares[i]};
    return to;
}

static ngram_state next_unless_plain(const context *priors, const pattern *seen,
                                     listed_word listed) {
    bool plain = priors->model->order <= 2 ||
                 listed.next == context_plain_next(priors, seen->candidates.words[listed.index]);
    return plain ? PLAIN_NEXT : listed.next;
}

static wid_status weigh_alone(workshop *shop, pattern *seen, ngram_state state, belief *made) {
    prediction predicted = context_predict(&shop->priors, state, &seen->candidates);
    bool is_written_out = cancels(seen, predicted);
    correction *corrections = CACHE_NEW(&shop->store, correction,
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
        ngram_state next = next_unless_plain(&shop->priors, seen, listed);
        longer_count += next != PLAIN_NEXT;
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

static uint32_t place_among(weights weight, uint32_t index) {
    uint32_t place = 0;
    for (uint32_t count = weight.count; count > 1; count -= count / 2)
        place += weight.corrections[place + count / 2].index <= index ? count / 2 : 0;
    return weight.count > 0 && weight.corrections[place].index == index ? place : NOT_FOUND;
}

/* Leaves `made->shorter` NULL if the state lists a word that `shorter` does not, or cancels one. */
static wid_status weigh_beyond(workshop *shop, belief *shorter, ngram_state state, belief *made) {
    pattern *seen = shorter->seen;
    prediction predicted = context_predict_beyond(&shop->priors, state, &seen->candidates);
    correction *own = CACHE_NEW(&shop->store, correction, predicted.count);
    TRY_CACHE(own);
    uint32_t longer_count = 0;
    double total = predicted.backoff * shorter->total;
    for (uint32_t i = 0; i < predicted.count; i++) {
        listed_word listed = predicted.listed[i];
        uint32_t place = place_among(shorter->own, listed.index);
        if (place == NOT_FOUND)
            return WID_OK;
        double backed_off = predicted.backoff * (shorter->own.backoff * seen->shares[listed.index] +
                                                 shorter->own.corrections[place].extra);
        if (listed.probability <= LEAST_REMAINDER * backed_off)
            return WID_OK;
        own[i] = (correction){place, next_unless_plain(&shop->priors, seen, listed),
                              listed.probability - backed_off};
        total += own[i].extra;
        longer_count += own[i].next != shorter->own.corrections[place].next;
    }
    if (predicted.backoff > 0)
        *made = (belief){.seen = seen,
                         .state = state,
                         .longer_count = longer_count,
                         .total = total,
                         .shorter = shorter,
                         .own = {predicted.backoff, predicted.count, own},
                         .entropy = -1};
    return WID_OK;
}

static wid_status weigh(workshop *shop, pattern *seen, ngram_state state, belief *made) {
    ngram_state last_word = context_last_word(&shop->priors, state);
    made->shorter = NULL;
    if (last_word != EMPTY_CONTEXT && seen->candidates.count >= FEWEST_TO_SHARE) {
        belief *shorter = NULL;
        TRY(belief_after(shop, seen, last_word, &shorter));
        if (shorter->own.count >= FEWEST_TO_SHARE)
            TRY(weigh_beyond(shop, shorter, state, made));
    }
    return made->shorter ? WID_OK : weigh_alone(shop, seen, state, made);
}

static bool has_visitors(const context *priors, pattern *seen) {
    if (seen->candidates.count == seen->candidates.known_count)
        return false;
    if (seen->visitors_checked_in != priors->passage_serial) {
        seen->visitors_checked_in = priors->passage_serial;
        seen->has_visitors = false;
        for (size_t i = 0; i < priors->visitors.count && !seen->has_visitors; i++)
            seen->has_visitors =
                word_set_find(&seen->candidates, priors->visitors.items[i]) != NOT_FOUND;
    }
    return seen->has_visitors;
}

wid_status belief_after(workshop *shop, pattern *seen, ngram_state state, belief **found) {
    const context *priors = &shop->priors;
    bool is_private = context_is_private(priors, state) || has_visitors(priors, seen);
    uint64_t owner = is_private ? priors->passage_serial : 0;
    bool is_plain = state == EMPTY_CONTEXT && !is_private;
    *found = seen->without_context;
    if (is_plain && *found)
        return WID_OK;

    cache_table *table = &shop->store.beliefs;
    uint64_t hash = scramble((uintptr_t)seen + ((owner << 32) + state) * GOLDEN_RATIO);
    for (cache_slot *slot = cache_first_slot(table, hash); !is_plain && slot->entry;
         slot = cache_next_slot(table, slot)) {
        belief *held = *found = slot->entry;
        if (slot->hash == hash && held->seen == seen && held->state == state &&
            held->owner == owner)
            return WID_OK;
    }

    belief *made = *found = CACHE_NEW(&shop->store, belief, 1);
    TRY_CACHE(made);
    TRY(weigh(shop, seen, state, made));
    made->owner = owner;
    if (!is_plain)
        return cache_insert(&shop->store, table, hash, made);
    seen->without_context = made;
    return WID_OK;
}

belief belief_from(pattern *seen, weights weight) {
    double total = weight.backoff;
    for (uint32_t i = 0; i < weight.count; i++)
        total += weight.corrections[i].extra;
    return (belief){.seen = seen, .own = weight, .total = total, .entropy = -1};
}

weights weights_scaled(weights weight, double scale, correction *to) {
    for (uint32_t i = 0; i < weight.count; i++) {
        to[i] = weight.corrections[i];
        to[i].extra *= scale;
    }
    return (weights){scale * weight.backoff, weight.count, to};
}

void belief_add_own(const belief *held, double scale, correction *to) {
    for (uint32_t i = 0; i < held->own.count; i++) {
        correction own = held->own.corrections[i];
        to[own.index].next = own.next;
        to[own.index].extra += scale * own.extra;
    }
}

weights belief_weights(const belief *held, workshop *shop) {
    if (!held->shorter)
        return held->own;
    weights whole = weights_scaled(held->shorter->own, held->own.backoff, shop->flattened);
    belief_add_own(held, 1, shop->flattened);
    return whole;
}

void weights_expand(weights weight, const pattern *seen, double *each) {
    for (uint32_t i = 0; i < seen->candidates.count; i++)
        each[i] = weight.backoff * seen->shares[i];
    for (uint32_t i = 0; i < weight.count; i++)
        each[weight.corrections[i].index] += weight.corrections[i].extra;
}

static uint32_t heaviest(const double *each, uint32_t count) {
    uint32_t top = 0;
    for (uint32_t i = 1; i < count; i++)
        top = each[i] > each[top] ? i : top;
    return top;
}

void belief_survey(workshop *shop, belief *held) {
    if (held->is_surveyed || !(held->total > 0))
        return;
    const pattern *seen = held->seen;
    weights weight = belief_weights(held, shop);
    held->is_surveyed = true;
    held->alive = weight.backoff > 0 ? seen->based_count : 0;
    held->longest = weight.backoff > 0 ? seen->longest : 0;
    held->top = seen->likeliest;
    double most = weight.backoff * seen->shares[seen->likeliest];
    bool likeliest_is_lowered = false;
    for (uint32_t i = 0; i < weight.count; i++) {
        correction some = weight.corrections[i];
        double backed_off = weight.backoff * seen->shares[some.index];
        if (backed_off == 0) {
            uint32_t word = seen->candidates.words[some.index];
            held->longest = MAX(held->longest, vocabulary_length(&shop->priors.words, word));
            held->alive++;
        }
        likeliest_is_lowered |= some.index == seen->likeliest && some.extra < 0;
        held->top = backed_off + some.extra > most ? some.index : held->top;
        most = MAX(backed_off + some.extra, most);
    }
    if (likeliest_is_lowered) {
        weights_expand(weight, seen, shop->values);
        held->top = heaviest(shop->values, seen->candidates.count);
        most = shop->values[held->top];
    }
    held->top_share = held->alive == 1 ? 1 : MIN(most / held->total, 1);
}

uint32_t belief_best(workshop *shop, const belief *held) {
    if (held->top_share > 0.5 + TIE)
        return held->top;
    const word_set *candidates = &held->seen->candidates;
    weights_expand(belief_weights(held, shop), held->seen, shop->values);
    double tied = shop->values[held->top] * (1 - TIE);
    uint32_t best = held->top;
    for (uint32_t i = 0; i < candidates->count; i++)
        if (shop->values[i] >= tied &&
            vocabulary_precedes(&shop->priors.words, candidates->words[i], candidates->words[best]))
            best = i;
    return best;
}

double belief_probability(workshop *shop, const belief *held, uint32_t word) {
    uint32_t index = word_set_find(&held->seen->candidates, word);
    if (index == NOT_FOUND || !(held->total > 0))
        return 0;
    weights weight = belief_weights(held, shop);
    uint32_t place = place_among(weight, index);
    double extra = place == NOT_FOUND ? 0 : weight.corrections[place].extra;
    return MIN((weight.backoff * held->seen->shares[index] + extra) / held->total, 1);
}
