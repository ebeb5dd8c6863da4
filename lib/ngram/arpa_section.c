/* A section is cut into chunks of whole lines, which threads read side by side. Room is made for
 * the lines that are there: the count that the file declares is only checked. */
#include "ngram/arpa_section.h"

#include "base/number.h"
#include "base/parallel.h"

enum { BYTES_PER_CHUNK = 1 << 18, ENTRIES_PER_BATCH = 64 };

/* Some toolkits round a probability of 1 up to this logarithm. */
#define ROUNDING_ABOVE_ZERO 1e-4

typedef struct {
    arpa_scanner scanner;
    const char *end;
    size_t first_entry, entry_count, unused_backoffs;
} chunk;

typedef struct {
    arpa_reader *reader;
    entry_list *list;
    ARRAY(chunk) chunks;
} section;

/* Entries whose words are still to be looked up. */
typedef struct {
    size_t first_entry, count;
    slice words[ENTRIES_PER_BATCH * HIGHEST_ORDER];
} batch;

static bool parse_logarithm(slice field, double *value) {
    if (number_parse_real(field, value)) {
        *value = *value == 0 ? 0 : MAX(*value, LOG_ZERO);
        return true;
    }
    *value = LOG_ZERO;
    return slice_equals(field, slice_of("-inf")) || slice_equals(field, slice_of("-Infinity"));
}

static wid_status read_probability(arpa_scanner *scanner, double *value, wid_error **error) {
    slice field = arpa_field(scanner);
    if (!parse_logarithm(field, value) || *value > ROUNDING_ABOVE_ZERO)
        return ARPA_FAIL(scanner, error,
                         "expected a log10 probability, which is a number of at most 0, not "
                         "\"%.*s\"",
                         ARPA_QUOTE(field));
    *value = MIN(*value, 0);
    return WID_OK;
}

static wid_status read_backoff(arpa_scanner *scanner, unsigned order, double *value,
                               wid_error **error) {
    slice field = arpa_field(scanner);
    if (field.size == 0)
        return WID_OK;
    if (!parse_logarithm(field, value) || *value >= -LOG_ZERO)
        return ARPA_FAIL(scanner, error,
                         "after a %u-gram's words comes a log10 back-off weight below 99 or "
                         "nothing, not \"%.*s\"",
                         order, ARPA_QUOTE(field));
    field = arpa_field(scanner);
    if (field.size > 0)
        return ARPA_FAIL(scanner, error, "nothing may follow a back-off weight, but \"%.*s\" does",
                         ARPA_QUOTE(field));
    return WID_OK;
}

/* Other toolkits may write the marks in capitals. */
static slice with_our_marks(const arpa_header *header, slice token) {
    static const char *const capitals[MARK_COUNT] = {"<UNK>", "<S>", "</S>"};
    for (int mark = 0; token.bytes[0] == '<' && !header->has_rules && mark < MARK_COUNT; mark++)
        if (slice_equals(token, slice_of(capitals[mark])))
            return slice_of(ngram_mark_spellings[mark]);
    return token;
}

static wid_status declare_tokens(const section *job, const batch *waiting, wid_error **error) {
    for (size_t i = 0; i < waiting->count; i++) {
        ngram_entry *entry = entry_at(job->list, waiting->first_entry + i);
        TRY(string_set_add(&job->reader->tokens, waiting->words[i], entry->words, error));
        if (entry->words[0] != waiting->first_entry + i)
            return FAIL(error, WID_ERROR_INPUT, "%s:%u: the 1-gram \"%.*s\" is already on line %u",
                        job->reader->scanner.name, entry->line, ARPA_QUOTE(waiting->words[i]),
                        entry_at(job->list, entry->words[0])->line);
    }
    return WID_OK;
}

static wid_status find_words(const section *job, const batch *waiting, wid_error **error) {
    const arpa_reader *reader = job->reader;
    unsigned order = job->list->order;
    uint32_t tokens[COUNT_OF(waiting->words)];
    string_set_find_many(&reader->tokens, waiting->words, waiting->count * order, tokens);
    for (size_t i = 0, at = 0; i < waiting->count; i++) {
        ngram_entry *entry = entry_at(job->list, waiting->first_entry + i);
        for (unsigned place = 0; place < order; place++, at++) {
            if (tokens[at] == NOT_FOUND)
                return FAIL(error, WID_ERROR_INPUT,
                            "%s:%u: the word \"%.*s\" is not among the 1-grams",
                            reader->scanner.name, entry->line, ARPA_QUOTE(waiting->words[at]));
            entry->words[place] = reader->ids[tokens[at]];
        }
    }
    return WID_OK;
}

