/* What the eye takes in: the precision of each letter, and which letters are on show. */
#ifndef TIMED_INTAKE_H
#define TIMED_INTAKE_H

#include "acuity/model.h"
#include "timed/belief.h"

typedef struct {
    int left, right;                     /* the eccentricities between which anything is seen */
    double curve[2 * LONGEST_REACH + 1]; /* precision per ms, from -LONGEST_REACH */
    double edges[2];                     /* factors for a word's first and last letter */
    double by_length[LONGEST_WORD + 1];  /* factors for all its letters */
    size_t preview_first, preview_count; /* the words that do not yet show their own letters */
    ARRAY(letter) preview;               /* theirs, by position from the first */
    size_t previewed;                    /* how many of them have been given it */
} intake;

/* `acuity` may be NULL. */
wid_status intake_init(intake *eye, const wid_acuity *acuity, const wid_options *options,
                       wid_error **error);
void intake_free(intake *eye);

/* `preview` obeys the model's word rules, and has the lengths of the words from `first`. */
wid_status intake_set_preview(intake *eye, const context *priors, size_t first,
                              const wid_passage *preview, wid_error **error);

/* A place of the eye, and the open words that it sees. */
typedef struct {
    int64_t position;
    size_t word; /* the nearest */
    size_t first, end;
} gaze;

/* Moves the window, and changes the display if the eye has crossed the boundary. */
wid_status intake_land(intake *eye, timed_belief *mind, int64_t position, gaze *at,
                       wid_error **error);

/* Adds a look at one of the words that `at` sees. */
void intake_look(const intake *eye, timed_belief *mind, gaze at, size_t word, double milliseconds);

#endif
