/* From an ARPA file's tokens to a vocabulary that obeys word rules. */
#include "ngram/arpa.h"

#include <utf8proc.h>

enum { HAS_CAPITALS = 1, HAS_SMALL_LETTERS = 2, MIXED_CASE = 3, SHARP_S = 0xDF };
enum { MOST_TOKENS_PER_MIXED_WORD = 100 };

typedef struct {
    arpa_tokens tokens;
    word_rules rules;
    buffer word;
    string_set spellings; /* numbered as the tokens are; empty until one is spelt otherwise */
    uint8_t *roles;
    size_t non_words, duplicates;
} speller;

/* Text in capitals often keeps its sharp s, so that does not count as a small letter. */
static unsigned cases_in(slice token) {
    unsigned cases = 0;
    for (size_t at = 0; at < token.size;) {
        utf8proc_int32_t code = 0;
        at += (size_t)utf8proc_iterate((const utf8proc_uint8_t *)token.bytes + at,
                                       (utf8proc_ssize_t)(token.size - at), &code);
        utf8proc_category_t category = utf8proc_category(code);
        if (category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LT)
            cases |= HAS_CAPITALS;
        else if (category == UTF8PROC_CATEGORY_LL && code != SHARP_S)
            cases |= HAS_SMALL_LETTERS;
    }
    return cases;
}

/* A model that keeps case has many words such as "The". One in lower case may still have
 * placeholders such as N or NUM, and a stray name. */
static wid_status infer_case(speller *job, wid_error **error) {
    const string_set *tokens = job->tokens.spellings;
    uint32_t mixed = 0, enough = 1 + (tokens->count - 1) / MOST_TOKENS_PER_MIXED_WORD;
    for (uint32_t token = 0; token < tokens->count && mixed < enough; token++) {
        slice raw = string_set_get(tokens, token);
        bool is_word = false;
        if (cases_in(raw) == MIXED_CASE)
            TRY(word_normalise(raw, job->rules, &job->word, &is_word, error));
        mixed += is_word;
    }
    job->rules.keep_case = mixed == enough;
    return WID_OK;
}

static wid_status keep_spellings_before(speller *job, uint32_t end, wid_error **error) {
    for (uint32_t token = job->spellings.count, same = 0; token < end; token++)
        TRY(string_set_add(&job->spellings, string_set_get(job->tokens.spellings, token), &same,
                           error));
    return WID_OK;
}

static wid_status respell(speller *job, uint32_t token, slice word, wid_error **error) {
    TRY(keep_spellings_before(job, token, error));
    return string_set_add(&job->spellings, word, &token, error);
}

/* If several tokens get one spelling, it goes to the one that is already written so, or else to the
 * first. The others stay as they were written, so no word of a text can match them. */
static wid_status spell_token(speller *job, uint32_t token, wid_error **error) {
    slice spelling = string_set_get(job->tokens.spellings, token);
    bool is_mark = ngram_mark_of(spelling) != MARK_COUNT, is_word = false;
    if (!is_mark)
        TRY(word_normalise(spelling, job->rules, &job->word, &is_word, error));
    job->non_words += !is_mark && !is_word;
    slice word = buffer_text(&job->word);
    if ((is_word || (!is_mark && is_clitic(word))) && !slice_equals(word, spelling)) {
        bool is_free = string_set_find(job->tokens.spellings, word) == NOT_FOUND &&
                       string_set_find(&job->spellings, word) == NOT_FOUND;
        job->duplicates += is_word && !is_free;
        is_word &= is_free;
        if (is_free)
            TRY(respell(job, token, word, error));
    }
    bool possible = job->tokens.log_probabilities[token] > LOG_ZERO;
    job->roles[token] = is_word && possible ? TOKEN_ORDINARY : TOKEN_OTHER;
    return WID_OK;
}

static wid_status add_notes(const speller *job, note_list *notes, wid_error **error) {
    TRY(notes_count(notes, job->non_words, error,
                    "tokens of the model that are not words, such as punctuation, are never "
                    "candidates"));
    return notes_count(notes, job->duplicates, error,
                       "tokens of the model that are second spellings of one of its words are "
                       "never candidates");
}

static wid_status make_model(speller *job, unsigned order, uint32_t *ids, wid_ngram **model,
                             wid_error **error) {
    TRY_ALLOC(job->roles, error);
    job->rules = job->tokens.rules;
    if (job->tokens.infers_case)
        TRY(infer_case(job, error));
    for (uint32_t token = 0; token < job->tokens.spellings->count; token++)
        TRY(spell_token(job, token, error));
    ngram_vocabulary vocabulary = {job->tokens.spellings, job->roles, job->rules};
    if (job->spellings.count > 0) {
        TRY(keep_spellings_before(job, job->tokens.spellings->count, error));
        vocabulary.spellings = &job->spellings;
    }
    TRY(ngram_new(vocabulary, order, ids, model, error));
    return add_notes(job, &(*model)->notes, error);
}

wid_status arpa_new_model(arpa_tokens tokens, unsigned order, uint32_t *ids, wid_ngram **model,
                          wid_error **error) {
    speller job = {.tokens = tokens, .roles = NEW(uint8_t, tokens.spellings->count)};
    wid_status status = make_model(&job, order, ids, model, error);
    memory_free(job.word.items);
    string_set_free(&job.spellings);
    memory_free(job.roles);
    return status;
}
