/* Trials from the inside. A *part* is the trials that share one lexicon, and a *group* is those
 * that are fitted together. */
#ifndef FITTING_ACUITY_TRIALS_H
#define FITTING_ACUITY_TRIALS_H

#include "acuity/model.h"
#include "lexicon/extend.h"
#include "wordident/trials.h"

typedef struct {
    double fixation; /* from 1 */
    double exposure; /* 0 if it is not stated */
    uint32_t part, subject, group;
    uint32_t word, response; /* in the part's lexicon; a response may be NOT_FOUND */
    bool correct;
} trial;

struct wid_trials {
    references owners;
    ARRAY(trial) rows;
    ARRAY(stimulus_lexicon) parts;
    string_set subjects;
    string_set groups; /* the values of the `per` column; empty without one */
    bool has_subjects, has_fixations, has_exposures, has_responses;
    bool has_known_responses; /* some response is a word of its lexicon */
    note_list notes;
};

typedef struct {
    const wid_table *table, *items;
    const wid_lexicon *lexicon;
    bool is_design; /* it has no outcomes, and perhaps no fixations */
} trials_source;

/* Adds the rows of a user's table as a new part. */
wid_status trials_read(wid_trials *trials, trials_source source, const wid_options *options,
                       wid_error **error);

/* Makes trials of one part. */
wid_status trials_from_table(trials_source source, const wid_options *options, wid_trials **trials,
                             wid_error **error);

/* Adds a part whose lexicon has all of `stimuli`, and gives their words in it as `ids`. */
wid_status trials_add_part(wid_trials *trials, const wid_lexicon *lexicon,
                           const string_set *stimuli, uint32_t *ids, wid_error **error);

static inline const wid_lexicon *trial_lexicon(const wid_trials *trials, const trial *row) {
    return trials->parts.items[row->part].lexicon;
}

static inline unsigned trial_length(const wid_trials *trials, const trial *row) {
    return trial_lexicon(trials, row)->lengths[row->word];
}

/* How many words are as long as the trial's. */
static inline size_t trial_candidate_count(const wid_trials *trials, const trial *row) {
    const uint32_t *first = &trial_lexicon(trials, row)->first_of_length[trial_length(trials, row)];
    return first[1] - first[0];
}

static inline size_t trials_group_count(const wid_trials *trials) {
    return MAX(trials->groups.count, 1);
}

/* A table_filler for a wid_trials. */
wid_status trials_fill_table(const void *data, wid_table *table, wid_error **error);

#endif
