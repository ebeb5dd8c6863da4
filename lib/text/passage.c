/* The passage handle, and a passage as read. */
#include "text/layout.h"

static void lay_out_as_read(wid_passage *passage) {
    const uint8_t *letters = passage->text->type_letters;
    int32_t position = 0;
    for (size_t i = 0; i < passage->word_count; i++) {
        passage->starts[i] = position;
        position += letters[passage->tokens[i]] + 1;
    }
    passage->starts[passage->word_count] = position;
}

wid_status wid_text_passage(const wid_text *text, int64_t index, wid_passage **passage,
                            wid_error **error) {
    REQUIRE(text && passage, error);
    *passage = NULL;
    if (index < 0 || index >= (int64_t)text->passage_count)
        return FAIL(error, WID_ERROR_ARGUMENT, "there is no passage %lld; the text has 0 to %zu",
                    (long long)index, text->passage_count - 1);
    wid_passage *made = NEW(wid_passage, 1);
    TRY_ALLOC(made, error);
    made->text = retain(text);
    made->index = (size_t)index;
    made->first_token = text->passage_starts[index];
    made->word_count = text->passage_starts[index + 1] - made->first_token;
    made->tokens = text->tokens + made->first_token;
    made->starts = NEW_RAW(int32_t, made->word_count + 1);
    made->layout = layout_new(made->word_count, text->shown[index].size);
    if (!made->starts || !made->layout) {
        wid_passage_free(made);
        return OUT_OF_MEMORY(error);
    }
    lay_out_as_read(made);
    *passage = made;
    return WID_OK;
}

wid_status wid_passage_new(const char *shown, const wid_options *options, wid_passage **passage,
                           wid_error **error) {
    REQUIRE(shown && passage, error);
    *passage = NULL;
    wid_text *text;
    TRY(wid_text_from_strings(&shown, 1, options, &text, error));
    wid_status status = wid_text_passage(text, 0, passage, error);
    wid_text_free(text);
    return status;
}

void wid_passage_free(wid_passage *passage) {
    if (!release(passage))
        return;
    wid_text_free(passage->text);
    memory_free(passage->starts);
    memory_free(passage->layout);
    memory_free(passage);
}

int64_t wid_passage_word_count(const wid_passage *passage) {
    return passage ? (int64_t)passage->word_count : -1;
}

int64_t wid_passage_length(const wid_passage *passage) {
    return passage ? passage->starts[passage->word_count] - 1 : -1;
}

static bool has_word(const wid_passage *passage, int64_t word) {
    return passage && word >= 0 && word < (int64_t)passage->word_count;
}

const char *wid_passage_word(const wid_passage *passage, int64_t word) {
    if (!has_word(passage, word))
        return NULL;
    return string_set_get(&passage->text->types, passage->tokens[word]).bytes;
}

int64_t wid_passage_word_start(const wid_passage *passage, int64_t word) {
    return has_word(passage, word) ? passage->starts[word] : -1;
}

int64_t passage_word_at(const wid_passage *passage, int64_t position) {
    if (position < -1)
        return -1;
    size_t low = 0;
    for (size_t count = passage->word_count + 1; count > 1; count -= count / 2)
        if (passage->starts[low + (count / 2)] - 1 <= position)
            low += count / 2;
    return (int64_t)low;
}
