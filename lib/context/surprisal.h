/* The surprisals of a text's words with its outside predictions, and where each came from. */
#ifndef CONTEXT_SURPRISAL_H
#define CONTEXT_SURPRISAL_H

#include "context/context.h"

/* Fills in the passage's part of `surprisals`, which has a place for each token of the text. */
wid_status surprisal_fill_passage(context *priors, const wid_text *text, size_t passage,
                                  double *surprisals, wid_error **error);

/* Adds the column `surprisal_source`, or gives NULL if the text has no outside predictions. */
column *surprisal_add_sources(const wid_text *text, wid_table *table);

/* Says in a row of that column, unless it is NULL, where `count` tokens' surprisals came from. */
wid_status surprisal_put_source(column *sources, size_t row, const wid_text *text, size_t first,
                                size_t count, wid_error **error);

#endif
