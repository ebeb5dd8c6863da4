/* Outside predictions, and the probabilities of the true words. A state at or above
 * ngram_state_limit stands for the outside predictions q for one word of the passage. The words
 * that q lacks share what it leaves over (ours):
 *
 *     p(w) = q(w)                                                    if q lists w
 *     p(w) = model(w) (1 - sum_v q(v)) / (1 - sum_v model(v))        otherwise
 *
 * The sums run over the listed words, and the model is in its state after the true words. */
#include "context/context.h"

/* Outside probabilities that sum to within this of 1 leave nothing over. */
#define ROUNDING_OF_SUMS 1e-9

outside_list context_outside(const context *priors, size_t index) {
    if (!priors->has_outside_predictions)
        return (outside_list){0};
    const wid_text *text = priors->passage->text;
    const size_t *start = &text->prediction_starts[priors->passage->first_token + index];
    return (outside_list){text->predictions + start[0], start[1] - start[0]};
}

ngram_state context_state_for(const context *priors, size_t index, ngram_state state) {
    bool outside = context_outside(priors, index).count > 0;
    return outside ? ngram_state_limit(priors->model) + (ngram_state)index : state;
}

double context_outside_backoff(const context *priors, size_t index) {
    outside_list list = context_outside(priors, index);
    double left_over = 1;
    double unlisted = 1;
    for (size_t i = 0; i < list.count; i++) {
        uint32_t word = priors->words.word_of_type[list.rows[i].type];
        left_over -= list.rows[i].probability;
        if (list.rows[i].probability > 0 && !vocabulary_is_unknown(&priors->words, word))
            unlisted -= context_from_log(
                ngram_log_probability(priors->model, priors->true_states.items[index], word));
    }
    return left_over > ROUNDING_OF_SUMS && unlisted > ROUNDING_OF_SUMS ? left_over / unlisted : 0;
}

static double true_word_probability(const context *priors, size_t index) {
    outside_list list = context_outside(priors, index);
    for (size_t i = 0; i < list.count; i++)
        if (list.rows[i].type == priors->passage->tokens[index] && list.rows[i].probability > 0)
            return list.rows[i].probability;
    ngram_transition step =
        context_follow(priors, priors->true_states.items[index], context_true_word(priors, index));
    return context_outside_backoff(priors, index) * context_from_log(step.log_probability);
}

bool context_needs_floor(const context *priors, size_t index) {
    return true_word_probability(priors, index) == 0;
}

double context_surprisal(const context *priors, size_t index) {
    double probability = true_word_probability(priors, index);
    return 0 - log2(probability > 0 ? probability : priors->words.known->least_frequency);
}
