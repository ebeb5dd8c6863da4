/* The belief about a passage: a window of words around the furthest that has been fixated.
 *
 * Up to that word, a word's probabilities rest on the evidence for all of them. Past it, they rest
 * on the evidence for the word itself and those before it. A word that falls out of the window is
 * *closed*, and stays what it was taken for.
 *
 * Work is put off until a probability is asked for. Looks add up, so the noise for any number of
 * them is drawn at once. */
#ifndef TIMED_BELIEF_H
#define TIMED_BELIEF_H

#include "timed/weigh.h"
#include "wordident/timed.h"

/* The window also keeps the last closed word, as the context of the first open one. */
enum { WORDS_BEHIND = 30, WORDS_AHEAD = 32, WINDOW = WORDS_BEHIND + WORDS_AHEAD + 2 };

typedef struct {
    word_belief held;
    ARRAY(double) evidence;
    bool has_pending;
    unsigned attempts;               /* saccades that were aimed at it */
    double pending[LONGEST_WORD];    /* each letter's precision that is not yet in `evidence` */
    double precisions[LONGEST_WORD]; /* the same with what is */
    uint32_t shown[LONGEST_WORD];    /* each letter's feature, or NOT_FOUND */
} slot;

typedef struct {
    uint32_t word; /* the likeliest, in the context's vocabulary */
    double confidence;
} verdict;

typedef struct {
    scales tools;
    wid_noise_fn noise;
    void *user;
    ARRAY(double) normals;
    shelf shelves[LONGEST_WORD + 1];

    slot slots[WINDOW];
    ARRAY(verdict) closed; /* their count is the first open word */
    size_t furthest, opened;
    size_t weighed;   /* the forward probabilities of the words before this are up to date */
    size_t unread;    /* the first word with looks that `weighed` does not allow for, or SIZE_MAX */
    size_t unsettled; /* the first word weighed since the last backward pass, or SIZE_MAX */
} timed_belief;

/* `mind` starts as all zeros. */
void timed_belief_init(timed_belief *mind, const wid_ngram *model, double pruning,
                       wid_noise_fn noise, void *user);
void timed_belief_free(timed_belief *mind);

wid_status timed_belief_begin(timed_belief *mind, const wid_passage *passage, wid_error **error);

/* Moves the window on, if `word` is past the furthest fixated. */
wid_status timed_belief_reach(timed_belief *mind, size_t word, wid_error **error);

/* The word after the last that the window can hold. */
static inline size_t timed_belief_end(const timed_belief *mind) {
    return MIN(mind->furthest + WORDS_AHEAD + 1, mind->tools.priors.passage->word_count);
}

/* Gives slots to the words before `end`, which is at most timed_belief_end. */
wid_status timed_belief_open(timed_belief *mind, size_t end, wid_error **error);

static inline slot *timed_belief_slot(timed_belief *mind, size_t word) {
    return &mind->slots[word % WINDOW];
}

/* Asks the caller for standard normal numbers. */
wid_status timed_belief_draw(timed_belief *mind, double *values, size_t count, wid_error **error);

/* From now on a word that has a slot shows these letters, unless it is closed. */
wid_status timed_belief_show(timed_belief *mind, size_t word, const letter *letters,
                             wid_error **error);

/* Adds a look at an open word, with a precision for each letter. */
void timed_belief_add_look(timed_belief *mind, size_t word, const double *precisions);

/* For any word before timed_belief_end. It brings the slot of one that is open up to date. */
wid_status timed_belief_judge(timed_belief *mind, size_t word, verdict *result, wid_error **error);

/* The same for less work: looks at earlier words count only once one of those has been judged. */
wid_status timed_belief_check(timed_belief *mind, size_t word, verdict *result, wid_error **error);

#endif
