/* Checking the stimuli's targets and previews before any is read. */
#ifndef SIMULATION_TARGETS_H
#define SIMULATION_TARGETS_H

#include "simulation/reading/reader.h"

/* Fails for a target outside the vocabulary, unless the `reading` options allow it. */
wid_status targets_check_known(const wid_scanpaths *paths, const wid_options *options,
                               wid_error **error);

/* A passage's preview, or NULL if it has none that differs from its target. The caller frees it,
 * after a failure too. */
wid_status targets_preview(const wid_scanpaths *paths, size_t passage, wid_passage **preview,
                           wid_error **error);

#endif
