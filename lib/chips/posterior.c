/* Equation 8 of Bicknell & Levy (2012). See posterior.h. */
#include "chips/posterior.h"

/* With more states, one pass over all of them costs less than a belief for each. */
enum { MOST_SEPARATE_STATES = 8 };

struct mixed_belief {
    belief *single; /* if it turned out not to be mixed */
    bool has_several_states, has_exact;
    summary rough, exact;
    conclusions found;
};

wid_status posterior_init(posterior *word, lattice *prefixes, believer *beliefs,
                          wid_error **error) {
    word->prefixes = prefixes;
    word->beliefs = beliefs;
    TRY(mixture_init(&word->states, prefixes->priors, prefixes->before.linear, error));
    return forward_new(beliefs->split->watch, &word->step, error);
}

void posterior_free(posterior *word) {
    mixture_free(&word->states);
    distribution_free(&word->words);
    forward_free(word->step);
    memory_free(word->each.items);
    memory_free(word->by_component.items);
    memory_free(word->terms.items);
}

wid_status posterior_reserve(posterior *word, size_t word_count, wid_error **error) {
    TRY(forward_reserve(word->step, word_count, error));
    TRY(ARRAY_RESERVE(word->each, word_count, error));
    TRY(ARRAY_RESERVE(word->by_component, word_count, error));
    TRY(ARRAY_RESERVE(word->terms, word_count, error));
    return distribution_reserve(&word->words, word_count, error);
}

wid_status posterior_gather(posterior *word, wid_error **error) {
    if (word->has_states)
        return WID_OK;
    ngram_state state = word->single ? word->single->state : word->known_state;
    if (state == NOT_FOUND) {
        TRY(lattice_weigh(word->prefixes, (goal){word->position, word->position}, 1, error));
        TRY(lattice_gather(word->prefixes, word->position, &word->states, error));
        if (word->states.weighted_count == 1)
            state = mixture_only_state(&word->states);
    }
    if (state != NOT_FOUND)
        TRY(mixture_set(&word->states, state, error));
    word->has_states = true;
    return WID_OK;
}

static wid_status weigh(posterior *word, wid_error **error) {
    if (word->has_weights)
        return WID_OK;
    TRY(posterior_gather(word, error));
    TRY(forward_weigh(word->step, &word->states, pattern_words(word->seen), &word->weight, error));
    word->has_weights = true;
    return WID_OK;
}

static summary per_unit_weight(summary whole, const mixture *states) {
    whole.total /= states->weight;
    whole.most /= states->weight;
    return whole;
}

static wid_status summarise_exactly(posterior *word, mixed_belief *mixed, wid_error **error) {
    if (mixed->has_exact)
        return WID_OK;
    TRY(weigh(word, error));
    mixed->exact = per_unit_weight(
        summary_of(word->seen, word->weight, &word->prefixes->priors->words), &word->states);
    mixed->has_exact = true;
    return WID_OK;
}

/* Of the candidates that the `shared` pattern lacks. */
static wid_status summarise_unknowns(posterior *word, summary *made, wid_error **error) {
    const word_set *candidates = &word->seen->candidates;
    word_slice unknown = {candidates, word->seen->shared->candidates.count, candidates->count};
    weights weight = {0};
    if (unknown.first < unknown.end)
        TRY(forward_weigh(word->step, &word->states, unknown, &weight, error));
    weight.backoff = 0; /* they have no base */
    *made = summary_of(word->seen, weight, &word->prefixes->priors->words);
    return WID_OK;
}

static wid_status summarise_roughly(posterior *word, mixed_belief *made, wid_error **error) {
    summary unknown, known = {0};
    TRY(summarise_unknowns(word, &unknown, error));
    belief *after = NULL;
    for (size_t i = 0; i < word->states.components.count; i++) {
        component from = word->states.components.items[i];
        if (from.weight == 0)
            continue;
        TRY(belief_after(word->beliefs, word->seen->shared, from.state, &after, error));
        known.total += from.weight * after->whole.total;
        known.most += from.weight * after->whole.most;
        known.possible_count = MAX(known.possible_count, after->whole.possible_count);
        known.longest = MAX(known.longest, after->whole.longest);
    }
    made->single = made->has_several_states || unknown.possible_count > 0 ? NULL : after;
    summary both = {known.total + unknown.total, MAX(known.most, unknown.most), 0,
                    known.possible_count + unknown.possible_count,
                    MAX(known.longest, unknown.longest)};
    made->rough = per_unit_weight(both, &word->states);
    return WID_OK;
}

