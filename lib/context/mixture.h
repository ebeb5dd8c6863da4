/* A *mixture* is a set of states of the language model, each with the weight of the word sequences
 * that end in it. Sequences that end in one state predict alike, so this is all that the sum in
 * equation 8 of Bicknell & Levy (2012) needs of them.
 *
 * The states are kept as a tree, in which each one's parent is the shorter state that it backs off
 * to. A shorter state's words are then read once, however many longer states end in it. */
#ifndef CONTEXT_MIXTURE_H
#define CONTEXT_MIXTURE_H

#include "context/linear_model.h"

/* An *ending* stands for word sequences that end in one word and one state. */
typedef struct {
    uint32_t word;
    ngram_state state;
    double weight;
} ending;

typedef ARRAY(ending) ending_list;

typedef struct {
    ngram_state state;

    /* These are places in the mixture. Place 0 is the root, so as a child it means none. */
    uint32_t parent, first_child, next_sibling;

    double weight; /* 0 if only longer states bring it here */
    double backoff;
} component;

typedef struct {
    const context *priors;
    const linear_model *linear;
    ARRAY(component) components; /* parents before children, from the empty context on */
    size_t weighted_count;       /* how many of them have a weight */
    double weight;               /* their sum */
    ngram_state outside;         /* unless EMPTY_CONTEXT, this replaces every state that is added */
    uint32_t *places;            /* by state; an entry counts only if that component agrees */
} mixture;

/* Free it after a failure too. */
wid_status mixture_init(mixture *mix, const context *priors, const linear_model *linear,
                        wid_error **error);
void mixture_free(mixture *mix);

/* Empties the mixture. `outside` is EMPTY_CONTEXT, or the state of the outside predictions that
 * apply where the sequences lead. */
void mixture_clear(mixture *mix, ngram_state outside);

/* Adds endings, with their weights multiplied by `scale`. */
wid_status mixture_add(mixture *mix, const ending *endings, size_t count, double scale,
                       wid_error **error);

/* Makes it a mixture of one state, with a weight of 1. */
wid_status mixture_set(mixture *mix, ngram_state state, wid_error **error);

/* The state of a mixture that has only one with a weight. */
static inline ngram_state mixture_only_state(const mixture *mix) {
    size_t place = mix->components.count - 1;
    while (mix->components.items[place].weight == 0)
        place--;
    return mix->components.items[place].state;
}

#endif
