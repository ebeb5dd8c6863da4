/* Interpolated modified Kneser-Ney straight from its definition (Chen & Goodman 1998): every count
 * is a fresh search of the corpus. */
#ifndef REFERENCE_KNESER_NEY_H
#define REFERENCE_KNESER_NEY_H

#include <stddef.h>

/* A word is one character. The corpus has each passage between ^ and $, as in "^abba$^b$". */
typedef struct {
    const char *corpus;
    const char *vocabulary; /* all that can be predicted: the words, $ and an unknown one */
    size_t order;
    double discounts[6][4]; /* by order and count */
} kneser_ney;

kneser_ney kneser_ney_estimate(const char *corpus, const char *vocabulary, size_t order);

/* The probability of the last word of `passage`, which starts with ^, after the others. */
double kneser_ney_probability(const kneser_ney *model, const char *passage);

#endif
