/* Counting a corpus's n-grams, in the order of the trie's nodes. */
#ifndef NGRAM_COUNT_H
#define NGRAM_COUNT_H

#include "ngram/build.h"

/* The caller frees the arrays, after a failure too. */
typedef struct {
    uint32_t *stream; /* </s>, and then every passage between its marks */
    size_t stream_size;

    /* For each node, Kneser-Ney's count: occurrences at the highest order and for what begins with
     * <s>, and otherwise the number of distinct words that come before. */
    uint32_t *counts;
    uint32_t *suffixes; /* the node without the first word */
} ngram_counts;

/* Makes the stream. `ids` has each type's word. */
wid_status ngram_make_stream(const wid_ngram *model, const wid_text *corpus, const uint32_t *ids,
                             ngram_counts *counted, wid_error **error);

/* Uses up the stream, declares the model's orders and gives each context its `first`. */
wid_status ngram_count(wid_ngram *model, const wid_options *options, ngram_counts *counted,
                       wid_error **error);

#endif
