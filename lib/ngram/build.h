/* What the ways of making a model share. Each numbers its tokens with ngram_new, fills the trie,
 * calls ngram_weigh_words, and then links every node in ascending order. */
#ifndef NGRAM_BUILD_H
#define NGRAM_BUILD_H

#include "ngram/ngram.h"

enum { MOST_NGRAMS = 2000000000 };

extern const char *const ngram_mark_spellings[MARK_COUNT];

/* MARK_COUNT if the spelling is no mark. */
ngram_mark ngram_mark_of(slice spelling);

/* Unless it is a mark, a token joins the lexicon, follows the marks, or is left out. */
typedef enum { TOKEN_UNUSED, TOKEN_ORDINARY, TOKEN_OTHER } token_role;

typedef struct {
    const string_set *spellings;
    const uint8_t *roles;
    word_rules rules;
} ngram_vocabulary;

/* Makes a model without n-grams, and gives each token's word in `ids`. The caller frees the model,
 * after a failure too. */
wid_status ngram_new(ngram_vocabulary vocabulary, unsigned order, uint32_t *ids, wid_ngram **model,
                     wid_error **error);

/* Hands `made` to the caller of a public function, or frees it if `status` is a failure. */
wid_status ngram_deliver(wid_status status, wid_ngram *made, wid_ngram **model);

/* Words of all kinds. */
static inline uint32_t ngram_token_count(const wid_ngram *model) {
    return model->lexicon->size + model->other_tokens.count;
}

static inline uint32_t ngram_node_count(const wid_ngram *model) {
    return model->first_of_order[model->order + 1];
}

static inline uint32_t ngram_count_of_order(const wid_ngram *model, unsigned order) {
    return model->first_of_order[order + 1] - model->first_of_order[order];
}

slice ngram_spelling(const wid_ngram *model, uint32_t word);

/* Declares how many n-grams the next order has. */
wid_status ngram_add_order(wid_ngram *model, unsigned order, size_t count, wid_error **error);

/* Copies the unigram probabilities to the lexicon, and makes <unk> usable. */
void ngram_weigh_words(wid_ngram *model);

/* `shorter` is the longest state among the proper suffixes of the node's n-gram. */
static inline void ngram_link(wid_ngram *model, uint32_t node, ngram_state shorter) {
    model->next_states[node] = shorter;
    if (node >= ngram_state_limit(model))
        return;
    ngram_context *linked = &model->contexts[node];
    linked->shorter = shorter;
    if (ngram_log(model, linked->log_backoff) != 0 || linked[1].first > linked->first)
        model->next_states[node] = node;
}

/* The nodes of an n-gram's beginnings: `nodes[k]` has its first k words. */
typedef struct {
    unsigned order;
    uint32_t nodes[HIGHEST_ORDER + 1];
} ngram_path;

/* Moves a path on to a node of its order. A path of zeros can move to any, others only forward. */
void ngram_path_seek(const wid_ngram *model, ngram_path *path, uint32_t node);

#endif