static wid_status summarise_mixed(posterior *word, mixed_belief *made, wid_error **error) {
    TRY(posterior_gather(word, error));
    size_t count = word->states.weighted_count;
    *made = (mixed_belief){.has_several_states = count > 1, .found.entropy = -1};
    if (count == 0)
        return WID_OK;
    if (count <= MOST_SEPARATE_STATES)
        TRY(summarise_roughly(word, made, error));
    if (made->single || made->rough.possible_count > 1)
        return WID_OK;
    TRY(summarise_exactly(word, made, error));
    made->rough = made->exact;
    return WID_OK;
}

/* Everything that the posterior, and a plan for it, depend on. */
static cache_key key_of(const posterior *word) {
    const lattice *prefixes = word->prefixes;
    const context *priors = prefixes->priors;
    bool is_specific = prefixes->patterns->scope != 0 || priors->floored.count > 0;
    uint64_t origin = (uint64_t)(is_specific ? prefixes->root : 0) << 32 |
                      priors->true_states.items[prefixes->root_word];
    size_t distance = (size_t)(word->position - prefixes->root);
    uint64_t extent = (uint64_t)distance << 32 | (uint32_t)(prefixes->extended - prefixes->root);
    return cache_key_of_bytes(CACHED_POSTERIOR, is_specific ? priors->passage_serial : 0,
                              prefixes->input->seen.items + prefixes->root,
                              (distance + word->seen->size) * sizeof(symbol),
                              scramble(scramble(origin) + extent));
}

static wid_status find_mixed(posterior *word, wid_error **error) {
    cache *store = word->beliefs->store;
    cache_key key = key_of(word);
    mixed_belief *mixed = cache_find(store, key);
    if (!mixed) {
        TRY_ALLOC(mixed = CACHE_NEW(store, mixed_belief, 1), error);
        TRY(summarise_mixed(word, mixed, error));
        TRY(cache_insert(store, key, mixed, error));
    }
    word->mixed = mixed;
    word->single = mixed->single;
    word->has_several_states = mixed->has_several_states;
    word->rough = mixed->rough;
    word->found = &mixed->found;
    return WID_OK;
}

static ngram_state state_without_lattice(const lattice *prefixes, int32_t position,
                                         bool is_reached) {
    const context *priors = prefixes->priors;
    if (position == prefixes->root)
        return context_state_for(priors, prefixes->root_word,
                                 priors->true_states.items[prefixes->root_word]);
    ngram_state outside = lattice_outside(prefixes, position);
    bool ignores_prefixes = outside != EMPTY_CONTEXT || priors->model->order == 1;
    return is_reached && ignores_prefixes ? outside : NOT_FOUND;
}

wid_status posterior_find(posterior *word, int32_t position, bool is_reached, wid_error **error) {
    const lattice *prefixes = word->prefixes;
    word->position = position;
    word->single = NULL;
    word->has_several_states = word->has_states = word->has_weights = word->has_distribution =
        false;
    word->rough = (summary){0};
    TRY(pattern_at(prefixes->patterns, prefixes->input, position, &word->seen, error));
    if (word->seen->candidates.count == 0)
        return WID_OK;
    word->known_state = state_without_lattice(prefixes, position, is_reached);
    TRY(word->known_state != NOT_FOUND && word->seen->shared == word->seen
            ? belief_after(word->beliefs, word->seen, word->known_state, &word->single, error)
            : find_mixed(word, error));
    if (word->single) {
        word->seen = word->single->seen;
        word->rough = word->single->whole;
        word->found = &word->single->found;
    }
    return WID_OK;
}

wid_status posterior_summarise(posterior *word, summary *exact, wid_error **error) {
    if (!word->single)
        TRY(summarise_exactly(word, word->mixed, error));
    *exact = word->single ? word->single->whole : word->mixed->exact;
    return WID_OK;
}

wid_status posterior_expand(posterior *word, wid_error **error) {
    summary whole;
    TRY(posterior_summarise(word, &whole, error));
    TRY(weigh(word, error));
    double *each = word->each.items, total = whole.total * word->states.weight;
    pattern_expand(word->seen, word->weight, each);
    for (uint32_t i = 0; i < word->seen->candidates.count; i++)
        each[i] = MIN(each[i] / total, 1);
    return WID_OK;
}

/* The weight of the candidates from `first` up to `end`, whose bases add up to `mass`. */
static wid_status weigh_some(posterior *word, uint32_t first, uint32_t end, double mass,
                             double *weight, wid_error **error) {
    weights own;
    TRY(posterior_gather(word, error));
    word->has_weights = false;
    TRY(forward_weigh(word->step, &word->states, (word_slice){&word->seen->candidates, first, end},
                      &own, error));
    *weight = weights_total(own, mass) / word->states.weight;
    return WID_OK;
}

