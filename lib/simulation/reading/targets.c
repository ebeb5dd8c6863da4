#include "simulation/reading/targets.h"

#include "base/unicode.h"

#include <string.h>

static const uint32_t *target_tokens(const wid_scanpaths *paths, size_t passage) {
    return paths->text->tokens + scanpaths_first_token(paths, passage) +
           paths->targets[passage].first;
}

wid_status targets_check_known(const wid_scanpaths *paths, const wid_options *options,
                               wid_error **error) {
    if (!paths->targets || option_flag(options, OPTION_ALLOW_UNKNOWN_TARGETS))
        return WID_OK;
    const string_set *known = &wid_ngram_lexicon(paths->model)->spellings;
    enum { MOST_LISTED = 20 };
    buffer list = {0};
    size_t count = 0;
    wid_status status = WID_OK;
    for (size_t passage = 0; passage < paths->text->passage_count; passage++)
        for (int32_t i = 0; status == WID_OK && i < paths->targets[passage].count; i++) {
            slice word = string_set_get(&paths->text->types, target_tokens(paths, passage)[i]);
            if (string_set_find(known, word) == NOT_FOUND && count++ < MOST_LISTED)
                status = buffer_format(&list, error, "%s%s", count > 1 ? ", " : "", word.bytes);
        }
    if (status == WID_OK && count > 0)
        status = FAIL(error, WID_ERROR_INPUT,
                      "the model does not know %zu of the target words (%s%s); extend it with a "
                      "frequency list, or set the option `allow_unknown_targets`",
                      count, list.items, count > MOST_LISTED ? ", ..." : "");
    memory_free(list.items);
    return status;
}

static bool has_target_lengths(const wid_scanpaths *paths, size_t passage,
                               const wid_passage *preview) {
    if (preview->word_count != (size_t)paths->targets[passage].count)
        return false;
    for (size_t i = 0; i < preview->word_count; i++)
        if (preview->text->type_letters[preview->tokens[i]] !=
            paths->text->type_letters[target_tokens(paths, passage)[i]])
            return false;
    return true;
}

static bool is_target(const wid_scanpaths *paths, size_t passage, const wid_passage *preview) {
    for (size_t i = 0; i < preview->word_count; i++)
        if (strcmp(wid_passage_word(preview, (int64_t)i),
                   string_set_get(&paths->text->types, target_tokens(paths, passage)[i]).bytes) !=
            0)
            return false;
    return true;
}

wid_status targets_preview(const wid_scanpaths *paths, size_t passage, wid_passage **preview,
                           wid_error **error) {
    const wid_table *design = paths->text->design;
    const column *previews = design ? design->columns.items[DESIGN_PREVIEW] : NULL;
    if (!previews || previews->codes[passage] < 0)
        return WID_OK;
    slice shown = string_set_get(&previews->dictionary, (uint32_t)previews->codes[passage]);
    wid_passage *plain = NULL;
    TRY(wid_passage_new(shown.bytes, NULL, &plain, error));
    wid_status status = passage_with_rules(plain, paths->text->rules, preview, error);
    wid_passage_free(plain);
    TRY(status);
    if (!has_target_lengths(paths, passage, *preview))
        return FAIL(error, WID_ERROR_INPUT,
                    "the preview \"%.*s\" must have as many words and letters as its target",
                    SLICE_ARGS(unicode_excerpt(shown)));
    if (is_target(paths, passage, *preview)) {
        wid_passage_free(*preview);
        *preview = NULL;
    }
    return WID_OK;
}
