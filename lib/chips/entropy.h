/* Entropies, in bits (Bicknell & Levy 2012, equation 3):
 *
 *     H(w | I) = -sum_w p(w | I) log2 p(w | I)
 *
 * A landing splits the candidates into groups that would look alike (partition.h). The input that
 * shows group g has the probability m_g, the sum of its members' probabilities (equation 5). So the
 * entropy that is expected to be left is
 *
 *     sum_g m_g H(w | g) = sum_g m_g log2 m_g - sum_w p(w) log2 p(w),
 *
 * and the partition ALL_ALIKE gives equation 3 itself. A partition stores this for the bases, and
 * it is proportional to the weights. So sparse weights cost only a term for each correction and
 * for each group that has one.
 *
 * The difference is accurate to about 1e-15, which is too coarse when one candidate has nearly all
 * the weight. That *dominant* candidate is kept separate, and its terms are subtracted
 * analytically. */
#ifndef CHIPS_ENTROPY_H
#define CHIPS_ENTROPY_H

#include "chips/partition.h"

/* A candidate is dominant above this share. Up to it, the entropy is above 0.01. */
#define DOMINANT_SHARE 0.999

/* The corrections of one run. */
typedef struct {
    uint32_t run;
    uint32_t end; /* how many corrections are in this run or before it */
    double extra, growth;
} run_sum;

/* Probabilities of a pattern's candidates, ready for any number of partitions. */
typedef struct {
    const vector_kernels *kernels;
    const pattern *seen;
    double backoff, backoff_xlogx;
    uint32_t dominant; /* a candidate's index, or NOT_FOUND */
    double dominant_weight;

    /* For each correction: its candidate, its size, and what it adds to that one's p log2 p. */
    uint32_t count;
    uint32_t *indices;
    double *extras, *growths;
    uint32_t run_count;
    run_sum runs[MOST_RUNS];

    /* Scratch. */
    uint32_t *groups;
    double *amounts, *more_amounts, *by_group;
    size_t room;
    arena pool;
} distribution;

void distribution_free(distribution *words);

/* Makes room for patterns of up to `word_count` candidates. */
wid_status distribution_reserve(distribution *words, size_t word_count, wid_error **error);

/* Takes the weights times `scale`. They may add up to less than 1, as one term of an expectation
 * does; `dominant` is then that of the whole. */
void distribution_set(distribution *words, const pattern *seen, weights weight, double scale,
                      uint32_t dominant);

/* Takes `weight`, times `scale`, as `factor` times `lower` and a few corrections. Both must correct
 * the same candidates, and neither may have a dominant one. The partitions that are then used must
 * be those of distribution_rebase for `lower`. */
void distribution_set_over(distribution *words, const pattern *seen, weights weight, double scale,
                           weights lower, double factor);

/* The entropy that a partition is expected to leave. */
double distribution_entropy_left(distribution *words, const partition *split);

/* The same partition, with these probabilities in the place of the bases. `masses` has room for its
 * groups. */
partition distribution_rebase(distribution *words, const partition *split, double *masses);

/* The entropy of a choice between two masses, times their sum. */
double entropy_between(double a, double b);

#endif
