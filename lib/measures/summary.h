/* The summary, which is tallied as trials are recorded and so needs no stored scanpath. */
#ifndef MEASURES_SUMMARY_H
#define MEASURES_SUMMARY_H

#include "measures/scanpaths.h"

/* Safe on several threads at once. */
void summary_tally_trial(wid_scanpaths *paths, const analysis *of, size_t first_word);

/* Adds the summary's columns, with a row for each of `rows`, which are all of one kind. */
wid_status summary_add_columns(const wid_scanpaths *const *rows, wid_table *table,
                               wid_error **error);

#endif
