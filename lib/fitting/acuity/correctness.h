/* The likelihood of right and wrong answers, for several looks at once, one in each vector lane.
 * With the odds from equation 4 of the 2010 acuity paper (acuity/competitors.h), and N candidates:
 *
 *     p = (1 - lapse) / (1 + odds) + lapse / N
 *     log L = right * log p + wrong * log(1 - p)
 *     information = (right + wrong) / (p (1 - p)) * grad p grad p'
 *
 * Derivatives are by a look's *local* quantities: each letter's rate, the lapse rate and the
 * frequency exponent. The last two are ours. */
#ifndef FITTING_ACUITY_CORRECTNESS_H
#define FITTING_ACUITY_CORRECTNESS_H

#include "acuity/competitors.h"
#include "base/cpu.h"

enum { LOCAL_TERMS = 2, MOST_LOCALS = LONGEST_STIMULUS + LOCAL_TERMS };

/* Below this probability, an outcome adds nothing to the derivatives, which would overflow. */
#define LEAST_PROBABILITY 1e-150

typedef struct {
    unsigned length;
    size_t rows;
    const double *sums;             /* from competitors_sum */
    const double *sums_by_exponent; /* NULL, or the same for the derivative by the exponent */
    const double *counts;           /* for each row: MOST_LOOKS right, then MOST_LOOKS wrong */
    double lapse, guess;            /* `guess` is the chance that a lapse is right */
} correctness_query;

/* The last index is the look. */
typedef struct {
    double value[MOST_LOOKS];
    double gradient[MOST_LOCALS][MOST_LOOKS];
    double information[MOST_LOCALS * (MOST_LOCALS + 1) / 2][MOST_LOOKS]; /* the lower triangle */
} look_sums;

static inline size_t triangle_place(size_t i, size_t j) {
    return i > j ? i * (i + 1) / 2 + j : j * (j + 1) / 2 + i;
}

/* Every level gives the same bits. */
void correctness_sum(cpu_level level, const correctness_query *query, look_sums *totals);

#endif
