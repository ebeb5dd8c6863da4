/* Reading a belief: its weights, and what they say. */
#include "chips/belief.h"

static weights weights_scaled(weights weight, double scale, correction *to) {
    for (uint32_t i = 0; i < weight.count; i++) {
        to[i] = weight.corrections[i];
        to[i].extra *= scale;
    }
    return (weights){scale * weight.backoff, weight.count, to};
}

/* Adds a belief's own corrections to a copy of those of its `shorter`. */
static void belief_add_own(const belief *held, double scale, correction *to) {
    for (uint32_t i = 0; i < held->own.count; i++) {
        correction own = held->own.corrections[i];
        to[own.index].next = own.next;
        to[own.index].extra += scale * own.extra;
    }
}

weights belief_weights(const belief *held, workshop *shop) {
    if (held->sources) {
        if (shop->blended_for != held) {
            uint64_t work = shop->work; /* which must not depend on what is cached */
            shop->blend = sources_blend(held->sources, held->source_count, shop, shop->blended);
            shop->blended_for = held;
            shop->work = work;
        }
        return shop->blend;
    }
    if (!held->shorter)
        return held->own;
    weights whole = weights_scaled(held->shorter->own, held->own.backoff, shop->flattened);
    belief_add_own(held, 1, shop->flattened);
    return whole;
}

static bool only_adds_weight(source from) {
    return !from.held->shorter || from.held->longer_count == 0;
}

part sources_take_part(const source *sources, size_t count, workshop *shop, size_t *next) {
    const source *first = &sources[(*next)++];
    const belief *shared = source_shared(*first);
    while (*next < count && source_shared(sources[*next]) == shared && only_adds_weight(*first) &&
           only_adds_weight(sources[*next]))
        ++*next;
    const source *end = &sources[*next];
    shop->work += shared->own.count;
    if (end == first + 1)
        return (part){belief_weights(first->held, shop), first->weight};

    double scale = 0;
    for (const source *from = first; from < end; from++)
        scale += from->weight * (from->held->shorter ? from->held->own.backoff : 1);
    weights joined = weights_scaled(shared->own, scale, shop->flattened);
    for (const source *from = first; from < end; from++)
        if (from->held->shorter)
            belief_add_own(from->held, from->weight, shop->flattened);
    return (part){joined, 1};
}

weights sources_blend(const source *sources, size_t count, workshop *shop, correction *storage) {
    weights mixed = {0, 0, storage};
    for (size_t next = 0; next < count;) {
        part some = sources_take_part(sources, count, shop, &next);
        mixed.backoff += some.scale * some.weight.backoff;
        for (uint32_t i = 0; i < some.weight.count; i++) {
            uint32_t index = some.weight.corrections[i].index;
            shop->summed[index / 64] |= (uint64_t)1 << index % 64;
            shop->sums[index] += some.scale * some.weight.corrections[i].extra;
        }
    }
    for (uint32_t block = 0; block * 64 < sources->held->seen->candidates.count; block++) {
        for (uint64_t left = shop->summed[block]; left; left &= left - 1) {
            uint32_t index = block * 64 + (uint32_t)__builtin_ctzll(left);
            storage[mixed.count++] = (correction){index, PLAIN_NEXT, shop->sums[index]};
            shop->sums[index] = 0;
        }
        shop->summed[block] = 0;
    }
    return mixed;
}

uint32_t weights_place(weights weight, uint32_t index) {
    uint32_t place = 0;
    for (uint32_t count = weight.count; count > 1; count -= count / 2)
        place += weight.corrections[place + count / 2].index <= index ? count / 2 : 0;
    return weight.count > 0 && weight.corrections[place].index == index ? place : NOT_FOUND;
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
    uint32_t place = weights_place(weight, index);
    double extra = place == NOT_FOUND ? 0 : weight.corrections[place].extra;
    return MIN((weight.backoff * held->seen->shares[index] + extra) / held->total, 1);
}
