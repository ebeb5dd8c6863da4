/* The regions of stimuli, each of which is measured as a word is. */
#ifndef MEASURES_REGIONS_H
#define MEASURES_REGIONS_H

#include "measures/view.h"

wid_status regions_require(const wid_scanpaths *paths, wid_error **error);

/* Fails for a passage that marks several regions, of which none is the target. */
wid_status regions_require_target(const wid_scanpaths *paths, size_t passage, wid_error **error);

/* The measures of some words, as one region. The analysis that is left has it as area 1. */
wid_status region_measure_trial(const wid_scanpaths *paths, const trial *path, word_range words,
                                analysis *into, double values[WORD_MEASURES], wid_error **error);

/* The same for the view's trial `index`, into its `current` analysis. */
wid_status region_measure(view *of, size_t index, const region *which, double values[WORD_MEASURES],
                          wid_error **error);

/* Adds each row's name as `region` if it is `named`, its words under the name `words_column`, and
 * where they are. */
wid_status regions_describe(view *of, const region *const *rows, bool named,
                            const char *words_column, wid_table *table, wid_error **error);

/* Adds what the model, if there is one, says of each row's words. */
wid_status regions_add_model_columns(view *of, const region *const *rows, wid_table *table,
                                     wid_error **error);

/* Adds the columns of the table that has a row for each region of every trial. */
wid_status regions_add_measures(view *of, wid_table *table, wid_error **error);

#endif
