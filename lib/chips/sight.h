/* What a landing would newly show of a pattern's candidates. A candidate's *view* is a hash of
 * that, and its *outline* is the part that follows from its length alone. */
#ifndef CHIPS_SIGHT_H
#define CHIPS_SIGHT_H

#include "chips/pattern.h"

typedef struct {
    const retina *eye;
    const pattern *seen;
    unsigned shortest, longest;
    uint8_t new_input[LONGEST_WORD + 1]; /* the clarity at each offset, where it tells more */
} sight;

void sight_begin(sight *look, const retina *eye, const pattern *seen);

/* Moves to a landing from the one before it, or from none. Returns whether the new input has
 * changed. */
bool sight_move_to(sight *look, int landing);

bool sight_shows_nothing(const sight *look);

/* Writes a key for each whole run and each later candidate. Returns the number of whole runs. */
uint32_t sight_hash_views(const sight *look, uint64_t *keys);

/* The superset's landing shows what the pattern knows already, too. That splits the candidates no
 * further, unless it tells their lengths apart. */
bool sight_splits_like(const sight *own, const sight *wider);

/* How many of the first runs are of words too short to show a new letter. */
uint32_t sight_whole_runs(const sight *look);

/* The lengths that a landing would not tell from `length` by their outlines. */
length_range pattern_lengths_like(const retina *eye, const pattern *seen, int landing,
                                  unsigned length);

#endif
