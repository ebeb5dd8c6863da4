/* Equation 4 of the 2010 acuity paper, as a literal sum over a lexicon of ASCII words. */
#ifndef TESTS_REFERENCE_ACUITY_H
#define TESTS_REFERENCE_ACUITY_H

#include "acuity/model.h"

typedef struct {
    const char *word;
    double fixation, strength; /* the exposure, as a multiple of the model's */
} presentation;

double literal_response_probability(const wid_acuity *model, const wid_lexicon *lexicon,
                                    presentation shown, const char *response);

#endif
