#include "chips/mixture.h"

/* A difference that is smaller than this share of its terms is summed afresh. */
#define SUSPECT_DIFFERENCE 1e-4

wid_status mixture_init(mixture *mix, size_t capacity, wid_error **error) {
    TRY(ARRAY_RESERVE(mix->sources, capacity, error));
    return ARRAY_RESERVE(mix->longer, capacity, error);
}

void mixture_free(mixture *mix) {
    memory_free(mix->sources.items);
    memory_free(mix->longer.items);
}

wid_status mixture_open(mixture *mix, workshop *shop, int32_t position) {
    const context *priors = &shop->priors;
    mix->sources.count = 0;
    mix->outside = EMPTY_CONTEXT;
    if (priors->has_outside_predictions) {
        int64_t word = passage_word_at(priors->passage, position);
        if (priors->passage->starts[word] == position)
            mix->outside = context_state_for(priors, (size_t)word, EMPTY_CONTEXT);
    }
    return pattern_at(shop, position, &mix->seen);
}

/* Endings come in order of their last word, so equal states are mostly neighbours. */
wid_status mixture_add(mixture *mix, workshop *shop, const ending *endings, size_t count,
                       double scale, wid_error **error) {
    for (size_t i = 0; i < count; i++) {
        ngram_state state = mix->outside == EMPTY_CONTEXT ? endings[i].state : mix->outside;
        double weight = scale * endings[i].weight;
        if (mix->sources.count > 0 &&
            mix->sources.items[mix->sources.count - 1].held->state == state) {
            mix->sources.items[mix->sources.count - 1].weight += weight;
            continue;
        }
        TRY(RESERVE_DOUBT(mix->sources, mix->sources.count + 1, shop, error));
        belief *held = NULL;
        TRY(belief_after(shop, mix->seen, state, &held));
        mix->sources.items[mix->sources.count++] = (source){held, weight};
    }
    return workshop_spend(shop, 4 * count, error);
}

/* A source with a longer state of its own adds an ending, and may split that of the shared one. */
size_t mixture_most_endings(const mixture *mix, uint32_t candidate_count) {
    size_t most = candidate_count;
    for (const source *from = mix->sources.items; from < mix->sources.items + mix->sources.count;
         from++) {
        if (from == mix->sources.items || source_shared(from[0]) != source_shared(from[-1]))
            most += source_shared(*from)->longer_count;
        most += from->held->shorter ? 2 * (size_t)from->held->longer_count : 0;
    }
    return most;
}

/* One step of mixture_advance. A candidate's prefixes go on to its plain state, unless the model
 * has a longer one for them. Per candidate, the workshop's `sums` hold the corrections that go to
 * the plain state, its `takings` the back-off that does not, and its `marks` the head of a chain
 * through `longer`, in which `word` is the next link. Links count from 1. */
typedef struct {
    mixture *mix;
    workshop *shop;
    uint32_t first, end, link_count;
    double backoff;
} advance;

static void send_to_longer_state(advance *step, uint32_t index, ngram_state state, double weight) {
    uint32_t *head = &step->shop->marks[index];
    ending *longer = step->mix->longer.items;
    if (*head && longer[*head - 1].state == state) {
        longer[*head - 1].weight += weight;
        return;
    }
    longer[step->link_count++] = (ending){*head, state, weight};
    *head = step->link_count;
}

static void distribute(advance *step, part from) {
    double backoff = from.scale * from.weight.backoff;
    step->backoff += backoff;
    for (uint32_t i = 0; i < from.weight.count; i++) {
        correction some = from.weight.corrections[i];
        if (some.index < step->first || some.index >= step->end)
            continue;
        if (some.next == PLAIN_NEXT) {
            step->shop->sums[some.index] += from.scale * some.extra;
            continue;
        }
        step->shop->takings[some.index] += backoff;
        send_to_longer_state(step, some.index, some.next,
                             backoff * step->mix->seen->shares[some.index] +
                                 from.scale * some.extra);
    }
}

/* Where nearly all of the back-off was taken, adds up the rest instead of subtracting. */
static void recount_remainders(advance *step) {
    workshop *shop = step->shop;
    uint32_t *suspects = shop->indices;
    uint32_t *last_taker = shop->groups;
    uint32_t count = 0;
    for (uint32_t i = step->first; i < step->end; i++)
        if (shop->takings[i] > (1 - SUSPECT_DIFFERENCE) * step->backoff) {
            shop->takings[i] = step->backoff;
            last_taker[i] = NOT_FOUND;
            suspects[count++] = i;
        }
    for (size_t next = 0; next < step->mix->sources.count && count > 0;) {
        uint32_t taker = (uint32_t)next;
        part from =
            sources_take_part(step->mix->sources.items, step->mix->sources.count, shop, &next);
        for (uint32_t i = 0; i < from.weight.count; i++)
            if (from.weight.corrections[i].next != PLAIN_NEXT)
                last_taker[from.weight.corrections[i].index] = taker;
        double backoff = from.scale * from.weight.backoff;
        for (const uint32_t *index = suspects; index < suspects + count; index++)
            if (last_taker[*index] != taker)
                shop->sums[*index] += backoff * step->mix->seen->shares[*index];
        shop->work += count;
    }
}

static void write_endings(const advance *step, ending_list *to) {
    workshop *shop = step->shop;
    const pattern *seen = step->mix->seen;
    ending *end = to->items + to->count;
    for (uint32_t i = step->first; i < step->end; i++) {
        uint32_t word = seen->candidates.words[i];
        double plain = (step->backoff - shop->takings[i]) * seen->shares[i] + shop->sums[i];
        if (plain > 0)
            *end++ = (ending){word, context_unlisted_next(&shop->priors, word), plain};
        for (uint32_t link = shop->marks[i]; link; link = step->mix->longer.items[link - 1].word) {
            ending longer = step->mix->longer.items[link - 1];
            if (longer.weight > 0)
                *end++ = (ending){word, longer.state, longer.weight};
        }
        shop->sums[i] = shop->takings[i] = 0;
        shop->marks[i] = 0;
    }
    to->count = (size_t)(end - to->items);
}

wid_status mixture_advance(mixture *mix, workshop *shop, uint32_t first, uint32_t end,
                           ending_list *to, wid_error **error) {
    size_t most = mixture_most_endings(mix, end - first);
    TRY(RESERVE_DOUBT(*to, to->count + most, shop, error));
    TRY(RESERVE_DOUBT(mix->longer, most - (end - first), shop, error));
    advance step = {mix, shop, first, end, 0, 0};
    for (size_t next = 0; next < mix->sources.count;)
        distribute(&step, sources_take_part(mix->sources.items, mix->sources.count, shop, &next));
    if (step.link_count > 0)
        recount_remainders(&step);
    write_endings(&step, to);
    return workshop_spend(shop, most, error);
}
