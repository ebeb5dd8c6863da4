/* Counting a corpus's n-grams, in the order of the trie's nodes. */
#ifndef NGRAM_COUNT_H
#define NGRAM_COUNT_H

#include "ngram/build.h"

/* For each node. The caller frees both arrays, after a failure too. */
typedef struct {
    /* Kneser-Ney's counts: occurrences at the highest order and for what begins with <s>, and
     * otherwise the number of distinct words that come before. */
    uint32_t *counts;
    uint32_t *suffixes; /* the node without the first word */
} ngram_counts;

/* Declares the model's orders and gives each context its `first`. `ids` has each type's word. */
wid_status ngram_count(wid_ngram *model, const wid_text *corpus, const uint32_t *ids,
                       const wid_options *options, ngram_counts *counted, wid_error **error);

#endif
