#include "text/builder.h"

#include "base/block.h"

enum {
    BATCH_SIZE = 32,
    MOST_RECENT_WORDS = 1 << 17,
    BYTES_PER_RECENT_WORD = 64,
    TOKENS_PER_REPORT = 1 << 18
};

/* A cache from a short word's bytes as written to its type, which spares most tokens from being
 * spelt and looked up. */
struct recent_word {
    short_key key;
    uint32_t type;
};

#define GROW(text, member, needed, error)                                                          \
    ((needed) <= (text)->capacity.member                                                           \
         ? WID_OK                                                                                  \
         : array_grow((void *)&(text)->member, &(text)->capacity.member, needed,                   \
                      sizeof *(text)->member, error))

wid_status text_add_type(wid_text *text, slice spelling, uint32_t *type, wid_error **error) {
    size_t known = text->types.count;
    TRY(GROW(text, type_letters, known + 1, error));
    TRY(string_set_add(&text->types, spelling, type, error));
    if (*type < known)
        return WID_OK;
    size_t letters = letter_count(spelling);
    if (letters > LONGEST_WORD)
        return FAIL(
            error, WID_ERROR_LIMIT,
            "the word that starts \"%.*s\" has %zu letters, and the limit is %d; words must "
            "be separated by spaces",
            SLICE_ARGS(unicode_excerpt(spelling)), letters, LONGEST_WORD);
    text->type_letters[*type] = (uint8_t)letters;
    return WID_OK;
}

static wid_status look_up(text_builder *builder, slice written, uint32_t *type, wid_error **error) {
    buffer *spelling = &builder->spelling;
    builder->offset = (size_t)(written.bytes - builder->text->source.items);
    TRY(word_spell(written, builder->text->rules, spelling, error));
    return text_add_type(builder->text, buffer_text(spelling), type, error);
}

typedef struct {
    slice written;
    short_key key;
    recent_word *slot; /* NULL if the word has no key */
} pending_word;

static void prepare(const text_builder *builder, slice written, pending_word *word) {
    const buffer *source = &builder->text->source;
    word->written = written;
    word->slot = NULL;
    if (written.size > SHORT_KEY_SIZE ||
        source->items + source->count - written.bytes < SHORT_KEY_SIZE)
        return;
    word->key = short_key_of(written);
    word->slot = &builder->recent[short_key_place(word->key, builder->recent_count)];
    __builtin_prefetch(word->slot);
}

static wid_status type_of(text_builder *builder, const pending_word *next, uint32_t *type,
                          wid_error **error) {
    recent_word *slot = next->slot;
    if (!slot)
        return look_up(builder, next->written, type, error);
    if (!short_key_equals(slot->key, next->key)) {
        TRY(look_up(builder, next->written, type, error));
        *slot = (recent_word){next->key, *type};
    }
    *type = slot->type;
    return WID_OK;
}

/* The cache grows with the source, so that a short text does not pay for a large one. */
static wid_status size_cache(text_builder *builder, wid_error **error) {
    size_t wanted = (builder->text->source.count / BYTES_PER_RECENT_WORD) + 1;
    if (wanted <= builder->recent_count || builder->recent_count == MOST_RECENT_WORDS)
        return WID_OK;
    memory_free(builder->recent);
    builder->recent_count = MIN(2 * wanted, MOST_RECENT_WORDS);
    builder->recent = NEW(recent_word, builder->recent_count);
    TRY_ALLOC(builder->recent, error);
    return WID_OK;
}

static wid_status report(text_builder *builder, const char *at, wid_error **error) {
    const buffer *source = &builder->text->source;
    builder->next_report += TOKENS_PER_REPORT;
    return options_progress(builder->options, "splitting the text", (size_t)(at - source->items),
                            source->count, error);
}

/* Words go in batches, so that the waits for their slots in memory overlap. */
static wid_status add_tokens(text_builder *builder, slice rest, wid_error **error) {
    wid_text *text = builder->text;
    TRY(size_cache(builder, error));
    while (rest.size) {
        pending_word batch[BATCH_SIZE];
        size_t count = 0;
        for (slice written; count < BATCH_SIZE && (written = word_take(&rest, text->rules)).size;)
            prepare(builder, written, &batch[count++]);
        TRY(GROW(text, tokens, text->token_count + count, error));
        for (size_t i = 0; i < count; i++)
            TRY(type_of(builder, &batch[i], &text->tokens[text->token_count++], error));
        if (text->token_count >= builder->next_report)
            TRY(report(builder, rest.bytes, error));
    }
    return WID_OK;
}

static wid_status check_passage_size(size_t size, wid_error **error) {
    if (size <= LONGEST_PASSAGE)
        return WID_OK;
    return FAIL(error, WID_ERROR_LIMIT,
                "a passage has %zu bytes, and the limit is %d; see the option `lines`", size,
                LONGEST_PASSAGE);
}

wid_status builder_add_passage(text_builder *builder, slice shown, wid_error **error) {
    wid_text *text = builder->text;
    size_t index = text->passage_count;
    builder->offset = (size_t)(shown.bytes - text->source.items);
    TRY(check_passage_size(shown.size, error));
    TRY(GROW(text, shown, index + 1, error));
    TRY(GROW(text, passage_starts, index + 2, error));
    text->shown[index] = (byte_range){builder->offset, shown.size};
    text->passage_starts[index] = text->token_count;
    TRY(add_tokens(builder, shown, error));
    if (text->token_count == text->passage_starts[index])
        return FAIL(error, WID_ERROR_INPUT, "\"%.*s\" has no words",
                    SLICE_ARGS(unicode_excerpt(shown)));
    text->passage_starts[++text->passage_count] = text->token_count;
    return WID_OK;
}

wid_status builder_add_rest(text_builder *builder, size_t start, wid_error **error) {
    const buffer *source = &builder->text->source;
    return builder_add_passage(builder, (slice){source->items + start, source->count - start},
                               error);
}

wid_status builder_join_passages(text_builder *builder, wid_error **error) {
    wid_text *text = builder->text;
    byte_range last = text->shown[text->passage_count - 1];
    text->shown[0].size = last.start + last.size - text->shown[0].start;
    text->passage_count = 1;
    text->passage_starts[1] = text->token_count;
    return check_passage_size(text->shown[0].size, error);
}

wid_status text_build(word_rules rules, const wid_options *options, text_maker make,
                      const void *data, wid_text **text, wid_error **error) {
    *text = NULL;
    text_builder builder = {
        .text = NEW(wid_text, 1), .options = options, .next_report = TOKENS_PER_REPORT};
    TRY_ALLOC(builder.text, error);
    builder.text->rules = rules;
    wid_status status = make(data, &builder, error);
    memory_free(builder.spelling.items);
    memory_free(builder.recent);
    if (status == WID_OK)
        *text = builder.text;
    else
        wid_text_free(builder.text);
    return status;
}
