/* The prefixes and their probabilities (Bicknell & Levy 2012, equation 9). For a sequence of words
 * W and the visual input I,
 *
 *     p(W | I) = chi(I, W) p(W) / sum_W' chi(I, W') p(W'),
 *
 * where chi is 1 if W agrees with I and 0 otherwise, and p(W) is the language model's probability.
 * The lattice holds the numerators, as the forward algorithm does. Its edges are *spans*, each of
 * which stands for the words that fit between two positions.
 *
 * The true words always form a prefix. So where all prefixes agree on enough words to fix the
 * model's state, those are the true words, and nothing before them matters. The lattice starts from
 * the last such place, its *root*. New input removes the spans that it touches, and they are
 * computed again. */
#ifndef CHIPS_LATTICE_H
#define CHIPS_LATTICE_H

#include "chips/mixture.h"

/* The prefixes whose last word runs from `start` and leads to `end`. */
typedef struct {
    int32_t start, end;
    size_t first, count; /* of the lattice's endings */
    double mass;
    int exponent; /* weights are in units of 2 to this power, since long chains would underflow */

    /* Set by lattice_mark: the fewest words from here to a goal, counting this one; 0 if no goal
     * can be reached. */
    uint32_t depth;
} span;

typedef struct {
    size_t root_word;
    int32_t root;
    int32_t extended; /* every prefix that leads here or before has been extended */
    span *spans;      /* in order of their starts */
    size_t span_count;
    size_t forgotten; /* how many leading spans have given up their endings to make room */
    ending_list endings;
    size_t usual_endings; /* with more endings than this, old ones are forgotten */
    mixture mix;
} lattice;

/* Free it after a failure too. */
wid_status lattice_init(lattice *prefixes, size_t bytes, wid_error **error);
void lattice_free(lattice *prefixes);

/* Starts again from the passage's word number `word`. */
static inline void lattice_restart(lattice *prefixes, const workspace *ws, size_t word) {
    prefixes->root_word = word;
    prefixes->root = ws->priors.passage->starts[word];
    prefixes->extended = prefixes->root - 1;
    prefixes->span_count = prefixes->endings.count = prefixes->forgotten = 0;
}

/* Drops the spans that start at `position` or later. */
void lattice_retract(lattice *prefixes, const workspace *ws, int32_t position);

/* Drops the spans that new evidence at `position` or later could touch. */
void lattice_reconsider(lattice *prefixes, const workspace *ws, int32_t position);

/* Extends the prefixes that lead to `frontier` or before it by every word that fits. */
wid_status lattice_extend(lattice *prefixes, workspace *ws, int32_t frontier, wid_error **error);

/* Moves the root as far on as the prefixes beyond `frontier` allow. */
wid_status lattice_prune(lattice *prefixes, workspace *ws, int32_t frontier, wid_error **error);

/* The first span that starts near enough to end at `position`. */
span *lattice_first_near(const lattice *prefixes, const workspace *ws, int32_t position);

/* The weight of the prefixes that lead to `position`, in units of 2 to the power `exponent`. */
double lattice_mass(const lattice *prefixes, const workspace *ws, int32_t position, int *exponent);

/* Puts the prefixes that lead to `position` into `prefixes->mix`, in lattice_mass's units. */
wid_status lattice_gather(lattice *prefixes, workspace *ws, int32_t position, wid_error **error);

/* Sets each span's depth, taking the positions from `first_goal` to `last_goal` as goals. Returns
 * the last position at which the prefixes that reach a goal agree on as many words as the model
 * remembers. */
int32_t lattice_mark(lattice *prefixes, workspace *ws, int32_t first_goal, int32_t last_goal);

#endif
