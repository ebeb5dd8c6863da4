/* A table of each word's surprisal becomes outside predictions that list the true word alone. */
#ifndef CONTEXT_OUTSIDE_SURPRISALS_H
#define CONTEXT_OUTSIDE_SURPRISALS_H

#include "text/text.h"

/* `text` is a fresh copy, and `table` is from sheet_select. */
wid_status outside_surprisals_read(wid_text *text, const wid_table *table,
                                   const wid_options *options, wid_error **error);

#endif
