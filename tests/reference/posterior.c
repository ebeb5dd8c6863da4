#include "reference/posterior.h"

#include <math.h>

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
