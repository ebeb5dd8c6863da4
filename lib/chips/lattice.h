/* The prefixes and their probabilities (Bicknell & Levy 2012, equation 9). For a sequence of words
 * W and the visual input I,
 *
 *     p(W | I) = chi(I, W) p(W) / sum_W' chi(I, W') p(W'),
 *
 * where chi is 1 if W agrees with I and 0 otherwise, and p(W) is the language model's probability.
 * The lattice holds the numerators, as the forward algorithm does. Its edges are *spans*, each of
 * which stands for the words that fit between two positions. Spans are cheap to find and can be
 * costly to weigh, so one is weighed only when something that it leads to is asked about.
 *
 * The true words always form a prefix. So where all prefixes agree on enough words to fix the
 * model's state, those are the true words, and nothing before them matters. The lattice starts from
 * the last such place, its *root*. New input takes words from the spans that it touches, and
 * removes the spans that start after it. */
#ifndef CHIPS_LATTICE_H
#define CHIPS_LATTICE_H

#include "chips/pattern.h"
#include "context/dense.h"

typedef enum { NO_WORD, ONE_WORD, SEVERAL_WORDS } word_tally;

/* The prefixes whose last word runs from `start` and leads to `end`. */
typedef struct {
    int32_t start, end;
    uint32_t first_word, last_word;
    word_tally fitting;

    /* Once it has been weighed. */
    word_tally possible; /* until then, the same as `fitting` */
    double mass;
    int exponent; /* weights are in units of 2 to this power, since long chains would underflow */
    bool has_endings; /* they may have been dropped to make room */
    bool was_costly;  /* they came from `many_endings` */
    size_t first, count;

    /* The fewest words from here to the latest goal, counting this one; 0 if there is no way. */
    uint32_t depth;
    bool is_wanted;
} span;

typedef struct {
    const context *priors;
    const visual_input *input;
    pattern_finder *patterns;

    size_t root_word;
    int32_t root;
    int32_t extended;  /* every prefix that leads here or before has been extended */
    ARRAY(span) spans; /* in order of their starts */
    ending_list endings;
    size_t usual_endings, most_endings; /* with more than the latter, old ones are dropped */
    size_t many_endings;                /* a step from fewer is quicker to repeat than to sift */
    uint64_t weighed_count;             /* how many endings it has ever made */

    /* Scratch. */
    ARRAY(uint32_t) by_position;
    mixture before;
    forward *step;
    dense_step dense;
    ending_list unsorted;
} lattice;

/* Free it after a failure too. */
wid_status lattice_init(lattice *prefixes, const visual_input *input, pattern_finder *patterns,
                        const linear_model *linear, interrupt *watch, wid_error **error);
void lattice_free(lattice *prefixes);

/* Makes room for the usual doubt, with a vocabulary of `word_count`. */
wid_status lattice_reserve(lattice *prefixes, size_t word_count, wid_error **error);

/* Starts again from the passage's word number `word`. */
static inline void lattice_restart(lattice *prefixes, size_t word) {
    prefixes->root_word = word;
    prefixes->root = prefixes->priors->passage->starts[word];
    prefixes->extended = prefixes->root - 1;
    prefixes->spans.count = prefixes->endings.count = 0;
}

/* Drops the spans that start at `position` or later. */
void lattice_retract(lattice *prefixes, int32_t position);

/* Takes in new evidence at `position` and later. After a failure, no span is left. */
wid_status lattice_reconsider(lattice *prefixes, int32_t position, wid_error **error);

/* Extends the prefixes that lead to `frontier` or before it by every word that fits. */
wid_status lattice_extend(lattice *prefixes, int32_t frontier, wid_error **error);

/* Moves the root as far on as the prefixes beyond `frontier` allow. */
wid_status lattice_prune(lattice *prefixes, int32_t frontier, wid_error **error);

/* Positions that prefixes may lead to. */
typedef struct {
    int32_t first, last;
} goal;

/* Gives endings to the spans that are within `depth` words of a goal. */
wid_status lattice_weigh(lattice *prefixes, goal wanted, uint32_t depth, wid_error **error);

/* Sets the depths for `position`, whose prefixes have been weighed, and returns the last position
 * at which they agree on as many words as the model remembers. */
int32_t lattice_last_agreement(lattice *prefixes, int32_t position);

typedef struct {
    span *first, *end;
} span_range;

/* The spans that start before `position` and near enough to reach it. */
span_range lattice_near(const lattice *prefixes, int32_t position);

/* Whether a span is among the last `depth` words of some prefix. */
static inline bool span_is_within(const span *some, uint32_t depth) {
    return some->depth > 0 && some->depth <= depth;
}

static inline bool span_leads_to(const span *some, int32_t position) {
    return some->end == position && some->possible != NO_WORD;
}

/* The weight of the prefixes that lead to `position`, in units of 2 to the power `exponent`. They
 * must have been weighed. */
double lattice_mass(const lattice *prefixes, int32_t position, int *exponent);

/* Puts those prefixes into a mixture, in the same units. They must have their endings. */
wid_status lattice_gather(const lattice *prefixes, int32_t position, mixture *into,
                          wid_error **error);

/* The state of the outside predictions for a word at `position`, or EMPTY_CONTEXT. */
ngram_state lattice_outside(const lattice *prefixes, int32_t position);

/* The candidates of spans that have one start, from `first`'s to `last`'s. */
wid_status lattice_words(const lattice *prefixes, const span *first, const span *last,
                         word_slice *words, wid_error **error);

#endif
