/* From an ARPA file to a model. */
#include "base/decode.h"
#include "ngram/arpa_section.h"
#include "ngram/conventions.h"

typedef struct {
    buffer text;
    arpa_reader reader;
    entry_lists lists;
    double *token_log_probabilities;
    wid_ngram *model;
} loader;

/* Longer n-grams may use a mark that the 1-grams lack. */
static wid_status complete_tokens(loader *job, wid_error **error) {
    string_set *tokens = &job->reader.index.tokens;
    const entry_list *unigrams = &job->lists.of[1];
    uint32_t id = 0;
    for (int mark = 0; mark < MARK_COUNT; mark++)
        TRY(string_set_add(tokens, slice_of(ngram_mark_spellings[mark]), &id, error));
    job->token_log_probabilities = NEW_RAW(double, tokens->count);
    TRY_ALLOC(job->token_log_probabilities, error);
    for (uint32_t token = 0; token < tokens->count; token++)
        job->token_log_probabilities[token] =
            token < unigrams->count
                ? log_unpack(&job->lists.long_logs, entry_at(unigrams, token)->log_probability)
                : LOG_ZERO;
    return WID_OK;
}

static wid_status number_words(loader *job, wid_error **error) {
    arpa_reader *reader = &job->reader;
    TRY(complete_tokens(job, error));
    reader->index.words = NEW_RAW(uint32_t, reader->index.tokens.count);
    TRY_ALLOC(reader->index.words, error);
    arpa_tokens tokens = {&reader->index.tokens, job->token_log_probabilities, reader->header.rules,
                          !reader->header.has_rules};
    tokens.rules.turkish |= option_flag(reader->options, OPTION_TURKISH);
    wid_status status =
        arpa_new_model(tokens, reader->header.order, reader->index.words, &job->model, error);
    TRY(error_context(error, status, "%s", reader->scanner.name));
    for (size_t i = 0; i < job->lists.of[1].count; i++)
        entry_at(&job->lists.of[1], i)->words[0] = reader->index.words[i];
    return reader->header.order > 1 ? arpa_index_build(&reader->index, error) : WID_OK;
}

static uint32_t token_of_mark(const loader *job, ngram_mark mark) {
    return string_set_find(&job->reader.index.tokens, slice_of(ngram_mark_spellings[mark]));
}

static wid_status note_irregularities(loader *job, bool has_unk, wid_error **error) {
    note_list *notes = &job->model->notes;
    size_t unused_backoffs = job->reader.unused_backoffs;
    if (!has_unk)
        TRY(notes_add(notes, 0, error,
                      "the model gives <unk> no probability, so it has that of the rarest word"));
    if (job->model->order > 1 && token_of_mark(job, MARK_START) >= job->lists.of[1].count)
        TRY(notes_add(notes, 0, error, "the model's 1-grams do not include <s>"));
    return notes_count(
        notes, unused_backoffs, error,
        "back-off weights at the model's highest order have no use and were left out");
}

/* Our files state these conventions. Others are judged by their unigrams. */
static wid_status adopt_conventions(loader *job, bool has_unk, wid_error **error) {
    const arpa_header *header = &job->reader.header;
    wid_ngram *model = job->model;
    int64_t types = MAX(header->unknown_types, 1);
    model->splits_at_apostrophes = header->splits_at_apostrophes;
    if (!header->has_rules) {
        model->splits_at_apostrophes = ngram_seems_split_at_apostrophes(model);
        if ((header->is_from_irstlm && has_unk) || ngram_unk_seems_shared(model))
            types = ngram_missing_words(model);
    }
    types = option_integer_or(job->reader.options, OPTION_UNKNOWN_TYPES, types);
    return ngram_set_unknown_types(model, types, error);
}

static wid_status read_model(loader *job, const char *name, wid_error **error) {
    arpa_reader *reader = &job->reader;
    TRY(ARRAY_RESERVE(job->text, job->text.count + ARPA_PADDING, error));
    memset(job->text.items + job->text.count, 0, ARPA_PADDING);
    const char *text = job->text.items;
    reader->scanner = (arpa_scanner){name, text, text + job->text.count, 1};
    reader->long_logs = &job->lists.long_logs;
    TRY(arpa_read_header(&reader->scanner, &reader->header, error));
    TRY(arpa_read_section(reader, &job->lists.of[1], error));
    TRY(number_words(job, error));
    for (unsigned order = 2; order <= reader->header.order; order++)
        TRY(arpa_read_section(reader, &job->lists.of[order], error));
    TRY(arpa_read_end(&reader->scanner, error));
    bool has_unk = job->token_log_probabilities[token_of_mark(job, MARK_UNKNOWN)] > LOG_ZERO;
    TRY(note_irregularities(job, has_unk, error));
    memory_free(job->text.items);
    job->text = (buffer){0};
    arpa_index_free(&reader->index);
    TRY(ngram_assemble(job->model, &job->lists, name, reader->options, error));
    return adopt_conventions(job, has_unk, error);
}

/* `status` is that of getting the text. */
static wid_status finish(loader *job, wid_status status, const char *name, wid_ngram **model,
                         wid_error **error) {
    if (status == WID_OK)
        status = read_model(job, name, error);
    memory_free(job->text.items);
    memory_free(job->token_log_probabilities);
    arpa_index_free(&job->reader.index);
    entry_lists_free(&job->lists);
    return ngram_deliver(status, job->model, model);
}

wid_status wid_ngram_load(const char *path, const wid_options *options, wid_ngram **model,
                          wid_error **error) {
    REQUIRE(path && model, error);
    loader job = {.reader.options = options, .lists = entry_lists_new()};
    return finish(&job, decode_file(path, MODEL_ENCODING(options), &job.text, error), path, model,
                  error);
}

wid_status wid_ngram_parse(const char *bytes, int64_t size, const wid_options *options,
                           wid_ngram **model, wid_error **error) {
    REQUIRE(bytes && size >= 0 && model, error);
    const char *name = "the model";
    loader job = {.reader.options = options, .lists = entry_lists_new()};
    slice source = {bytes, (size_t)size};
    return finish(&job, decode_memory(source, name, MODEL_ENCODING(options), &job.text, error),
                  name, model, error);
}
