/* What the timed reader knows of one word, by a literal sum over the lexicon. Letters are ASCII. */
#ifndef TESTS_REFERENCE_TIMED_H
#define TESTS_REFERENCE_TIMED_H

#include "lexicon/lexicon.h"

typedef struct {
    double gain, crowding, span, context, novelty, alphabet;
    int window_left, window_right, scotoma;
} literal_reader;

typedef struct {
    const char *spelling, *preview; /* the latter is NULL once the word itself is shown */
    const char *previewed;          /* NULL, or the preview that it had */
    int first;                      /* its first letter's position */
    double frequency, predictability;
    double theta[LONGEST_WORD], preview_theta[LONGEST_WORD];
} literal_word;

/* With the default acuity curve. */
void literal_look(literal_reader reader, int eye, double duration, literal_word *word);

typedef struct {
    double odds, best_odds; /* against the word: of all other strings, and of the likeliest word */
} literal_odds;

literal_odds literal_weigh(literal_reader reader, const wid_lexicon *lexicon,
                           const literal_word *word);

#endif
