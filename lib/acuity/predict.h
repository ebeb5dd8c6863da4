/* A model's predictions for a list of words, by equation 4 of the 2010 acuity paper (see
 * competitors.h). With a lapse rate, which is ours, and N candidates:
 *
 *     accuracy = (1 - lapse) / (1 + odds) + lapse / N
 */
#ifndef ACUITY_PREDICT_H
#define ACUITY_PREDICT_H

#include "acuity/competitors.h"
#include "lexicon/extend.h"
#include "table/rows.h"

typedef struct {
    const wid_acuity *model;
    const wid_options *options;
    arena memory;
    note_list notes;
    stimulus_lexicon stimuli;
    const wid_lexicon *lexicon; /* that of `stimuli` */
    uint32_t *words;            /* in the user's order */
    size_t word_count;
    double *distances;
    candidate_set candidate_sets[LONGEST_STIMULUS + 1];
    double **odds; /* by word of the lexicon: NULL, or the odds of an error under each look */
} prediction;

/* A word has one look for each of its letters, or only the one that the option `fixation` sets. */
size_t prediction_look_count(const prediction *job, unsigned length);
double prediction_fixation(const prediction *job, size_t look);
void prediction_rates(const prediction *job, unsigned length, size_t look, double *rates);

wid_status prediction_table(const prediction *job, int choice, wid_table **table,
                            wid_error **error);

enum { PREDICT_WORDS, PREDICT_FIXATIONS, PREDICT_BEST, PREDICT_RESPONSES };

#endif
