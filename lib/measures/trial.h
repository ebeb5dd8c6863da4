/* One reading of one passage, and its measures. The same code serves people and simulations, and
 * single words and longer regions. */
#ifndef MEASURES_TRIAL_H
#define MEASURES_TRIAL_H

#include "base/memory.h"

#include <math.h>

/* The position of a fixation that is not on any line of the text. */
#define NO_POSITION INT32_MIN

enum { BLINK_BEFORE = 1, BLINK_AFTER = 2 };

typedef struct {
    uint32_t word;
    const char *spelling;
} misreading;

/* What the eye tracker's software calls a fixation, and where it puts it. */
typedef struct {
    int64_t number;
    int32_t interest_area; /* among its passage's, or -1 */
} fixation_record;

typedef struct {
    uint32_t reader, passage;
    uint32_t fixation_count, misreading_count;
    const int32_t *positions;
    const double *durations;        /* in ms, NaN where unknown; or NULL */
    const uint8_t *blinks;          /* NULL, or the BLINK_ bits of each fixation */
    const uint32_t *lines;          /* NULL, or the line of each fixation that is on the text */
    const double *x, *y;            /* each NULL, or in pixels */
    const fixation_record *records; /* NULL for a simulation */
    uint32_t stray;   /* the fixations before reading began, which start no first pass */
    bool approximate; /* a position tells the word, but not the letter */

    /* Per word, or both NULL if every word was identified rightly and with certainty. The
     * confidence is NaN for a word that was passed by. */
    const double *confidences;
    const uint8_t *correct;
    const misreading *misreadings; /* in order of word */
} trial;

/* An area of interest: a word, or a run of words. */
typedef struct {
    int32_t from;  /* its first position, which is the space before it */
    int32_t first; /* its first letter */
    int32_t letters;
} area;

/* `items[count].from` is the first position past the text. */
typedef struct {
    const area *items;
    int32_t count;
} area_list;

/* The area at a position: -1 before the first, and `count` after the last. `near` is a guess. */
int32_t area_at(area_list areas, int32_t position, int32_t near);

typedef enum {
    MEASURE_SKIPPED,
    MEASURE_NEVER_FIXATED,
    MEASURE_REFIXATED,
    MEASURE_LANDING_LETTER,
    MEASURE_LAUNCH_DISTANCE,
    MEASURE_SACCADE_IN,
    MEASURE_SACCADE_OUT,
    MEASURE_FIRST_PASS_FIXATIONS,
    MEASURE_FIXATION_COUNT,
    MEASURE_REGRESSION_OUT,
    MEASURE_REGRESSIONS_IN,
    MEASURE_CORRECT,
    MEASURE_FIRST_FIXATION,
    MEASURE_SINGLE_FIXATION,
    MEASURE_GAZE,
    MEASURE_GO_PAST,
    MEASURE_TOTAL_TIME,
    WORD_MEASURES,
    /* These belong to steps and fixations. */
    MEASURE_FORWARD_SACCADE = WORD_MEASURES,
    MEASURE_REGRESSION,
    MEASURE_INTERWORD_REGRESSION,
    MEASURE_FIXATION_DURATION,
    ALL_MEASURES
} measure;

typedef struct {
    uint32_t arrival; /* the first fixation on this area or a later one; the count if none is */
    uint32_t fixations;
    uint32_t regressions_in : 31, letters_fixated : 1;
} area_visits;

/* The areas that a trial fixated. All zeros is ready for use, and it can be used again. */
typedef struct {
    const trial *path;
    area_list areas;
    bool strict; /* steps can be invalid, as people's are */
    ARRAY(int32_t) fixated;
    ARRAY(area_visits) visits;
    ARRAY(double) total_times;
} analysis;

wid_status analysis_run(analysis *into, const trial *path, area_list areas, bool strict,
                        wid_error **error);
void analysis_free(analysis *done);

static inline bool analysis_on_text(const analysis *of, uint32_t fixation) {
    return (uint32_t)of->fixated.items[fixation] < (uint32_t)of->areas.count;
}

/* Whether the step to `fixation`, which is not the first, crossed a blink. */
static inline bool trial_blinked(const trial *path, uint32_t fixation) {
    return path->blinks &&
           ((path->blinks[fixation - 1] & BLINK_AFTER) || (path->blinks[fixation] & BLINK_BEFORE));
}

/* How many lines that step went down: 1 for a return sweep, and negative for a regression. */
static inline int64_t trial_lines_crossed(const trial *path, uint32_t fixation) {
    return path->lines ? (int64_t)path->lines[fixation] - path->lines[fixation - 1] : 0;
}

/* Whether there is a step to `fixation`, and it counts. */
static inline bool analysis_valid_step(const analysis *of, uint32_t fixation) {
    const trial *path = of->path;
    if (fixation <= path->stray || fixation >= path->fixation_count)
        return false;
    if (!of->strict)
        return path->positions[fixation - 1] != NO_POSITION &&
               path->positions[fixation] != NO_POSITION;
    return analysis_on_text(of, fixation - 1) && analysis_on_text(of, fixation) &&
           !trial_blinked(path, fixation);
}

/* A saccade is a valid step whose length the positions give. A change of line is none. */
static inline bool analysis_is_saccade(const analysis *of, uint32_t fixation) {
    return analysis_valid_step(of, fixation) && trial_lines_crossed(of->path, fixation) == 0 &&
           !of->path->approximate;
}

/* The length of the saccade to `fixation`, negative for a regression. */
static inline double analysis_step(const analysis *of, uint32_t fixation) {
    return (double)of->path->positions[fixation] - of->path->positions[fixation - 1];
}

static inline bool analysis_reached(const analysis *of, int32_t index) {
    return of->visits.items[index].arrival < of->path->fixation_count;
}

static inline bool analysis_has_first_pass(const analysis *of, int32_t index) {
    return analysis_reached(of, index) &&
           of->fixated.items[of->visits.items[index].arrival] == index;
}

/* Whether the steps into, within and out of that first pass count. */
bool analysis_first_pass_is_valid(const analysis *of, int32_t index);

/* An area's measures, NaN where it has none, as for MEASURE_CORRECT. */
void analysis_measure(const analysis *of, int32_t index, double values[WORD_MEASURES]);

/* Sets the measures from WORD_MEASURES on, for a fixation and the step to it. */
static inline void analysis_measure_fixation(const analysis *of, uint32_t fixation,
                                             double values[ALL_MEASURES]) {
    bool timed = of->path->durations && (!of->strict || analysis_on_text(of, fixation));
    values[MEASURE_FIXATION_DURATION] = timed ? of->path->durations[fixation] : NAN;
    values[MEASURE_FORWARD_SACCADE] = NAN;
    values[MEASURE_REGRESSION] = values[MEASURE_INTERWORD_REGRESSION] = NAN;
    if (!analysis_valid_step(of, fixation) || trial_lines_crossed(of->path, fixation) > 0)
        return;
    values[MEASURE_INTERWORD_REGRESSION] =
        of->fixated.items[fixation] < of->fixated.items[fixation - 1];
    if (of->path->approximate)
        return;
    double step = analysis_step(of, fixation);
    values[MEASURE_FORWARD_SACCADE] = step > 0 ? step : NAN;
    values[MEASURE_REGRESSION] = step < 0;
}

#endif
