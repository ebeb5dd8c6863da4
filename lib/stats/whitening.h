/* What an information matrix, which may be singular, says about its parameters. *Whitening* finds
 * combinations of the scores that are uncorrelated and have a variance of 1. */
#ifndef STATS_WHITENING_H
#define STATS_WHITENING_H

#include "base/arena.h"

/* With I the information: basis I basis' is the identity, and root' root is I. So basis' basis is a
 * generalised inverse of I, and holds the covariances of the parameters that are estimable. */
typedef struct {
    size_t size, rank;
    double *basis, *root; /* rank by size */
    bool *estimable;
} whitening;

/* The rank does not depend on the parameters' units. It is 0 if the matrix is not finite. */
wid_status whiten(size_t size, const double *information, arena *memory, whitening *result,
                  wid_error **error);

/* Gives the combinations of scores that are uncorrelated with the scores along all of `count`
 * directions, as `found` rows of `size` values. */
wid_status whitening_complement(const whitening *white, const double *directions, size_t count,
                                arena *memory, double **combinations, size_t *found,
                                wid_error **error);

#endif
