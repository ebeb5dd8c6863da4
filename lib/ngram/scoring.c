#include "ngram/scoring.h"

/* A name or two can be most of a short text. */
enum { FEWEST_UNKNOWN_TYPES_TO_REFUSE = 3 };

wid_status scoring_open(scoring *job, const wid_text *text, wid_error **error) {
    TRY(text_with_rules(text, job->model->lexicon->rules, &job->text, error));
    const string_set *types = &job->text->types;
    job->words = NEW_RAW(ngram_word, types->count);
    job->first_tokens = NEW_RAW(uint32_t, types->count);
    job->is_unknown = NEW_RAW(bool, types->count);
    TRY_ALLOC(job->words && job->first_tokens && job->is_unknown, error);
    for (uint32_t type = 0; type < types->count; type++) {
        job->words[type] = ngram_word_of(job->model, string_set_get(types, type));
        job->first_tokens[type] = job->words[type].tokens[0];
        job->is_unknown[type] = ngram_word_is_unknown(job->model, &job->words[type]);
    }
    return WID_OK;
}

void scoring_close(scoring *job) {
    wid_text_free(job->text);
    memory_free(job->words);
    memory_free(job->first_tokens);
    memory_free(job->is_unknown);
}

static wid_status count_missing_words(scoring *job, wid_error **error) {
    const wid_text *text = job->text;
    size_t *counts = NEW(size_t, text->types.count);
    TRY_ALLOC(counts, error);
    for (size_t i = 0; i < text->token_count; i++)
        counts[text->tokens[i]]++;
    for (uint32_t type = 0; type < text->types.count; type++) {
        bool is_split = job->words[type].count > 1;
        if (counts[type] > 0 && (is_split || job->is_unknown[type]))
            commonest_add(is_split ? &job->split : &job->unknown,
                          string_set_get(&text->types, type), counts[type]);
    }
    memory_free(counts);
    return WID_OK;
}

wid_status scoring_check_coverage(scoring *job, wid_error **error) {
    TRY(count_missing_words(job, error));
    const commonest_words *unknown = &job->unknown;
    if (2 * unknown->total <= job->text->token_count ||
        unknown->distinct < FEWEST_UNKNOWN_TYPES_TO_REFUSE ||
        option_flag(job->options, OPTION_ALLOW_UNKNOWN))
        return WID_OK;
    return FAIL(error, WID_ERROR_INPUT,
                "%zu of the text's %zu words are unknown to the model, such as %s; check that "
                "their language and case agree, or set the option `allow_unknown`",
                unknown->total, job->text->token_count, commonest_names(unknown).text);
}

static wid_status note_words(const scoring *job, const commonest_words *words, const char *what,
                             note_list *notes, wid_error **error) {
    if (words->total == 0)
        return WID_OK;
    return notes_add(notes, words->total, error, "%s: %zu of %zu, most often %s", what,
                     words->total, job->text->token_count, commonest_names(words).text);
}

wid_status scoring_note_coverage(const scoring *job, note_list *notes, wid_error **error) {
    TRY(note_words(job, &job->unknown, "words unknown to the model", notes, error));
    return note_words(job, &job->split, "words that got the probability of their parts", notes,
                      error);
}

wid_status ngram_check_coverage(const wid_ngram *model, const wid_text *text,
                                const wid_options *options, size_t *unknown, note_list *notes,
                                wid_error **error) {
    scoring job = {.model = model, .options = options};
    wid_status status = scoring_open(&job, text, error);
    if (status == WID_OK)
        status = scoring_check_coverage(&job, error);
    if (status == WID_OK)
        status = scoring_note_coverage(&job, notes, error);
    *unknown = job.unknown.total;
    scoring_close(&job);
    return status;
}

ngram_state scoring_state_before(const scoring *job, size_t token, size_t index) {
    const wid_ngram *model = job->model;
    ngram_state state = ngram_start(model);
    for (size_t at = token - MIN(index, model->order - 1); at < token; at++)
        state = ngram_follow_word(model, state, scoring_word(job, at)).next;
    return state;
}
