/* The text handle, and texts that are made from other texts. */
#include "text/builder.h"
#include "text/cloze.h"

void wid_text_free(wid_text *text) {
    if (!release(text))
        return;
    string_set_free(&text->types);
    memory_free(text->type_letters);
    memory_free(text->tokens);
    memory_free(text->passage_starts);
    notes_free(&text->notes);
    memory_free(text->source.items);
    memory_free(text->shown);
    memory_free(text->prediction_starts);
    memory_free(text->predictions);
    wid_table_free(text->labels);
    wid_table_free(text->design);
    wid_table_free(text->stimuli);
    wid_table_free(text->regions);
    wid_table_free(text->factors);
    memory_free(text);
}

int64_t wid_text_passage_count(const wid_text *text) {
    return text ? (int64_t)text->passage_count : -1;
}

int64_t wid_text_word_count(const wid_text *text) {
    return text ? (int64_t)text->token_count : -1;
}

slice text_shown(const wid_text *text, size_t passage) {
    return (slice){text->source.items + text->shown[passage].start, text->shown[passage].size};
}

typedef struct {
    const wid_text *text;
    size_t first, count;
    bool with_cloze;
} passage_range;

static wid_status copy_passages(const void *data, text_builder *builder, wid_error **error) {
    const passage_range *from = data;
    if (from->text->rules.turkish && !builder->text->rules.turkish)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the text is Turkish and the model is not; train or load the model with the "
                    "option `turkish`");
    buffer *source = &builder->text->source;
    for (size_t i = from->first; i < from->first + from->count; i++) {
        size_t start = source->count;
        TRY(buffer_append(source, text_shown(from->text, i), error));
        wid_status status = builder_add_rest(builder, start, error);
        if (status != WID_OK)
            return error_context(error, status, "passage %zu", i);
    }
    if (from->with_cloze)
        TRY(cloze_predict_targets(builder->text, from->text->design, from->first, error));
    return notes_extend(&builder->text->notes, &from->text->notes, error);
}

static wid_status copy_whole(const wid_text *text, word_rules rules, bool with_cloze,
                             wid_text **copy, wid_error **error) {
    passage_range all = {text, 0, text->passage_count, with_cloze};
    TRY(text_build(rules, NULL, copy_passages, &all, copy, error));
    (*copy)->labels = retain(text->labels);
    (*copy)->design = retain(text->design);
    (*copy)->stimuli = retain(text->stimuli);
    (*copy)->regions = retain(text->regions);
    (*copy)->factors = retain(text->factors);
    return WID_OK;
}

wid_status text_copy(const wid_text *text, word_rules rules, wid_text **copy, wid_error **error) {
    return copy_whole(text, rules, false, copy, error);
}

static wid_status check_can_split_anew(const wid_text *text, wid_error **error) {
    if (!text->prediction_starts || text->predicts_by_cloze)
        return WID_OK;
    return FAIL(error, WID_ERROR_ARGUMENT,
                "the text's predictions are for words split by other rules than the model's; give "
                "the text the model's options `keep_case`, `split_at_spaces` and `turkish`");
}

wid_status text_with_rules(const wid_text *text, word_rules rules, wid_text **result,
                           wid_error **error) {
    if (word_rules_equal(text->rules, rules)) {
        *result = retain(text);
        return WID_OK;
    }
    *result = NULL;
    TRY(check_can_split_anew(text, error));
    return copy_whole(text, rules, text->predicts_by_cloze, result, error);
}

wid_status passage_with_rules(const wid_passage *passage, word_rules rules, wid_passage **result,
                              wid_error **error) {
    if (word_rules_equal(passage->text->rules, rules)) {
        *result = retain(passage);
        return WID_OK;
    }
    *result = NULL;
    TRY(check_can_split_anew(passage->text, error));
    passage_range one = {passage->text, passage->index, 1, passage->text->predicts_by_cloze};
    wid_text *text;
    TRY(text_build(rules, NULL, copy_passages, &one, &text, error));
    wid_status status = wid_text_passage(text, 0, result, error);
    wid_text_free(text);
    return status;
}

typedef struct {
    const wid_text *text;
    size_t words;
} text_start;

static slice first_words(slice shown, word_rules rules, size_t count) {
    slice rest = shown;
    for (size_t i = 0; i < count; i++)
        word_take(&rest, rules);
    return slice_between(shown.bytes, rest.bytes);
}

static wid_status join_start(const void *data, text_builder *builder, wid_error **error) {
    const text_start *start = data;
    const wid_text *from = start->text;
    buffer *source = &builder->text->source;
    for (size_t i = 0; i < from->passage_count && from->passage_starts[i] < start->words; i++) {
        slice shown = text_shown(from, i);
        if (from->passage_starts[i + 1] > start->words)
            shown = first_words(shown, from->rules, start->words - from->passage_starts[i]);
        TRY(buffer_append(source, slice_of(i ? " " : ""), error));
        TRY(buffer_append(source, shown, error));
    }
    TRY(builder_add_rest(builder, 0, error));
    return notes_extend(&builder->text->notes, &from->notes, error);
}

wid_status text_as_one_passage(const wid_text *text, size_t words, wid_text **result,
                               wid_error **error) {
    REQUIRE(words > 0, error);
    if (text->passage_count == 1 && text->token_count <= words && !text->prediction_starts) {
        *result = retain(text);
        return WID_OK;
    }
    return text_build(text->rules, NULL, join_start, &(text_start){text, words}, result, error);
}

typedef struct {
    const string_set *spellings;
    const uint32_t *tokens;
    size_t count;
} token_list;

static wid_status join_tokens(const void *data, text_builder *builder, wid_error **error) {
    const token_list *from = data;
    buffer *source = &builder->text->source;
    for (size_t i = 0; i < from->count; i++) {
        TRY(buffer_append(source, slice_of(i ? " " : ""), error));
        TRY(buffer_append(source, string_set_get(from->spellings, from->tokens[i]), error));
    }
    return builder_add_rest(builder, 0, error);
}

wid_status text_from_tokens(const string_set *spellings, const uint32_t *tokens, size_t count,
                            word_rules rules, wid_text **text, wid_error **error) {
    REQUIRE(count > 0, error);
    token_list from = {spellings, tokens, count};
    return text_build(rules, NULL, join_tokens, &from, text, error);
}
