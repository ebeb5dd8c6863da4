/* The timed reader on one page. It is the same whether its fixations are drawn, or given and then
 * scored. */
#ifndef TIMED_READER_H
#define TIMED_READER_H

#include "base/random.h"
#include "timed/duration.h"
#include "timed/landing.h"
#include "wordident/timed.h"

typedef struct {
    double weights[PARAMETER_COUNT];
    history past;
    knowledge known;
    term_source terms;
    landing_choice choice;
} timed_reader;

/* The reader keeps `eye`, and must not be moved. */
void timed_reader_init(timed_reader *reader, const eyesight *eye);
void timed_reader_free(timed_reader *reader);

/* Between pages, makes it the baseline or the whole reader again. With a `gradient`, scores add
 * their derivatives to that. */
void timed_reader_use(timed_reader *reader, timed_model model, double *gradient);

/* The caller has set the `weights`. */
wid_status timed_reader_begin(timed_reader *reader, const page *on, wid_error **error);

/* A fixation begins, and then lasts. A position that is off the text sees what is in view from
 * there, and otherwise counts as the nearest one. `duration` may be NaN, for a typical one. */
void timed_reader_land(timed_reader *reader, int64_t position);
void timed_reader_look(timed_reader *reader, int64_t position, double duration);

/* The caller's function for normal numbers, or else a stream. */
typedef struct {
    wid_noise_fn function;
    void *user;
    random_stream stream;
} noise_source;

/* Where a reading starts. */
wid_status timed_reader_start(timed_reader *reader, noise_source *noise, int32_t *position,
                              wid_error **error);

/* Makes a whole fixation. `next` is LEAVING once the passage is finished. */
wid_status timed_reader_fixate(timed_reader *reader, noise_source *noise, int64_t position,
                               double *duration, int32_t *next, wid_error **error);

#endif
