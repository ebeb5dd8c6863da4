/* What the timed reader can see around the eye: an acuity curve, less what the display hides. */
#ifndef TIMED_EYESIGHT_H
#define TIMED_EYESIGHT_H

#include "acuity/model.h"
#include "base/lanes.h"
#include "base/options.h"

typedef struct {
    acuity_curve curve;
    double edge_factors[2]; /* 1 + bonus / e(0), for a word's first and last letter */
    double faintest;        /* this is taken off the curve, so that it ends without a jump */
    int32_t window_left, window_right, scotoma;
} eyesight;

/* `acuity` may be NULL for the default curve. */
wid_status eyesight_init(eyesight *eye, const wid_acuity *acuity, const wid_options *options,
                         wid_error **error);

/* The evidence per ms at eccentricity x, e(x / span) / 50, and its derivative by log(span). Both
 * are stored at LONGEST_REACH + x, are 0 outside `left` to `right`, and are padded with zeros. */
typedef struct {
    double span;
    int32_t left, right;
    double rates[2 * LONGEST_REACH + LANES], by_span[2 * LONGEST_REACH + LANES];
} visual_field;

void eyesight_trace(const eyesight *eye, double span, visual_field *field);

#endif
