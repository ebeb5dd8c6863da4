/* Making candidates of a job's stimuli. */
#ifndef LEXICON_EXTEND_H
#define LEXICON_EXTEND_H

#include "lexicon/lexicon.h"

/* Gives a lexicon in which those of `spellings` that `lexicon` lacks have its least frequency, or
 * a new reference if it lacks none. They obey its rules. Words may be numbered anew. */
wid_status lexicon_with_words(const wid_lexicon *lexicon, const string_set *spellings,
                              wid_lexicon **result, wid_error **error);

/* Counts and names those of `spellings` that `lexicon` lacks, if there are any. */
wid_status note_missing_stimuli(const wid_lexicon *lexicon, const string_set *spellings,
                                note_list *notes, wid_error **error);

/* The user's lexicon, with the stimuli that it lacked added at its least frequency. */
typedef struct {
    wid_lexicon *lexicon;
    uint8_t *unknown; /* by word: 1 if it was added */
} stimulus_lexicon;

/* Gives each stimulus's word in `ids`, and notes those that were added. `made` starts as zeros, and
 * the caller frees it after a failure too. */
wid_status stimulus_lexicon_build(stimulus_lexicon *made, const wid_lexicon *lexicon,
                                  const string_set *stimuli, uint32_t *ids, note_list *notes,
                                  wid_error **error);
void stimulus_lexicon_free(stimulus_lexicon *made);

#endif
