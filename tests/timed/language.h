/* Random languages and texts for the tests of the timed reader. */
#ifndef TESTS_TIMED_LANGUAGE_H
#define TESTS_TIMED_LANGUAGE_H

#include "base/random.h"
#include "measures/kit.h"

enum { LANGUAGE_WORDS = 400, LONGEST_INVENTED = 14 };

/* Words of 1 to 14 of the letters a to f, with the frequencies of Zipf's law. */
typedef struct {
    char spellings[LANGUAGE_WORDS][LONGEST_INVENTED + 1];
    double frequencies[LANGUAGE_WORDS];
    wid_ngram *model; /* of order 1; the caller frees it */
} language;

void language_invent(language *made, int seed);

/* Stimuli of two or three lines, with punctuation, unknown words and outside predictions. Each has
 * a target, and every second one a preview. */
wid_text *language_stimuli(const language *from, int count, int seed);

/* Simulated timed readers. */
wid_scanpaths *simulate_timed(const wid_ngram *model, const wid_text *text, const char *settings);

#endif
