/* The posterior over the word at position n, summed over the prefixes V that lead there (Bicknell &
 * Levy 2012, equation 8):
 *
 *     p(W_(n) | I) = sum_V p(W_(n) | I, V) p(V | I)
 *
 * The sum is normalised once, at the end, so the letters seen of the word also bear on the
 * prefixes. Ours: a candidate is checked against the input only as far as the space that ends it.
 *
 * If the prefixes all end in one state, and no unknown word adds to it, this is a cached belief
 * (belief.h). Otherwise it is *mixed*. It is then cached under all that has been seen from the
 * lattice's root on, and its weights are summed only if the states' own beliefs do not settle the
 * question at hand. */
#ifndef CHIPS_POSTERIOR_H
#define CHIPS_POSTERIOR_H

#include "chips/gains.h"
#include "chips/lattice.h"

/* Probabilities closer than this are equal. */
#define TIE 1e-12

typedef struct mixed_belief mixed_belief;

/* What one state adds to the posterior, without unknown words that are not in the base. */
typedef struct {
    double share;
    const belief_gains *gains;
} state_term;

typedef struct {
    lattice *prefixes;
    believer *beliefs;

    int32_t position;
    pattern *seen;
    belief *single; /* NULL if it is mixed */
    mixed_belief *mixed;
    bool has_several_states;
    conclusions *found;

    /* For prefixes that weigh 1 together. If it is mixed, `most` may be too high, `possible_count`
     * may be too low unless it is below 2, and `top` means nothing. */
    summary rough;

    /* Worked out when first needed. */
    ngram_state known_state; /* NOT_FOUND if the lattice has to be asked */
    bool has_states, has_weights, has_distribution;
    mixture states;
    weights weight;
    distribution words;

    forward *step;
    ARRAY(double) each, by_component;
    ARRAY(state_term) terms;
} posterior;

/* Free it after a failure too. */
wid_status posterior_init(posterior *word, lattice *prefixes, believer *beliefs, wid_error **error);
void posterior_free(posterior *word);

/* Makes room for patterns of up to `word_count` candidates. */
wid_status posterior_reserve(posterior *word, size_t word_count, wid_error **error);

/* Moves to a position inside the passage, with the lattice as it now stands. `is_reached` says that
 * a prefix with weight is known to lead there. */
wid_status posterior_find(posterior *word, int32_t position, bool is_reached, wid_error **error);

/* The functions below need a possible candidate. */

/* What `rough` approximates. */
wid_status posterior_summarise(posterior *word, summary *exact, wid_error **error);

/* The most probable word, the first by spelling on a tie. */
wid_status posterior_best(posterior *word, uint32_t *best, wid_error **error);

/* Puts each candidate's probability in `each`. */
wid_status posterior_expand(posterior *word, wid_error **error);

/* 0 if the word is no candidate. */
wid_status posterior_probability(posterior *word, uint32_t wanted, double *probability,
                                 wid_error **error);

/* The weight of the run that has the word `member`, in the units of `rough`. */
wid_status posterior_weigh_run(posterior *word, uint32_t member, double *weight, wid_error **error);

wid_status posterior_entropy(posterior *word, double *bits, wid_error **error);

/* Fills in `states`. */
wid_status posterior_gather(posterior *word, wid_error **error);

/* The partition for a landing, which counts from the retina's reach before the word. */
wid_status posterior_partition(posterior *word, ptrdiff_t landing, const partition **split,
                               wid_error **error);

/* The entropy that one of those is expected to leave, if nothing is seen of earlier words. */
wid_status posterior_entropy_left(posterior *word, const partition *split, double *bits,
                                  wid_error **error);

/* Finds the term of a state that has `weight`, in the units of `states`. If it is below `faint`,
 * before or after the word's letters are taken into account, its share is 0 and it has no gains. */
wid_status posterior_term(posterior *word, ngram_state state, double weight, double faint,
                          state_term *term, wid_error **error);

/* Fills `terms` with parts of the posterior that `some` of its prefixes give rise to. Given its
 * part, the word is independent of the prefix. A state that is not `faint` is a part. A faint one
 * adds what it has in common with its shorter state to that one, and the rest is left out. */
wid_status posterior_decompose(posterior *word, const mixture *some, double faint,
                               wid_error **error);

#endif
