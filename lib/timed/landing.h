/* Where the eye goes next (ours): one softmax over the positions in reach and leaving the line. It
 * includes motor error. A position that is d from the eye, and `offset` from its word's centre, has
 * the score
 *
 *     level - log(d spread) - 1.5 (sqrt(1 + z^2) - 1) + skew z + far max(log(d / 16), 0)
 *           + its word's score + weight offset^2,           z = (log d - location) / spread
 *
 * So log d follows a hyperbolic distribution, which is like a normal one with longer tails, and
 * the words pull on it. Forward and backward saccades each have their own shape. The entry into a
 * line, at a trial's start or by a return sweep, has the same form with d counted from the margin.
 */
#ifndef TIMED_LANDING_H
#define TIMED_LANDING_H

#include "timed/term_sum.h"

#define STEEPNESS 1.5
#define LOG_FAR (4 * M_LN2)

/* Arrays of outcomes have room for vectors that overhang them at either end. */
enum { WORD_RUNS = 3, MOST_OUTCOMES = 2 * REACH + (WORD_RUNS + 2) * LANES };

typedef struct {
    double level, location, log_spread, skew, far;
} saccade_shape;

enum { BACKWARD, FORWARD };

/* What is in reach. For an entry, the eye is in the margin, and on no `word`. */
typedef struct {
    bool is_entry, can_leave;
    int32_t eye, word;
    int32_t start, end, first_word, end_word;
} landing_range;

/* The totals of the terms. A later word's score gains the `passing` of each word on the way. */
typedef struct {
    saccade_shape saccades[2];
    double offset_squared, refixation_offset; /* the latter is the slope within the fixated word */
    double staying, leaving;
    double words[REACH + 2], passing[REACH + 2]; /* from `first_word` */
} landing_totals;

void landing_terms(const term_source *from, const landing_range *range, landing_totals *totals);

typedef struct {
    const history *past;
    landing_range range;
    landing_totals totals;
    double weights[MOST_OUTCOMES], sum; /* leaving comes first, and the positions from LANES on */
} landing_choice;

/* Stands for leaving the line, in the place of a position. */
#define LEAVING INT32_MIN

/* These work out the distribution: of the step from the present fixation, and of the entry into a
 * line. */
void landing_expect_step(const term_source *from, landing_choice *choice);
void landing_expect_entry(const term_source *from, int32_t line, landing_choice *choice);

bool landing_is_possible(const landing_choice *choice, int32_t position);
double landing_probability(const landing_choice *choice, int32_t position);
int32_t landing_draw(const landing_choice *choice, double uniform);

/* The logarithm of a possible outcome's probability. Adds to the source's gradient, if it has one.
 */
double landing_score(const term_source *from, const landing_choice *choice, int32_t position);

#endif
