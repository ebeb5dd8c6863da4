/* One numbering for a model's words and a text's. The model's lexicon comes first. The *unknown*
 * words, which are the text's words that are not in it, follow as a lexicon of their own with the
 * same letters. Here they include the words that are scored as their parts. */
#ifndef CONTEXT_VOCABULARY_H
#define CONTEXT_VOCABULARY_H

#include "ngram/word.h"

typedef struct {
    wid_text *text;
    const wid_lexicon *known;
    wid_lexicon *unknown;
    uint32_t size;
    unsigned longest;
    uint32_t *word_of_type;
    ngram_word *unknown_tokens; /* the model's tokens for each unknown word: usually <unk> */
} vocabulary;

/* The text obeys the model's word rules. Free the result after a failure too. */
wid_status vocabulary_build(vocabulary *words, const wid_ngram *model, const wid_text *text,
                            wid_error **error);
void vocabulary_free(vocabulary *words);

static inline bool vocabulary_is_unknown(const vocabulary *words, uint32_t word) {
    return word >= words->known->size;
}

static inline unsigned vocabulary_length(const vocabulary *words, uint32_t word) {
    return vocabulary_is_unknown(words, word) ? words->unknown->lengths[word - words->known->size]
                                              : words->known->lengths[word];
}

static inline const letter *vocabulary_letters(const vocabulary *words, uint32_t word) {
    return vocabulary_is_unknown(words, word)
               ? lexicon_letters(words->unknown, word - words->known->size)
               : lexicon_letters(words->known, word);
}

/* The tokens by which the model scores the word. */
static inline ngram_word vocabulary_tokens(const vocabulary *words, uint32_t word) {
    return vocabulary_is_unknown(words, word) ? words->unknown_tokens[word - words->known->size]
                                              : (ngram_word){{word}, 1};
}

slice vocabulary_spelling(const vocabulary *words, uint32_t word);

/* Whether `a` comes before `b` by the bytes of their spellings. */
bool vocabulary_precedes(const vocabulary *words, uint32_t a, uint32_t b);

#endif
