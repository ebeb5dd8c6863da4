/* The noisy evidence that looking at a word gives about the words of its length (Norris 2006).
 * Nothing here draws random numbers or keeps state.
 *
 * A *feature* is a letter at a place. A word's *evidence* is an array with a log-likelihood for
 * each feature; all zeros is a word not yet seen. A look of precision t adds t + sqrt(t) z to the
 * feature that is shown and sqrt(t) z to the others, with z standard normal. Looks add up, whatever
 * was shown in each, and two are worth one of their summed precision.
 *
 * The evidence is log P(d_i | w_i) in the 2010 acuity paper's "The Bayesian Reader", and its sum
 * over a word's letters is log P(d | w). The Gaussian noise around one-hot letters is ours. For it,
 * the paper's l_i is exp(t / 2), so a letter's precision is twice its rate. */
#ifndef ACUITY_EVIDENCE_H
#define ACUITY_EVIDENCE_H

#include "base/arena.h"
#include "lexicon/lexicon.h"

/* The words of one length, as features. Letters that none of them has at a place get no feature
 * there, since evidence for such a letter would change no posterior. */
typedef struct {
    unsigned length;
    uint32_t first_word, word_count; /* candidate 0 is the lexicon's word `first_word` */
    uint32_t feature_count;
    uint32_t *place_starts; /* each place's first feature, then `feature_count` */
    letter *letters;        /* by feature, ascending within a place */
    uint32_t *features;     /* by candidate, then by place */
} evidence_space;

/* `length` is 1 to LONGEST_WORD. There need be no word of that length. */
wid_status evidence_space_build(const wid_lexicon *lexicon, unsigned length, arena *memory,
                                evidence_space *space, wid_error **error);

static inline const uint32_t *evidence_features_of(const evidence_space *space,
                                                   uint32_t candidate) {
    return space->features + (size_t)candidate * space->length;
}

/* The precision of a look at a letter with an acuity model's `rate`, for `exposure` times as long
 * as the model was fitted at. It stops far beyond certainty, so that sums stay finite. */
static inline double evidence_precision(double rate, double exposure) {
    return rate > 0 ? MIN(2 * rate * exposure, 1e12) : 0;
}

/* Adds a look. `shown` has a feature for each place, `precisions` a value for each
 * place, and `noise` a standard normal number for each feature. */
void evidence_add_look(const evidence_space *space, const uint32_t *shown, const double *precisions,
                       const double *noise, double *evidence);

#endif
