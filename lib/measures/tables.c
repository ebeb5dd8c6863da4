/* The public function that makes a table from scanpaths. */
#include "measures/breakdown.h"
#include "measures/listing.h"
#include "measures/summary.h"
#include "measures/targets.h"

static wid_status fill_summary(view *of, void *subject, wid_table *table, wid_error **error) {
    (void)subject;
    return summary_add_columns(&of->paths, table, error);
}

static wid_status make_summary(view *of, int variant, wid_table **table, wid_error **error) {
    (void)variant;
    return view_build(of, 1, fill_summary, NULL, table, error);
}

static wid_status make_listing(view *of, int kind, wid_table **table, wid_error **error) {
    return listing_build(of, (listing_kind)kind, NULL, NULL, table, error);
}

/* In the order of base/calls.def. */
static const struct {
    view_maker make;
    int variant;
} MAKERS[] = {
    {make_summary, 0},
    {make_listing, LISTING_FIXATIONS},
    {make_listing, LISTING_WORDS},
    {breakdown_make, BREAKDOWN_SKIPPING},
    {breakdown_make, BREAKDOWN_LANDING},
    {breakdown_make, BREAKDOWN_LAUNCH},
    {breakdown_make, BREAKDOWN_REFIXATION},
    {breakdown_make, BREAKDOWN_SACCADES},
    {breakdown_make, BREAKDOWN_ALL},
    {targets_make, TARGETS_EACH},
    {targets_make, TARGETS_CONDITIONS},
    {targets_make, TARGETS_CONTRASTS},
};

wid_status wid_scanpaths_table(const wid_scanpaths *paths, const char *name,
                               const wid_options *options, wid_table **table, wid_error **error) {
    REQUIRE(paths && name && table, error);
    int choice = 0;
    TRY(table_choose(__func__, name, &choice, error));
    view_maker make = MAKERS[choice].make;
    if (make != make_summary)
        TRY(view_require_trials(paths, error));
    if (make != breakdown_make && option_is_set(options, OPTION_BREAK_DOWN_BY))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `by` does not split the table `%s`; try `breakdown`", name);
    return view_run(paths, options, make, MAKERS[choice].variant, table, error);
}
