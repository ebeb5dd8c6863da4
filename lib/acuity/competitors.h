/* The probability of each response to a briefly shown word (the 2010 acuity paper, equation 4):
 *
 *     P(r | w) is proportional to P(r) * product of l_i over the places i where r matches w.
 *
 * Dividing by the weight of the stimulus w itself gives the form that is computed here:
 *
 *     weight(r) = P(r) / P(w) * exp(-sum_i rate_i D(r_i, w_i))
 *     P(r | w) = weight(r) / (1 + odds), where odds = sum of weight(r) over all r other than w.
 *
 * A letter's *rate* is log l_i (curve.h). The distance D is 0 between equal letters and 1 between
 * others, which is the paper's assumption about its expression 1; distances from a confusion matrix
 * are ours. The prior P(r) is r's frequency, raised to an exponent that is ours and is 1 by
 * default. candidates_weights computes the formula directly, and competitors_sum gives only the
 * odds, much faster.
 *
 * The *candidates* are the words as long as the stimulus, and its *competitors* are all but itself.
 * A *place* is a letter's index in a word, and a *look* is a fixation with an exposure, which
 * together set the rates. Competitors with the same distances share a *pattern*, whose *mass* is
 * the sum of their P(r) / P(w). Without a confusion matrix, a pattern is a mask of the letters that
 * differ. Short words use all possible masks, so that many stimuli share their patterns, and long
 * words use only those that occur. With a confusion matrix each competitor is its own pattern.
 *
 * A pattern is stored as a few numbered *parts*, which it shares with others: the values of its
 * mask's digits, or the halves of its word (substrings.h).
 *
 * In the comments on arrays, "a by b" is a matrix with a row for each a and a column for each b. */
#ifndef ACUITY_COMPETITORS_H
#define ACUITY_COMPETITORS_H

#include "acuity/model.h"
#include "acuity/substrings.h"
#include "base/lanes.h"

enum { FIRST_DIGIT_PLACES = 3, LEAST_DIGIT_PLACES = 4, MASKS_AT_ONCE = 32 };

/* Some neighbouring bits of a mask. Its values are the parts from `first_part` on. */
typedef struct {
    unsigned first_place, places;
    uint32_t first_part;
} mask_digit;

/* The words of one length. Within it they count from 0. */
typedef struct {
    unsigned length;
    uint32_t first, count;
    const letter *letters;      /* word by place */
    letter *columns;            /* place by word */
    const double *distances;    /* NULL, or alphabet by alphabet */
    size_t code_count;          /* 2 for masks, or the size of the alphabet */
    substring_graph substrings; /* only with distances */
    bool has_all_masks;         /* then there are two digits, the first of FIRST_DIGIT_PLACES */
    unsigned digit_count;       /* 0 with distances */
    mask_digit digits[LONGEST_WORD / LEAST_DIGIT_PLACES + 1];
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

/* Equation 4. Gives each candidate's weight relative to the stimulus `word`, whose own is set to 0,
 * and returns their sum, which is the odds of an error. `factors` has room for `code_count`
 * values. */
double candidates_weights(const candidate_set *candidates, uint32_t word, const double *rates,
                          double *factors, double *weights);

/* Gives each word a bit for each place from `start` up to `end`, at most 16, where it differs from
 * `string`. `masks` has room for MASKS_AT_ONCE more than there are words. */
void candidates_masks(const candidate_set *candidates, const letter *string, unsigned start,
                      unsigned end, uint32_t *masks);

/* Adds up the words' `values` by pattern. `sums` has room for LANES times the patterns. */
void candidates_sum_by_pattern(const candidate_set *candidates, const uint32_t *pattern_of,
                               const double *values, size_t patterns, double *sums);

/* The distance of each letter from one place of a stimulus. The set must have distances. */
const double *candidates_code_distances(const candidate_set *candidates, uint32_t word,
                                        unsigned place);

/* The distance between two of the candidates at one place. */
double candidates_distance(const candidate_set *candidates, uint32_t a, uint32_t b, unsigned place);

/* Stimuli that have the same patterns. There can be any number of them if the candidates have all
 * masks, and otherwise there is one. */
typedef struct {
    const candidate_set *candidates;
    const uint32_t *words;
    size_t word_count, pattern_count, parts_each;
    const uint32_t *parts; /* pattern by part; NULL with all masks */
    double *mass;          /* word by pattern */
    uint32_t *pattern_of;  /* word by competitor; kept only for competitors_weigh */
} competitor_block;

/* Finds the patterns and their masses. The caller has set `candidates`, `words` and
 * `word_count`. */
wid_status competitors_build(competitor_block *block, bool to_weigh_again, arena *memory,
                             wid_error **error);

/* Writes the masses under other priors, followed by their derivatives by the frequency exponent. */
void competitors_weigh(const competitor_block *block, const double *priors, double *mass);

enum { MOST_LOOKS = LANES };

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

/* For each row of masses, gives the competitors' summed weight (the odds) under each look. If
 * `with_distances` is set, it is followed by the sum of weight times distance for each place, which
 * is minus the derivative of the odds by that place's rate. Each has room for MOST_LOOKS looks. */
void competitors_sum(const competitor_block *block, competitor_query query, double *scratch,
                     double *sums);

/* After a sum with distances for one row of a block with a confusion matrix, `scratch` holds the
 * summed weight of the competitors with each letter at each place: place by letter by MOST_LOOKS.
 */
const double *competitors_tallies(const competitor_block *block, double *scratch);

#endif
