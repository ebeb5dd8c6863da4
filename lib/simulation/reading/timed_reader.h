/* What simulated readers and simulated experiments share of the timed reader. */
#ifndef SIMULATION_READING_TIMED_READER_H
#define SIMULATION_READING_TIMED_READER_H

#include "simulation/reading/reader.h"
#include "timed/reader.h"

/* Records the fixations of a reader that has begun its page, until it finishes or has fixated a
 * position from `stop` on. `job` takes the progress, and keys the random numbers with `trial_key`.
 */
wid_status timed_record(timed_reader *reader, const reading_task *job, uint64_t trial_key,
                        int32_t stop, recording *into, wid_error **error);

#endif
