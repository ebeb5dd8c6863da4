/* The public function that makes a table from scanpaths. */
#include "measures/breakdown.h"
#include "measures/listing.h"
#include "measures/page.h"
#include "measures/summary.h"
#include "measures/targets.h"

static wid_status fill_summary(view *of, void *data, wid_table *table, wid_error **error) {
    (void)data;
    return summary_add_columns(&of->paths, table, error);
}

static wid_status make_summary(view *of, int variant, wid_table **table, wid_error **error) {
    (void)variant;
    return view_build(of, 1, fill_summary, NULL, table, error);
}

static wid_status make_listing(view *of, int kind, wid_table **table, wid_error **error) {
    return listing_build(of, (listing_kind)kind, NULL, NULL, table, error);
}

static wid_status make_cleaning(view *of, int variant, wid_table **table, wid_error **error) {
    (void)variant;
    if (!of->paths->trials->records)
        return FAIL(error, WID_ERROR_ARGUMENT, "only people's fixations are cleaned");
    return cleaning_table(&of->paths->cleaning, &of->paths->notes, table, error);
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
    {make_listing, LISTING_REGIONS},
    {targets_make, TARGETS_EACH},
    {targets_make, TARGETS_CONDITIONS},
    {targets_make, TARGETS_CONTRASTS},
    {targets_make, TARGETS_ITEM_CONTRASTS},
    {make_listing, LISTING_AREAS},
    {page_table_make, 0},
    {make_cleaning, 0},
};

wid_status wid_scanpaths_table(const wid_scanpaths *paths, const char *name,
                               const wid_options *options, wid_table **table, wid_error **error) {
    REQUIRE(paths && name && table, error);
    int choice = 0;
    TRY(table_choose(__func__, name, &choice, error));
    view_maker make = MAKERS[choice].make;
    if (make != make_summary)
        TRY(view_require_trials(paths, error));
    bool splits =
        make == breakdown_make || (make == targets_make && MAKERS[choice].variant == TARGETS_EACH);
    if (!splits && option_is_set(options, OPTION_BREAK_DOWN_BY))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `by` does not split the table `%s`; try `breakdown`", name);
    bool has_counterpart = make == make_listing && MAKERS[choice].variant != LISTING_REGIONS;
    if (!has_counterpart && option_choice(options, OPTION_COLUMN_NAMES) != 0)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `column_names` applies only to the tables `words` and `fixations`");
    return view_run(paths, options, make, MAKERS[choice].variant, table, error);
}
