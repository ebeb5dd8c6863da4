/* The words of one length as a graph of the substrings that they share at the same places. A
 * product over a word's letters is then one over its two halves, and each different half, quarter
 * and so on is multiplied out only once (ours).
 *
 * The single letters are numbered first, place by letter, and the longer substrings follow. */
#ifndef ACUITY_SUBSTRINGS_H
#define ACUITY_SUBSTRINGS_H

#include "base/arena.h"
#include "lexicon/lexicon.h"

/* The numbers of a substring's halves, which are less than its own. */
typedef struct {
    uint32_t left, right;
} substring_pair;

typedef struct {
    uint32_t letter_count, pair_count;
    substring_pair *pairs;
    unsigned parts;  /* of each word: 2, or 1 if it has one letter */
    uint32_t *words; /* word by part */
} substring_graph;

wid_status substring_graph_build(substring_graph *graph, const wid_lexicon *lexicon,
                                 unsigned length, arena *memory, wid_error **error);

#endif
