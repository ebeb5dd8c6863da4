/* A made-up language of realistic size, and reading it as a simulation does. */
#ifndef TESTS_CHIPS_PROSE_H
#define TESTS_CHIPS_PROSE_H

#include "base/string_set.h"
#include "support/support.h"

typedef struct {
    int seed, word_count;
    int letters;       /* the size of the alphabet: Latin up to 26, and Chinese above */
    int unknown_every; /* every so many words is one that no corpus has; 0 for none */
} prose_recipe;

/* Frequencies fall as in Zipf's law, and each word favours a few successors. Free the items. */
buffer prose_write(prose_recipe recipe);

wid_ngram *prose_model(int order, int letters);
wid_passage *prose_passage(prose_recipe recipe);

/* Reads the passage that the reader has begun, and sums up every target, focus and entropy. */
wid_status prose_read(wid_chips *reader, uint64_t *digest, wid_error **error);

#endif
