/* Writing ARPA files. Threads format a batch of chunks, which the caller's thread then writes. */
#include "base/file.h"
#include "base/number.h"
#include "base/parallel.h"
#include "ngram/arpa.h"

#include <math.h>
#include <string.h>

enum { LINES_PER_CHUNK = 2048, CHUNKS_PER_BATCH = 32, PREFETCH_DISTANCE = 4 };

typedef struct {
    const wid_ngram *model;
    const wid_options *options;
} request;

/* Most spellings fit here, and so take one fetch and one move of a fixed size. */
typedef struct {
    char bytes[15];
    uint8_t size; /* 0 if it does not fit */
} short_spelling;

typedef struct {
    const wid_ngram *model;
    const wid_options *options;
    wid_options *quiet_options; /* without the callback, which is called once a batch */
    short_spelling *spellings;
    size_t longest_line;
    unsigned order;
    uint32_t first, end; /* the batch's nodes */
    buffer chunks[CHUNKS_PER_BATCH];
} writer;

static char *put_word(const writer *job, uint32_t word, char *at) {
    const short_spelling *held = &job->spellings[word];
    if (held->size > 0) {
        memcpy(at, held, sizeof *held);
        return at + held->size;
    }
    slice spelling = ngram_spelling(job->model, word);
    memcpy(at, spelling.bytes, spelling.size);
    return at + spelling.size;
}

static char *format_line(const writer *job, const ngram_path *path, char *at) {
    const wid_ngram *model = job->model;
    uint32_t node = path->nodes[path->order];
    at += log_format(&model->long_logs, model->log_probabilities[node], at);
    for (unsigned length = 1; length <= path->order; length++) {
        *at++ = length == 1 ? '\t' : ' ';
        at = put_word(job, model->words[path->nodes[length]], at);
    }
    if (path->order < model->order && ngram_log(model, model->contexts[node].log_backoff) != 0) {
        *at++ = '\t';
        at += log_format(&model->long_logs, model->contexts[node].log_backoff, at);
    }
    *at++ = '\n';
    return at;
}

static wid_status format_lines(const writer *job, uint32_t first, uint32_t end, buffer *chunk,
                               wid_error **error) {
    ngram_path path = {.order = job->order};
    size_t size = 0;
    for (uint32_t node = first; node < end; node++) {
        TRY(ARRAY_RESERVE(*chunk, size + job->longest_line, error));
        __builtin_prefetch(job->spellings +
                           job->model->words[MIN(node + PREFETCH_DISTANCE, end - 1)]);
        ngram_path_seek(job->model, &path, node);
        size = (size_t)(format_line(job, &path, chunk->items + size) - chunk->items);
    }
    chunk->count = size;
    return WID_OK;
}

static wid_status format_chunk(void *shared, size_t task, worker *self, wid_error **error) {
    (void)self;
    writer *job = shared;
    uint32_t first = job->first + (uint32_t)task * LINES_PER_CHUNK;
    return format_lines(job, first, MIN(first + LINES_PER_CHUNK, job->end), &job->chunks[task],
                        error);
}

static wid_status write_batch(writer *job, sink *out, wid_error **error) {
    size_t chunks = (job->end - job->first + LINES_PER_CHUNK - 1) / LINES_PER_CHUNK;
    TRY(parallel_for(job->quiet_options, "formatting", chunks, format_chunk, job, error));
    for (size_t i = 0; i < chunks; i++)
        TRY(sink_write(out, (slice){job->chunks[i].items, job->chunks[i].count}, error));
    return options_progress(job->options, "writing the model", job->end,
                            ngram_node_count(job->model), error);
}

