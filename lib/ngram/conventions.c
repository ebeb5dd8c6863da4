#include "ngram/conventions.h"

#include <math.h>
#include <string.h>

enum {
    WORDS_OF_A_LANGUAGE = 10000000, /* IRSTLM's default for its "dictionary upper bound" */
    FEWEST_WORDS_TO_JUDGE = 200     /* smaller models are mostly written by hand */
};

static double unigram(const wid_ngram *model, uint32_t token) {
    return ngram_from_log(ngram_log(model, model->log_probabilities[1 + token]));
}

/* Such as 's and l', or the commonest of them without the apostrophe. */
static bool is_left_by_splitting(slice token) {
    return is_clitic(token) || (token.size == 1 && strchr("stl", token.bytes[0]));
}

/* A few whole words decide nothing: Lexique has "aujourd'hui" beside "l'". */
bool ngram_seems_split_at_apostrophes(const wid_ngram *model) {
    double parts = 0, whole = 0;
    for (uint32_t token = 0; token < ngram_token_count(model); token++) {
        slice spelling = ngram_spelling(model, token);
        if (is_left_by_splitting(spelling))
            parts += unigram(model, token);
        else if (token < model->lexicon->size && memchr(spelling.bytes, '\'', spelling.size))
            whole += unigram(model, token);
    }
    return parts >= whole;
}

/* One word that was never seen cannot be likelier than most of those that were. */
bool ngram_unk_seems_shared(const wid_ngram *model) {
    const wid_lexicon *words = model->lexicon;
    double unknown = unigram(model, ngram_unknown_word(model));
    uint32_t rarer = 0;
    for (uint32_t word = 0; word < words->size; word++)
        rarer += words->frequencies[word] < unknown;
    return words->size >= FEWEST_WORDS_TO_JUDGE && rarer > words->size / 2;
}

int64_t ngram_missing_words(const wid_ngram *model) {
    int64_t known = ngram_token_count(model);
    return MAX(WORDS_OF_A_LANGUAGE - known, known);
}

wid_status ngram_set_unknown_types(wid_ngram *model, int64_t types, wid_error **error) {
    model->log_unknown_types = log10((double)types);
    if (types == 1)
        return WID_OK;
    return notes_add(&model->notes, 0, error,
                     "the model's <unk> stands for all unknown words, so each gets 1/%lld of its "
                     "probability",
                     (long long)types);
}
