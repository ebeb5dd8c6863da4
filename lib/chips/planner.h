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
 * With one state of the language model, the gains depend only on a cached belief (gains.h). With
 * several, a landing's gain is at least the weighted mean of the states' gains, and at most that
 * plus the information that the state carries about the word. These bounds usually settle the
 * choice, so an exact gain is computed (lookback.h) only if it could change the target. */
#ifndef CHIPS_PLANNER_H
#define CHIPS_PLANNER_H

#include "chips/lookback.h"
#include "motor/aim.h"

typedef struct {
    workspace *ws;
    aimer aim;
    lookback_search lookback;
    outcome_list outcomes;

    /* The current plan. Its landings count from the focus. */
    belief *posterior;
    int32_t focus;
    double entropy;
    landing_gains landings;
    bool context_is_uncertain;
    double *gains, *slack;     /* each gain may be too low by up to its slack */
    bool has_outcomes;         /* `outcomes` are those of `lookback.new_input` */
    double xlogx_all_distinct; /* the xlogx of ALL_DISTINCT over `outcomes` */
} planner;

/* Free it after a failure too. */
wid_status planner_init(planner *plan, workspace *ws, lattice *prefixes, const wid_options *options,
                        arena *pool, size_t bytes, wid_error **error);
void planner_free(planner *plan);

/* Starts a plan for the summarised belief in focus. */
wid_status planner_open(planner *plan, belief *posterior, int32_t focus, wid_error **error);

wid_status planner_choose(planner *plan, int64_t eye, int64_t *target, wid_error **error);

/* Makes every gain of `landings` exact. */
wid_status planner_complete(planner *plan, wid_error **error);

#endif
