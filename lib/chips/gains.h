/* What each landing would gain about a word after one state of the language model. This is most of
 * the work of planning, and it is cached with the belief. */
#ifndef CHIPS_GAINS_H
#define CHIPS_GAINS_H

#include "chips/entropy.h"

/* Targets are remembered for eyes from EYE_LEAD before the word. */
enum { EYE_LEAD = 24, REMEMBERED_EYES = 32, NO_TARGET = INT16_MIN };

struct cached_gains {
    int16_t targets[REMEMBERED_EYES];
    double entropy; /* the belief's, but rounded as the gains are */
    double gains[];
};

/* From the retina's reach before the word to its reach past the longest candidate's space. */
static inline size_t belief_landing_count(const belief *posterior, const workspace *ws) {
    return posterior->longest + 1 + 2 * (size_t)ws->eye.reach;
}

/* Fills in the prospects of a cached belief, with the list as scratch. */
wid_status belief_find_gains(belief *posterior, outcome_list *list, workspace *ws,
                             wid_error **error);

#endif
