/* Reading the n-grams of an ARPA file. Lists grow as lines arrive: the counts that the file
 * declares are only checked. */
#include "base/number.h"
#include "ngram/arpa_scan.h"
#include "ngram/entries.h"
#include "text/decode.h"

#include <string.h>

enum { ENTRIES_PER_REPORT = 1 << 17, ENTRIES_PER_BATCH = 64 };

/* Some toolkits round a probability of 1 up to this logarithm. */
#define ROUNDING_ABOVE_ZERO 1e-4F

typedef struct {
    const wid_options *options;
    buffer text;
    arpa_scanner scanner;
    arpa_header header;
    string_set tokens;
    ARRAY(float) token_log_probabilities;
    uint32_t *ids;
    entry_lists lists;
    slice waiting[ENTRIES_PER_BATCH * HIGHEST_ORDER]; /* the last entries' words, to be looked up */
    size_t waiting_count;
    size_t unused_backoffs;
    wid_ngram *model;
} reader;

static bool parse_logarithm(slice field, float *value) {
    if (number_parse_float(field, value)) {
        *value = *value == 0 ? 0 : MAX(*value, LOG_ZERO);
        return true;
    }
    *value = LOG_ZERO;
    return slice_equals(field, slice_of("-inf")) || slice_equals(field, slice_of("-Infinity"));
}

static wid_status read_probability(arpa_scanner *scanner, float *value, wid_error **error) {
    slice field = arpa_field(scanner);
    if (!parse_logarithm(field, value) || *value > ROUNDING_ABOVE_ZERO)
        return ARPA_FAIL(scanner, error,
                         "expected a log10 probability, which is a number of at most 0, not "
                         "\"%.*s\"",
                         ARPA_QUOTE(field));
    *value = MIN(*value, 0);
    return WID_OK;
}

static wid_status read_backoff(reader *job, unsigned order, float *value, wid_error **error) {
    arpa_scanner *scanner = &job->scanner;
    slice field = arpa_field(scanner);
    if (field.size == 0)
        return WID_OK;
    if (!parse_logarithm(field, value) || *value >= -LOG_ZERO)
        return ARPA_FAIL(scanner, error,
                         "after a %u-gram's words comes a log10 back-off weight below 99 or "
                         "nothing, not \"%.*s\"",
                         order, ARPA_QUOTE(field));
    job->unused_backoffs += order == job->header.order && *value != 0;
    field = arpa_field(scanner);
    if (field.size > 0)
        return ARPA_FAIL(scanner, error, "nothing may follow a back-off weight, but \"%.*s\" does",
                         ARPA_QUOTE(field));
    return WID_OK;
}

/* Other toolkits may write the marks in capitals. */
static slice with_our_marks(const reader *job, slice token) {
    static const char *const capitals[MARK_COUNT] = {"<UNK>", "<S>", "</S>"};
    for (int mark = 0; token.bytes[0] == '<' && !job->header.has_rules && mark < MARK_COUNT; mark++)
        if (slice_equals(token, slice_of(capitals[mark])))
            return slice_of(ngram_mark_spellings[mark]);
    return token;
}

static wid_status add_token(reader *job, slice token, float log_probability, uint32_t *id,
                            wid_error **error) {
    TRY(string_set_add(&job->tokens, token, id, error));
    if (*id == job->token_log_probabilities.count)
        TRY_PUSH(job->token_log_probabilities, log_probability, error);
    return WID_OK;
}

/* Until the model has numbered its words, a 1-gram holds its token's place in the file. */
static wid_status declare_token(reader *job, slice token, ngram_entry *entry, wid_error **error) {
    uint32_t declared = job->tokens.count;
    TRY(add_token(job, token, entry->log_probability, entry->words, error));
    if (entry->words[0] == declared)
        return WID_OK;
    return ARPA_FAIL(&job->scanner, error, "the 1-gram \"%.*s\" is already on line %u",
                     ARPA_QUOTE(token), entry_at(&job->lists.of[1], entry->words[0])->line);
}

static wid_status find_waiting_words(reader *job, entry_list *list, wid_error **error) {
    uint32_t tokens[COUNT_OF(job->waiting)];
    string_set_find_many(&job->tokens, job->waiting, job->waiting_count, tokens);
    for (size_t at = 0, i = list->count - job->waiting_count / list->order; i < list->count; i++) {
        ngram_entry *entry = entry_at(list, i);
        for (unsigned place = 0; place < list->order; place++, at++) {
            if (tokens[at] == NOT_FOUND)
                return FAIL(error, WID_ERROR_INPUT,
                            "%s:%u: the word \"%.*s\" is not among the 1-grams", job->scanner.name,
                            entry->line, ARPA_QUOTE(job->waiting[at]));
            entry->words[place] = job->ids[tokens[at]];
        }
    }
    job->waiting_count = 0;
    return WID_OK;
}

