/* Mr. Chips, as extended by Bicknell & Levy (2012, appendix B): the reader's state, and the steps
 * that its public functions are made of. Start here. These terms are used throughout the module:
 *
 *     position   the index of a character of the passage, counting from 0
 *     focus      the position n at which the word to be identified is supposed to begin
 *     frontier   the position at which the last identified word begins
 *     candidate  a word that agrees with what has been seen from some position on
 *     prefix     one reading of the text so far; it "leads to" the position after its last space
 *     state      what the language model remembers of a prefix (ngram/ngram.h)
 *     weight     a probability that has not been normalised; a "mass" is a sum of weights
 *     landing    the position at which a saccade ends
 *     gain       the expected fall in the entropy of the word in focus, in bits
 *
 * The definition (doc/mr-chips.md) sums over every word sequence, candidate, landing and target.
 * The same decisions take far less work, for these reasons:
 *
 *  1. A text meets few patterns. Each one's candidates are found once, and split once for each
 *     landing into the groups that would look alike (pattern.h, partition.h).
 *  2. A back-off model gives most words a multiple of their unigram probability. So weights are
 *     that multiple and a few corrections, and an expected entropy is a stored sum and a term for
 *     each group with a correction (context/forward.h, entropy.h).
 *  3. Prefixes that lead to one position and state are merged, so a step is at most one pass over
 *     the model. Wherever all prefixes agree, the earlier words are dropped (lattice.h,
 *     context/dense.h).
 *  4. Prefixes are weighed only when they are asked about, and new input only sifts those that it
 *     touches. A bound often shows where the focus goes, or that no word meets the criterion
 *     (focus.h, posterior.h).
 *  5. After one state, the gains depend only on that state and the pattern, and are cached. A
 *     passage's unknown words count as one more doubt, so all passages share them (gains.h).
 *  6. With several states, each gain starts as a range, which is narrowed only while it could
 *     change the target. Faint views of earlier words are pooled (planner.h, lookback.h).
 *  7. Doubt is cached too, under all that has been seen since the last certain word, so the
 *     readers of one sentence share it (posterior.h).
 *
 * The map in doc/architecture.md says which file computes each of the paper's equations. */
#ifndef CHIPS_READER_H
#define CHIPS_READER_H

#include "chips/chips.h"
#include "chips/focus.h"
#include "chips/planner.h"

/* How far the work on the current focus has come. Each stage builds on the one before. */
typedef enum { NEEDS_FOCUS, HAS_FOCUS, HAS_POSTERIOR, HAS_EXACT_GAINS } stage;

struct wid_chips {
    double alpha;
    size_t budget; /* for the cache, in bytes */
    retina eye_shape;
    interrupt watch;

    /* Each part uses only those before it. */
    context priors;
    linear_model linear;
    visual_input input;
    cache store;
    pattern_finder patterns;
    splitter split;
    believer beliefs;
    lattice prefixes;
    posterior word;
    focus_chooser chooser;
    planner plan;

    bool has_passage;
    uint32_t fixations;
    int64_t eye;
    int32_t frontier, focus;
    stage reached;
    ARRAY(chips_identification) identified;
};

wid_status reader_require_passage(const wid_chips *reader, wid_error **error);

void reader_clear_cache(wid_chips *reader);

/* Called between steps, when only the posterior and the plan point into the cache. */
static inline void reader_keep_to_budget(wid_chips *reader) {
    if (cache_size(&reader->store) > reader->budget)
        reader_clear_cache(reader);
}

static inline bool reader_finished(const wid_chips *reader) {
    return reader->reached != NEEDS_FOCUS && reader->focus >= reader->input.length;
}

/* Reaches HAS_POSTERIOR, with a focus at which some word has weight, unless the passage is over. */
wid_status reader_update_posterior(wid_chips *reader, wid_error **error);

/* Identifies words until one falls short of the criterion. With `accept`, the first word is
 * identified however low its probability is. */
wid_status reader_identify(wid_chips *reader, bool accept, wid_error **error);

/* Reaches HAS_EXACT_GAINS, unless the passage is over. */
wid_status reader_complete_plan(wid_chips *reader, wid_error **error);

#endif
