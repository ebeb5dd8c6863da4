/* Checking the stimuli's targets before any is read. */
#ifndef SIMULATION_TARGETS_H
#define SIMULATION_TARGETS_H

#include "simulation/reading/reader.h"

/* Fails for a target outside the vocabulary, unless the `reading` options allow it. */
wid_status targets_check_known(const wid_scanpaths *paths, const wid_options *options,
                               wid_error **error);

#endif
