/* Reading a belief. Dividing a candidate's weight by the total completes equation 1 of Bicknell &
 * Levy (2012), and components_blend takes the sum in equation 8. See belief.h and mixture.h. */
#include "chips/belief.h"

static weights weights_scaled(weights weight, double scale, correction *to) {
    for (uint32_t i = 0; i < weight.count; i++) {
        to[i] = weight.corrections[i];
        to[i].extra *= scale;
    }
    return (weights){scale * weight.backoff, weight.count, to};
}

/* Adds a belief's own corrections to a copy of those of its `lower_order`. */
static void belief_add_own(const belief *posterior, double scale, correction *to) {
    for (uint32_t i = 0; i < posterior->own.count; i++) {
        correction own = posterior->own.corrections[i];
        to[own.index].next = own.next;
        to[own.index].extra += scale * own.extra;
    }
}

weights belief_weights(const belief *posterior, workspace *ws) {
    if (posterior->components) {
        if (ws->blended_for != posterior) {
            uint64_t work = ws->work; /* the count must not depend on what is cached */
            ws->blend = components_blend(posterior->components, posterior->component_count, ws,
                                         ws->blended);
            ws->blended_for = posterior;
            ws->work = work;
        }
        return ws->blend;
    }
    if (!posterior->lower_order)
        return posterior->own;
    weights whole =
        weights_scaled(posterior->lower_order->own, posterior->own.backoff, ws->flattened);
    belief_add_own(posterior, 1, ws->flattened);
    return whole;
}

static bool only_adds_weight(component from) {
    return !from.posterior->lower_order || from.posterior->longer_count == 0;
}

scaled_weights components_take_next(const component *components, size_t count, workspace *ws,
                                    size_t *next) {
    const component *first = &components[(*next)++];
    const belief *shared = component_shared(*first);
    while (*next < count && component_shared(components[*next]) == shared &&
           only_adds_weight(*first) && only_adds_weight(components[*next]))
        ++*next;
    const component *end = &components[*next];
    ws->work += shared->own.count;
    if (end == first + 1)
        return (scaled_weights){belief_weights(first->posterior, ws), first->weight};

    double scale = 0;
    for (const component *from = first; from < end; from++)
        scale += from->weight * (from->posterior->lower_order ? from->posterior->own.backoff : 1);
    weights joined = weights_scaled(shared->own, scale, ws->flattened);
    for (const component *from = first; from < end; from++)
        if (from->posterior->lower_order)
            belief_add_own(from->posterior, from->weight, ws->flattened);
    return (scaled_weights){joined, 1};
}

weights components_blend(const component *components, size_t count, workspace *ws,
                         correction *storage) {
    weights mixed = {0, 0, storage};
    for (size_t next = 0; next < count;) {
        scaled_weights some = components_take_next(components, count, ws, &next);
        mixed.backoff += some.scale * some.weight.backoff;
        for (uint32_t i = 0; i < some.weight.count; i++) {
            uint32_t index = some.weight.corrections[i].index;
            ws->summed[index / 64] |= (uint64_t)1 << index % 64;
            ws->sums[index] += some.scale * some.weight.corrections[i].extra;
        }
    }
    for (uint32_t block = 0; block * 64 < components->posterior->seen->candidates.count; block++) {
        for (uint64_t left = ws->summed[block]; left; left &= left - 1) {
            uint32_t index = block * 64 + (uint32_t)__builtin_ctzll(left);
            storage[mixed.count++] = (correction){index, UNLISTED_NEXT, ws->sums[index]};
            ws->sums[index] = 0;
        }
        ws->summed[block] = 0;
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

void belief_summarise(workspace *ws, belief *posterior) {
    if (posterior->is_summarised || !(posterior->total > 0))
        return;
    const pattern *seen = posterior->seen;
    weights weight = belief_weights(posterior, ws);
    posterior->is_summarised = true;
    posterior->possible_count = weight.backoff > 0 ? seen->based_count : 0;
    posterior->longest = weight.backoff > 0 ? seen->longest : 0;
    posterior->top = seen->likeliest;
    double most = weight.backoff * seen->shares[seen->likeliest];
    bool likeliest_is_lowered = false;
    for (uint32_t i = 0; i < weight.count; i++) {
        correction some = weight.corrections[i];
        double backed_off = weight.backoff * seen->shares[some.index];
        if (backed_off == 0) {
            uint32_t word = seen->candidates.words[some.index];
            posterior->longest =
                MAX(posterior->longest, vocabulary_length(&ws->priors.words, word));
            posterior->possible_count++;
        }
        likeliest_is_lowered |= some.index == seen->likeliest && some.extra < 0;
        posterior->top = backed_off + some.extra > most ? some.index : posterior->top;
        most = MAX(backed_off + some.extra, most);
    }
    if (likeliest_is_lowered) {
        weights_expand(weight, seen, ws->values);
        posterior->top = heaviest(ws->values, seen->candidates.count);
        most = ws->values[posterior->top];
    }
    posterior->top_share = posterior->possible_count == 1 ? 1 : MIN(most / posterior->total, 1);
}

uint32_t belief_best(workspace *ws, const belief *posterior) {
    if (posterior->top_share > 0.5 + TIE)
        return posterior->top;
    const word_set *candidates = &posterior->seen->candidates;
    weights_expand(belief_weights(posterior, ws), posterior->seen, ws->values);
    double tied = ws->values[posterior->top] * (1 - TIE);
    uint32_t best = posterior->top;
    for (uint32_t i = 0; i < candidates->count; i++)
        if (ws->values[i] >= tied &&
            vocabulary_precedes(&ws->priors.words, candidates->words[i], candidates->words[best]))
            best = i;
    return best;
}

double belief_probability(workspace *ws, const belief *posterior, uint32_t word) {
    uint32_t index = word_set_find(&posterior->seen->candidates, word);
    if (index == NOT_FOUND || !(posterior->total > 0))
        return 0;
    weights weight = belief_weights(posterior, ws);
    uint32_t place = weights_place(weight, index);
    double extra = place == NOT_FOUND ? 0 : weight.corrections[place].extra;
    return MIN((weight.backoff * posterior->seen->shares[index] + extra) / posterior->total, 1);
}
