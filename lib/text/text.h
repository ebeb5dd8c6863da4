/* Texts and passages from the inside. Each distinct spelling is a *type*; a text is a sequence of
 * *tokens*, each the number of a type. */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include "table/table.h"
#include "text/words.h"
#include "wordident/text.h"

/* One candidate for a token, from outside the language model. */
typedef struct {
    uint32_t type;
    double probability;
} outside_prediction;

/* In bytes, so that a passage's positions fit 32 bits. */
enum { LONGEST_PASSAGE = 1000000000 };

typedef struct {
    size_t start, size;
} byte_range;

/* The columns of a text's `design`, in order. A target's start and end count bytes of its passage
 * as shown, and are equal if there is none. Every passage has an item; its condition, preview and
 * cloze may be missing. */
enum {
    DESIGN_ITEM,
    DESIGN_CONDITION,
    DESIGN_PREVIEW,
    DESIGN_TARGET_START,
    DESIGN_TARGET_END,
    DESIGN_CLOZE
};

/* The columns of a text's `regions`, which has a row for each marked region or target, in order of
 * passage. Its start and end count bytes too. */
enum { REGION_PASSAGE, REGION_NAME, REGION_START, REGION_END };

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
    buffer source;     /* clean, as unicode_clean makes it */
    byte_range *shown; /* each passage's part of `source` */

    /* NULL, or for each token its first row in `predictions`, then their count. A token's rows have
     * distinct types, which need not occur among the tokens, and sum to at most 1. */
    size_t *prediction_starts;
    outside_prediction *predictions; /* both arrays are freed with the text */
    bool predicts_by_cloze; /* they follow from `design`, so other word rules can have them */

    /* NULL, or for a text made from stimuli a row per passage: the user's own columns, and what
     * they mean. Copies of the text share both. */
    wid_table *labels, *design;
    wid_table *stimuli; /* the table that those were made from, with the roles of its columns */
    wid_table *regions; /* NULL or shared likewise */
    wid_table *factors; /* NULL, or likewise each passage's level of each factor (factors.h) */

    struct {
        size_t type_letters, tokens, passage_starts, shown;
    } capacity;
};

/* A stretch of a passage as shown: its letters from `start` up to `end`, and its bytes. */
typedef struct {
    int32_t start, end;
    uint32_t offset, size;
} shown_range;

/* Punctuation is attached to the word that it touches, and to the earlier one if it touches two. */
typedef struct {
    shown_range word, with_punctuation;
    uint32_t line; /* from 0; a line without a word does not count */
} word_place;

typedef struct passage_layout passage_layout;

/* A passage has at least one word. */
struct wid_passage {
    references owners;
    wid_text *text;
    size_t index, first_token, word_count;
    const uint32_t *tokens;
    int32_t *starts; /* each word's position as read, then the passage's length + 1 */
    passage_layout *layout;
};

/* Ends a table of one row with a flag for each rule, and checks the table. */
wid_status word_rules_add_columns(word_rules rules, wid_table *summary, wid_error **error);

/* Give a new reference to the same text or passage, or one split anew if its rules differ. */
wid_status text_with_rules(const wid_text *text, word_rules rules, wid_text **result,
                           wid_error **error);
wid_status passage_with_rules(const wid_passage *passage, word_rules rules, wid_passage **result,
                              wid_error **error);

/* Makes a text of one passage from `count` numbers into `spellings`, which already obey `rules`. */
wid_status text_from_tokens(const string_set *spellings, const uint32_t *tokens, size_t count,
                            word_rules rules, wid_text **text, wid_error **error);

/* Makes a text of one passage from the first `words` words, or from all if there are no more than
 * that (SIZE_MAX). Outside predictions are not kept. */
wid_status text_as_one_passage(const wid_text *text, size_t words, wid_text **result,
                               wid_error **error);

/* Makes a text of the same passages, split by `rules`, without outside predictions. It has one
 * owner, who may add types, notes and predictions before sharing it. */
wid_status text_copy(const wid_text *text, word_rules rules, wid_text **copy, wid_error **error);

/* Gives the type of a spelling that obeys the text's rules, adding it if it is new. */
wid_status text_add_type(wid_text *text, slice spelling, uint32_t *type, wid_error **error);

/* A passage as shown, with no NUL after it. */
slice text_shown(const wid_text *text, size_t passage);

typedef struct {
    int32_t first, count;
} word_range;

/* The words between two bytes of a passage as shown. */
word_range text_words_between(const wid_text *text, size_t passage, int64_t start, int64_t end);

/* The first passage that has a line break, or `passage_count`. */
size_t text_first_with_lines(const wid_text *text);

/* Each word's place as shown. The first call for a passage finds them; any thread may make it. */
const word_place *passage_places(const wid_passage *passage);

/* The bytes of a range: for `passage_places(passage)[i].word`, a word's original spelling. */
slice passage_shown_part(const wid_passage *passage, shown_range range);

/* The number of positions as shown. */
int32_t passage_shown_length(const wid_passage *passage);

/* The word at a position as read: a space counts for the next word. -1 before the space that
 * leads the passage, and `word_count` after its last letter. */
int64_t passage_word_at(const wid_passage *passage, int64_t position);

#endif
