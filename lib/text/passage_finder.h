/* Which passage a row of a user's table is about. Its column of passages is matched against the
 * stimuli's of the same name or, if an option named either, against their items. The condition, or
 * each factor, must match too where an item has several sentences. Otherwise the column `passage`
 * counts the passages from 0, and a text of one passage needs no column. */
#ifndef TEXT_PASSAGE_FINDER_H
#define TEXT_PASSAGE_FINDER_H

#include "text/factors.h"
#include "text/text.h"

/* Rows that were left out because the stimuli lack their value in some column. */
typedef struct {
    size_t count, first_row;
} unmatched_rows;

/* All zeros can be freed. */
typedef struct {
    const wid_text *text;
    const char *rows_are; /* such as "fixations", for messages */
    field id;
    factor_fields condition, theirs; /* the columns of the condition, here and in the stimuli */
    bool by_label;
    string_set keys;                 /* each stimulus's id, and its condition if that is needed */
    ARRAY(uint32_t) passages;        /* of each key */
    string_set ids, normalised_keys; /* these tell why a row has no match */
    buffer key, normalised_key;
    size_t blank;
    unmatched_rows by_id, by_condition;
} passage_finder;

wid_status passage_finder_open(passage_finder *finder, const wid_table *table, const wid_text *text,
                               const char *rows_are, const wid_options *options, wid_error **error);

/* The column that names the passages, which may be absent. */
wid_status passage_finder_column(const wid_table *table, const wid_options *options, field *id,
                                 wid_error **error);

/* NOT_FOUND for a row that names no passage, or one that the stimuli lack. */
wid_status passage_finder_find(passage_finder *finder, size_t row, uint32_t *passage,
                               wid_error **error);

/* Once every row has been asked about: notes those that were not found, and fails if none was. */
wid_status passage_finder_report(const passage_finder *finder, note_list *notes, wid_error **error);

void passage_finder_free(passage_finder *finder);

#endif
