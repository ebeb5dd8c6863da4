/* The timed reader taken through people's fixations, to see how likely it finds each.
 *
 * A duration is scored if it is on the text, touches no blink, is in the model's range and is not
 * the trial's last. A step is scored if it is on the text, crosses no blink, is in reach, and stays
 * in the line, goes to the next line or ends the trial from the last. Every fixation on the text
 * adds evidence. */
#ifndef FITTING_TIMED_SCORER_H
#define FITTING_TIMED_SCORER_H

#include "base/parallel.h"
#include "fitting/timed/groups.h"
#include "stats/mixed.h"
#include "timed/reader.h"

typedef struct task_state task_state;

/* All zeros can be freed. */
typedef struct {
    const wid_scanpaths *paths;
    const wid_options *options;
    reader_groups groups;
    eyesight eye;
    page_maker maker;
    page *pages;                         /* by passage; empty where no trial has it */
    const trial **trials;                /* with positions as shown */
    size_t *first_fixation, *first_word; /* by trial, and then the count of all */
    const bool *included; /* by passage; NULL for all. The caller may set this between runs. */
    task_state *threads;
    size_t thread_count;
    note_list notes;
    arena pool;
} scorer;

/* `acuity` may be NULL. */
wid_status scorer_open(scorer *job, const wid_scanpaths *paths, const wid_acuity *acuity,
                       const wid_options *options, wid_error **error);
void scorer_free(scorer *job);

enum { DURATION_SCORE, POSITION_SCORE, SCORE_KINDS };

/* In bits, and NaN where not scored. The position is that of the step from the fixation. */
typedef struct {
    double bits[SCORE_KINDS];
} fixation_score;

/* `weights` has each reader's parameters in turn. The scores last as long as `job`. */
wid_status scorer_list(scorer *job, timed_model model, const double *weights,
                       fixation_score **scores, wid_error **error);

/* The derivatives of each trial's log-likelihood by each of its words' effects, at 0. */
wid_status scorer_word_slopes(scorer *job, const double *weights, word_effects **slopes,
                              wid_error **error);

/* Unit i has the trials from `starts[i]` up to `starts[i + 1]`. Its log-likelihood also counts
 * where each trial began. Its information is the sum of the outer products of its scores' gradients
 * (Berndt, Hall, Hall & Hausman 1974). */
wid_status scorer_evaluate(const scorer *job, timed_model model, const size_t *starts, size_t count,
                           unit_evaluation *units, wid_error **error);

#endif
