/* What the simulation needs of the timed reader beyond its public interface. */
#ifndef TIMED_TIMED_H
#define TIMED_TIMED_H

#include "base/error.h"
#include "wordident/timed.h"

/* The defaults of the options that vary. Calibration gave `beta` and `noise_floor`. */
#define TIMED_ALPHA 0.9
#define TIMED_BETA 0.869
#define TIMED_NOISE 0.264
#define TIMED_NOISE_FLOOR 0.4

typedef struct {
    const char *spelling; /* lasts until the next passage */
    double confidence;
    bool correct;
} timed_identification;

/* For a word up to the one after the furthest fixated; once the passage is finished, for any. */
wid_status timed_identify(wid_timed *reader, size_t word, timed_identification *found,
                          wid_error **error);

/* A wid_noise_fn whose user data is a random_stream. */
int32_t timed_draw_noise(void *stream, double *values, int64_t count);

#endif
