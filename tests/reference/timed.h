/* The timed reader's belief by a plain forward-backward pass over every word. */
#ifndef REFERENCE_TIMED_H
#define REFERENCE_TIMED_H

typedef struct {
    int word_count; /* of the vocabulary */
    const void *subject;

    /* Of `word` as the passage's word number `index`, after `previous`, which is -1 at the start.
     */
    double (*prior)(const void *subject, int index, int previous, int word);

    /* -INFINITY for a word of another length. */
    double (*log_likelihood)(const void *subject, int index, int word);
} literal_chain;

/* Gives `length` rows of `word_count` probabilities, each given the evidence for all `length`
 * words, for `free`. */
double *literal_posteriors(literal_chain chain, int length);

#endif
