/* The part of a forward step that is ours: unknown words, and floored ones. See context.h. */
#include "context/forward_step.h"

#include "base/search.h"

/* Gives a word weight that is not found through the lists of the model. */
static wid_status deliver(forward *step, uint32_t index, ngram_state next, double weight,
                          wid_error **error) {
    if (step->endings)
        return add_ending(step, index, next, weight, error);
    tally_of(step, index)->joined += weight;
    return WID_OK;
}

static bool any_state_lists(const forward *step, uint32_t token) {
    for (size_t place = 1; place < step->from->components.count; place++) {
        ngram_state state = step->from->components.items[place].state;
        if (state != step->from->outside && forward_lists_token(step, state, token))
            return true;
    }
    return false;
}

/* Fills `as_unknown` with what the model gives to an unknown word. */
static wid_status follow_unknown(forward *step, const ngram_word *word, wid_error **error) {
    const mixture *from = step->from;
    ending_list *to = &step->as_unknown;
    bool is_listed = any_state_lists(step, word->tokens[0]);
    to->count = 0;
    for (size_t place = 0; place < (is_listed ? from->components.count : 1); place++) {
        component some = from->components.items[place];
        double weight = !is_listed                                 ? arriving(step->arrivals.items)
                        : place > 0 && some.state == from->outside ? some.weight * some.backoff
                                                                   : some.weight;
        if (weight == 0)
            continue;
        ngram_transition made = ngram_follow_word(step->model, model_state(step, some.state), word);
        if (to->count == 0 || to->items[to->count - 1].state != made.next)
            TRY_PUSH(*to, ((ending){NOT_FOUND, made.next, 0}), error);
        to->items[to->count - 1].weight += weight * context_from_log(made.log_probability);
    }
    return interrupt_count(step->watch, from->components.count, error);
}

/* Unknown words that are in the base need no correction, unless something singles them out. */
static bool base_covers_unknowns(const forward *step) {
    const context *priors = step->from->priors;
    return priors->unknowns_in_base && !step->endings && priors->floored.count == 0 &&
           !any_state_lists(step, ngram_unknown_word(step->model));
}

static wid_status deliver_passage_unknowns(forward *step, wid_error **error) {
    const context *priors = step->from->priors;
    bool only_listed = base_covers_unknowns(step);
    const uint32_t *words =
        only_listed ? priors->listed_unknowns.items : priors->passage_unknowns.items;
    size_t count = only_listed ? priors->listed_unknowns.count : priors->passage_unknowns.count;
    ngram_word followed = {{0}, 0};
    for (size_t i = 0; i < count; i++) {
        uint32_t index = index_if_asked(step, words[i]);
        if (index == NOT_FOUND || (step->from->outside != EMPTY_CONTEXT &&
                                   forward_lists_token(step, step->from->outside, words[i])))
            continue;
        ngram_word word = vocabulary_tokens(&priors->words, words[i]);
        if (word.count > 1 || followed.count != 1 || word.tokens[0] != followed.tokens[0])
            TRY(follow_unknown(step, &word, error));
        followed = word;
        for (size_t j = 0; j < step->as_unknown.count; j++)
            TRY(deliver(step, index, step->as_unknown.items[j].state,
                        step->as_unknown.items[j].weight, error));
    }
    return WID_OK;
}

static wid_status deliver_unknowns(forward *step, wid_error **error) {
    outside_list outside = outside_rows(step);
    for (size_t i = 0; i < outside.count; i++) {
        uint32_t word = word_of_row(step, outside.rows[i]);
        uint32_t index = index_if_asked(step, word);
        if (index != NOT_FOUND && index >= step->known_end)
            TRY(deliver(step, index, state_after(step, step->from->outside, word),
                        step->from->weight * outside.rows[i].probability, error));
    }
    return deliver_passage_unknowns(step, error);
}

/* A floored word has no other probability in its state, so the floor is simply added. */
static wid_status deliver_floors(forward *step, const component *from, wid_error **error) {
    const context *priors = step->from->priors;
    const uint64_t *keys = priors->floored.items;
    size_t place = 0;
    BISECT(place, priors->floored.count, keys[place] < floored_key(from->state, 0));
    for (; place < priors->floored.count && keys[place] >> 32 == from->state; place++) {
        uint32_t word = (uint32_t)keys[place], index = index_if_asked(step, word);
        if (index != NOT_FOUND && from->weight > 0)
            TRY(deliver(step, index, state_after(step, from->state, word),
                        from->weight * priors->words.known->least_frequency, error));
    }
    return WID_OK;
}

wid_status forward_add_others(forward *step, wid_error **error) {
    const mixture *from = step->from;
    if (step->known_end < step->asked.end)
        TRY(deliver_unknowns(step, error));
    for (size_t i = 0; from->priors->floored.count > 0 && i < from->components.count; i++)
        TRY(deliver_floors(step, &from->components.items[i], error));
    return WID_OK;
}
