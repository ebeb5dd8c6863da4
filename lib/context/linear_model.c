#include "context/linear_model.h"

#include <float.h>

/* Covers the rounding in a sum of probabilities. */
#define ROUNDING 1e-9

wid_status linear_model_init(linear_model *linear, const wid_ngram *model, wid_error **error) {
    linear->model = model;
    linear->probabilities = NEW(double, linear_model_node_count(linear));
    linear->backoffs = NEW(double, ngram_state_limit(model));
    linear->carried = NEW(float, ngram_state_limit(model));
    TRY_ALLOC(linear->probabilities && linear->backoffs && linear->carried, error);
    return WID_OK;
}

void linear_model_free(linear_model *linear) {
    memory_free(linear->probabilities);
    memory_free(linear->backoffs);
    memory_free(linear->carried);
}

double linear_model_carried(const linear_model *linear, ngram_state state) {
    if (linear->carried[state] > 0)
        return linear->carried[state];
    const wid_ngram *model = linear->model;
    ngram_successors listed = ngram_successors_of(model, state);
    double least = MIN(listed.log_backoff, 0);
    for (uint32_t i = 0; i < listed.count && listed.words[i] <= ngram_unknown_word(model); i++)
        least = fmin(least, ngram_log_factor(model, listed.log_probabilities[i]) -
                                ngram_log_probability(model, listed.shorter, listed.words[i]));
    double factor = context_from_log(least) * (1 - FLT_EPSILON);
    return linear->carried[state] = factor < FLT_MIN ? 0 : (float)factor;
}

static double probability_in(const wid_ngram *model, ngram_state state, uint32_t word) {
    return state == EMPTY_CONTEXT && word < model->lexicon->size
               ? model->lexicon->frequencies[word]
               : context_from_log(ngram_log_probability(model, state, word));
}

/* What a state gives to the lexicon, from what its shorter state does. */
static double total_of(const linear_model *linear, ngram_state state, const double *totals) {
    const wid_ngram *model = linear->model;
    const ngram_context *own = &model->contexts[state];
    double listed = 0, unlisted = totals[own->shorter];
    for (uint32_t node = own->first;
         node < own[1].first && model->words[node] < model->lexicon->size; node++) {
        listed += linear_model_probability(linear, node);
        unlisted -= probability_in(model, own->shorter, model->words[node]);
    }
    return listed +
           linear_model_backoff(linear, state) * (unlisted + ROUNDING * totals[own->shorter]);
}

static wid_status find_maxima(linear_model *linear, double *totals, interrupt *watch,
                              wid_error **error) {
    const wid_ngram *model = linear->model;
    double lexicon = 1, unknown = 0;
    for (ngram_state state = 0; state < ngram_state_limit(model); state++) {
        totals[state] = state == EMPTY_CONTEXT ? model->lexicon->total_frequency
                                               : total_of(linear, state, totals);
        lexicon = MAX(lexicon, totals[state]);
        unknown = fmax(unknown, probability_in(model, state, ngram_unknown_word(model)));
        TRY(interrupt_count(watch, 1 + ngram_successors_of(model, state).count, error));
    }
    linear->most_for_lexicon = lexicon * (1 + ROUNDING);
    linear->most_for_unknown = unknown;
    return WID_OK;
}

/* Words that are scored as their parts have no useful bound. */
static double ceiling_with_unknowns(const linear_model *linear, const context *priors) {
    double ceiling = linear->most_for_lexicon +
                     (double)priors->floored.count * priors->words.known->least_frequency;
    for (size_t i = 0; i < priors->passage_unknowns.count; i++) {
        ngram_word word = vocabulary_tokens(&priors->words, priors->passage_unknowns.items[i]);
        if (word.count > 1 || word.tokens[0] != ngram_unknown_word(priors->model))
            return INFINITY;
        ceiling += linear->most_for_unknown;
    }
    return ceiling;
}

wid_status linear_model_ceiling(linear_model *linear, const context *priors, interrupt *watch,
                                double *ceiling, wid_error **error) {
    if (linear->most_for_lexicon == 0) {
        double *totals = NEW_RAW(double, ngram_state_limit(linear->model));
        TRY_ALLOC(totals, error);
        wid_status status = find_maxima(linear, totals, watch, error);
        memory_free(totals);
        TRY(status);
    }
    /* Outside predictions scale the model's excess over 1 by their back-off. */
    double scale = 1;
    for (size_t i = 0; priors->has_outside_predictions && i < priors->passage->word_count; i++)
        scale = fmax(scale, context_outside_backoff(priors, i));
    *ceiling = 1 + scale * (ceiling_with_unknowns(linear, priors) - 1);
    return WID_OK;
}
