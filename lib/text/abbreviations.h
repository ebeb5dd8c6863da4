/* Full stops that end an abbreviation or an initial, and no sentence (ours). */
#ifndef TEXT_ABBREVIATIONS_H
#define TEXT_ABBREVIATIONS_H

#include "base/string_set.h"

/* Takes the clean text on each side of a full stop. */
bool stop_is_inside_sentence(slice before, slice after);

#endif
