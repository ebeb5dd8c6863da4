/* A language model from the inside: an automaton with back-off. For a context h, with h' for h
 * without its first word, an ARPA model defines
 *
 *     p(w | h) = the listed probability of hw if there is one, and otherwise backoff(h) p(w | h').
 *
 * A *state* is the longest suffix of the history that makes a difference to what follows. The
 * *marks* are <unk>, <s> and </s>.
 *
 * Words 0 to `lexicon->size` - 1 are the lexicon's: the ordinary words of positive probability. The
 * marks, and tokens that can never be candidates, follow them. Every model has the three marks; one
 * without a usable <unk> gets one with the least probability of an ordinary word. */
#ifndef NGRAM_NGRAM_H
#define NGRAM_NGRAM_H

#include "lexicon/lexicon.h"
#include "ngram/logarithm.h"
#include "wordident/ngram.h"

enum { HIGHEST_ORDER = 5, NGRAM_SCAN_WIDTH = 16 };

typedef uint32_t ngram_state;
enum { EMPTY_CONTEXT = 0 };

/* The words that a state lists. Any other has `log_backoff` plus its value in `shorter`. The empty
 * context lists every word, so its arrays are indexed by word. */
typedef struct {
    const uint32_t *words;               /* ascending */
    const packed_log *log_probabilities; /* see ngram_log */
    uint32_t count;
    double log_backoff;
    ngram_state shorter;
} ngram_successors;

/* The marks, in the order in which they follow the lexicon. */
typedef enum { MARK_UNKNOWN, MARK_START, MARK_END, MARK_COUNT } ngram_mark;

typedef struct {
    uint32_t first; /* its successors are the nodes from here to the next context's `first` */
    packed_log log_backoff;
    ngram_state shorter;
} ngram_context;

/* A trie with a node for each n-gram. Node 0 is the empty context; the others are numbered by order
 * and then by their words. The nodes below the highest order are *contexts*, and those of them that
 * have successors or a back-off weight are the states. */
struct wid_ngram {
    references owners;
    unsigned order;
    wid_lexicon *lexicon;
    string_set other_tokens;
    uint32_t first_of_order[HIGHEST_ORDER + 2]; /* the entry after `order` counts the nodes */
    ngram_context *contexts;                    /* with one more, to end the last one's list */

    /* For each node: its last word, that word's probability, and the state after it. */
    uint32_t *words; /* with room to read NGRAM_SCAN_WIDTH more */
    packed_log *log_probabilities;
    ngram_state *next_states;

    log_list long_logs;
    double least_log_probability; /* of an ordinary word, in the empty context */

    /* How the words that it lacks are scored; see word.h. */
    bool splits_at_apostrophes;
    double log_unknown_types;

    note_list notes;
};

static inline double ngram_log(const wid_ngram *model, packed_log stored) {
    return log_unpack(&model->long_logs, stored);
}

static inline ngram_successors ngram_successors_of(const wid_ngram *model, ngram_state state) {
    const ngram_context *context = &model->contexts[state];
    return (ngram_successors){model->words + context->first,
                              model->log_probabilities + context->first,
                              context[1].first - context->first,
                              ngram_log(model, context->log_backoff), context->shorter};
}

/* One step of a search among `count` ascending words, with no branch to mispredict: how many of
 * them to pass over, leaving `count - count / 2` to search. */
static inline uint32_t ngram_bisect(const uint32_t *words, uint32_t count, uint32_t word) {
    return count / 2 & -(uint32_t)(words[count / 2] <= word);
}

/* How many of `count` ascending words are below `word`. */
static inline uint32_t ngram_count_below(const uint32_t *words, uint32_t count, uint32_t word) {
    uint32_t last = 0;
    for (; count > 1; count -= count / 2)
        last += ngram_bisect(words + last, count, word);
    return last + (count == 1 && words[last] < word);
}

/* A word's probability in some state, and the state after it. */
typedef struct {
    double log_probability; /* at most LOG_ZERO if the word cannot follow */
    ngram_state next;
} ngram_transition;

/* A stored zero becomes so low that adding back-off weights cannot bring it above LOG_ZERO. */
static inline double ngram_log_factor(const wid_ngram *model, packed_log stored) {
    double value = ngram_log(model, stored);
    return value <= LOG_ZERO ? 10 * LOG_ZERO : value;
}

static inline ngram_transition ngram_follow(const wid_ngram *model, ngram_state state,
                                            uint32_t word) {
    double log_backoff = 0;
    uint32_t node = 1 + word;
    while (state != EMPTY_CONTEXT) {
        ngram_successors listed = ngram_successors_of(model, state);
        uint32_t index = ngram_count_below(listed.words, listed.count, word);
        if (index < listed.count && listed.words[index] == word) {
            node = model->contexts[state].first + index;
            break;
        }
        log_backoff += ngram_log_factor(model, model->contexts[state].log_backoff);
        state = listed.shorter;
    }
    return (ngram_transition){log_backoff + ngram_log_factor(model, model->log_probabilities[node]),
                              model->next_states[node]};
}

enum { NGRAM_BATCH = 128 };

/* Does ngram_follow for at most NGRAM_BATCH pairs, several times as fast in a large model. */
void ngram_follow_many(const wid_ngram *model, const ngram_state *states, const uint32_t *words,
                       size_t count, ngram_transition *transitions);

static inline ngram_state ngram_next(const wid_ngram *model, ngram_state state, uint32_t word) {
    return ngram_follow(model, state, word).next;
}

/* With back-off; at most LOG_ZERO if the word cannot follow. */
static inline double ngram_log_probability(const wid_ngram *model, ngram_state state,
                                           uint32_t word) {
    return ngram_follow(model, state, word).log_probability;
}

static inline uint32_t ngram_mark_word(const wid_ngram *model, ngram_mark mark) {
    return model->lexicon->size + mark;
}

static inline uint32_t ngram_unknown_word(const wid_ngram *model) {
    return ngram_mark_word(model, MARK_UNKNOWN);
}

/* The state after <s>. */
static inline ngram_state ngram_start(const wid_ngram *model) {
    return ngram_next(model, EMPTY_CONTEXT, ngram_mark_word(model, MARK_START));
}

/* Every state is below this. */
static inline uint32_t ngram_state_limit(const wid_ngram *model) {
    return model->first_of_order[model->order];
}

/* The word with this spelling, in the lexicon or after it, or NOT_FOUND. Never a mark. */
uint32_t ngram_find(const wid_ngram *model, slice spelling);

/* Counts the text's `unknown` words, and notes them and those that are scored as their parts. Fails
 * if most of the text is unknown, unless the `unknown` options allow that. */
wid_status ngram_check_coverage(const wid_ngram *model, const wid_text *text,
                                const wid_options *options, size_t *unknown, note_list *notes,
                                wid_error **error);

#endif
