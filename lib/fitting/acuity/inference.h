/* What can be said at a fitted curve: which parameters the data determine, how well, and whether a
 * symmetric curve leaves an asymmetry unexplained. All of this is ours. With I the information
 * matrix and s a trial's score (the gradient of its log-likelihood):
 *
 *     covariance = I^-, a generalised inverse (stats/whitening.h)
 *     robust standard error = the clustered standard error of the sum of I^- s (stats/clusters.h)
 *
 * The robust test of asymmetry is a score test at the symmetric fit. It takes the combinations of
 * the asymmetric model's scores that are uncorrelated with the symmetric model's, and tests that
 * their mean is 0, with clusters by word and by subject. */
#ifndef FITTING_ACUITY_INFERENCE_H
#define FITTING_ACUITY_INFERENCE_H

#include "fitting/acuity/fitter.h"

typedef enum {
    FIT_OK,
    FIT_NO_TRIALS,
    FIT_ALL_CORRECT,
    FIT_ALL_WRONG,
    FIT_ONE_FIXATION,
    FIT_NOT_CONVERGED
} fit_status;

/* Arrays have a place for each value of the curve. */
typedef struct {
    fit_status status; /* unless it is FIT_OK, only the curve's shape and size mean anything */
    acuity_curve curve;
    double log_likelihood;
    unsigned rank;
    bool undetermined[MOST_PARAMETERS];
    double robust_errors[MOST_PARAMETERS];
    double *covariance; /* 0 for what is fixed, and for a lapse rate that is estimated as 0 */
} estimate;

/* The rank of the information at a curve. */
wid_status infer_rank(fitter *self, const acuity_curve *curve, unsigned *rank, wid_error **error);

/* Fills in what follows from `result->curve`, and raises its rank to that found there. */
wid_status infer_errors(fitter *self, estimate *result, arena *memory, wid_error **error);

/* Gives, for each outcome, how far one more trial with it would move each coordinate of a fitted
 * curve, to first order. */
wid_status infer_influences(fitter *self, const acuity_curve *curve, arena *memory,
                            double **influences, wid_error **error);

/* The score test for the asymmetric shape that includes a fitted symmetric curve. */
wid_status infer_asymmetry(fitter *self, const acuity_curve *symmetric, unsigned *df,
                           clustered_test *test, wid_error **error);

double estimate_error(const estimate *result, unsigned parameter);

/* A normal interval, which for a sigma is that of its logarithm. */
interval estimate_interval(const estimate *result, unsigned parameter, double level);

#endif
