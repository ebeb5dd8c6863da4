/* The log-likelihood of an experiment's counts, with its derivatives by a curve's values:
 *
 *     log L = sum over outcomes of count * log P(outcome)
 *
 * P comes from equation 4 of the 2010 acuity paper (acuity/competitors.h). The paper's outcomes are
 * right and wrong answers (correctness.h). Fitting which word was answered is ours. */
#ifndef FITTING_ACUITY_LIKELIHOOD_H
#define FITTING_ACUITY_LIKELIHOOD_H

#include "fitting/acuity/correctness.h"
#include "fitting/acuity/experiment.h"

typedef struct pending_look pending_look;

/* What one thread needs to evaluate the likelihood, and the results, which have a place for each
 * value of the curve. */
typedef struct {
    const experiment *reduced;
    const double *counts; /* by outcome; the experiment's own unless the caller changes it */
    bool offset_is_fixed; /* saves finding the derivatives by it */
    worker *self;
    double value, *gradient;
    /* Fisher's information for correctness. For responses, the outer products of the scores of
     * each answer, given that it was wrong, are added. Outer products alone would never let a
     * search end where a parameter rests on a few trials. */
    double *information;
    double *scores; /* NULL, or to be filled with each outcome's gradient */
    double *odds;   /* NULL, or to be filled with each cell's odds of an error, before lapses */
    cpu_level level;
    double *scratch, *sums, *lane_counts, *mass, *priors;
    look_sums *totals;
    pending_look *pending_looks;
} likelihood;

/* `most_values` bounds the size of the curves that will be evaluated. */
wid_status likelihood_prepare(likelihood *result, const experiment *reduced, size_t most_values,
                              arena *memory, wid_error **error);

/* The value is not finite where the curve makes the data impossible. Fails only if cancelled. */
wid_status likelihood_evaluate(likelihood *result, const acuity_curve *curve, wid_error **error);

#endif
