/* The ends of words and lines, from the sizes of boxes that each hold a letter.
 *
 * Experiment Builder's boxes fill the page: each space is halved between its neighbours, and a
 * line's first and last letters have a margin. So in a font of even spacing, a box's size is its
 * line's height times the sum of a letter's width and what lies on either side of it. */
#ifndef EYETRACKING_LETTER_SIZES_H
#define EYETRACKING_LETTER_SIZES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { ENDS_NOTHING, ENDS_WORD, ENDS_LINE } letter_end;

typedef struct {
    letter_end ends;
    bool is_accent; /* it has no width of its own */
} letter_role;

typedef struct {
    int64_t size; /* in square pixels */
    bool may_be_accent;
    letter_role role, tried;
} sized_letter;

/* Tries every width of letters and of margins in whole pixels, and sets each letter's `role`. False
 * unless some give every size exactly, all of those agree, and each line but a last has a word of
 * three letters. */
bool letter_sizes_explain(sized_letter *letters, size_t count);

#endif
