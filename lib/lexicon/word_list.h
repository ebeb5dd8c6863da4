/* The strings that a job is about: a column of a user's table, or every word of a lexicon. */
#ifndef LEXICON_WORD_LIST_H
#define LEXICON_WORD_LIST_H

#include "lexicon/lexicon.h"
#include "table/field.h"

typedef struct {
    wid_table *table; /* the chosen rows, or NULL for a whole lexicon */
    field words;
    string_set spellings; /* by the lexicon's rules */
    size_t count;         /* of the rows that are one word */
    size_t *rows;
    uint32_t *ids; /* into `spellings` */
    note_list notes;
} word_list;

/* `table` may be NULL. `list` starts as zeros, and is to be freed even after a failure. */
wid_status word_list_read(const wid_lexicon *lexicon, const wid_table *table,
                          const wid_options *options, word_list *list, wid_error **error);

void word_list_free(word_list *list);

#endif
