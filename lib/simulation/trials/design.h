/* The trials of a planned experiment, and drawing their outcomes from a model. A trial is right
 * with the probability (1 - lapse) / (1 + odds * exp(u + v)) + lapse / N, where the odds are from
 * equation 4 of the 2010 acuity paper, and N counts the candidates. The normal effects u of the
 * word and v of the subject are ours. */
#ifndef SIMULATION_TRIALS_DESIGN_H
#define SIMULATION_TRIALS_DESIGN_H

#include "base/random.h"
#include "fitting/acuity/likelihood.h"

typedef struct {
    const wid_acuity *model;
    const wid_options *options;
    wid_trials *trials;
    experiment reduced;
    double *odds; /* by cell */
} trial_design;

/* The caller sets `model` and `options`, and frees `design` after a failure too. */
wid_status design_prepare(trial_design *design, const wid_lexicon *lexicon, const wid_table *table,
                          wid_error **error);
void design_free(trial_design *design);

/* What a seed's streams are for, within one experiment. Responses have one for each cell. */
enum { STREAM_CORRECTNESS, STREAM_WORDS, STREAM_SUBJECTS, STREAM_FIRST_CELL };

/* `number` counts experiments from the option `first_replicate`. */
random_stream design_stream(const trial_design *design, size_t number, size_t purpose);

typedef enum { DRAWN_RIGHT, DRAWN_COMPETITOR, DRAWN_WRONG_GUESS } drawn_outcome;

/* Draws one experiment: a drawn_outcome for each trial of `reduced`. */
wid_status design_draw(const trial_design *design, size_t number, uint8_t *outcomes,
                       wid_error **error);

#endif
