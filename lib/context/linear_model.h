/* A language model's probabilities as plain numbers, where the model stores logarithms. Each is
 * converted at its first use, so a pass over the model costs no exponentials after the first. */
#ifndef CONTEXT_LINEAR_MODEL_H
#define CONTEXT_LINEAR_MODEL_H

#include "base/interrupt.h"
#include "context/context.h"

typedef struct {
    const wid_ngram *model;
    double *probabilities, *backoffs; /* by node and by state; 0 until converted */
    float *carried;                   /* by state; 0 until linear_model_carried needs it */

    /* Over all states, the most that the lexicon's words have together, and the most that <unk>
     * has. Both are 0 until linear_model_ceiling needs them. */
    double most_for_lexicon, most_for_unknown;
} linear_model;

/* Free it after a failure too. */
wid_status linear_model_init(linear_model *linear, const wid_ngram *model, wid_error **error);
void linear_model_free(linear_model *linear);

static inline size_t linear_model_node_count(const linear_model *linear) {
    return linear->model->first_of_order[linear->model->order + 1];
}

/* The same number as linear_model_probability, for a lone node, which is not worth the memory. */
static inline double linear_model_convert(const linear_model *linear, uint32_t node) {
    return context_from_log(ngram_log(linear->model, linear->model->log_probabilities[node]));
}

static inline double linear_model_probability(const linear_model *linear, uint32_t node) {
    if (linear->probabilities[node] == 0)
        linear->probabilities[node] = linear_model_convert(linear, node);
    return linear->probabilities[node];
}

static inline double linear_model_backoff(const linear_model *linear, ngram_state state) {
    if (linear->backoffs[state] == 0)
        linear->backoffs[state] =
            context_from_log(ngram_log(linear->model, linear->model->contexts[state].log_backoff));
    return linear->backoffs[state];
}

/* A factor c for which p(w | state) >= c p(w | its shorter state), for every word of the lexicon
 * and for <unk>. In an interpolated model it is the back-off weight. */
double linear_model_carried(const linear_model *linear, ngram_state state);

/* Sets `ceiling` to at least 1, and to at least the sum of the probabilities that any state gives
 * to the candidates of the passage. A model need not be normalised, and unknown words add to it.
 * The first call costs a pass over the model. */
wid_status linear_model_ceiling(linear_model *linear, const context *priors, interrupt *watch,
                                double *ceiling, wid_error **error);

#endif
