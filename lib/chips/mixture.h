/* The posterior over the word at position n, summed over the prefixes V that lead there (Bicknell &
 * Levy 2012, equation 8):
 *
 *     p(W_(n) | I) = sum_V p(W_(n) | I, V) p(V | I)
 *
 * Prefixes that end in the same state of the language model predict alike, so they are merged. A
 * *mixture* has one component for each such state: the belief after it (belief.h), and the weight
 * of its prefixes (lattice.h). The components' weighted sum is normalised once, at the end, so the
 * letters seen of the word also bear on the prefixes. Ours: a candidate is checked against the
 * input only as far as the space that ends it. */
#ifndef CHIPS_MIXTURE_H
#define CHIPS_MIXTURE_H

#include "chips/belief.h"

/* An *ending* stands for all the prefixes that end in one word and one state. */
typedef struct {
    uint32_t word;
    ngram_state state;
    double weight;
} ending;

typedef ARRAY(ending) ending_list;

typedef struct {
    pattern *seen;
    ngram_state outside; /* the state of an outside prediction here, or EMPTY_CONTEXT */
    ARRAY(component) components;
    ending_list longer; /* scratch for mixture_advance */
} mixture;

/* Free it after a failure too. */
wid_status mixture_init(mixture *mix, size_t capacity, wid_error **error);
void mixture_free(mixture *mix);

/* Starts an empty mixture at a position inside the passage. */
wid_status mixture_open(mixture *mix, workspace *ws, int32_t position);

/* Adds endings, with their weights multiplied by `scale`. */
wid_status mixture_add(mixture *mix, workspace *ws, const ending *endings, size_t count,
                       double scale, wid_error **error);

/* The most endings that mixture_advance can add for so many candidates. */
size_t mixture_most_endings(const mixture *mix, uint32_t candidate_count);

/* Extends the prefixes by the candidates from index `first` up to `end`, in that order. */
wid_status mixture_advance(mixture *mix, workspace *ws, uint32_t first, uint32_t end,
                           ending_list *to, wid_error **error);

#endif
