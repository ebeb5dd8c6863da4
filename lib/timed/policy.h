/* When the eye moves, and where to. */
#ifndef TIMED_POLICY_H
#define TIMED_POLICY_H

#include "timed/intake.h"

/* Each is the option of the same name. */
typedef struct {
    double alpha, beta, skip_confidence, refixation_confidence;
    double deadline, latency, latency_spread;
    double range_error, preferred_saccade;
    unsigned attempts;
} policy;

wid_status policy_from(const wid_options *options, policy *rules, wid_error **error);

typedef struct {
    double duration;
    int64_t target;
    bool finished;
} decision;

/* Makes a whole fixation. Each one but the last uses up an attempt at some word, so reading ends
 * wherever the eye lands. */
wid_status policy_fixate(const policy *rules, const intake *eye, timed_belief *mind, gaze at,
                         decision *made, wid_error **error);

#endif
