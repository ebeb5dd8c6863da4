/* Texts and passages from the inside. Each distinct spelling is a *type*; a text is a sequence of
 * *tokens*, each the number of a type. */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include "base/table.h"
#include "text/words.h"
#include "wordident/text.h"

/* One candidate for a token, from outside the language model. */
typedef struct {
    uint32_t type;
    double probability;
} outside_prediction;

struct wid_text {
    references owners;
    word_rules rules;
    string_set types;
    uint8_t *type_letters;
    size_t token_count;
    uint32_t *tokens;
    size_t passage_count;
    size_t *passage_starts; /* the first token of each passage, then `token_count` */
    note_list notes;

    /* NULL, or for each token its first row in `predictions`, then their count. A token's rows have
     * distinct types, which need not occur among the tokens, and sum to at most 1. */
    size_t *prediction_starts;
    outside_prediction *predictions;
};

/* A passage has at least one word. */
struct wid_passage {
    references owners;
    wid_text *text;
    size_t index, first_token, word_count;
    const uint32_t *tokens;
    int32_t *starts; /* each word's position as read, then the passage's length + 1 */
};

/* Give a new reference to the same text or passage, or one split anew if its rules differ. */
wid_status text_with_rules(const wid_text *text, word_rules rules, wid_text **result,
                           wid_error **error);
wid_status passage_with_rules(const wid_passage *passage, word_rules rules, wid_passage **result,
                              wid_error **error);

/* Makes a text of one passage from `count` numbers into `spellings`, which already obey `rules`. */
wid_status text_from_tokens(const string_set *spellings, const uint32_t *tokens, size_t count,
                            word_rules rules, wid_text **text, wid_error **error);

/* The word at a position as read: a space belongs to the word after it. -1 before the space that
 * leads the passage, and `word_count` after its last letter. */
int64_t passage_word_at(const wid_passage *passage, int64_t position);

#endif
