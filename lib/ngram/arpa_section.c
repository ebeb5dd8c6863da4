/* A section is cut into chunks of whole lines, which threads read side by side. Room is made for
 * the lines that are there: the count that the file declares is only checked. */
#include "ngram/arpa_section.h"

#include "base/parallel.h"
#include "ngram/arpa_number.h"

enum { BYTES_PER_CHUNK = 1 << 18, ENTRIES_PER_BATCH = 32 };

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
    arpa_search words[ENTRIES_PER_BATCH * HIGHEST_ORDER];
} batch;

/* Other toolkits may write the marks in capitals. */
static slice with_our_marks(const arpa_header *header, slice token) {
    static const char *const capitals[MARK_COUNT] = {"<UNK>", "<S>", "</S>"};
    for (int mark = 0; token.bytes[0] == '<' && !header->has_rules && mark < MARK_COUNT; mark++)
        if (slice_equals(token, slice_of(capitals[mark])))
            return slice_of(ngram_mark_spellings[mark]);
    return token;
}

static wid_status declare_tokens(const section *job, const batch *waiting, wid_error **error) {
    slice tokens[ENTRIES_PER_BATCH] = {0};
    uint32_t numbers[ENTRIES_PER_BATCH];
    for (size_t i = 0; i < waiting->count; i++)
        tokens[i] = with_our_marks(&job->reader->header, waiting->words[i].token);
    TRY(string_set_add_many(&job->reader->index.tokens, tokens, waiting->count, numbers, error));
    for (size_t i = 0; i < waiting->count; i++) {
        ngram_entry *entry = entry_at(job->list, waiting->first_entry + i);
        entry->words[0] = numbers[i];
        if (numbers[i] != waiting->first_entry + i)
            return FAIL(error, WID_ERROR_INPUT, "%s:%u: the 1-gram \"%.*s\" is already on line %u",
                        job->reader->scanner.name, entry->line, ARPA_QUOTE(tokens[i]),
                        entry_at(job->list, numbers[i])->line);
    }
    return WID_OK;
}

/* For a token that is in no slot. */
static wid_status find_rare_word(const arpa_reader *reader, slice token, uint32_t line,
                                 uint32_t *word, wid_error **error) {
    uint32_t number =
        string_set_find(&reader->index.tokens, with_our_marks(&reader->header, token));
    if (number == NOT_FOUND)
        return FAIL(error, WID_ERROR_INPUT, "%s:%u: the word \"%.*s\" is not among the 1-grams",
                    reader->scanner.name, line, ARPA_QUOTE(token));
    *word = reader->index.words[number];
    return WID_OK;
}

static wid_status find_words(const section *job, const batch *waiting, wid_error **error) {
    unsigned order = job->list->order;
    const arpa_search *search = waiting->words;
    for (size_t i = 0; i < waiting->count; i++) {
        ngram_entry *entry = entry_at(job->list, waiting->first_entry + i);
        for (uint32_t *word = entry->words; word < entry->words + order; word++, search++) {
            *word = arpa_search_end(search);
            if (*word == NOT_FOUND)
                TRY(find_rare_word(job->reader, search->token, entry->line, word, error));
        }
    }
    return WID_OK;
}

static wid_status read_backoff(const section *job, chunk *part, packed_log *packed,
                               wid_error **error) {
    const arpa_reader *reader = job->reader;
    slice field = arpa_field(&part->scanner);
    if (field.size == 0)
        return WID_OK;
    bool is_zero = field.size == 1 && field.bytes[0] == '0';
    if (!is_zero && !arpa_pack_usual(field, packed))
        TRY(arpa_pack_backoff(&part->scanner, field, job->list->order, reader->long_logs, packed,
                              error));
    if (job->list->order == reader->header.order)
        part->unused_backoffs += log_unpack(reader->long_logs, *packed) != 0;
    if (*part->scanner.at == '\n' || (field = arpa_field(&part->scanner)).size == 0)
        return WID_OK;
    return ARPA_FAIL(&part->scanner, error,
                     "nothing may follow a back-off weight, but \"%.*s\" does", ARPA_QUOTE(field));
}

static wid_status read_entry(const section *job, chunk *part, batch *into, wid_error **error) {
    const arpa_reader *reader = job->reader;
    arpa_scanner *scanner = &part->scanner;
    unsigned order = job->list->order;
    ngram_entry *entry = entry_at(job->list, into->first_entry + into->count);
    arpa_search *words = into->words + order * into->count++;
    *entry = (ngram_entry){.line = scanner->line};
    slice field = arpa_field(scanner);
    if (!arpa_pack_usual(field, &entry->log_probability))
        TRY(arpa_pack_probability(scanner, field, reader->long_logs, &entry->log_probability,
                                  error));
    for (unsigned place = 0; place < order; place++) {
        words[place].token = field = arpa_field(scanner);
        if (field.size == 0)
            return ARPA_FAIL(scanner, error, "the line ends before word %u of this %u-gram",
                             place + 1, order);
        if (order > 1)
            arpa_search_begin(&reader->index, field, &words[place]);
    }
    return *scanner->at == '\n' ? WID_OK : read_backoff(job, part, &entry->log_backoff, error);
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

/* Counts in bytes, a stretch at a time, so that a vector holds many counts. */
static uint32_t count_line_ends(const char *text, size_t size) {
    uint32_t count = 0;
    for (size_t start = 0; start < size; start += 240) {
        uint8_t some = 0;
        for (size_t i = start; i < MIN(start + 240, size); i++)
            some += (text[i] == '\n') | ((text[i] == '\r') & (text[i + 1] != '\n'));
        count += some;
    }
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
    if (job->list->order == 1)
        TRY(string_set_reserve(&job->reader->index.tokens, entries + MARK_COUNT, error));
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
