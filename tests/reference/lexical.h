/* Lexical statistics by their definitions, for strings whose letters are single bytes. */
#ifndef TESTS_REFERENCE_LEXICAL_H
#define TESTS_REFERENCE_LEXICAL_H

#include <stddef.h>

typedef struct {
    const char *const *words;
    const double *frequencies;
    size_t count;
} literal_lexicon;

typedef struct {
    double frequency, old20;
    int neighbours, higher_neighbours;
} literal_statistics;

literal_statistics literal_describe(literal_lexicon lexicon, const char *string);

/* `fixation` counts from 1. */
int literal_ambiguity(literal_lexicon lexicon, const char *string, size_t fixation);

#endif
