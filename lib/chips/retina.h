/* The retina (Legge et al. 1997), and the visual input that it has gathered, which is I in the
 * equations of Bicknell & Levy (2012). The retina is a row of *slots* centred on the eye. A slot's
 * *clarity* says whether it shows a character, only its shape (letter or space), or nothing. */
#ifndef CHIPS_RETINA_H
#define CHIPS_RETINA_H

#include "context/context.h"

enum { WIDEST_RETINA = 201 };

typedef enum { SHOWS_NOTHING, SHOWS_SHAPE, SHOWS_CHARACTER } clarity;

typedef struct {
    int reach; /* slots on each side of the eye */
    uint8_t slots[WIDEST_RETINA];
} retina;

wid_status retina_parse(retina *eye, const char *text, wid_error **error);

static inline clarity retina_clarity(const retina *eye, int64_t eccentricity) {
    bool inside = eccentricity >= -eye->reach && eccentricity <= eye->reach;
    return inside ? eye->slots[eccentricity + eye->reach] : SHOWS_NOTHING;
}

/* What is known of a position. A space is glimpsed if it was seen only as a shape, and letter k is
 * FIRST_LETTER + k. Of two symbols for one position, the higher says more. */
typedef uint16_t symbol;
enum { UNSEEN, SOME_LETTER, GLIMPSED_SPACE, CLEAR_SPACE, FIRST_LETTER };

static inline bool symbol_is_space(symbol seen) {
    return seen == GLIMPSED_SPACE || seen == CLEAR_SPACE;
}

static inline clarity symbol_clarity(symbol seen) {
    return (seen >= SOME_LETTER) + (seen >= CLEAR_SPACE);
}

/* With masks, since a branch for each slot would often be mispredicted. */
static inline symbol symbol_shown(symbol truth, clarity slot) {
    int shape = truth == CLEAR_SPACE ? GLIMPSED_SPACE : SOME_LETTER;
    return (symbol)((truth & -(slot == SHOWS_CHARACTER)) | (shape & -(slot == SHOWS_SHAPE)));
}

/* A passage as it is and as it has been seen, with blanks after it for any word to end in. */
typedef struct {
    ARRAY(symbol) truth, seen;
    uint64_t passage_serial;
    int32_t length;
    int32_t seen_end; /* nothing from here on has been seen */
} visual_input;

wid_status visual_input_begin(visual_input *input, const context *priors, wid_error **error);
void visual_input_free(visual_input *input);

/* Returns the first position of which more is now known, or INT32_MAX. */
int32_t visual_input_add_fixation(visual_input *input, const retina *eye, int64_t position);

/* Whether every letter from `start` to the space at `space` is known, and that space too. */
static inline bool visual_input_has_word(const visual_input *input, int32_t start, int32_t space) {
    const symbol *seen = input->seen.items;
    if (seen[space] == UNSEEN)
        return false;
    while (start < space && seen[start] >= FIRST_LETTER)
        start++;
    return start == space;
}

#endif
