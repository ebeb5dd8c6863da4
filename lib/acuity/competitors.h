/* A stimulus's competitors, the other words of its length, reduced to what the likelihood needs.
 *
 * A competitor's weight beside the stimulus is its relative prior times exp(-sum of rate *
 * distance). Rivals with the same distances share a *pattern*, whose *mass* is the sum of their
 * priors. With equally confusable letters a pattern is a mask of the letters that differ: short
 * words have all masks, so that many stimuli share one matrix product, and long words only those
 * that occur. With a confusion matrix each competitor is its own pattern. */
#ifndef ACUITY_COMPETITORS_H
#define ACUITY_COMPETITORS_H

#include "acuity/model.h"
#include "base/arena.h"
#include "base/cpu.h"

/* The words of one length. Within it they count from 0. */
typedef struct {
    unsigned length;
    uint32_t first, count;
    const letter *letters;   /* word by place */
    letter *columns;         /* place by word */
    letter *all_masks;       /* mask by place; NULL unless stimuli can share their patterns */
    const double *distances; /* NULL, or alphabet by alphabet */
    size_t code_count;       /* 2 for masks, or the size of the alphabet */
    /* A pattern is written in digits: a letter, a bit of a short mask, or several of a long one. */
    unsigned digit_count, digit_places;
    size_t digit_values;
    double *log_frequencies, *priors;
} candidate_set;

typedef struct {
    const wid_lexicon *lexicon;
    const double *distances;
    double exponent;
} candidate_source;

wid_status candidates_build(candidate_set *candidates, candidate_source source, unsigned length,
                            arena *memory, wid_error **error);

void candidates_priors(const candidate_set *candidates, double exponent, double *priors);

/* Gives each word's weight beside `word`, whose own is set to 0, and returns their sum: the odds of
 * an error. `factors` has room for the pool's `code_count`. */
double candidates_weights(const candidate_set *candidates, uint32_t word, const double *rates,
                          double *factors, double *weights);

/* The distance that each code stands for at one place of a stimulus. */
const double *candidates_code_distances(const candidate_set *candidates, uint32_t word,
                                        unsigned place);

/* The distance between two of the pool's words at one place. */
double candidates_distance(const candidate_set *candidates, uint32_t a, uint32_t b, unsigned place);

/* Stimuli with the same patterns: any number if the pool has `all_masks`, and otherwise one. */
typedef struct {
    const candidate_set *candidates;
    const uint32_t *words;
    size_t word_count, pattern_count;
    const letter *codes;  /* pattern by digit */
    double *mass;         /* word by pattern */
    uint32_t *pattern_of; /* word by competitor; kept only for competitors_weigh */
} competitor_block;

/* The caller has set `candidates`, `words` and `word_count`. */
wid_status competitors_build(competitor_block *block, bool to_weigh_again, arena *memory,
                             wid_error **error);

/* Gives the mass under other priors, and after its rows, their derivatives by the exponent. */
void competitors_weigh(const competitor_block *block, const double *priors, double *mass);

enum { MOST_LOOKS = 8 };

typedef struct {
    const double *mass; /* row by pattern */
    size_t rows;
    const double *rates; /* look by place */
    size_t looks;
    bool with_distances;
    cpu_level level;
} competitor_query;

/* How many values competitors_sum needs as scratch. */
size_t competitors_scratch_size(const candidate_set *candidates);

/* For each row, gives the summed weight under each look; and `with_distances`, after those, the
 * summed weight times distance for each place and look. */
void competitors_sum(const competitor_block *block, competitor_query query, double *scratch,
                     double *sums);

/* After a sum with distances for one row of a block with a confusion matrix, `scratch` holds the
 * summed weight of the competitors with each letter at each place: place by letter by MOST_LOOKS.
 */
const double *competitors_tallies(const competitor_block *block, double *scratch);

#endif
