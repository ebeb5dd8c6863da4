/* The forward step of forward.h over a bigram model, from much of the vocabulary at once, as across
 * unseen text. A state s gives a word w its back-off b(s) p(w), and an *extra* if it lists w:
 *
 *     sum_s a(s) p(w | s) = p(w) sum_s a(s) b(s) + sum_s a(s) extra(s, w)
 *
 * So the step is one product of a sparse matrix and a vector, and needs no mixture. */
#ifndef CONTEXT_DENSE_H
#define CONTEXT_DENSE_H

#include "context/forward.h"

/* Set `linear` and `watch`, and zero the rest. */
typedef struct {
    const linear_model *linear;
    interrupt *watch;

    /* The bigrams that end in a word of the lexicon, in order of that word. */
    bool has_matrix;
    bool is_accurate;       /* the order is 2, and no extra cancels nearly all of a back-off */
    ARRAY(uint32_t) firsts; /* where each word's begin, with one more to end the last */
    ARRAY(ngram_state) states;
    ARRAY(double) extras;

    ARRAY(double) by_state;
    double backed_off;
} dense_step;

void dense_free(dense_step *step);

/* Costs a pass over a bigram model, the first time. The rest needs `is_accurate`. */
wid_status dense_prepare(dense_step *step, wid_error **error);

/* Begins a step from no states. */
void dense_clear(dense_step *step);

/* Adds endings, with their weights multiplied by `scale`. */
void dense_add(dense_step *step, const ending *endings, size_t count, double scale);

/* As forward_extend, for known words that have no floors and no outside predictions. */
wid_status dense_extend(dense_step *step, word_slice words, ending_list *to, wid_error **error);

#endif
