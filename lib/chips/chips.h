/* What the simulation needs of Mr. Chips beyond the public steps. */
#ifndef CHIPS_CHIPS_H
#define CHIPS_CHIPS_H

#include "base/string_set.h"
#include "motor/motor.h"
#include "wordident/chips.h"

typedef struct {
    int32_t position;
    uint32_t word; /* for chips_spelling; a word of the model's lexicon has its number there */
    double confidence;
    uint32_t fixations; /* how many had been made */
    bool correct;       /* it is the passage's word, at that word's start */
    bool accepted;      /* through wid_chips_accept */
} chips_identification;

/* In order of position, and valid until the next step. */
const chips_identification *chips_identifications(const wid_chips *reader, size_t *count);

/* Valid until the reader begins another passage. */
slice chips_spelling(const wid_chips *reader, uint32_t word);

/* The error that the reader plans for, and that a simulation must draw. */
const motor *chips_motor(const wid_chips *reader);

/* Abandons the words before the passage's word number `word`, which must begin after the focus.
 * They are not identified, but the true words serve as its context. The reader then goes on as
 * after a fixation. */
wid_status chips_resume_at(wid_chips *reader, size_t word, wid_error **error);

/* Changes the criterion between passages. The caches do not depend on it. */
void chips_set_alpha(wid_chips *reader, double alpha);

#endif
