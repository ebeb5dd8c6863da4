#include "context/mixture.h"

/* Enough for nearly every doubt, so that steps seldom allocate. */
enum { USUAL_COMPONENTS = 1 << 15 };

wid_status mixture_init(mixture *mix, const context *priors, const linear_model *linear,
                        wid_error **error) {
    mix->priors = priors;
    mix->linear = linear;
    TRY_ALLOC(mix->places = NEW(uint32_t, ngram_state_limit(linear->model)), error);
    return ARRAY_RESERVE(mix->components, USUAL_COMPONENTS, error);
}

void mixture_free(mixture *mix) {
    memory_free(mix->places);
    memory_free(mix->components.items);
}

void mixture_clear(mixture *mix, ngram_state outside) {
    mix->components.items[0] = (component){.state = EMPTY_CONTEXT};
    mix->components.count = 1;
    mix->weighted_count = 0;
    mix->weight = 0;
    mix->outside = outside;
}

static uint32_t add_child(mixture *mix, uint32_t parent, ngram_state state, double backoff) {
    uint32_t place = (uint32_t)mix->components.count++;
    component *all = mix->components.items;
    all[place] = (component){state, parent, 0, all[parent].first_child, 0, backoff};
    return all[parent].first_child = place;
}

/* Adds the state and its shorter ones if they are new. There must be room for them. */
static uint32_t place_of(mixture *mix, ngram_state state) {
    uint32_t place = mix->places[state];
    if (place < mix->components.count && mix->components.items[place].state == state)
        return place;
    uint32_t parent = place_of(mix, mix->linear->model->contexts[state].shorter);
    return mix->places[state] =
               add_child(mix, parent, state, linear_model_backoff(mix->linear, state));
}

/* Outside predictions back off to the model's state after the true words. */
static uint32_t place_of_outside(mixture *mix) {
    if (mix->components.count > 1)
        return (uint32_t)mix->components.count - 1;
    size_t word = context_outside_word(mix->priors, mix->outside);
    return add_child(mix, place_of(mix, mix->priors->true_states.items[word]), mix->outside,
                     context_outside_backoff(mix->priors, word));
}

wid_status mixture_add(mixture *mix, const ending *endings, size_t count, double scale,
                       wid_error **error) {
    for (size_t i = 0; i < count; i++) {
        double weight = scale * endings[i].weight;
        if (weight == 0)
            continue;
        TRY(ARRAY_RESERVE(mix->components, mix->components.count + HIGHEST_ORDER, error));
        uint32_t place =
            mix->outside == EMPTY_CONTEXT ? place_of(mix, endings[i].state) : place_of_outside(mix);
        component *added = &mix->components.items[place];
        mix->weighted_count += added->weight == 0;
        added->weight += weight;
        mix->weight += weight;
    }
    return WID_OK;
}

wid_status mixture_set(mixture *mix, ngram_state state, wid_error **error) {
    mixture_clear(mix, context_is_outside(mix->priors, state) ? state : EMPTY_CONTEXT);
    return mixture_add(mix, &(ending){NOT_FOUND, state, 1}, 1, 1, error);
}
