#include "ngram/word.h"

/* The first parts of a word, and their summed log unigram probability. */
typedef struct {
    ngram_word parts;
    double log_probability;
} split;

static double log_unigram(const wid_ngram *model, uint32_t token) {
    return ngram_log_probability(model, EMPTY_CONTEXT, token);
}

/* False if the model lacks the part. */
static bool add_part(const wid_ngram *model, slice part, split *to) {
    uint32_t token = ngram_find(model, part);
    if (token == NOT_FOUND)
        return false;
    to->parts.tokens[to->parts.count++] = token;
    to->log_probability += log_unigram(model, token);
    return true;
}

/* Lists keep the apostrophe on either side or drop it: l' homme, don 't, don t, and do n't. So a
 * part can end on both sides of an apostrophe, and before n't. */
static bool can_cut_at(slice word, size_t at) {
    return word.bytes[at - 1] == '\'' || word.bytes[at] == '\'' ||
           slice_starts_with(slice_after(word, at), "n't");
}

/* Tries every way to complete `so_far` with the parts of `rest`, and keeps the likeliest. */
static void find_splits(const wid_ngram *model, slice rest, split so_far, split *best) {
    split whole = so_far;
    if (add_part(model, rest, &whole)) {
        *best = whole.log_probability > best->log_probability ? whole : *best;
        return;
    }
    for (size_t at = 1; so_far.parts.count + 1 < MOST_PARTS && at < rest.size; at++) {
        split longer = so_far;
        if (!can_cut_at(rest, at) || !add_part(model, (slice){rest.bytes, at}, &longer))
            continue;
        find_splits(model, slice_after(rest, at), longer, best);
        if (rest.bytes[at] == '\'')
            find_splits(model, slice_after(rest, at + 1), longer, best);
    }
}

ngram_word ngram_word_of(const wid_ngram *model, slice spelling) {
    uint32_t token = ngram_find(model, spelling);
    if (token != NOT_FOUND)
        return (ngram_word){{token}, 1};
    split best = {{{ngram_unknown_word(model)}, 1}, LOG_ZERO};
    if (model->splits_at_apostrophes)
        find_splits(model, spelling, (split){0}, &best);
    return best.parts;
}

double ngram_frequency(const wid_ngram *model, slice spelling) {
    ngram_word word = ngram_word_of(model, spelling);
    if (ngram_word_is_unknown(model, &word))
        return 0;
    double frequency = 1;
    for (uint32_t i = 0; i < word.count; i++)
        frequency *= ngram_from_log(log_unigram(model, word.tokens[i]));
    return frequency;
}

double ngram_relative_frequency(const wid_ngram *model, slice spelling) {
    double frequency = ngram_frequency(model, spelling);
    return (frequency > 0 ? frequency : model->lexicon->least_frequency) /
           model->lexicon->total_frequency;
}
