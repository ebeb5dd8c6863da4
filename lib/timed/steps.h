/* The timed reader's handle, through which a caller steps it. */
#ifndef TIMED_STEPS_H
#define TIMED_STEPS_H

#include "timed/reader.h"
#include "timed/setting.h"

struct wid_timed {
    timed_setting setting;
    page shown;
    noise_source noise;
    timed_reader reader;
    enum { NO_PASSAGE, READING, FINISHED } stage;
    bool is_looking; /* the last step was a look, which one at the same position continues */
    int64_t looked_at;
};

wid_status timed_require_passage(const wid_timed *reader, wid_error **error);

#endif
