/* Making and caching beliefs, which are equation 1 of Bicknell & Levy (2012). See belief.h. */
#include "chips/belief.h"

/* Looks among the candidates that have no correction for one that weighs more than the top. */
static void find_top_without_correction(const pattern *seen, weights weight, summary *made) {
    const correction *next = weight.corrections, *end = next + weight.count;
    for (uint32_t i = 0; i < seen->candidates.count; i++)
        if (next < end && next->index == i) {
            next++;
        } else if (weight.backoff * seen->bases[i] > made->most) {
            made->most = weight.backoff * seen->bases[i];
            made->top = i;
        }
}

summary summary_of(const pattern *seen, weights weight, const vocabulary *words) {
    summary made = {.total = weight.backoff * seen->mass};
    if (made.total > 0) {
        made.possible_count = seen->based_count;
        made.longest = seen->longest;
    }
    bool likeliest_is_corrected = false;
    for (uint32_t i = 0; i < weight.count; i++) {
        correction some = weight.corrections[i];
        double backed_off = weight.backoff * seen->bases[some.index];
        if (backed_off == 0 && some.extra > 0) {
            unsigned length = vocabulary_length(words, seen->candidates.words[some.index]);
            made.longest = MAX(made.longest, length);
            made.possible_count++;
        }
        likeliest_is_corrected |= some.index == seen->likeliest;
        made.total += some.extra;
        made.top = backed_off + some.extra > made.most ? some.index : made.top;
        made.most = MAX(backed_off + some.extra, made.most);
    }
    double likeliest = seen->mass > 0 ? weight.backoff * seen->bases[seen->likeliest] : 0;
    if (likeliest > made.most && likeliest_is_corrected) {
        find_top_without_correction(seen, weight, &made);
    } else if (likeliest > made.most) {
        made.most = likeliest;
        made.top = seen->likeliest;
    }
    return made;
}

wid_status believer_init(believer *beliefs, const linear_model *linear, const context *priors,
                         splitter *split, wid_error **error) {
    beliefs->priors = priors;
    beliefs->store = split->store;
    beliefs->split = split;
    TRY(mixture_init(&beliefs->state, priors, linear, error));
    return forward_new(split->watch, &beliefs->step, error);
}

void believer_free(believer *beliefs) {
    mixture_free(&beliefs->state);
    forward_free(beliefs->step);
    distribution_free(&beliefs->words);
}

wid_status believer_reserve(believer *beliefs, size_t word_count, wid_error **error) {
    beliefs->weighed = NULL;
    TRY(forward_reserve(beliefs->step, word_count, error));
    return distribution_reserve(&beliefs->words, word_count, error);
}

wid_status belief_weigh(believer *beliefs, const belief *wanted, wid_error **error) {
    if (beliefs->weighed == wanted)
        return WID_OK;
    beliefs->weighed = NULL;
    TRY(mixture_set(&beliefs->state, wanted->state, error));
    TRY(forward_weigh(beliefs->step, &beliefs->state, pattern_words(wanted->seen), &beliefs->weight,
                      error));
    beliefs->weighed = wanted;
    return WID_OK;
}

static wid_status summarise_parts(believer *beliefs, belief *made, wid_error **error) {
    for (int part = 0; part < PARTS; part++)
        TRY(belief_after(beliefs, made->seen->parts[part], made->state, &made->parts[part], error));
    summary shorter = made->parts[SHORT_PART]->whole, longer = made->parts[LONG_PART]->whole;
    longer.top += made->seen->parts[SHORT_PART]->candidates.count;
    made->whole = (summary){shorter.total + longer.total, MAX(shorter.most, longer.most),
                            shorter.most >= longer.most ? shorter.top : longer.top,
                            shorter.possible_count + longer.possible_count,
                            MAX(shorter.longest, longer.longest)};
    return WID_OK;
}

wid_status belief_after(believer *beliefs, pattern *seen, ngram_state state, belief **found,
                        wid_error **error) {
    const context *priors = beliefs->priors;
    uint64_t owner = context_is_passage_specific(priors, state) ? priors->passage_serial : 0;
    bool has_context = state != EMPTY_CONTEXT || owner != 0;
    cache_key key = cache_key_of(CACHED_BELIEF, owner, (uintptr_t)seen, state);
    *found = has_context ? cache_find(beliefs->store, key) : seen->without_context;
    if (*found)
        return WID_OK;

    belief *made = *found = CACHE_NEW(beliefs->store, belief, 1);
    TRY_ALLOC(made, error);
    *made = (belief){.seen = seen, .state = state, .found.entropy = -1};
    beliefs->weighed = NULL; /* an emptied cache may have had a belief at this address */
    if (seen->parts[SHORT_PART]) {
        TRY(summarise_parts(beliefs, made, error));
    } else {
        TRY(belief_weigh(beliefs, made, error));
        made->whole = summary_of(seen, beliefs->weight, &priors->words);
    }
    if (has_context)
        return cache_insert(beliefs->store, key, made, error);
    seen->without_context = made;
    return WID_OK;
}
