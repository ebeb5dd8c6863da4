/* Scanpaths from the inside. A simulation, or the reader of people's fixations, makes the handle,
 * reserves its trials, records each (on any thread), and from then on leaves it alone. */
#ifndef MEASURES_SCANPATHS_H
#define MEASURES_SCANPATHS_H

#include "base/arena.h"
#include "base/number.h"
#include "measures/cleaning.h"
#include "measures/interest_areas.h"
#include "measures/layout.h"
#include "ngram/ngram.h"
#include "wordident/measures.h"

typedef struct {
    bool shown;        /* positions are as shown, not as read */
    bool strict;       /* steps can be invalid */
    bool timed;        /* fixations have durations */
    bool identifies;   /* trials say what was identified */
    bool summary_only; /* trials are tallied and not kept */
    bool approximate;  /* positions tell the word, but not the letter */
} scanpath_kind;

/* One cluster's sums. They are whole numbers, so the order of adding cannot matter. */
typedef struct {
    _Atomic int64_t sums[ALL_MEASURES], counts[ALL_MEASURES], fixations, words;
} summary_tally;

struct wid_scanpaths {
    references owners;
    scanpath_kind kind;
    wid_text *text;      /* by the model's word rules */
    wid_ngram *model;    /* NULL if there is none */
    area *areas;         /* each passage's list, one after another */
    uint32_t *lines;     /* NULL, or each token's line in its passage, from 0 */
    uint8_t *excluded;   /* NULL, or 1 for each token that no mean includes */
    word_range *targets; /* NULL, or each passage's, which may be empty */
    region_set regions;
    interest_area_set interest_areas; /* none for a simulation */
    uint8_t *shares_area; /* NULL, or 1 for a word in the same interest area as the one before it */
    size_t unknown_words;

    size_t reader_count;
    int64_t first_reader;
    string_set subjects; /* people's names, by reader; or empty */

    size_t trial_count, word_count; /* the words of all trials */
    trial *trials;                  /* in order of reader */
    arena *pools;                   /* what the trials point to, a pool for each thread */
    size_t pool_count;
    wid_table
        *trial_labels; /* NULL, or a row for each trial: the columns that are constant in one */
    bool names_trials; /* the fixations had a column of trials */
    cleaning_log cleaning;

    /* Intervals treat clusters as independent: the readers, or stretches of a lone reader's text.
     */
    size_t cluster_count;
    summary_tally *tallies;
    note_list notes;
};

/* `model` may be NULL. Options: `measures`. */
wid_status scanpaths_new(const wid_text *text, const wid_ngram *model, scanpath_kind kind,
                         const wid_options *options, wid_scanpaths **paths, wid_error **error);

/* Makes room for the counts of readers, trials and words that the caller has set. */
wid_status scanpaths_reserve(wid_scanpaths *paths, size_t threads, wid_error **error);

typedef struct {
    size_t index;      /* among the trials */
    size_t first_word; /* how many words the trials before it have */
    size_t thread;
} trial_slot;

/* Tallies a trial and keeps a copy. `scratch` is the calling thread's. */
wid_status scanpaths_record(wid_scanpaths *paths, const trial *path, trial_slot slot,
                            analysis *scratch, wid_error **error);

static inline size_t scanpaths_first_token(const wid_scanpaths *paths, size_t passage) {
    return paths->text->passage_starts[passage];
}

static inline area_list scanpaths_areas(const wid_scanpaths *paths, size_t passage) {
    size_t first = scanpaths_first_token(paths, passage);
    return (area_list){paths->areas + first + passage,
                       (int32_t)(scanpaths_first_token(paths, passage + 1) - first)};
}

/* The lines of a passage's words, or NULL if no passage has several. */
static inline const uint32_t *scanpaths_lines(const wid_scanpaths *paths, size_t passage) {
    return paths->lines ? paths->lines + scanpaths_first_token(paths, passage) : NULL;
}

static inline bool scanpaths_excludes(const wid_scanpaths *paths, size_t token) {
    return paths->excluded && paths->excluded[token];
}

/* Whether the clusters are simulated readers, so that intervals are Monte Carlo error. Fixations
 * from a table are, if they count the text as read and every step is valid, as Mr. Chips's do. */
static inline bool scanpaths_have_replicates(const wid_scanpaths *paths) {
    bool is_simulated = paths->kind.identifies || (!paths->kind.shown && !paths->kind.strict);
    return is_simulated && paths->reader_count > 1;
}

/* The cluster of a trial's word, where `word` counts through the words of all trials. */
static inline size_t scanpaths_cluster(const wid_scanpaths *paths, const trial *path, size_t word) {
    return paths->reader_count > 1 ? path->reader : word * paths->cluster_count / paths->word_count;
}

/* The same for a fixation. They are spread evenly over the words, so that each cluster's fixations
 * are consecutive. */
static inline size_t scanpaths_fixation_cluster(const wid_scanpaths *paths, const analysis *of,
                                                size_t first_word, uint32_t fixation) {
    if (paths->reader_count > 1)
        return of->path->reader;
    size_t word = (size_t)fixation * (size_t)of->areas.count / of->path->fixation_count;
    return scanpaths_cluster(paths, of->path, first_word + word);
}

/* False if a fixation on these words could have been on a neighbour instead. */
bool scanpaths_tell_apart(const wid_scanpaths *paths, size_t passage, word_range words);

/* A subject's name, or a simulated reader's number, which is written to `room`. */
slice scanpaths_reader_name(const wid_scanpaths *paths, uint32_t reader,
                            char room[NUMBER_TEXT_SIZE]);

/* False for measures of time where there are no durations, and for `correct` in people's data. */
bool scanpaths_have(const wid_scanpaths *paths, measure which);

/* analysis_measure with MEASURE_CORRECT, for the area `index`, which holds the given words. */
void scanpaths_measure_words(const wid_scanpaths *paths, const analysis *of, int32_t index,
                             word_range words, double values[WORD_MEASURES]);

/* The same for an analysis whose areas are the words. */
static inline void scanpaths_measure(const wid_scanpaths *paths, const analysis *of, int32_t word,
                                     double values[WORD_MEASURES]) {
    scanpaths_measure_words(paths, of, word, (word_range){word, 1}, values);
}

#endif