static wid_status write_section(writer *job, sink *out, wid_error **error) {
    char heading[] = "\n\\0-grams:\n";
    heading[2] = (char)('0' + job->order);
    TRY(sink_write(out, slice_of(heading), error));
    uint32_t end = job->model->first_of_order[job->order + 1];
    for (job->first = job->model->first_of_order[job->order]; job->first < end;
         job->first = job->end) {
        job->end = MIN(job->first + LINES_PER_CHUNK * CHUNKS_PER_BATCH, end);
        TRY(write_batch(job, out, error));
    }
    return WID_OK;
}

static wid_status format_comments(const wid_ngram *model, buffer *text, wid_error **error) {
    word_rules rules = model->lexicon->rules;
    long long unknown_types = llround(pow(10, model->log_unknown_types));
    int format = rules.turkish || model->splits_at_apostrophes || unknown_types > 1 ? 2 : 1;
    TRY(buffer_format(text, error, "%s%d\n%s%d\n%s%d\n", ARPA_FORMAT_COMMENT, format,
                      ARPA_KEEP_CASE_COMMENT, rules.keep_case, ARPA_SPLIT_COMMENT,
                      rules.split_at_spaces));
    if (format == 1)
        return WID_OK;
    return buffer_format(text, error, "%s%d\n%s%d\n%s%lld\n", ARPA_TURKISH_COMMENT, rules.turkish,
                         ARPA_APOSTROPHES_COMMENT, model->splits_at_apostrophes,
                         ARPA_UNKNOWN_TYPES_COMMENT, unknown_types);
}

static wid_status write_header(const wid_ngram *model, buffer *text, sink *out, wid_error **error) {
    TRY(format_comments(model, text, error));
    TRY(buffer_append(text, slice_of("\\data\\\n"), error));
    for (unsigned order = 1; order <= model->order; order++)
        TRY(buffer_format(text, error, "ngram %u=%u\n", order, ngram_count_of_order(model, order)));
    return sink_write(out, buffer_text(text), error);
}

static wid_status list_spellings(writer *job, wid_error **error) {
    job->spellings = NEW(short_spelling, ngram_token_count(job->model));
    TRY_ALLOC(job->spellings, error);
    size_t longest = 0;
    for (uint32_t word = 0; word < ngram_token_count(job->model); word++) {
        slice spelling = ngram_spelling(job->model, word);
        short_spelling *held = &job->spellings[word];
        held->size = spelling.size <= sizeof held->bytes ? (uint8_t)spelling.size : 0;
        memcpy(held->bytes, spelling.bytes, held->size);
        longest = MAX(longest, spelling.size);
    }
    job->longest_line = job->model->order * (longest + 1) + 2 * (size_t)(NUMBER_TEXT_SIZE + 1);
    return WID_OK;
}

static wid_status write_model(writer *job, sink *out, wid_error **error) {
    TRY(options_copy(job->options, NULL, &job->quiet_options, error));
    wid_options_set_progress(job->quiet_options, NULL, NULL);
    TRY(list_spellings(job, error));
    TRY(write_header(job->model, &job->chunks[0], out, error));
    for (job->order = 1; job->order <= job->model->order; job->order++)
        TRY(write_section(job, out, error));
    return sink_write(out, slice_of("\n\\end\\\n"), error);
}

static wid_status produce(const void *data, sink *out, wid_error **error) {
    const request *asked = data;
    writer job = {.model = asked->model, .options = asked->options};
    wid_status status = write_model(&job, out, error);
    wid_options_free(job.quiet_options);
    memory_free(job.spellings);
    for (size_t i = 0; i < CHUNKS_PER_BATCH; i++)
        memory_free(job.chunks[i].items);
    return status;
}

wid_status wid_ngram_save(const wid_ngram *model, const char *path, const wid_options *options,
                          wid_error **error) {
    REQUIRE(model && path, error);
    return sink_to_file(path, produce, &(request){model, options}, error);
}

wid_status wid_ngram_write(const wid_ngram *model, wid_write_fn write, void *user,
                           const wid_options *options, wid_error **error) {
    REQUIRE(model && write, error);
    return sink_to_callback(write, user, produce, &(request){model, options}, error);
}
