/* Checking a user's spelling of a word against the text's. */
#ifndef TEXT_SPELLING_H
#define TEXT_SPELLING_H

#include "base/string_set.h"

/* Whether two spellings agree in their letters and digits, whatever their case and punctuation. */
bool spelling_agrees(slice a, slice b);

/* Whether there is a letter or digit. */
bool spelling_has_letters(slice text);

/* Takes letters and digits off both until one has no more. False if they disagree before that. */
bool spelling_take_common(slice *a, slice *b);

#endif
