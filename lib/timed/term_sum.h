/* Adding up terms, for their total or for its derivatives.
 *
 * Every number that shapes a fixation is a sum of terms, each a weight times a feature. The same
 * function lists them for simulating, for scoring and for fitting. With no `gradient` it fills in
 * `totals`. With one, `totals` holds the derivative of the log-likelihood by each total, and the
 * function adds the derivative by each parameter to the gradient. */
#ifndef TIMED_TERM_SUM_H
#define TIMED_TERM_SUM_H

#include "timed/history.h"
#include "timed/knowledge.h"
#include "timed/word_effects.h"

/* All that the terms depend on. */
typedef struct {
    const double *weights; /* the reader's parameters */
    const history *past;
    const knowledge *known; /* NULL for the baseline, which knows only the layout */
    double *gradient;
    cpu_level level;
    word_effects *words; /* NULL, or by word; with a gradient, the derivatives by them */
} term_source;

KERNEL term_source without_gradient(const term_source *from) {
    return (term_source){from->weights, from->past,  from->known,
                         NULL,          from->level, from->gradient ? NULL : from->words};
}

KERNEL void add_term(const term_source *from, double *total, parameter weight, double feature) {
    if (from->gradient)
        from->gradient[weight] += *total * feature;
    else
        *total += from->weights[weight] * feature;
}

KERNEL void add_word_effect(const term_source *from, double *total, word_effect kind,
                            int32_t word) {
    if (from->words && from->gradient)
        from->words[word].on[kind] += *total;
    else if (from->words)
        *total += from->words[word].on[kind];
}

/* A term whose feature depends on the parameters of perception. */
KERNEL void add_perceived(const term_source *from, double *total, parameter weight,
                          const perceived *feature) {
    add_term(from, total, weight, feature->value);
    double scale = *total * from->weights[weight];
    for (int i = 0; from->gradient && i < PERCEPTION_COUNT; i++)
        from->gradient[FIRST_PERCEPTION + i] += scale * feature->slopes[i];
}

/* Short forms, for a function that has the variables `from` and `total`. */
#define TERM(weight, feature) add_term(from, total, weight, feature)
#define PERCEIVED(weight, feature) add_perceived(from, total, weight, feature)

/* A term whose feature is the evidence from the changed letters of a word's preview, if it has one.
 */
KERNEL void add_preview_term(const term_source *from, double *total, parameter weight,
                             int32_t word) {
    if (!knowledge_has_preview(from->known, word))
        return;
    perceived misled = knowledge_misled(from->known, word);
    add_perceived(from, total, weight, &misled);
}

/* A term whose feature is how far something is above the parameter `usual`. */
KERNEL void add_excess(const term_source *from, double *total, parameter weight, partial_mean seen,
                       parameter usual) {
    add_term(from, total, weight, seen.share * (seen.mean - from->weights[usual]));
    if (from->gradient)
        from->gradient[usual] -= *total * from->weights[weight] * seen.share;
}

#endif
