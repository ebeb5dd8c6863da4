/* How long a fixation lasts (ours). Its logarithm is a mixture of three normal distributions, for
 * ordinary, slow and brief fixations, cut to the range from 40 to 1,200 ms. */
#ifndef TIMED_DURATION_H
#define TIMED_DURATION_H

#include "timed/term_sum.h"

#define SHORTEST_DURATION 40.0
#define LONGEST_DURATION 1200.0

enum { ORDINARY, SLOW, BRIEF, DURATION_KINDS };

/* The totals of the terms. A slow fixation's location and spread are relative to an ordinary
 * one's, and the odds are against an ordinary one. */
typedef struct {
    double location[DURATION_KINDS], log_spread[DURATION_KINDS], log_odds[DURATION_KINDS];
} duration_totals;

void duration_terms(const term_source *from, duration_totals *totals);

typedef struct {
    double mean[DURATION_KINDS], sd[DURATION_KINDS], share[DURATION_KINDS];
} duration_mixture;

/* For the fixation that has just begun. */
duration_mixture duration_expect(const term_source *from);

/* In ms, from a uniform and a normal number. One that is out of range is to be drawn again. */
double duration_draw(const duration_mixture *mixture, double uniform, double normal);

/* The logarithm of the density per ms. Adds to the source's gradient, if it has one. */
double duration_score(const term_source *from, double duration);

#endif
