/* The sampling reader: the Bayesian Reader (Norris 2006) with its noise drawn at random. A trial
 * draws evidence d (acuity/evidence.h), and finds the posterior by Bayes' rule (batch.h). Its mean
 * over trials estimates equation 2 of the 2010 acuity paper,
 *
 *     P(r | w) = E_d[P(r | d)],
 *
 * of which equation 4 is an approximation. Answering the most probable word, and looking until its
 * probability passes a threshold, are options that the paper does not have. A *cell* is a word at a
 * fixation. */
#ifndef SIMULATION_SAMPLING_SAMPLING_H
#define SIMULATION_SAMPLING_SAMPLING_H

#include "acuity/model.h"
#include "wordident/sampling.h"

typedef struct {
    bool timed; /* if not, a trial is one look of `look_time` */
    bool answer_best;
    double look_time, threshold;
    unsigned most_looks;
    int64_t seed, first_trial;
    size_t trials; /* in each cell */
} sampling_settings;

typedef struct {
    uint32_t word;
    uint8_t length;
    bool unknown;
    double fixation;
} sampling_cell;

typedef struct {
    double posterior;  /* of the word shown, at the end */
    uint32_t response; /* NOT_FOUND after a time-out */
    uint16_t looks;
    bool best_is_right; /* lapses aside */
} sampling_outcome;

struct wid_sampling {
    sampling_settings settings;
    wid_acuity *model;
    wid_lexicon *lexicon; /* with the unknown words */
    ARRAY(sampling_cell) cells;
    size_t *order;              /* the cells by length and then by fixation */
    sampling_outcome *outcomes; /* by cell, then by trial */
    note_list notes;
};

static inline sampling_outcome *sampling_outcomes_of(const wid_sampling *run, size_t cell) {
    return run->outcomes + cell * run->settings.trials;
}

/* Fills in the outcomes. */
wid_status sampling_simulate(wid_sampling *run, const wid_options *options, wid_error **error);

/* The tables `words` and `fixations`. */
wid_status sampling_summary(const wid_sampling *run, bool by_word, wid_table **table,
                            wid_error **error);

#endif