static wid_status read_entry(reader *job, entry_list *list, wid_error **error) {
    arpa_scanner *scanner = &job->scanner;
    ngram_entry *entry = NULL;
    TRY(entry_add(list, 0, &entry, error));
    entry->line = scanner->line;
    TRY(read_probability(scanner, &entry->log_probability, error));
    for (unsigned place = 0; place < list->order; place++) {
        slice token = with_our_marks(job, arpa_field(scanner));
        if (token.size == 0)
            return ARPA_FAIL(scanner, error, "the line ends before word %u of this %u-gram",
                             place + 1, list->order);
        if (list->order == 1)
            TRY(declare_token(job, token, entry, error));
        else
            job->waiting[job->waiting_count++] = token;
    }
    return read_backoff(job, list->order, &entry->log_backoff, error);
}

static wid_status read_section(reader *job, unsigned order, wid_error **error) {
    arpa_scanner *scanner = &job->scanner;
    entry_list *list = &job->lists.of[order];
    TRY(arpa_read_heading(scanner, &job->header, order, error));
    while (arpa_skip_blanks(scanner) != '\\' && *scanner->at != '\0') {
        if (list->count % ENTRIES_PER_REPORT == 0)
            TRY(options_progress(job->options, "reading the model",
                                 (size_t)(scanner->at - job->text.items), job->text.count, error));
        TRY(read_entry(job, list, error));
        if (list->count % ENTRIES_PER_BATCH == 0)
            TRY(find_waiting_words(job, list, error));
    }
    TRY(find_waiting_words(job, list, error));
    if (list->count == (uint64_t)job->header.counts[order])
        return WID_OK;
    return ARPA_FAIL(scanner, error, "the file declares %lld %u-grams but has %zu%s",
                     (long long)job->header.counts[order], order, list->count,
                     *scanner->at ? "" : ", so it has been cut short");
}

/* Longer n-grams may use a mark that the 1-grams lack. */
static wid_status number_words(reader *job, wid_error **error) {
    uint32_t id = 0;
    for (int mark = 0; mark < MARK_COUNT; mark++)
        TRY(add_token(job, slice_of(ngram_mark_spellings[mark]), LOG_ZERO, &id, error));
    job->ids = NEW_RAW(uint32_t, job->tokens.count);
    TRY_ALLOC(job->ids, error);
    arpa_tokens tokens = {&job->tokens, job->token_log_probabilities.items,
                          job->header.has_rules ? &job->header.rules : NULL};
    wid_status status = arpa_new_model(tokens, job->header.order, job->ids, &job->model, error);
    TRY(error_context(error, status, "%s", job->scanner.name));
    for (size_t i = 0; i < job->lists.of[1].count; i++)
        entry_at(&job->lists.of[1], i)->words[0] = job->ids[i];
    return WID_OK;
}

static wid_status note_irregularities(reader *job, wid_error **error) {
    note_list *notes = &job->model->notes;
    uint32_t unknown = string_set_find(&job->tokens, slice_of(ngram_mark_spellings[MARK_UNKNOWN]));
    if (job->token_log_probabilities.items[unknown] <= LOG_ZERO)
        TRY(notes_add(notes, 0, error,
                      "the model gives <unk> no probability, so it has that of the rarest word"));
    if (string_set_find(&job->tokens, slice_of(ngram_mark_spellings[MARK_START])) >=
            job->lists.of[1].count &&
        job->header.order > 1)
        TRY(notes_add(notes, 0, error, "the model's 1-grams do not include <s>"));
    if (job->unused_backoffs > 0)
        TRY(notes_add(notes, job->unused_backoffs, error,
                      "back-off weights at the model's highest order have no use and were left "
                      "out: %zu",
                      job->unused_backoffs));
    return WID_OK;
}

static wid_status read_model(reader *job, const char *name, wid_error **error) {
    const char *text = job->text.count > 0 ? job->text.items : "";
    job->scanner = (arpa_scanner){name, text, text + job->text.count, 1};
    TRY(arpa_read_header(&job->scanner, &job->header, error));
    TRY(read_section(job, 1, error));
    TRY(number_words(job, error));
    for (unsigned order = 2; order <= job->header.order; order++)
        TRY(read_section(job, order, error));
    TRY(arpa_read_end(&job->scanner, error));
    TRY(note_irregularities(job, error));
    memory_free(job->text.items);
    job->text = (buffer){0};
    return ngram_assemble(job->model, &job->lists, name, job->options, error);
}

/* `status` is that of getting the text. */
static wid_status finish(reader *job, wid_status status, const char *name, wid_ngram **model,
                         wid_error **error) {
    if (status == WID_OK)
        status = read_model(job, name, error);
    memory_free(job->text.items);
    string_set_free(&job->tokens);
    memory_free(job->token_log_probabilities.items);
    memory_free(job->ids);
    entry_lists_free(&job->lists);
    return ngram_deliver(status, job->model, model);
}

wid_status wid_ngram_load(const char *path, const wid_options *options, wid_ngram **model,
                          wid_error **error) {
    REQUIRE(path && model, error);
    reader job = {.options = options, .lists = entry_lists_new()};
    return finish(&job, decode_file(path, options, &job.text, error), path, model, error);
}

wid_status wid_ngram_parse(const char *bytes, int64_t size, const wid_options *options,
                           wid_ngram **model, wid_error **error) {
    REQUIRE(bytes && size >= 0 && model, error);
    const char *name = "the model";
    reader job = {.options = options, .lists = entry_lists_new()};
    slice source = {bytes, (size_t)size};
    return finish(&job, decode_memory(source, name, options, &job.text, error), name, model, error);
}
