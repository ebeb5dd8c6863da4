/* The steps of a forward-backward pass, from one word to its neighbour.
 *
 * A candidate whose forward probability is at least `pruning`, or the highest, is a *contender*: it
 * is weighed exactly, and is context for the next word. The others form a *pool*, which predicts
 * the next word as no context does, and tells nothing of the word before. The pool's weight comes
 * from the sieve. With `pruning` 0 there is no pool, and the pass is exact. */
#ifndef TIMED_WEIGH_H
#define TIMED_WEIGH_H

#include "timed/forecast.h"

typedef struct {
    uint32_t index; /* on the shelf */
    ngram_state next;
    double prior;
    double forward;     /* given the evidence for this word and those before it */
    double probability; /* given that for later words too */
} contender;

typedef struct {
    const shelf *words;
    ARRAY(contender) contenders; /* at least one */
    double pool_forward, pool_probability;
    uint64_t stamp; /* changes with the forward probabilities, and never recurs */
} word_belief;

/* Every candidate's probability given the evidence for the words before. */
typedef struct {
    uint64_t stamp; /* of the belief in the word before; 0 for none */
    ARRAY(float) values;
    ARRAY(uint8_t) costs;
    double unit; /* the prior that costs 0 */
} word_prior;

/* A pass seldom covers more words than this. */
enum { PRIORS_KEPT = 4 };

typedef struct {
    context priors;
    double pruning;
    const sieve_kernels *sieve;
    forecast_cache forecasts;
    ARRAY(forecast) said;
    word_prior kept[PRIORS_KEPT];
    uint64_t last_stamp;

    /* Scratch, with room for the largest shelf so far. `ratios` is all zeros between calls. */
    size_t room;
    arena scratch;
    uint8_t *costs;
    uint32_t *picked;
    double *weights, *ratios;
} scales;

void scales_init(scales *tools, const wid_ngram *model, double pruning);
void scales_free(scales *tools);

/* What stands before the first word. */
wid_status weigh_start(scales *tools, word_belief *start, wid_error **error);

/* Sets the forward probabilities of the passage's word number `index`, whose shelf `held` has. */
wid_status weigh_forward(scales *tools, size_t index, const word_belief *before,
                         const double *evidence, word_belief *held, wid_error **error);

/* Sets the probabilities of `before` from those of word number `index`, and gives the largest
 * change in any of them. */
wid_status weigh_backward(scales *tools, size_t index, const word_belief *held, word_belief *before,
                          double *change, wid_error **error);

/* The prior of word number `index`, valid until the next is asked for. */
wid_status prior_after(scales *tools, size_t index, const word_belief *before, const shelf *words,
                       const word_prior **prior, wid_error **error);

#endif
