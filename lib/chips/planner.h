/* What each landing would gain about the word in focus, and where to aim.
 *
 * Without doubt about the earlier words, the gains depend only on a cached belief, and are cached
 * with it. With doubt, seeing those words adds at most what their state tells about the focus. That
 * bound usually settles the choice, so a landing's exact gain is found only if it could matter. */
#ifndef CHIPS_PLANNER_H
#define CHIPS_PLANNER_H

#include "chips/lookback.h"
#include "motor/aim.h"

typedef struct {
    workshop *shop;
    aimer aim;
    tracer back;
    outcome_list outcomes;

    /* The current plan. Its landings count from the focus. */
    belief *held;
    int32_t focus;
    landscape ground;
    bool looks_back;
    double *gains, *slack; /* each gain may be too low by up to its slack */
    double spread_apart;   /* of `outcomes`, which are those of `back.news` */
} planner;

/* Free it after a failure too. */
wid_status planner_init(planner *plan, workshop *shop, lattice *paths, const wid_options *options,
                        arena *pool, size_t bytes, wid_error **error);
void planner_free(planner *plan);

/* Starts a plan for the surveyed belief in focus, which was made from the lattice's mixture. */
wid_status planner_open(planner *plan, belief *held, int32_t focus, wid_error **error);

wid_status planner_choose(planner *plan, int64_t eye, int64_t *target, wid_error **error);

/* Makes every gain of `ground` exact. */
wid_status planner_complete(planner *plan, wid_error **error);

#endif
