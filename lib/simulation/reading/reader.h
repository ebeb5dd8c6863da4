/* What the simulation needs of a model of a reader: that it reads one passage into a recording. */
#ifndef SIMULATION_READER_H
#define SIMULATION_READER_H

#include "base/parallel.h"
#include "measures/scanpaths.h"
#include "wordident/acuity.h"

/* One reading to be done. */
typedef struct {
    const wid_passage *passage; /* by the model's word rules */
    word_range target;          /* empty if there is none */
    const wid_passage
        *preview; /* NULL, or other words of the target's lengths to show in its place */
    int64_t seed;
    uint64_t reader; /* with the seed and the passage's index, it keys the random numbers */

    worker *self;
    double share_before, share; /* of the worker's task */
} reading_task;

/* A reader calls this every few milliseconds, with the share of the passage that it has read. */
static inline wid_status reading_task_progress(const reading_task *job, double done,
                                               wid_error **error) {
    return worker_progress(job->self, job->share_before + done * job->share, error);
}

/* A trial that is being recorded. All zeros is ready for use, and it can be used again. */
typedef struct {
    ARRAY(int32_t) positions;
    ARRAY(double) durations;
    ARRAY(uint32_t) lines;
    ARRAY(double) confidences;
    ARRAY(uint8_t) correct;
    ARRAY(misreading) misreadings;
    size_t certain_words;
    analysis scratch;
} recording;

/* Empties it. `words` is 0 if their identities will not be recorded. */
wid_status recording_begin(recording *into, size_t words, wid_error **error);

/* A timed reader gives a duration and a line for each position. */
wid_status recording_add_position(recording *into, int64_t position, wid_error **error);
wid_status recording_add_timed(recording *into, double milliseconds, uint32_t line,
                               wid_error **error);

/* In order of word, leaving out any that was passed by. `mistaken_for` is NULL for a word that was
 * read rightly, or a spelling that lasts until the reader's next passage. */
wid_status recording_identify(recording *into, size_t word, const char *mistaken_for,
                              double confidence, wid_error **error);

/* Its fixations, as a trial of `paths` that points into the recording. */
trial recording_trial(const recording *made, const wid_scanpaths *paths, size_t passage);

void recording_free(recording *done);

typedef struct {
    const char *title; /* for messages */
    bool timed; /* it has durations, reads text as shown, and takes an acuity model and previews */
    /* A thread makes one state and keeps it, to be destroyed after a failure too. `acuity` may be
     * NULL. */
    wid_status (*create)(const wid_ngram *model, const wid_acuity *acuity,
                         const wid_options *options, void **state, wid_error **error);
    void (*destroy)(void *state); /* accepts NULL */
    wid_status (*read)(void *state, const reading_task *job, recording *into, wid_error **error);
} reader_kind;

/* Its state is a wid_chips. */
extern const reader_kind chips_reader_kind;

extern const reader_kind timed_reader_kind;

/* Has a reader do `job`, and records the trial in `paths`. */
wid_status reading_task_run(const reader_kind *kind, void *state, const reading_task *job,
                            recording *into, wid_scanpaths *paths, wid_error **error);

/* Makes scanpaths with room for `readers` readers of all of `text`. The caller frees them, after a
 * failure too. */
wid_status reading_new_scanpaths(const wid_ngram *model, const wid_text *text, scanpath_kind kind,
                                 size_t readers, const wid_options *options, wid_scanpaths **paths,
                                 wid_error **error);

#endif
