/* Checking the stimuli's targets before any is read. */
#ifndef SIMULATION_TARGETS_H
#define SIMULATION_TARGETS_H

#include "simulation/reading/reader.h"

/* A target outside the vocabulary is an error for Mr. Chips, and a note for the timed reader,
 * unless the `reading` options allow it. */
wid_status targets_check_known(wid_scanpaths *paths, const wid_options *options, wid_error **error);

#endif
