#include "simulation/reading/targets.h"

#include "ngram/word.h"

static const uint32_t *target_tokens(const wid_scanpaths *paths, size_t passage) {
    return paths->text->tokens + scanpaths_first_token(paths, passage) +
           paths->targets[passage].first;
}

wid_status targets_check_known(const wid_scanpaths *paths, const wid_options *options,
                               wid_error **error) {
    if (!paths->targets || option_flag(options, OPTION_ALLOW_UNKNOWN_TARGETS))
        return WID_OK;
    enum { MOST_LISTED = 20 };
    buffer list = {0};
    size_t count = 0;
    wid_status status = WID_OK;
    for (size_t passage = 0; passage < paths->text->passage_count; passage++)
        for (int32_t i = 0; status == WID_OK && i < paths->targets[passage].count; i++) {
            slice word = string_set_get(&paths->text->types, target_tokens(paths, passage)[i]);
            ngram_word scored = ngram_word_of(paths->model, word);
            if (ngram_word_is_unknown(paths->model, &scored) && count++ < MOST_LISTED)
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
