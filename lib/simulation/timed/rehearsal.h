/* Trying settings of the timed reader on the passages that some people read. */
#ifndef SIMULATION_REHEARSAL_H
#define SIMULATION_REHEARSAL_H

#include "simulation/timed/parameters.h"
#include "simulation/timed/profile.h"
#include "wordident/acuity.h"

typedef struct {
    const wid_scanpaths *people;
    const wid_acuity *acuity;
    const wid_options *options;

    arena pool;
    profile observed;
    double *surprisals;   /* by token */
    bool *was_read;       /* by passage */
    size_t words;         /* in those passages */
    size_t readers;       /* for each setting */
    wid_scanpaths *paths; /* lays the text out as read */
} rehearsal;

/* Fills in what follows the first three members. Free `stage` after a failure too. */
wid_status rehearsal_prepare(rehearsal *stage, wid_error **error);
void rehearsal_free(rehearsal *stage);

/* Adds to a profile for each setting. The same `round` meets the same random numbers. */
wid_status rehearsal_run(const rehearsal *stage, const setting *settings, size_t count,
                         size_t round, const char *title, profile *profiles, wid_error **error);

#endif
