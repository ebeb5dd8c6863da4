/* Where the eye is and where it has been, as far as the terms need to know. */
#ifndef TIMED_HISTORY_H
#define TIMED_HISTORY_H

#include "timed/page.h"

/* The longest saccade, so that the work for a fixation does not grow with the line. */
enum { REACH = 100 };

/* How the eye came to a fixation. A jump is a change of line that is no return sweep, or a return
 * from off the text. */
typedef enum { AT_START, BY_JUMP, BY_SWEEP, BY_FORWARD, BY_BACKWARD } arrival;

/* A mean with a weight, its `share`, from 0 to 1. A term uses its excess over the reader's usual
 * value, times that share, so a share of 0 stands for no data. */
typedef struct {
    double mean, share;
} partial_mean;

typedef struct {
    int32_t position, word, line;
    arrival came;
    bool is_refixation;
    bool first_pass;    /* no later word had been read when the eye entered this one */
    double log_saccade; /* log((1 + its length) / 8) of the saccade to it; 0 if there was none */
    double log_column;  /* log(its column / 8), where the line's first position is column 1 */
    double duration;    /* so far; NaN if it is not known */
    partial_mean log_duration;
} fixation;

typedef struct {
    int32_t furthest; /* the last of its words that was read; before the line if none was */
    bool was_left;    /* for the next line */
} line_history;

typedef struct {
    const page *on;
    size_t count;
    bool lost; /* the eye has been off the text since the last fixation */
    fixation now, before;
    /* Of the logarithms of earlier durations, and of forward saccades between words. */
    partial_mean recent_duration, recent_saccade;
    ARRAY(uint32_t) fixations; /* by word */
    ARRAY(line_history) lines;
    double logs[REACH + LANES]; /* of 1, 2, 3 and so on */
} history;

void history_init(history *past);
void history_free(history *past);

wid_status history_begin(history *past, const page *on, wid_error **error);

/* `position` is one that a saccade can land on. */
void history_land(history *past, int32_t position);

/* Lengthens the present fixation. */
void history_dwell(history *past, double duration);

/* log(distance / 8), as the terms take a distance. All beyond the reach are alike. */
static inline double history_log_distance(const history *past, int32_t distance) {
    return past->logs[MIN(distance, REACH) - 1] - past->logs[8 - 1];
}

static inline const line_history *history_line(const history *past) {
    return &past->lines.items[past->now.line];
}

/* Whether a word follows the fixated one on its line. */
static inline bool has_next_word(const history *past) {
    return past->now.word + 1 < past->on->lines[past->now.line].end_word;
}

/* The last word of the line that has been read. */
static inline int32_t history_furthest(const history *past) {
    return MAX(history_line(past)->furthest, past->now.word);
}

#endif