wid_status posterior_probability(posterior *word, uint32_t wanted, double *probability,
                                 wid_error **error) {
    uint32_t index = word_set_find(&word->seen->candidates, wanted);
    *probability = 0;
    if (index == NOT_FOUND)
        return WID_OK;
    summary whole;
    TRY(posterior_summarise(word, &whole, error));
    TRY(weigh_some(word, index, index + 1, word->seen->bases[index], probability, error));
    *probability = MIN(*probability / whole.total, 1);
    return WID_OK;
}

wid_status posterior_weigh_run(posterior *word, uint32_t member, double *weight,
                               wid_error **error) {
    uint32_t index = word_set_find(&word->seen->candidates, member);
    const length_run *own = word->seen->runs;
    while (own[1].first <= index)
        own++;
    return weigh_some(word, own->first, own[1].first, own->mass, weight, error);
}

wid_status posterior_best(posterior *word, uint32_t *best, wid_error **error) {
    summary whole;
    TRY(posterior_summarise(word, &whole, error));
    const word_set *candidates = &word->seen->candidates;
    *best = candidates->words[whole.top];
    if (summary_top_share(whole) > 0.5 + TIE)
        return WID_OK;
    TRY(posterior_expand(word, error));
    double tied = word->each.items[whole.top] * (1 - TIE);
    for (uint32_t i = 0; i < candidates->count; i++)
        if (word->each.items[i] >= tied &&
            vocabulary_precedes(&word->prefixes->priors->words, candidates->words[i], *best))
            *best = candidates->words[i];
    return WID_OK;
}

wid_status posterior_partition(posterior *word, ptrdiff_t landing, const partition **split,
                               wid_error **error) {
    TRY(pattern_find_landings(word->beliefs->split, word->seen, error));
    const pattern_landings *landings = word->seen->landings;
    uint32_t place = landing < 0 ? ALL_ALIKE : landings->partition_of[landing];
    *split = &landings->partitions[place];
    return pattern_split(word->beliefs->split, word->seen, place, error);
}

wid_status posterior_entropy_left(posterior *word, const partition *split, double *bits,
                                  wid_error **error) {
    if (!word->has_distribution) {
        summary whole;
        TRY(posterior_summarise(word, &whole, error));
        TRY(weigh(word, error));
        distribution_set(&word->words, word->seen, word->weight,
                         1 / (whole.total * word->states.weight), summary_dominant(whole));
        word->has_distribution = true;
    }
    *bits = distribution_entropy_left(&word->words, split);
    return interrupt_count(word->beliefs->split->watch, word->words.count, error);
}

wid_status posterior_entropy(posterior *word, double *bits, wid_error **error) {
    if (word->found->entropy < 0) {
        const partition *all_alike = NULL;
        double entropy = 0;
        TRY(posterior_partition(word, -1, &all_alike, error));
        if (word->rough.possible_count > 1)
            TRY(posterior_entropy_left(word, all_alike, &entropy, error));
        word->found->entropy = entropy;
    }
    *bits = word->found->entropy;
    return WID_OK;
}

wid_status posterior_term(posterior *word, ngram_state state, double weight, double faint,
                          state_term *term, wid_error **error) {
    *term = (state_term){0, NULL};
    weight /= word->states.weight;
    if (weight <= faint)
        return WID_OK;
    belief *after = NULL;
    TRY(belief_after(word->beliefs, word->seen->shared, state, &after, error));
    double share = weight * after->whole.total / word->rough.total;
    if (share <= faint)
        return WID_OK;
    TRY(belief_find_gains(word->beliefs, after, error));
    *term = (state_term){share, after->gains};
    return WID_OK;
}

/* Floors, outside predictions and words that are scored as their parts do not back off. */
static bool backs_off(const context *priors, ngram_state state) {
    return state != EMPTY_CONTEXT && !context_is_passage_specific(priors, state) &&
           !(priors->unknowns_in_base && priors->listed_unknowns.count > 0);
}

wid_status posterior_decompose(posterior *word, const mixture *some, double faint,
                               wid_error **error) {
    size_t count = some->components.count;
    TRY(ARRAY_RESERVE(word->by_component, count, error));
    double *carried = memset(word->by_component.items, 0, count * sizeof *carried);
    word->terms.count = 0;
    for (size_t i = count; i-- > 0;) {
        component from = some->components.items[i];
        double weight = from.weight + carried[i];
        state_term term;
        TRY(posterior_term(word, from.state, weight, faint, &term, error));
        if (term.gains)
            TRY_PUSH(word->terms, term, error);
        else if (weight > 0 && backs_off(some->priors, from.state))
            carried[from.parent] += weight * linear_model_carried(some->linear, from.state);
        TRY(interrupt_count(word->beliefs->split->watch, 1, error));
    }
    return WID_OK;
}