static wid_status read_entry(const section *job, chunk *part, batch *into, wid_error **error) {
    const arpa_header *header = &job->reader->header;
    arpa_scanner *scanner = &part->scanner;
    unsigned order = job->list->order;
    ngram_entry *entry = entry_at(job->list, into->first_entry + into->count);
    slice *words = into->words + order * into->count++;
    *entry = (ngram_entry){.line = scanner->line};
    double log_probability = 0, log_backoff = 0;
    TRY(read_probability(scanner, &log_probability, error));
    TRY(log_pack(job->reader->long_logs, log_probability, &entry->log_probability, error));
    for (unsigned place = 0; place < order; place++) {
        words[place] = with_our_marks(header, arpa_field(scanner));
        if (words[place].size == 0)
            return ARPA_FAIL(scanner, error, "the line ends before word %u of this %u-gram",
                             place + 1, order);
    }
    TRY(read_backoff(scanner, order, &log_backoff, error));
    TRY(log_pack(job->reader->long_logs, log_backoff, &entry->log_backoff, error));
    part->unused_backoffs += order == header->order && log_backoff != 0;
    return WID_OK;
}

static bool has_more(chunk *part) {
    arpa_skip_blanks(&part->scanner);
    return part->scanner.at < part->end;
}

static wid_status read_chunk(void *shared, size_t task, worker *self, wid_error **error) {
    (void)self;
    const section *job = shared;
    chunk part = job->chunks.items[task];
    batch waiting = {.first_entry = part.first_entry};
    for (; has_more(&part); waiting.first_entry += waiting.count) {
        for (waiting.count = 0; waiting.count < ENTRIES_PER_BATCH && has_more(&part);)
            TRY(read_entry(job, &part, &waiting, error));
        TRY(job->list->order == 1 ? declare_tokens(job, &waiting, error)
                                  : find_words(job, &waiting, error));
    }
    part.entry_count = waiting.first_entry - part.first_entry;
    job->chunks.items[task] = part;
    return WID_OK;
}

/* The next backslash that is first on its line, or the end of the file. */
static const char *find_section_end(const arpa_scanner *scanner) {
    for (const char *at = scanner->at; (at = memchr(at, '\\', (size_t)(scanner->end - at))); at++) {
        const char *before = at - 1; /* there is a heading before the section */
        while (arpa_is_space(*before))
            before--;
        if (*before == '\n' || *before == '\r')
            return at;
    }
    return scanner->end;
}

static uint32_t count_line_ends(const char *text, size_t size) {
    uint32_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += (text[i] == '\n') | ((text[i] == '\r') & (text[i + 1] != '\n'));
    return count;
}

/* Moves the reader past the section. The 1-grams are one chunk, as they are numbered in turn. */
static wid_status cut_chunks(section *job, wid_error **error) {
    arpa_scanner *scanner = &job->reader->scanner;
    const char *end = find_section_end(scanner);
    size_t entries = 0, shortest_line = 2 * (size_t)job->list->order + 2;
    while (scanner->at < end) {
        size_t size = (size_t)(end - scanner->at);
        if (job->list->order > 1 && size > BYTES_PER_CHUNK)
            size = MIN(size, BYTES_PER_CHUNK + strcspn(scanner->at + BYTES_PER_CHUNK, "\r\n"));
        chunk part = {.scanner = *scanner, .end = scanner->at + size, .first_entry = entries};
        TRY_PUSH(job->chunks, part, error);
        uint32_t lines = count_line_ends(scanner->at, size);
        entries += MIN(lines, size / shortest_line) + 1;
        scanner->line += lines;
        scanner->at += size;
    }
    TRY(log_list_reserve(job->reader->long_logs, 2 * entries, error));
    return ARRAY_RESERVE(job->list->bytes, entries * entry_size(job->list), error);
}

static wid_status read_chunks(section *job, wid_error **error) {
    entry_list *list = job->list;
    static const char *const stages[HIGHEST_ORDER] = {"reading 1-grams", "reading 2-grams",
                                                      "reading 3-grams", "reading 4-grams",
                                                      "reading 5-grams"};
    TRY(cut_chunks(job, error));
    TRY(parallel_for(job->reader->options, stages[list->order - 1], job->chunks.count, read_chunk,
                     job, error));
    for (size_t i = 0; i < job->chunks.count; i++) {
        const chunk *part = &job->chunks.items[i];
        memmove(entry_at(list, list->count), entry_at(list, part->first_entry),
                part->entry_count * entry_size(list));
        list->count += part->entry_count;
        job->reader->unused_backoffs += part->unused_backoffs;
    }
    return WID_OK;
}

wid_status arpa_read_section(arpa_reader *reader, entry_list *list, wid_error **error) {
    TRY(arpa_read_heading(&reader->scanner, &reader->header, list->order, error));
    arpa_skip_blanks(&reader->scanner);
    section job = {.reader = reader, .list = list};
    wid_status status = *reader->scanner.at == '\\' ? WID_OK : read_chunks(&job, error);
    memory_free(job.chunks.items);
    TRY(status);
    int64_t declared = reader->header.counts[list->order];
    if (list->count == (uint64_t)declared)
        return WID_OK;
    return ARPA_FAIL(&reader->scanner, error, "the file declares %lld %u-grams but has %zu%s",
                     (long long)declared, list->order, list->count,
                     *reader->scanner.at ? "" : ", so it has been cut short");
}
