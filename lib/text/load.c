/* Texts from files and from memory. */
#include "base/decode.h"
#include "table/prose.h"
#include "text/builder.h"
#include "text/cut.h"

#include <string.h>

typedef struct {
    const char *const *strings; /* the inputs' names, or for add_strings the passages */
    size_t count;
    const slice *memory; /* NULL unless the one input is in memory */
} inputs;

/* Leaves only the body in the source from `start` on, and gives the line that it starts on. */
static wid_status keep_body(wid_text *text, size_t start, const char *name, size_t *first_line,
                            wid_error **error) {
    slice all = {text->source.items + start, text->source.count - start};
    slice body = cut_gutenberg_body(all);
    *first_line = unicode_last_line(slice_between(all.bytes, body.bytes));
    if (body.size == all.size)
        return WID_OK;
    memmove(text->source.items + start, body.bytes, body.size);
    text->source.count = start + body.size;
    return notes_add(&text->notes, 0, error,
                     "%s: Project Gutenberg's header, credit and licence were left out", name);
}

static bool has_words(slice text, word_rules rules) {
    return word_take(&text, rules).size > 0;
}

static wid_status add_passages(text_builder *builder, slice body, const char *name,
                               wid_error **error) {
    cutter from = {.lines = option_flag(builder->options, OPTION_LINES),
                   .sentences = option_flag(builder->options, OPTION_SENTENCES),
                   .rest = body};
    size_t wordless = 0;
    for (slice passage; cut_passage(&from, &passage);) {
        /* By the default rules, so that every model finds the same passages. */
        if (has_words(passage, (word_rules){0}))
            TRY(builder_add_passage(builder, passage, error));
        else
            wordless += passage.size > 0;
    }
    if (!from.lines || from.sentences)
        return WID_OK;
    return notes_count(&builder->text->notes, wordless, error,
                       "%s: lines without a letter or a digit were left out", name);
}

static wid_status add_body(text_builder *builder, slice body, const char *name, wid_error **error) {
    if (!has_words(body, (word_rules){0}))
        return notes_add(&builder->text->notes, 0, error, "%s has no words", name);
    if (option_flag(builder->options, OPTION_WHOLE))
        return builder_add_passage(builder, unicode_trim(body), error);
    return add_passages(builder, body, name, error);
}

static wid_status add_input(const inputs *from, size_t index, text_builder *builder,
                            wid_error **error) {
    buffer *source = &builder->text->source;
    const char *name = from->strings[index];
    size_t start = source->count;
    size_t line;
    TRY(decode_clean(name, from->memory, DATA_ENCODING(builder->options), source, error));
    if (!from->memory && !option_flag(builder->options, OPTION_PROSE)) {
        slice all = {source->items + start, source->count - start};
        TRY(error_context(error, prose_refuse_table(all, error), "%s", name));
    }
    TRY(keep_body(builder->text, start, name, &line, error));
    TRY(buffer_append(source, slice_of("\n"), error));
    size_t passages = builder->text->passage_count;
    slice body = {source->items + start, source->count - start};
    wid_status status = add_body(builder, body, name, error);
    if (builder->text->passage_count == passages)
        source->count = start;
    if (status != WID_ERROR_LIMIT)
        return status;
    line += unicode_last_line((slice){body.bytes, builder->offset - start}) - 1;
    return error_context(error, status, "%s:%zu", name, line);
}

static wid_status add_inputs(const void *data, text_builder *builder, wid_error **error) {
    const inputs *from = data;
    const wid_options *options = builder->options;
    bool whole = option_flag(options, OPTION_WHOLE);
    if (whole && (option_flag(options, OPTION_LINES) || option_flag(options, OPTION_SENTENCES)))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `whole` cannot go with the option `lines` or `sentences`");
    for (size_t i = 0; i < from->count; i++) {
        if (from->count > 1)
            TRY(options_progress(options, "reading files", i, from->count, error));
        TRY(add_input(from, i, builder, error));
    }
    if (builder->text->passage_count == 0)
        return FAIL(error, WID_ERROR_INPUT, "%s is empty or has no words%s", from->strings[0],
                    from->count > 1 ? ", and so are the other files" : "");
    return whole ? builder_join_passages(builder, error) : WID_OK;
}

wid_status wid_text_load(const char *const *paths, int64_t count, const wid_options *options,
                         wid_text **text, wid_error **error) {
    REQUIRE(paths && count > 0 && text, error);
    for (int64_t i = 0; i < count; i++)
        REQUIRE(paths[i], error);
    inputs from = {.strings = paths, .count = (size_t)count};
    return text_build(word_rules_from(options), options, add_inputs, &from, text, error);
}

wid_status wid_text_parse(const char *bytes, int64_t size, const wid_options *options,
                          wid_text **text, wid_error **error) {
    REQUIRE(bytes && size >= 0 && text, error);
    const char *name = "the text";
    inputs from = {.strings = &name, .count = 1, .memory = &(slice){bytes, (size_t)size}};
    return text_build(word_rules_from(options), options, add_inputs, &from, text, error);
}

static wid_status add_string(text_builder *builder, slice string, wid_error **error) {
    size_t start = builder->text->source.count;
    TRY(decode_check(string, error));
    TRY(unicode_clean(string, &builder->text->source, error));
    return builder_add_rest(builder, start, error);
}

static wid_status add_strings(const void *data, text_builder *builder, wid_error **error) {
    const inputs *from = data;
    for (size_t i = 0; i < from->count; i++) {
        wid_status status = add_string(builder, slice_of(from->strings[i]), error);
        if (status != WID_OK)
            return error_context(error, status, "passage %zu", i);
    }
    return WID_OK;
}

wid_status wid_text_from_strings(const char *const *passages, int64_t count,
                                 const wid_options *options, wid_text **text, wid_error **error) {
    REQUIRE(passages && count > 0 && text, error);
    for (int64_t i = 0; i < count; i++)
        REQUIRE(passages[i], error);
    inputs from = {.strings = passages, .count = (size_t)count};
    return text_build(word_rules_from(options), options, add_strings, &from, text, error);
}
