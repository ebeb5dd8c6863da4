/* Making candidates of a job's stimuli. */
#ifndef LEXICON_EXTEND_H
#define LEXICON_EXTEND_H

#include "lexicon/lexicon.h"

/* Gives a lexicon in which those of `spellings` that `lexicon` lacks have its least frequency, or
 * a new reference if it lacks none. They obey its rules. Words may be numbered anew. */
wid_status lexicon_with_words(const wid_lexicon *lexicon, const string_set *spellings,
                              wid_lexicon **result, wid_error **error);

#endif
