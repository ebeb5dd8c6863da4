/* The gain of each landing l, for a word after one state of the language model:
 *
 *     gain(l) = H(w | input so far) - sum_I p(I | l) H(w | input so far, I)
 *
 * The sum is the inner part of equation 6 in Bicknell & Levy (2012). In the terms of entropy.h, the
 * gain is the xlogx of ALL_ALIKE less that of the landing's partition. This is most of the work of
 * planning, so the gains are cached with the belief. */
#ifndef CHIPS_GAINS_H
#define CHIPS_GAINS_H

#include "chips/entropy.h"

/* The chosen target is cached too, for REMEMBERED_EYES positions of the eye that start EYE_LEAD
 * before the word. */
enum { EYE_LEAD = 24, REMEMBERED_EYES = 32, NO_TARGET = INT16_MIN };

struct cached_gains {
    int16_t targets[REMEMBERED_EYES];
    double entropy; /* the belief's, but rounded as the gains are */
    double gains[];
};

/* The landings that can show anything run from the retina's reach before the word to its reach past
 * the longest candidate's space. */
static inline size_t belief_landing_count(const belief *posterior, const workspace *ws) {
    return posterior->longest + 1 + 2 * (size_t)ws->eye.reach;
}

/* Fills in a belief's `cached` gains, with the list as scratch. */
wid_status belief_find_gains(belief *posterior, outcome_list *list, workspace *ws,
                             wid_error **error);

#endif
