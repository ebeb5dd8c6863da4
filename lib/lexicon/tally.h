/* Adding up the rows of a frequency list. */
#ifndef LEXICON_TALLY_H
#define LEXICON_TALLY_H

#include "lexicon/lexicon.h"

typedef struct {
    string_set spellings;
    ARRAY(double) frequencies;
} frequency_sums;

/* Zeros, the rules and a name make an empty one. */
typedef struct {
    word_rules rules;
    const char *name; /* what messages call the list */
    frequency_sums words, clitics;
    buffer word;
    size_t non_words;
    buffer first_non_word;
    note_list notes;
} tally;

/* `raw` is valid UTF-8, and `frequency` is finite and not negative. */
wid_status tally_add(tally *rows, slice raw, double frequency, wid_error **error);

/* Makes the lexicon if `status`, that of adding the rows, is WID_OK. Always frees the tally. */
wid_status tally_finish(tally *rows, wid_status status, wid_lexicon **lexicon, wid_error **error);

#endif
