#include "reference/posterior.h"

#include <math.h>

/* A candidate's log-likelihood, up to a constant that all candidates share. */
static double evidence_for(const evidence_space *space, const double *evidence,
                           uint32_t candidate) {
    const uint32_t *features = evidence_features_of(space, candidate);
    double sum = 0;
    for (unsigned place = 0; place < space->length; place++)
        sum += evidence[features[place]];
    return sum;
}

double literal_posterior(const evidence_space *space, const double *evidence,
                         const double *log_priors, double *posterior) {
    double best = -INFINITY, total = 0;
    for (uint32_t candidate = 0; candidate < space->word_count; candidate++) {
        posterior[candidate] = log_priors[candidate] + evidence_for(space, evidence, candidate);
        best = MAX(best, posterior[candidate]);
    }
    for (uint32_t candidate = 0; candidate < space->word_count; candidate++) {
        posterior[candidate] = exp(posterior[candidate] - best);
        total += posterior[candidate];
    }
    for (uint32_t candidate = 0; candidate < space->word_count; candidate++)
        posterior[candidate] /= total;
    return best + log(total);
}
