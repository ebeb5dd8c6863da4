/* Where the passages of a file's clean text begin and end. This does not depend on word rules. */
#ifndef TEXT_CUT_H
#define TEXT_CUT_H

#include "base/options.h"
#include "base/unicode.h"

/* The text between Project Gutenberg's header and its licence, or all of a text without them. */
slice cut_gutenberg_body(slice text);

typedef struct {
    bool lines, sentences;
    slice rest;
    slice block; /* what is left of a line or paragraph */
    slice piece; /* what is left of its stretch between <s> and </s> marks */
} cutter;

/* Gives the next passage, trimmed. It may be empty. False at the end of the text. */
bool cut_passage(cutter *from, slice *passage);

#endif
