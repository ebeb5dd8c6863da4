/* What a letter and a word are. */
#ifndef TEXT_WORDS_H
#define TEXT_WORDS_H

#include "base/options.h"
#include "base/unicode.h"

enum { LONGEST_WORD = 250 }; /* in letters */

/* In a text this is a word, which no model or lexicon knows. */
#define UNKNOWN_MARK "<unk>"

typedef struct {
    bool keep_case;
    bool split_at_spaces; /* only white space separates words */
    bool turkish;         /* the lower case of I is ı */
} word_rules;

word_rules word_rules_from(const wid_options *options);
bool word_rules_equal(word_rules a, word_rules b);

/* Replaces `word` with the spelling that `rules` give to `raw`, which is valid UTF-8 in any normal
 * form. `is_word` is false if `raw`, less white space around it, is not exactly one word of at
 * most LONGEST_WORD letters, or is a mark. */
wid_status word_normalise(slice raw, word_rules rules, buffer *word, bool *is_word,
                          wid_error **error);

/* The size of the <s> or </s> that `text` starts with, or 0. */
size_t boundary_mark_size(slice text, word_rules rules);

/* Takes the next word, as it is written, off clean text. Empty if there is none. <s> and </s> are
 * no words. */
slice word_take(slice *text, word_rules rules);

/* Replaces `spelling` with that of a word from word_take. */
wid_status word_spell(slice written, word_rules rules, buffer *spelling, wid_error **error);

/* Whether a spelling is a *clitic*, such as 's or l': a word with an apostrophe at one end. */
bool is_clitic(slice spelling);

/* The size in bytes of the first letter of a spelling that is not empty. */
size_t letter_size(slice spelling);
size_t letter_count(slice spelling);

#endif
