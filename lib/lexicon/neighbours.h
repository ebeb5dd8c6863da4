/* A string's orthographic neighbourhood: Coltheart's N, OLD20, and the ambiguity of Clark & O'Regan
 * (1999), which the 2010 acuity paper shows in its figure 1c. A word is never its own neighbour. */
#ifndef LEXICON_NEIGHBOURS_H
#define LEXICON_NEIGHBOURS_H

#include "lexicon/letter_index.h"

typedef struct {
    uint32_t neighbours;        /* Coltheart's N: words that differ by one substitution */
    uint32_t higher_neighbours; /* those of them that are more frequent than the string */
    double old20; /* the mean edit distance to the 20 nearest words; NaN if there are fewer */
} neighbourhood;

typedef struct {
    neighbourhood (*find_neighbours)(const letter_index *index, const probe *string,
                                     double frequency);

    /* For each fixated letter, counts the words of the string's length that share with it that
     * letter, the next, the first and the last. Here a word does count itself. */
    void (*ambiguity)(const letter_index *index, const probe *string, int64_t *counts);
} neighbour_kernels;

const neighbour_kernels *neighbour_kernels_at(cpu_level level);

#endif
