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
 * The map in doc/architecture.md says which file computes each of the paper's equations. */
#ifndef CHIPS_READER_H
#define CHIPS_READER_H

#include "chips/chips.h"
#include "chips/planner.h"

/* How far the work on the current focus has come. Each stage builds on the one before. */
typedef enum { NEEDS_FOCUS, HAS_FOCUS, HAS_BELIEF, HAS_PLAN } stage;

struct wid_chips {
    workspace ws;
    lattice prefixes;
    planner plan;
    arena pool;
    double alpha;

    bool has_passage;
    uint32_t fixations;
    int64_t eye;
    int32_t frontier, focus;
    ARRAY(chips_identification) identified;

    stage reached;
    belief *posterior;
};

/* A step can be tried again after it has found the cache full. */
typedef wid_status (*reader_step)(wid_chips *reader, void *detail, wid_error **error);

wid_status reader_run(wid_chips *reader, reader_step step, void *detail, wid_error **error);

/* Starts a public call. It fails if no passage has been begun. */
wid_status reader_enter(wid_chips *reader, wid_error **error);

static inline bool reader_finished(const wid_chips *reader) {
    return reader->reached != NEEDS_FOCUS && reader->focus >= reader->ws.input.length;
}

/* Sets `posterior` to the summarised belief about the word at `position`, from the lattice as it
 * now stands. This is equation 8. */
wid_status reader_find_posterior(wid_chips *reader, int32_t position, wid_error **error);

/* Reaches HAS_BELIEF, with a focus at which some word has weight, unless the passage is over. */
wid_status reader_update_belief(wid_chips *reader, wid_error **error);

/* Identifies words until one falls short of the criterion. With `accept`, the first word is
 * identified however low its probability is. */
wid_status reader_identify(wid_chips *reader, bool accept, wid_error **error);

/* A step that reaches HAS_PLAN with every gain exact, unless the passage is over. */
wid_status reader_complete_plan(wid_chips *reader, void *unused, wid_error **error);

#endif
