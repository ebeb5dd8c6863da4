/* One step of the forward algorithm over a back-off model. From a mixture of states s with weights
 * a(s), a word w gets
 *
 *     sum_s a(s) p(w | s),
 *
 * which is the sum in equation 8 of Bicknell & Levy (2012), and one more factor of their
 * equation 9. A step reads the words that each state lists, once, and nothing else: the weight that
 * *arrives* at a state, from itself and by back-off from longer states, goes to each word that it
 * lists, less the part that a longer state has *diverted* by listing that word too. So even a step
 * from every state, as after a word that was never seen, is one pass over the model. */
#ifndef CONTEXT_FORWARD_H
#define CONTEXT_FORWARD_H

#include "context/mixture.h"
#include "context/word_set.h"

/* A correction that left less than this share of a word's back-off would leave rounding error. */
#define LEAST_REMAINDER (1.0 / 64)

/* What one word weighs beyond its share of the back-off. */
typedef struct {
    uint32_t index; /* in the set that was asked about */
    double extra;
} correction;

/* Sparse weights: a word weighs `backoff` times its context_base, plus its correction if it has
 * one. */
typedef struct {
    double backoff;
    uint32_t count;
    const correction *corrections; /* by ascending index */
} weights;

/* For words whose bases add up to `mass`. */
static inline double weights_total(weights weight, double mass) {
    double total = weight.backoff * mass;
    for (uint32_t i = 0; i < weight.count; i++)
        total += weight.corrections[i].extra;
    return total;
}

/* The members of a set from index `first` up to `end`. */
typedef struct {
    const word_set *set;
    uint32_t first, end;
} word_slice;

/* The scratch of a step. */
typedef struct forward forward;

/* `watch` hears of the work that is done. */
wid_status forward_new(interrupt *watch, forward **scratch, wid_error **error);
void forward_free(forward *scratch);

/* Makes room for sets of up to `word_count` words. */
wid_status forward_reserve(forward *scratch, size_t word_count, wid_error **error);

/* The weights of the words, valid until the next step. */
wid_status forward_weigh(forward *scratch, const mixture *from, word_slice words, weights *weighed,
                         wid_error **error);

/* Appends an ending for each word and each state that it leads to, in no fixed order of words. A
 * word's endings do not depend on which other words are asked about. */
wid_status forward_extend(forward *scratch, const mixture *from, word_slice words, ending_list *to,
                          wid_error **error);

#endif
