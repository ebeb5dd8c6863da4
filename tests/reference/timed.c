#include "reference/timed.h"

#include <math.h>
#include <string.h>

static double default_curve(double x) {
    double sigma = x < 0 ? 2.4 : 3.7;
    return fmax(3 * exp(-x * x / (2 * sigma * sigma)) - 0.03, 0);
}

void literal_look(literal_reader reader, int eye, double duration, literal_word *word) {
    int length = (int)strlen(word->spelling);
    for (int i = 0; i < length; i++) {
        int x = word->first + i - eye;
        bool in_scotoma = x >= -(reader.scotoma - 1) / 2 && x <= reader.scotoma / 2;
        if (x < -reader.window_left || x > reader.window_right || (reader.scotoma && in_scotoma))
            continue;
        double bonus = (i == 0 ? 0.8 : 0) + (i == length - 1 ? 0.4 : 0);
        (word->preview ? word->preview_theta : word->theta)[i] +=
            reader.gain * pow(length / 4.0, -reader.crowding) * default_curve(x / reader.span) *
            (1 + bonus / 3) * fmin(duration, 1000) / 50;
    }
}

/* The factor of one letter of a string, beside that of the true word. */
static double factor(const literal_word *word, size_t i, char own) {
    double exponent = -word->theta[i] * (own != word->spelling[i]);
    if (word->previewed)
        exponent -= word->preview_theta[i] *
                    ((own != word->previewed[i]) - (word->spelling[i] != word->previewed[i]));
    return exp(exponent);
}

/* The mean factor of all strings but the word. A letter that is neither the word's nor the
 * preview's is written as a question mark. */
static double other_strings(literal_reader reader, const literal_word *word) {
    double all = 1, itself = 1;
    for (size_t i = 0; word->spelling[i]; i++) {
        bool changed = word->previewed && word->previewed[i] != word->spelling[i];
        double sum = 1 + (reader.alphabet - 1 - changed) * factor(word, i, '?');
        all *= (sum + (changed ? factor(word, i, word->previewed[i]) : 0)) / reader.alphabet;
        itself /= reader.alphabet;
    }
    return all - itself;
}

literal_odds literal_weigh(literal_reader reader, const wid_lexicon *lexicon,
                           const literal_word *word) {
    double prior =
        pow(word->predictability, reader.context) * pow(word->frequency, 1 - reader.context);
    literal_odds found = {(1 - prior) / prior * reader.novelty * other_strings(reader, word), 0};
    for (uint32_t other = 0; other < lexicon->size; other++) {
        const char *spelling = string_set_get(&lexicon->spellings, other).bytes;
        if (strlen(spelling) != strlen(word->spelling) || strcmp(spelling, word->spelling) == 0)
            continue;
        double odds = (1 - prior) / prior * lexicon->frequencies[other] / lexicon->total_frequency /
                      (1 - word->frequency);
        for (size_t i = 0; spelling[i]; i++)
            odds *= factor(word, i, spelling[i]);
        found.odds += odds;
        found.best_odds = fmax(found.best_odds, odds);
    }
    return found;
}
