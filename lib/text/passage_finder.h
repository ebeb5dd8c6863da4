/* Which passage a row of a user's table is about. A column that the stimuli also have is matched
 * against theirs, together with the condition where an item has several sentences. Otherwise the
 * column `passage` counts the passages from 0, and a text of one passage needs no column. */
#ifndef TEXT_PASSAGE_FINDER_H
#define TEXT_PASSAGE_FINDER_H

#include "table/field.h"
#include "text/text.h"

/* All zeros can be freed. */
typedef struct {
    const wid_text *text;
    const char *rows_are; /* such as "fixations", for messages */
    field id, condition;
    bool by_label;
    string_set keys;
    ARRAY(uint32_t) passages; /* of each key */
    buffer key;
    size_t blank, unmatched, first_unmatched;
} passage_finder;

wid_status passage_finder_open(passage_finder *finder, const wid_table *table, const wid_text *text,
                               const char *rows_are, const wid_options *options, wid_error **error);

/* NOT_FOUND for a row that names no passage, or one that the stimuli lack. */
wid_status passage_finder_find(passage_finder *finder, size_t row, uint32_t *passage,
                               wid_error **error);

/* Once every row has been asked about: notes those that were not found, and fails if none was. */
wid_status passage_finder_report(const passage_finder *finder, note_list *notes, wid_error **error);

void passage_finder_free(passage_finder *finder);

#endif
