#include "ngram/scoring.h"

/* A name or two can be most of a short text. */
enum { FEWEST_UNKNOWN_TYPES_TO_REFUSE = 3 };

wid_status scoring_open(scoring *job, const wid_text *text, wid_error **error) {
    TRY(text_with_rules(text, job->model->lexicon->rules, &job->text, error));
    const string_set *types = &job->text->types;
    job->words = NEW_RAW(uint32_t, types->count);
    TRY_ALLOC(job->words, error);
    for (uint32_t type = 0; type < types->count; type++) {
        uint32_t word = ngram_find(job->model, string_set_get(types, type));
        job->words[type] = word == NOT_FOUND ? ngram_unknown_word(job->model) : word;
    }
    return WID_OK;
}

void scoring_close(scoring *job) {
    wid_text_free(job->text);
    memory_free(job->words);
}

wid_status scoring_check_coverage(scoring *job, wid_error **error) {
    const wid_text *text = job->text;
    uint32_t examples[FEWEST_UNKNOWN_TYPES_TO_REFUSE] = {NOT_FOUND, NOT_FOUND, NOT_FOUND};
    size_t unknown = 0, found = 0;
    for (size_t i = 0; i < text->token_count; i++) {
        uint32_t type = text->tokens[i];
        unknown += scoring_is_unknown(job, i);
        if (found < COUNT_OF(examples) && scoring_is_unknown(job, i) && type != examples[0] &&
            type != examples[1])
            examples[found++] = type;
    }
    job->unknown_count = unknown;
    if (2 * unknown <= text->token_count || found < COUNT_OF(examples) ||
        option_flag(job->options, OPTION_ALLOW_UNKNOWN))
        return WID_OK;
    return FAIL(error, WID_ERROR_INPUT,
                "%zu of the text's %zu words are unknown to the model, such as \"%s\", \"%s\" and "
                "\"%s\"; check that their language and case agree, or set the option "
                "`allow_unknown`",
                unknown, text->token_count, string_set_get(&text->types, examples[0]).bytes,
                string_set_get(&text->types, examples[1]).bytes,
                string_set_get(&text->types, examples[2]).bytes);
}

wid_status ngram_check_coverage(const wid_ngram *model, const wid_text *text,
                                const wid_options *options, size_t *unknown, wid_error **error) {
    scoring job = {.model = model, .options = options};
    wid_status status = scoring_open(&job, text, error);
    if (status == WID_OK)
        status = scoring_check_coverage(&job, error);
    *unknown = job.unknown_count;
    scoring_close(&job);
    return status;
}

ngram_state scoring_state_before(const scoring *job, size_t token, size_t index) {
    const wid_ngram *model = job->model;
    ngram_state state = ngram_start(model);
    for (size_t at = token - MIN(index, model->order - 1); at < token; at++)
        state = ngram_next(model, state, job->words[job->text->tokens[at]]);
    return state;
}
