/* Observed accuracy beside a model's, by viewing position. */
#ifndef FITTING_ACUITY_OBSERVED_H
#define FITTING_ACUITY_OBSERVED_H

#include "fitting/acuity/fitter.h"

enum { MOST_COMPARED = CURVE_SHAPE_COUNT };

/* The trials of one lexicon, length, exposure and fixation, which is taken to the nearest half of a
 * letter; and of one word, if words are kept apart. The other members are sums over them. */
typedef struct {
    uint32_t part, length, word, candidate_count;
    double place, exposure;
    double trials, right, fixations, expected[MOST_COMPARED];
} position_tally;

typedef ARRAY(position_tally) position_list;

/* Adds the experiment's positions to `list`, in order. A NULL curve's expectations are NaN. */
wid_status tally_positions(likelihood *model, const acuity_curve *const curves[MOST_COMPARED],
                           bool by_word, position_list *list, wid_error **error);

#endif
