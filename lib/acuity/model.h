/* Acuity models from the inside.
 *
 * A table of trials, read or simulated, has the columns `subject` (optional), `word`, `fixation`
 * (1 is the first letter; it may be fractional), `exposure` (optional; it scales the rates),
 * and `response` or `correct`. */
#ifndef ACUITY_MODEL_H
#define ACUITY_MODEL_H

#include "lexicon/lexicon.h"
#include "wordident/acuity.h"

typedef enum {
    GAUSSIAN_SYMMETRIC,
    GAUSSIAN_ASYMMETRIC,
    FREE_SYMMETRIC,
    FREE_ASYMMETRIC,
    CURVE_SHAPE_COUNT
} curve_shape;

/* Places in a curve's `values`. A Gaussian has its peak at FIRST_OF_CURVE and then its sigmas; a
 * free curve has its rates there, from the least eccentricity or distance. */
enum { BONUS_LEFT, BONUS_RIGHT, LAPSE, FREQUENCY_EXPONENT, GAZE_OFFSET, FIRST_OF_CURVE };

/* In letters. The second is how far outside its stimulus a fixation may lie. */
enum { LONGEST_STIMULUS = 64, FARTHEST_OUTSIDE = 10 };
enum { LONGEST_REACH = 80, MOST_PARAMETERS = FIRST_OF_CURVE + 2 * LONGEST_REACH + 1 };

typedef struct {
    curve_shape shape;
    int reach; /* the largest eccentricity that a free curve stores, or that a table shows */
    double values[MOST_PARAMETERS];
    double exposure; /* the one at which the rates hold, in the unit of a table of trials */
} acuity_curve;

/* Symmetric distances between letters. All zeros makes all letters equally confusable. */
typedef struct {
    string_set letters;
    double *values; /* letters by letters */
} letter_distances;

/* `curve.values[LAPSE]` is the share of trials that are answered by a uniform guess among the words
 * of that length, and a word's prior is its frequency to the `curve.values[FREQUENCY_EXPONENT]`. */
struct wid_acuity {
    references owners;
    acuity_curve curve;
    bool undetermined[MOST_PARAMETERS]; /* the value is one of many that fit the data as well */
    letter_distances distances;
};

/* The probability of answering a word to which equation 4 gives `share`. Lapses are ours. */
static inline double with_lapses(double share, double lapse, size_t candidate_count) {
    return (1 - lapse) * share + lapse / (double)candidate_count;
}

/* e(x), without the gaze offset. A fitted curve can be negative. A free one is interpolated, and
 * is 0 from one letter past its last value. */
double acuity_at(const wid_acuity *model, double eccentricity);

/* `side` is BONUS_LEFT or BONUS_RIGHT. An undetermined bonus is 0. */
double acuity_bonus(const wid_acuity *model, int side);

/* Gives the rate of each letter of a word, with the bonuses and the gaze offset. */
void acuity_rates(const wid_acuity *model, unsigned length, double fixation, double *rates);

/* Gives the distances between the letters of the lexicon's alphabet as a square matrix that the
 * caller frees, or NULL if all letters are equally confusable (every distance 1, or 0 to itself).
 */
wid_status distances_for_lexicon(const letter_distances *distances, const wid_lexicon *lexicon,
                                 double **matrix, wid_error **error);

/* `undetermined` may be NULL. */
wid_status acuity_make(const acuity_curve *curve, const bool *undetermined,
                       const letter_distances *distances, wid_acuity **model, wid_error **error);

/* Sets what the `terms` options give: the lapse, the exponent, the offset and the exposure. */
void acuity_read_terms(const wid_options *options, acuity_curve *curve);

/* Notes that a result rests on undetermined parameters, if it does. */
wid_status acuity_note_undetermined(const wid_acuity *model, note_list *notes, wid_error **error);

#endif
