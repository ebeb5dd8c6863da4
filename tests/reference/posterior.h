/* Bayes's rule over the words of one length, a word at a time. */
#ifndef TESTS_REFERENCE_POSTERIOR_H
#define TESTS_REFERENCE_POSTERIOR_H

#include "acuity/evidence.h"

/* Sets each candidate's probability from its log prior, which is finite for at least one of them,
 * and returns the log of the sum of prior times likelihood. Any strength of evidence is safe. */
double literal_posterior(const evidence_space *space, const double *evidence,
                         const double *log_priors, double *posterior);

#endif
