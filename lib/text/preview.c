#include "text/preview.h"

#include <string.h>

static bool has_same_lengths(const wid_passage *passage, size_t first, const wid_passage *preview) {
    for (size_t i = 0; i < preview->word_count; i++)
        if (preview->text->type_letters[preview->tokens[i]] !=
            passage->text->type_letters[passage->tokens[first + i]])
            return false;
    return true;
}

static bool has_same_words(const wid_passage *passage, size_t first, const wid_passage *preview) {
    for (size_t i = 0; i < preview->word_count; i++)
        if (strcmp(wid_passage_word(preview, (int64_t)i),
                   wid_passage_word(passage, (int64_t)(first + i))) != 0)
            return false;
    return true;
}

wid_status passage_preview(const wid_passage *passage, size_t first, size_t count,
                           wid_passage **preview, wid_error **error) {
    const wid_table *design = passage->text->design;
    const column *previews = design ? design->columns.items[DESIGN_PREVIEW] : NULL;
    if (!previews || previews->codes[passage->index] < 0)
        return WID_OK;
    slice shown = string_set_get(&previews->dictionary, (uint32_t)previews->codes[passage->index]);
    wid_passage *plain = NULL;
    TRY(wid_passage_new(shown.bytes, NULL, &plain, error));
    wid_status status = passage_with_rules(plain, passage->text->rules, preview, error);
    wid_passage_free(plain);
    TRY(status);
    if ((*preview)->word_count != count || !has_same_lengths(passage, first, *preview))
        return FAIL(error, WID_ERROR_INPUT,
                    "the preview \"%.*s\" must have as many words and letters as its target",
                    SLICE_ARGS(unicode_excerpt(shown)));
    if (has_same_words(passage, first, *preview)) {
        wid_passage_free(*preview);
        *preview = NULL;
    }
    return WID_OK;
}
