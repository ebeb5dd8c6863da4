/* The candidates for a word of one length: the model's words, then the text's strangers. A stranger
 * that is no guest of the passage has no prior. A candidate is known by its index here. */
#ifndef TIMED_SHELF_H
#define TIMED_SHELF_H

#include "acuity/evidence.h"
#include "context/context.h"
#include "timed/sieve.h"

typedef struct {
    arena pool;
    uint64_t text_serial, passage_serial; /* of the context that it was last fit for */
    bool has_guests, has_residents;

    evidence_space space;
    uint32_t *words;
    word_set known, unknown;
    float *bases, highest_base;

    /* The sieve tells apart the 32 commonest letters of a place. An *outlier* has another. */
    size_t blocks;
    uint8_t *codes;
    uint8_t *numbers; /* by feature; SIEVE_LETTERS for a rare one */
    uint32_t *outliers, outlier_count;
} shelf;

/* Makes `words`, which is all zeros at first, fit the context's passage. */
wid_status shelf_prepare(shelf *words, const context *priors, unsigned length, wid_error **error);
void shelf_free(shelf *words);

#endif
