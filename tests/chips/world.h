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
    GRAMS = 14641,
    LONGEST_PHRASE = 4,
    MOST_WORDS = LITERAL_POSITIONS / 2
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

    /* Known words that nearly always follow each other, round and round; or none. */
    int phrase[LONGEST_PHRASE], phrase_length;

    /* The passage, and for each of its words the outside predictions: all 0 if there are none. */
    char text[LITERAL_POSITIONS];
    int word_count, words[MOST_WORDS], starts[MOST_WORDS];
    double predictions[MOST_WORDS][MOST_KNOWN + UNKNOWN_WORDS];

    /* The known words, and the passage's unknown ones. */
    int candidate_count, candidates[MOST_KNOWN + UNKNOWN_WORDS];
} world;

/* The probabilities span about `orders_of_magnitude`. */
void world_make(world *made, int seed, int order, int orders_of_magnitude);

/* Gives the model a phrase, and makes everything else less likely. */
void world_add_phrase(world *made);

int world_draw(world *from, int count);
wid_ngram *world_model(const world *from);

/* Draws a passage of about `length` letters, in which unknown words are rare and the phrase is
 * common. */
void world_draw_passage(world *made, int length);

/* Gives most of its words strong outside predictions, some of which are wrong. */
void world_draw_predictions(world *made);

wid_passage *world_passage(const world *from, const wid_ngram *model);

/* The reference's view of the model and the passage. */
literal_setting world_setting(const world *from);

#endif
