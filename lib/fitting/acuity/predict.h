/* A model's predictions for a list of words. */
#ifndef FITTING_ACUITY_PREDICT_H
#define FITTING_ACUITY_PREDICT_H

#include "fitting/acuity/experiment.h"
#include "table/rows.h"

typedef struct {
    const wid_acuity *model;
    const wid_options *options;
    arena memory;
    wid_trials *source; /* without rows: its one part has the lexicon */
    const wid_lexicon *lexicon;
    uint32_t *words; /* in the user's order */
    size_t word_count;
    double *distances;
    candidate_set candidate_sets[LONGEST_STIMULUS + 1];
    double **odds; /* by word of the lexicon: NULL, or the odds of an error under each look */
} prediction;

size_t prediction_look_count(const prediction *job, unsigned length);
experiment_look prediction_look(const prediction *job, size_t index);

wid_status prediction_table(const prediction *job, int choice, wid_table **table,
                            wid_error **error);

#define PREDICTION_TABLES "words fixations best responses"
enum { PREDICT_WORDS, PREDICT_FIXATIONS, PREDICT_BEST, PREDICT_RESPONSES };

#endif
