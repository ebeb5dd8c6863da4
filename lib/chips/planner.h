/* What each landing would gain about the word in focus, and where to aim.
 *
 * With one language-model state, the gains depend only on a cached belief, and are cached with it.
 * With several, each gain lies between the average of theirs and that plus what the state tells
 * about the word, whatever is seen of the earlier words. These bounds usually settle the choice, so
 * a landing's exact gain is found only if it could change it. */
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
    bool has_outcomes;         /* `outcomes` are those of `back.news` */
    double xlogx_all_distinct; /* theirs */
} planner;

/* Free it after a failure too. */
wid_status planner_init(planner *plan, workspace *ws, lattice *prefixes, const wid_options *options,
                        arena *pool, size_t bytes, wid_error **error);
void planner_free(planner *plan);

/* Starts a plan for the surveyed belief in focus. */
wid_status planner_open(planner *plan, belief *posterior, int32_t focus, wid_error **error);

wid_status planner_choose(planner *plan, int64_t eye, int64_t *target, wid_error **error);

/* Makes every gain of `landings` exact. */
wid_status planner_complete(planner *plan, wid_error **error);

#endif
