/* mixture_add gathers the terms of equation 8 in Bicknell & Levy (2012), and mixture_advance
 * extends the prefixes of equation 9 by one word. The formulas are in mixture.h and lattice.h. */
#include "chips/mixture.h"

/* A difference that is smaller than this share of its terms is summed afresh. */
#define LEAST_DIFFERENCE 1e-4

wid_status mixture_init(mixture *mix, size_t capacity, wid_error **error) {
    TRY(ARRAY_RESERVE(mix->components, capacity, error));
    return ARRAY_RESERVE(mix->longer, capacity, error);
}

void mixture_free(mixture *mix) {
    memory_free(mix->components.items);
    memory_free(mix->longer.items);
}

wid_status mixture_open(mixture *mix, workspace *ws, int32_t position) {
    const context *priors = &ws->priors;
    mix->components.count = 0;
    mix->outside = EMPTY_CONTEXT;
    if (priors->has_outside_predictions) {
        int64_t word = passage_word_at(priors->passage, position);
        if (priors->passage->starts[word] == position)
            mix->outside = context_state_for(priors, (size_t)word, EMPTY_CONTEXT);
    }
    return pattern_at(ws, position, &mix->seen);
}

/* Endings come in order of their last word, so equal states are mostly neighbours. */
wid_status mixture_add(mixture *mix, workspace *ws, const ending *endings, size_t count,
                       double scale, wid_error **error) {
    for (size_t i = 0; i < count; i++) {
        ngram_state state = mix->outside == EMPTY_CONTEXT ? endings[i].state : mix->outside;
        double weight = scale * endings[i].weight;
        if (mix->components.count > 0 &&
            mix->components.items[mix->components.count - 1].posterior->state == state) {
            mix->components.items[mix->components.count - 1].weight += weight;
            continue;
        }
        TRY(RESERVE_FOR_PREFIXES(mix->components, mix->components.count + 1, ws, error));
        belief *posterior = NULL;
        TRY(belief_after(ws, mix->seen, state, &posterior));
        mix->components.items[mix->components.count++] = (component){posterior, weight};
    }
    return workspace_count_work(ws, 4 * count, error);
}

/* Each candidate adds one ending, and one more for each correction that leads to a longer state. A
 * correction on top of a `lower_order` belief may also split that belief's ending in two. */
size_t mixture_most_endings(const mixture *mix, uint32_t candidate_count) {
    size_t most = candidate_count;
    for (const component *from = mix->components.items;
         from < mix->components.items + mix->components.count; from++) {
        if (from == mix->components.items ||
            component_shared(from[0]) != component_shared(from[-1]))
            most += component_shared(*from)->longer_count;
        most += from->posterior->lower_order ? 2 * (size_t)from->posterior->longer_count : 0;
    }
    return most;
}

/* The state of one mixture_advance. After a candidate, prefixes go to the state of that word alone,
 * unless the model has a longer state for them. For each candidate, the workspace's `sums` hold the
 * corrections that go to the short state, `diverted` holds the back-off weight that goes to longer
 * ones, and `marks` holds the head of a linked list of those in `longer`, where `word` is the next
 * link. Links count from 1. */
typedef struct {
    mixture *mix;
    workspace *ws;
    uint32_t first, end, link_count;
    double backoff;
} advance;

static void send_to_longer_state(advance *step, uint32_t index, ngram_state state, double weight) {
    uint32_t *head = &step->ws->marks[index];
    ending *longer = step->mix->longer.items;
    if (*head && longer[*head - 1].state == state) {
        longer[*head - 1].weight += weight;
        return;
    }
    longer[step->link_count++] = (ending){*head, state, weight};
    *head = step->link_count;
}

static void distribute(advance *step, scaled_weights from) {
    double backoff = from.scale * from.weight.backoff;
    step->backoff += backoff;
    for (uint32_t i = 0; i < from.weight.count; i++) {
        correction some = from.weight.corrections[i];
        if (some.index < step->first || some.index >= step->end)
            continue;
        if (some.next == UNLISTED_NEXT) {
            step->ws->sums[some.index] += from.scale * some.extra;
            continue;
        }
        step->ws->diverted[some.index] += backoff;
        send_to_longer_state(step, some.index, some.next,
                             backoff * step->mix->seen->shares[some.index] +
                                 from.scale * some.extra);
    }
}

/* Where nearly all of a candidate's back-off weight was diverted, subtracting would leave only
 * rounding error. This adds up the remainder instead. */
static void recount_remainders(advance *step) {
    workspace *ws = step->ws;
    uint32_t *cancelled = ws->indices;
    uint32_t *last_diverter = ws->groups;
    uint32_t count = 0;
    for (uint32_t i = step->first; i < step->end; i++)
        if (ws->diverted[i] > (1 - LEAST_DIFFERENCE) * step->backoff) {
            ws->diverted[i] = step->backoff;
            last_diverter[i] = NOT_FOUND;
            cancelled[count++] = i;
        }
    for (size_t next = 0; next < step->mix->components.count && count > 0;) {
        uint32_t diverter = (uint32_t)next;
        scaled_weights from = components_take_next(step->mix->components.items,
                                                   step->mix->components.count, ws, &next);
        for (uint32_t i = 0; i < from.weight.count; i++)
            if (from.weight.corrections[i].next != UNLISTED_NEXT)
                last_diverter[from.weight.corrections[i].index] = diverter;
        double backoff = from.scale * from.weight.backoff;
        for (const uint32_t *index = cancelled; index < cancelled + count; index++)
            if (last_diverter[*index] != diverter)
                ws->sums[*index] += backoff * step->mix->seen->shares[*index];
        ws->work += count;
    }
}

static void write_endings(const advance *step, ending_list *to) {
    workspace *ws = step->ws;
    const pattern *seen = step->mix->seen;
    ending *end = to->items + to->count;
    for (uint32_t i = step->first; i < step->end; i++) {
        uint32_t word = seen->candidates.words[i];
        double to_short_state = (step->backoff - ws->diverted[i]) * seen->shares[i] + ws->sums[i];
        if (to_short_state > 0)
            *end++ = (ending){word, context_unlisted_next(&ws->priors, word), to_short_state};
        for (uint32_t link = ws->marks[i]; link; link = step->mix->longer.items[link - 1].word) {
            ending longer = step->mix->longer.items[link - 1];
            if (longer.weight > 0)
                *end++ = (ending){word, longer.state, longer.weight};
        }
        ws->sums[i] = ws->diverted[i] = 0;
        ws->marks[i] = 0;
    }
    to->count = (size_t)(end - to->items);
}

wid_status mixture_advance(mixture *mix, workspace *ws, uint32_t first, uint32_t end,
                           ending_list *to, wid_error **error) {
    size_t most = mixture_most_endings(mix, end - first);
    TRY(RESERVE_FOR_PREFIXES(*to, to->count + most, ws, error));
    TRY(RESERVE_FOR_PREFIXES(mix->longer, most - (end - first), ws, error));
    advance step = {mix, ws, first, end, 0, 0};
    for (size_t next = 0; next < mix->components.count;)
        distribute(&step,
                   components_take_next(mix->components.items, mix->components.count, ws, &next));
    if (step.link_count > 0)
        recount_remainders(&step);
    write_endings(&step, to);
    return workspace_count_work(ws, most, error);
}
