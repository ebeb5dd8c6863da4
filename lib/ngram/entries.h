/* Making the trie from lists of n-grams that come in any order and may lack their beginnings. */
#ifndef NGRAM_ENTRIES_H
#define NGRAM_ENTRIES_H

#include "ngram/build.h"

typedef struct {
    packed_log log_probability, log_backoff;
    uint32_t line; /* for messages */
    uint32_t words[];
} ngram_entry;

/* The entries of one order, end to end. */
typedef struct {
    unsigned order;
    size_t count;
    buffer bytes;
} entry_list;

/* A list for each order, indexed by it. */
typedef struct {
    entry_list of[HIGHEST_ORDER + 1];
    log_list long_logs;
} entry_lists;

entry_lists entry_lists_new(void);
void entry_lists_free(entry_lists *lists);

static inline size_t entry_size(const entry_list *list) {
    return sizeof(ngram_entry) + list->order * sizeof(uint32_t);
}

static inline ngram_entry *entry_at(const entry_list *list, size_t index) {
    return (ngram_entry *)(void *)(list->bytes.items + index * entry_size(list));
}

/* Appends an entry whose words are still to be set. */
static inline wid_status entry_add(entry_list *list, packed_log log_probability,
                                   ngram_entry **entry, wid_error **error) {
    TRY(ARRAY_RESERVE(list->bytes, (list->count + 1) * entry_size(list), error));
    *entry = entry_at(list, list->count++);
    **entry = (ngram_entry){.log_probability = log_probability};
    return WID_OK;
}

/* Completes a new model, using up the lists. A word without an entry has probability 0, and the
 * words of the 1-grams are distinct. `name` is what messages call the source. */
wid_status ngram_assemble(wid_ngram *model, entry_lists *lists, const char *name,
                          const wid_options *options, wid_error **error);

#endif
