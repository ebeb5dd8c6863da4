#include "fitting/timed/word_variation.h"

#include <math.h>

/* Over the readings of one word. */
typedef struct {
    double first, second, fourth;
} power_sums;

/* `sums` has WORD_EFFECT_COUNT for each token of the text. */
static void add_readings(const scorer *job, const word_effects *slopes, power_sums *sums) {
    for (size_t index = 0; index < job->paths->trial_count; index++) {
        size_t first = scanpaths_first_token(job->paths, job->trials[index]->passage);
        power_sums *to = sums + first * WORD_EFFECT_COUNT;
        for (size_t word = job->first_word[index]; word < job->first_word[index + 1]; word++)
            for (size_t kind = 0; kind < WORD_EFFECT_COUNT; kind++, to++) {
                double slope = slopes[word].on[kind], square = slope * slope;
                *to = (power_sums){to->first + slope, to->second + square,
                                   to->fourth + square * square};
            }
    }
}

static double estimate_sd(const power_sums *sums, size_t tokens, size_t kind, double prior_scale) {
    double products = 0, precision = 0;
    for (size_t token = 0; token < tokens; token++) {
        power_sums word = sums[token * WORD_EFFECT_COUNT + kind];
        products += (word.first * word.first - word.second) / 2;
        precision += (word.second * word.second - word.fourth) / 2;
    }
    double usual = pow(value_default(MODEL_READER, FIRST_WORD_SD + kind), 2);
    double prior = pow(prior_scale * usual, -2);
    if (prior / (prior + precision) >= UNDETERMINED_SHARE)
        return NAN;
    return sqrt(MAX((products + prior * usual) / (precision + prior), 0));
}

wid_status word_variation_estimate(scorer *job, const double *weights, double prior_scale,
                                   double sds[WORD_EFFECT_COUNT], wid_error **error) {
    size_t tokens = job->paths->text->token_count;
    word_effects *slopes = NULL;
    TRY(scorer_word_slopes(job, weights, &slopes, error));
    power_sums *sums = ARENA_NEW(&job->pool, power_sums, tokens * WORD_EFFECT_COUNT);
    TRY_ALLOC(sums, error);
    add_readings(job, slopes, sums);
    for (size_t kind = 0; kind < WORD_EFFECT_COUNT; kind++)
        sds[kind] = estimate_sd(sums, tokens, kind, prior_scale);
    return WID_OK;
}
