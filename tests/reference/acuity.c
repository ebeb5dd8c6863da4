#include "reference/acuity.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static double curve_value(const acuity_curve *curve, double x) {
    const double *own = curve->values + FIRST_OF_CURVE;
    if (curve->shape == GAUSSIAN_SYMMETRIC || curve->shape == GAUSSIAN_ASYMMETRIC) {
        double sigma = curve->shape == GAUSSIAN_ASYMMETRIC && x > 0 ? own[2] : own[1];
        return own[0] * exp(-x * x / (2 * sigma * sigma));
    }
    double sum = 0;
    for (int at = -curve->reach; at <= curve->reach; at++)
        sum += fmax(0, 1 - fabs(x - at)) *
               own[curve->shape == FREE_SYMMETRIC ? abs(at) : at + curve->reach];
    return sum;
}

static double distance(const letter_distances *distances, char a, char b) {
    uint32_t row = string_set_find(&distances->letters, (slice){&a, 1});
    uint32_t place = string_set_find(&distances->letters, (slice){&b, 1});
    if (row == NOT_FOUND || place == NOT_FOUND)
        return a != b;
    return distances->values[row * distances->letters.count + place];
}

static double likelihood_of(const wid_acuity *model, presentation shown, const char *candidate) {
    const double *values = model->curve.values;
    size_t length = strlen(shown.word);
    double sum = 0;
    for (size_t i = 1; i <= length; i++) {
        double rate = curve_value(&model->curve, (double)i - shown.fixation - values[GAZE_OFFSET]) +
                      (i == 1 ? values[BONUS_LEFT] : 0) + (i == length ? values[BONUS_RIGHT] : 0);
        sum += shown.strength * rate *
               distance(&model->distances, candidate[i - 1], shown.word[i - 1]);
    }
    return exp(-sum);
}

double literal_response_probability(const wid_acuity *model, const wid_lexicon *lexicon,
                                    presentation shown, const char *response) {
    double total = 0, own = 0, candidates = 0, lapse = model->curve.values[LAPSE];
    for (uint32_t i = 0; i < lexicon->size; i++) {
        const char *candidate = string_set_get(&lexicon->spellings, i).bytes;
        if (strlen(candidate) != strlen(shown.word))
            continue;
        double weight = pow(lexicon->frequencies[i], model->curve.values[FREQUENCY_EXPONENT]) *
                        likelihood_of(model, shown, candidate);
        total += weight;
        own += strcmp(candidate, response) == 0 ? weight : 0;
        candidates++;
    }
    return (1 - lapse) * own / total + lapse / candidates;
}
