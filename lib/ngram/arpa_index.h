/* From the tokens of an ARPA file's longer n-grams to words. Nearly every token is short enough to
 * be held in its slot, so finding it takes one fetch from memory. */
#ifndef NGRAM_ARPA_INDEX_H
#define NGRAM_ARPA_INDEX_H

#include "base/block.h"

typedef struct __attribute__((packed, aligned(4))) {
    short_key key;
    uint32_t word;
} arpa_slot;

typedef struct {
    string_set tokens; /* as the 1-grams write them, and in their order */
    uint32_t *words;   /* for each token */
    arpa_slot *slots;
    size_t places;
} arpa_index;

/* Makes the slots, once the tokens and their words are known. */
wid_status arpa_index_build(arpa_index *index, wid_error **error);
void arpa_index_free(arpa_index *index);

/* A search under way. SHORT_KEY_SIZE bytes can be read at the token. */
typedef struct {
    slice token;
    short_key key;
    const arpa_slot *slot;
} arpa_search;

/* A token shorter than SHORT_KEY_SIZE is within this many slots of where it hashes to, unless all
 * of those were full. */
enum { SLOTS_PER_SEARCH = 8 };

static inline void arpa_search_begin(const arpa_index *index, slice token, arpa_search *search) {
    search->token = token;
    search->key = short_key_of((slice){token.bytes, MIN(token.size, SHORT_KEY_SIZE)});
    search->slot = index->slots + short_key_place(search->key, index->places);
    __builtin_prefetch(search->slot);
    __builtin_prefetch(search->slot + 1);
}

/* The word, or NOT_FOUND if it is in no slot. */
static inline uint32_t arpa_search_end(const arpa_search *search) {
    for (int i = 0; i < SLOTS_PER_SEARCH; i++)
        if (short_key_equals(search->slot[i].key, search->key))
            return search->slot[i].word;
    return NOT_FOUND;
}

#endif
