/* See dense.h. */
#include "context/dense.h"

#include <string.h>

void dense_free(dense_step *step) {
    memory_free(step->firsts.items);
    memory_free(step->states.items);
    memory_free(step->extras.items);
    memory_free(step->by_state.items);
}

/* Leaves each word's first place at the index after its own. Returns how many bigrams there are. */
static uint32_t count_bigrams(const wid_ngram *model, uint32_t *firsts) {
    uint32_t word_count = model->lexicon->size;
    memset(firsts, 0, ((size_t)word_count + 2) * sizeof *firsts);
    for (uint32_t node = model->first_of_order[2]; node < model->first_of_order[3]; node++)
        if (model->words[node] < word_count)
            firsts[model->words[node] + 2]++;
    for (uint32_t word = 0; word < word_count; word++)
        firsts[word + 2] += firsts[word + 1];
    return firsts[word_count + 1];
}

static void add_bigrams(dense_step *step, ngram_state state) {
    const wid_ngram *model = step->linear->model;
    double backoff = linear_model_backoff(step->linear, state);
    for (uint32_t node = model->contexts[state].first;
         node < model->contexts[state + 1].first && model->words[node] < model->lexicon->size;
         node++) {
        double probability = linear_model_convert(step->linear, node);
        double backed_off = backoff * model->lexicon->frequencies[model->words[node]];
        uint32_t place = step->firsts.items[model->words[node] + 1]++;
        step->states.items[place] = state;
        step->extras.items[place] = probability - backed_off;
        step->is_accurate &= probability >= LEAST_REMAINDER * backed_off;
    }
}

wid_status dense_prepare(dense_step *step, wid_error **error) {
    const wid_ngram *model = step->linear->model;
    if (model->order != 2 || step->has_matrix)
        return WID_OK;
    TRY(ARRAY_RESERVE(step->by_state, ngram_state_limit(model), error));
    TRY(ARRAY_RESERVE(step->firsts, (size_t)model->lexicon->size + 2, error));
    uint32_t count = count_bigrams(model, step->firsts.items);
    TRY(ARRAY_RESERVE(step->states, count, error));
    TRY(ARRAY_RESERVE(step->extras, count, error));
    step->is_accurate = true;
    for (ngram_state state = 1; state < ngram_state_limit(model); state++) {
        add_bigrams(step, state);
        TRY(interrupt_count(step->watch, 1 + ngram_successors_of(model, state).count, error));
    }
    step->has_matrix = true;
    return WID_OK;
}

void dense_clear(dense_step *step) {
    memset(step->by_state.items, 0, ngram_state_limit(step->linear->model) * sizeof(double));
    step->backed_off = 0;
}

void dense_add(dense_step *step, const ending *endings, size_t count, double scale) {
    double backed_off = 0;
    for (const ending *some = endings; some < endings + count; some++) {
        double weight = scale * some->weight;
        step->by_state.items[some->state] += weight;
        backed_off += some->state == EMPTY_CONTEXT
                          ? weight
                          : weight * linear_model_backoff(step->linear, some->state);
    }
    step->backed_off += backed_off;
}

/* Two sums at a time, since each addition waits for the one before. */
static double sum_extras(const dense_step *step, uint32_t first, uint32_t end) {
    const ngram_state *states = step->states.items;
    const double *extras = step->extras.items, *by_state = step->by_state.items;
    double even = 0, odd = 0;
    for (; first + 1 < end; first += 2) {
        even += by_state[states[first]] * extras[first];
        odd += by_state[states[first + 1]] * extras[first + 1];
    }
    return even + odd + (first < end ? by_state[states[first]] * extras[first] : 0);
}

wid_status dense_extend(dense_step *step, word_slice words, ending_list *to, wid_error **error) {
    const wid_ngram *model = step->linear->model;
    const uint32_t *firsts = step->firsts.items;
    TRY(ARRAY_RESERVE(*to, to->count + words.end - words.first, error));
    ending *end = to->items + to->count;
    size_t work = ngram_state_limit(model);
    for (uint32_t index = words.first; index < words.end; index++) {
        uint32_t word = words.set->words[index];
        double weight = step->backed_off * model->lexicon->frequencies[word] +
                        sum_extras(step, firsts[word], firsts[word + 1]);
        *end = (ending){word, model->next_states[1 + word], weight};
        end += weight > 0;
        work += firsts[word + 1] - firsts[word];
    }
    to->count = (size_t)(end - to->items);
    return interrupt_count(step->watch, work, error);
}
