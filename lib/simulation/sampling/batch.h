/* The posteriors of several trials at once, one in each slot, with no exponential per word. This is
 * Bayes' rule with independent letters (the 2010 acuity paper, "The Bayesian Reader"):
 *
 *     P(w | d) = P(w) prod_i P(d_i | w_i) / P(d)
 *
 * A candidate's weight is its prior times a factor for each of its letters. A factor is the
 * letter's likelihood over that of the letter shown, so the word shown weighs exactly its prior and
 * the total never underflows. Nor does it overflow: a product of such ratios has mean 1 at most, so
 * it passes 1e300 less than once in 1e300 trials. */
#ifndef SIMULATION_SAMPLING_BATCH_H
#define SIMULATION_SAMPLING_BATCH_H

#include "acuity/evidence.h"
#include "base/cpu.h"
#include "base/random.h"

enum { BATCH_SLOTS = 16 };

typedef struct {
    double of[BATCH_SLOTS];
} by_slot;

typedef struct {
    const evidence_space *space;
    const double *priors; /* by candidate, positive and at most 1 */
    cpu_level level;
    by_slot total, heaviest; /* of the candidates' weights, after batch_weigh */

    by_slot *factors;       /* by feature */
    by_slot *running_total; /* by chunk of candidates, up to its end */
    by_slot *chunk_heaviest;
    double *scratch;
} batch;

wid_status batch_open(const evidence_space *space, const double *priors, arena *pool, batch *trials,
                      wid_error **error);

/* Puts a trial's evidence, which came from looking at the candidate `shown`, in a slot. */
void batch_set(batch *trials, size_t slot, const double *evidence, uint32_t shown);

void batch_weigh(batch *trials);

/* The heaviest candidate, drawn from those that tie. */
uint32_t batch_best(const batch *trials, size_t slot, random_stream *random);

/* A candidate drawn in proportion to its weight. */
uint32_t batch_draw(const batch *trials, size_t slot, random_stream *random);

#endif
