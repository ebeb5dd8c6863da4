/* What the timed reader knows of each word: equation 4 of the 2010 paper, with context.
 *
 * A fixation of t ms adds to letter i of a word of L letters, x positions from the eye,
 *
 *     theta_i += gain (L / 4)^-crowding e(x / span) (1 + bonus / e(0)) t / 50            (ours)
 *
 * where e is the acuity curve, which `span` stretches sideways. `gain` is the speed of seeing, and
 * `crowding` slows it in long words. With u the word's relative frequency and c its probability in
 * context, its prior is p = c^context u^(1 - context), so `context` weighs context against
 * frequency. The odds against it are
 *
 *     (1 - p) / p * [ sum over other words r of u(r) / (1 - u(w)) exp(-sum of theta_i [r_i != w_i])
 *                     + novelty * (product of (1 + (A - 1) exp(-theta_i)) / A  -  A^-L) ]
 *
 * The first term is equation 4. The second (ours) stands for all other strings of an alphabet of A
 * letters, and `novelty` is their weight. A word's *doubt* is log(1 + log(1 + odds)). A changed
 * letter of a preview v collects its own theta', which adds theta'_i [r_i = v_i] to each string's
 * exponent.
 *
 * Equation 4 averages the noise out, so all of this follows from the fixations alone. */
#ifndef TIMED_KNOWLEDGE_H
#define TIMED_KNOWLEDGE_H

#include "timed/eyesight.h"
#include "timed/page.h"
#include "timed/parameters.h"

/* In ms. A longer fixation adds no more evidence. */
#define LONGEST_LOOK 1000.0

/* A number with its derivatives by the parameters of perception, where those are asked for. */
typedef struct {
    double value, slopes[PERCEPTION_COUNT];
} perceived;

typedef struct {
    perceived doubt;
    perceived unseen; /* the mean of exp(-theta_i) */
    double odds;
    double prior, prior_odds; /* p, and (1 - p) / p */
} word_knowledge;

/* By position: the evidence, and its derivative by the logarithm of the span. */
typedef struct {
    double *theta, *by_span;
} letter_evidence;

/* All zeros but the first three fields is ready for knowledge_begin. */
typedef struct {
    const eyesight *eye;
    bool with_slopes;
    cpu_level level;

    const page *on;
    double context, novelty;
    visual_field field;
    ARRAY(word_knowledge) words;

    /* These arrays are by position, and vectors may overhang their ends. */
    letter_evidence seen, previewed;
    double *rates; /* gain with crowding and bonus; 0 where there is no letter, or a changed one */
    double *preview_rates; /* the same for the changed letters alone */
    double *unseen;        /* exp(-theta) */
    bool previewing;

    double *products; /* scratch for the mask trees */
    ARRAY(double) storage;
} knowledge;

/* Starts on a page of which nothing has been seen. */
wid_status knowledge_begin(knowledge *known, const page *on, const double *parameters,
                           wid_error **error);
void knowledge_free(knowledge *known);

/* Ends the preview if the eye has reached it. */
void knowledge_land(knowledge *known, int32_t position);

/* Adds the evidence of `duration` ms at `position`, to the words of `line`. */
void knowledge_look(knowledge *known, const page_line *line, int64_t position, double duration);

static inline bool knowledge_has_preview(const knowledge *known, int32_t word) {
    return word >= known->on->preview.first_word && word < known->on->preview.end_word;
}

/* log(1 + 10 times the sum of theta' over the changed letters of a word that has a preview). */
perceived knowledge_misled(const knowledge *known, int32_t word);

/* The odds of a word of the lexicon, of the same length, against the true one; 0 for that one. */
double knowledge_odds_of(const knowledge *known, int32_t word, const wid_lexicon *lexicon,
                         uint32_t other);

/* The likeliest word of the lexicon, or else the true one, and its probability. */
typedef struct {
    uint32_t word; /* NOT_FOUND for the true one */
    double confidence;
} identification;

identification knowledge_identify(const knowledge *known, int32_t word, const wid_lexicon *lexicon);

#endif
