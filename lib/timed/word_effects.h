/* How words differ beyond what the terms explain (ours). Each word has a normal *effect* on each of
 * four totals, which is the same for all readers. */
#ifndef TIMED_WORD_EFFECTS_H
#define TIMED_WORD_EFFECTS_H

#include "text/text.h"
#include "timed/parameters.h"

typedef struct {
    double on[WORD_EFFECT_COUNT];
} word_effects;

typedef ARRAY(word_effects) word_effect_list;

/* Draws an effect for each word of a passage, with the SDs among a population's `values`. The
 * effects follow from the seed, the number of the `draw` and the words alone, so two conditions of
 * an item share them as far as they share their words. */
wid_status word_effects_draw(const wid_passage *passage, const double *values, int64_t seed,
                             uint64_t draw, word_effect_list *list, wid_error **error);

#endif
