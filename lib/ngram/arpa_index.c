#include "ngram/arpa_index.h"

enum { TOKENS_PER_BATCH = 32 };

static void begin_padded_search(const arpa_index *index, slice token, arpa_search *search) {
    char padded[SHORT_KEY_SIZE] = {0};
    memcpy(padded, token.bytes, MIN(token.size, sizeof padded));
    arpa_search_begin(index, (slice){padded, token.size}, search);
    search->token = token;
}

static void insert(arpa_index *index, const arpa_search *search, uint32_t word) {
    arpa_slot *slot = index->slots + (search->slot - index->slots);
    for (int i = 0; i < SLOTS_PER_SEARCH && search->token.size < SHORT_KEY_SIZE; i++) {
        if (slot[i].key.low == 0) {
            slot[i] = (arpa_slot){search->key, word};
            return;
        }
    }
}

wid_status arpa_index_build(arpa_index *index, wid_error **error) {
    index->places = 2 * (size_t)index->tokens.count;
    index->slots = NEW(arpa_slot, index->places + SLOTS_PER_SEARCH);
    TRY_ALLOC(index->slots, error);
    for (uint32_t first = 0; first < index->tokens.count; first += TOKENS_PER_BATCH) {
        arpa_search searches[TOKENS_PER_BATCH];
        uint32_t count = MIN(index->tokens.count - first, TOKENS_PER_BATCH);
        for (uint32_t i = 0; i < count; i++)
            begin_padded_search(index, string_set_get(&index->tokens, first + i), &searches[i]);
        for (uint32_t i = 0; i < count; i++)
            insert(index, &searches[i], index->words[first + i]);
    }
    return WID_OK;
}

void arpa_index_free(arpa_index *index) {
    string_set_free(&index->tokens);
    memory_free(index->words);
    memory_free(index->slots);
    *index = (arpa_index){0};
}
