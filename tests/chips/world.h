/* Random tiny languages: a few short words, and a back-off model that need not be normalised. */
#ifndef TESTS_CHIPS_WORLD_H
#define TESTS_CHIPS_WORLD_H

#include "base/random.h"
#include "reference/chips.h"
#include "support/support.h"

/* The tokens are the known words, then <unk> and <s>. The model lacks the unknown words. */
enum {
    MOST_KNOWN = 8,
    UNKNOWN_WORDS = 2,
    TOKENS = MOST_KNOWN + 2,
    LONGEST_GRAM = 4,
    GRAMS = 14641
};

typedef struct {
    random_stream random;
    int order, known;
    char spellings[MOST_KNOWN + UNKNOWN_WORDS][8];

    /* By an n-gram's tokens, each plus 1, as digits in base TOKENS + 1. */
    struct {
        bool listed;
        double log_probability, log_backoff;
    } grams[GRAMS];
} world;

/* The probabilities span about `orders_of_magnitude`. */
void world_make(world *made, int seed, int order, int orders_of_magnitude);

int world_draw(world *from, int count);
wid_ngram *world_model(const world *from);

/* Writes a passage of about `length` letters, in which unknown words are rare. */
void world_passage(world *from, int length, char *text);

/* The reference's view of the model, with the unknown words of `text` as candidates. */
literal_setting world_setting(const world *from, const char *text);

#endif
