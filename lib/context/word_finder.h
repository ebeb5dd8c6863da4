/* Which word of its passage a row of a user's table is about, by its number. */
#ifndef CONTEXT_WORD_FINDER_H
#define CONTEXT_WORD_FINDER_H

#include "table/field.h"
#include "text/text.h"

typedef struct {
    field place, word; /* either may be absent; the word is checked against the text */
    int64_t first_place;
} word_finder;

/* Finds the column `word_index`, which counts from 0, or `word_number`, which counts from 1. */
wid_status word_finder_open(word_finder *finder, const wid_table *table, const wid_options *options,
                            wid_error **error);

wid_status word_finder_find(const word_finder *finder, const wid_text *text, size_t row,
                            uint32_t passage, size_t *token, wid_error **error);

/* Fails, and says that `rows_are` need one of those columns, or else what `otherwise` says. */
wid_status word_finder_refuse(const char *rows_are, const char *otherwise, wid_error **error);

#endif
