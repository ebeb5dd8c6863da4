/* The SDs of the words' effects (timed/word_effects.h), by the method of moments (ours).
 *
 * Let s be the derivative of one reading's log-likelihood by a word's effect, at 0. An effect b
 * gives it the mean b E(s^2), so for two readings of one word, E(s s') = var(b) E(s^2) E(s'^2).
 * Summing over all words and all pairs of their readings,
 *
 *     var(b) = sum of s s' / sum of s^2 s'^2
 *
 * and the denominator, with each pair counted once, is the precision of that estimate. This holds
 * for small effects: the defaults are recovered to within 6%, but an SD of 0.6 comes out a fifth
 * low. */
#ifndef FITTING_TIMED_WORD_VARIATION_H
#define FITTING_TIMED_WORD_VARIATION_H

#include "fitting/timed/scorer.h"

/* `weights` has each reader's fitted parameters in turn. Each variance is drawn toward its default,
 * as by a prior whose SD is `prior_scale` times that default. An SD is NaN if the data add little
 * to that. */
wid_status word_variation_estimate(scorer *job, const double *weights, double prior_scale,
                                   double sds[WORD_EFFECT_COUNT], wid_error **error);

#endif
