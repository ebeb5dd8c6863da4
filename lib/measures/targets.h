/* The measures of stimuli's targets: averaged over readers, then over items, and compared. */
#ifndef MEASURES_TARGETS_H
#define MEASURES_TARGETS_H

#include "measures/estimate.h"
#include "measures/view.h"

enum { TARGETS_EACH, TARGETS_CONDITIONS, TARGETS_CONTRASTS, TARGETS_ITEM_CONTRASTS };

wid_status targets_make(view *of, int variant, wid_table **table, wid_error **error);

/* A region over its trials. */
typedef struct {
    int64_t trials;
    cluster_sums sums[WORD_MEASURES];
} target_tally;

/* The tables of the last three variants, from a tally for each passage's target. */
wid_status conditions_make(view *of, const target_tally *tallies, int variant, wid_table **table,
                           wid_error **error);

#endif
