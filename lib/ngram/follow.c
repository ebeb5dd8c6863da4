/* Following many words at once. A lone search waits for memory at every step; searches that take
 * their steps in turn wait together. */
#include "ngram/ngram.h"

typedef struct {
    ngram_state state;
    uint32_t word;
    uint32_t node, count; /* the successors that are still in question */
} search;

/* Searches, by their numbers. */
typedef struct {
    uint16_t items[NGRAM_BATCH];
    size_t count;
} search_list;

/* The caller holds the count, so that a list can be filtered in place. */
static inline void add_if(search_list *list, size_t *count, uint16_t item, bool wanted) {
    list->items[*count] = item;
    *count += wanted;
}

/* Leaves each search with few enough nodes for one scan. */
static void narrow(const wid_ngram *model, search *searches, const search_list *open) {
    search_list wide;
    size_t count = 0;
    for (size_t i = 0; i < open->count; i++) {
        search *it = &searches[open->items[i]];
        it->node = model->contexts[it->state].first;
        it->count = model->contexts[it->state + 1].first - it->node;
        __builtin_prefetch(model->words + it->node + it->count / 2);
        add_if(&wide, &count, open->items[i], it->count > NGRAM_SCAN_WIDTH);
    }
    while (count > 0) {
        size_t before = count;
        count = 0;
        for (size_t i = 0; i < before; i++) {
            search *it = &searches[wide.items[i]];
            it->node += ngram_bisect(model->words + it->node, it->count, it->word);
            it->count -= it->count / 2;
            __builtin_prefetch(model->words + it->node + it->count / 2);
            add_if(&wide, &count, wide.items[i], it->count > NGRAM_SCAN_WIDTH);
        }
    }
}

/* One more than the word's place among the search's nodes, or 0. This is done in vectors. */
static inline uint32_t scan(const wid_ngram *model, const search *it) {
    const uint32_t *words = model->words + it->node;
    int32_t found = 0;
#pragma GCC unroll 1
    for (int32_t i = 0; i < NGRAM_SCAN_WIDTH; i++)
        found |= (i + 1) & -((words[i] == it->word) & (i < (int32_t)it->count));
    return (uint32_t)found;
}

/* Closes the searches that found their word, and moves the others to shorter states. */
static void back_off(const wid_ngram *model, search *searches, search_list *open,
                     ngram_transition *transitions) {
    size_t missed = 0, count = 0;
    for (size_t i = 0; i < open->count; i++) {
        search *it = &searches[open->items[i]];
        uint32_t found = scan(model, it);
        it->node += found - 1;
        __builtin_prefetch(model->log_probabilities + it->node);
        __builtin_prefetch(model->next_states + it->node);
        add_if(open, &missed, open->items[i], found == 0);
    }
    for (size_t i = 0; i < missed; i++) {
        search *it = &searches[open->items[i]];
        const ngram_context *context = &model->contexts[it->state];
        transitions[open->items[i]].log_probability +=
            ngram_log_factor(model, context->log_backoff);
        it->state = context->shorter;
        it->node = 1 + it->word;
        add_if(open, &count, open->items[i], it->state != EMPTY_CONTEXT);
    }
    open->count = count;
}

void ngram_follow_many(const wid_ngram *model, const ngram_state *states, const uint32_t *words,
                       size_t count, ngram_transition *transitions) {
    search searches[NGRAM_BATCH];
    search_list open = {0};
    for (size_t i = 0; i < count; i++) {
        searches[i] = (search){.state = states[i], .word = words[i], .node = 1 + words[i]};
        transitions[i].log_probability = 0;
        __builtin_prefetch(model->contexts + states[i]);
        add_if(&open, &open.count, (uint16_t)i, states[i] != EMPTY_CONTEXT);
    }
    while (open.count > 0) {
        narrow(model, searches, &open);
        back_off(model, searches, &open, transitions);
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t node = searches[i].node;
        transitions[i].log_probability += ngram_log_factor(model, model->log_probabilities[node]);
        transitions[i].next = model->next_states[node];
    }
}
