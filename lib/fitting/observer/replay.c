/* Given fixations, read by the paper's rule: the focus waits until its word is identified. */
#include "eyetracking/fixations.h"
#include "fitting/observer/observer.h"
#include "measures/listing.h"
#include "wordident/calls.h"
#include "wordident/people.h"

static wid_status replay_trial(observer *on, const void *columns, wid_error **error) {
    for (uint32_t fixation = 0; fixation < on->current.path->fixation_count; fixation++) {
        TRY(observer_fixate(on, fixation, error));
        TRY(plan_columns_put(*(const plan_columns *)columns, on, fixation, error));
    }
    return WID_OK;
}

static wid_status add_plans(view *of, void *subject, wid_table *table, wid_error **error) {
    (void)subject;
    plan_columns columns = plan_columns_add(table);
    TRY(table_check(table, error));
    return observer_run(of, replay_trial, &columns, error);
}

static wid_status make_replay(view *of, int kind, wid_table **table, wid_error **error) {
    return listing_build(of, (listing_kind)kind, add_plans, NULL, table, error);
}

static wid_status replay(const wid_ngram *model, const wid_text *text, const wid_table *fixations,
                         const wid_options *options, wid_table **table, wid_error **error) {
    scanpath_kind kind = {.shown = option_choice(options, OPTION_POSITIONS) == POSITIONS_SHOWN};
    wid_scanpaths *paths = NULL;
    TRY(fixations_read(fixations, NULL, text, model, kind, options, &paths, error));
    wid_status status = view_run(paths, options, make_replay, LISTING_FIXATIONS, table, error);
    wid_scanpaths_free(paths);
    return status;
}

/* This shares its code with calls that read more groups, whose options must not reach it. */
wid_status wid_replay(const wid_ngram *model, const wid_text *text, const wid_table *fixations,
                      const wid_options *options, wid_table **table, wid_error **error) {
    REQUIRE(model && text && fixations && table, error);
    wid_options *own = NULL;
    TRY(wid_options_select(options, __func__, &own, error));
    wid_status status = replay(model, text, fixations, own, table, error);
    wid_options_free(own);
    return status;
}
