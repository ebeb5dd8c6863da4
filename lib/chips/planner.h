/* Saccade targeting (Bicknell & Levy 2012, equation 7; without context it is equation 2, which
 * equation 6 writes out). The reader aims at the target t that minimises the expected entropy of
 * the word in focus:
 *
 *     t = argmin_t sum_I H(W_(n) | I) p(I | t) = argmin_t sum_l p(l | t) H(l)
 *     H(l) = sum_I p(I | l) H(W_(n) | I)
 *
 * I is the next fixation's input, l is its landing, and all terms are conditional on the input so
 * far. The planner finds each landing's gain, which is the present entropy less H(l), and
 * motor/aim.h takes the sum over landings and chooses the target.
 *
 * With one state of the language model, the gains are those of a cached belief (gains.h). With
 * several, a landing's gain is at least the weighted mean of the states' gains, and at most that
 * plus the information that the state carries about the word. The planner starts from such bounds,
 * and narrows them only while they leave the target open: first for all landings together, and then
 * for the landing that matters most for its cost (lookback.h), until its gain is exact. */
#ifndef CHIPS_PLANNER_H
#define CHIPS_PLANNER_H

#include "chips/lookback.h"
#include "motor/aim.h"

typedef struct {
    posterior *word;
    cache *store;
    const retina *eye;
    aimer aim;
    lookback_search lookback;

    /* The current plan. Its landings count from the focus. */
    double entropy; /* an upper bound, until the posterior's own is needed */
    landing_gains landings;
    size_t earlier; /* how many of the landings show nothing of the word in focus */
    unsigned stage; /* of the bounds that all landings share */
    double gains[MOST_WEIGHED_LANDINGS];
    double slack[MOST_WEIGHED_LANDINGS];   /* each gain may be too low by up to this */
    uint8_t levels[MOST_WEIGHED_LANDINGS]; /* how often each landing's own bounds were narrowed */
    double costs[MOST_WEIGHED_LANDINGS];   /* of narrowing them again */
} planner;

/* Free it after a failure too. */
wid_status planner_init(planner *plan, posterior *word, const wid_options *options,
                        wid_error **error);
void planner_free(planner *plan);

/* The target for the posterior as it now stands. */
wid_status planner_choose(planner *plan, int64_t eye, int64_t *target, wid_error **error);

/* Makes `entropy` and every gain of `landings` exact, until the next planner_choose. */
wid_status planner_complete(planner *plan, wid_error **error);

#endif
