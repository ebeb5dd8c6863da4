/* A seeded language with many neighbours and strong contexts, and readers of it. */
#ifndef TESTS_TIMED_LANGUAGE_H
#define TESTS_TIMED_LANGUAGE_H

#include "base/random.h"
#include "measures/kit.h"

/* Lines of `line` words, `words` in all, for `free`. They have 1 to 6 letters, of 36. */
char *language_sample(int seed, int words, int line);

/* Trained on 12,000 words, which leave some of the language unknown. */
wid_ngram *language_model(int order);

wid_text *language_text(int seed, int words, int line);

/* For `user`, a random_stream; or NULL, for no noise at all. */
int32_t test_noise(void *user, double *values, int64_t count);

/* A reader that has begun `shown`, with the default acuity. */
wid_timed *reader_on(const wid_ngram *model, const char *shown, random_stream *noise,
                     const char *settings);

/* The probability that the table `candidates` gives a word, or 0. */
double candidate_probability(wid_timed *reader, int64_t index, const char *word);

#endif
