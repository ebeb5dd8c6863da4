/* Fits from the inside. */
#ifndef FITTING_ACUITY_FIT_H
#define FITTING_ACUITY_FIT_H

#include "fitting/acuity/bootstrap.h"
#include "fitting/acuity/observed.h"
#include "wordident/fit.h"

typedef struct {
    arena memory;
    experiment reduced; /* only while it is being fitted */
    fit_settings settings;
    size_t trial_count;
    analysis result;
    replicates resampled[CURVE_SHAPE_COUNT];
    position_list positions;
} group_fit;

struct wid_fit {
    wid_trials *trials;
    letter_distances distances;
    group_fit *groups;
    size_t group_count;
    double level;
    int64_t first_replicate;
    bool bootstrapped;
    note_list notes;
};

/* NULL if the trials have no groups. */
static inline const char *group_name(const wid_trials *trials, size_t group) {
    return trials->groups.count ? string_set_get(&trials->groups, (uint32_t)group).bytes : NULL;
}

/* Notes the trials that experiments leave out, and fails if that is all of them. */
wid_status note_trials_without_competitors(const wid_trials *trials, note_list *notes,
                                           wid_error **error);

/* Notes whatever is not an ordinary result. */
wid_status fit_add_notes(wid_fit *fit, wid_error **error);

#endif
