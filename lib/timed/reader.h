/* The timed reader from the inside. */
#ifndef TIMED_READER_H
#define TIMED_READER_H

#include "base/random.h"
#include "timed/policy.h"
#include "timed/timed.h"

typedef enum { NO_PASSAGE, NOTHING_SEEN, READING, FINISHED } timed_stage;

struct wid_timed {
    random_stream own_noise; /* for a caller who brings none */
    policy rules;
    intake eye;
    timed_belief mind;
    timed_stage stage;
};

wid_status timed_require_passage(const wid_timed *reader, wid_error **error);

#endif
