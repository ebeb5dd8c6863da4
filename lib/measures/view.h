/* A *view* is the state of one pass through stored scanpaths, from which a table is made. */
#ifndef MEASURES_VIEW_H
#define MEASURES_VIEW_H

#include "measures/scanpaths.h"

typedef struct {
    const wid_scanpaths *paths;
    const wid_options *options;
    arena pool; /* lasts until the table is made */
    analysis current;
    size_t work;                             /* since progress was last reported */
    double *surprisals;                      /* per token, after view_need_surprisals */
    bool dataviewer;                         /* the table has Data Viewer's columns */
    const interest_area_set *interest_areas; /* after view_need_interest_areas */
    interest_area_set from_text;
} view;

typedef wid_status (*view_maker)(view *of, int variant, wid_table **table, wid_error **error);
typedef wid_status (*view_filler)(view *of, void *data, wid_table *table, wid_error **error);

/* Gives `make` a view, and cleans up after it. */
wid_status view_run(const wid_scanpaths *paths, const wid_options *options, view_maker make,
                    int variant, wid_table **table, wid_error **error);

void view_free(view *done);

/* table_build, passing on the scanpaths' notes. */
wid_status view_build(view *of, size_t rows, view_filler fill, void *data, wid_table **table,
                      wid_error **error);

wid_status view_require_trials(const wid_scanpaths *paths, wid_error **error);

/* Counts the work of analysing a trial, and now and then reports the progress. */
wid_status view_report_trial(view *of, size_t index, wid_error **error);

/* Makes `current` the analysis of a trial over its words. */
wid_status view_analyse(view *of, size_t index, wid_error **error);

/* Those of the scanpaths, or for a simulation the runs between the text's spaces. */
wid_status view_need_interest_areas(view *of, wid_error **error);

/* These two need a model. A word that it does not know has no Zipf value. */
wid_status view_need_surprisals(view *of, wid_error **error);
wid_status view_zipf_values(view *of, double **by_type, wid_error **error);

/* Adds `reader`, people's `subject`, and `passage`, for rows that come from the given trials. */
wid_status view_add_trial_columns(const view *of, wid_table *table, const size_t *trials,
                                  wid_error **error);

/* Inserts the given rows of a user's own columns, if `labels` is not NULL, before the column
 * `place`. Call it once all others are added: a name that is taken gets the prefix `input_`. */
wid_status view_insert_labels(const wid_table *labels, const size_t *rows, size_t place,
                              wid_table *table, wid_error **error);

#endif
