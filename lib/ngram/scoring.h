/* A text in a model's terms. */
#ifndef NGRAM_SCORING_H
#define NGRAM_SCORING_H

#include "ngram/build.h"
#include "ngram/word.h"
#include "text/commonest.h"

typedef struct {
    const wid_ngram *model;
    const wid_options *options;
    wid_text *text;    /* by the model's rules */
    ngram_word *words; /* for each of its types */
    commonest_words unknown, split;

    /* All that most tokens need of `words`, in arrays that stay in the cache. */
    uint32_t *first_tokens;
    bool *is_unknown;
} scoring;

/* Fills in the text and the words. Close it after a failure too. */
wid_status scoring_open(scoring *job, const wid_text *text, wid_error **error);
void scoring_close(scoring *job);

static inline const ngram_word *scoring_word(const scoring *job, size_t token) {
    return &job->words[job->text->tokens[token]];
}

static inline bool scoring_is_unknown(const scoring *job, size_t token) {
    return job->is_unknown[job->text->tokens[token]];
}

/* Fills in `unknown` and `split`, and fails as ngram_check_coverage does. */
wid_status scoring_check_coverage(scoring *job, wid_error **error);
wid_status scoring_note_coverage(const scoring *job, note_list *notes, wid_error **error);

/* The state before a token that has `index` others before it in its passage. */
ngram_state scoring_state_before(const scoring *job, size_t token, size_t index);

#endif
