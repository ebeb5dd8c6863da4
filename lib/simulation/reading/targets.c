#include "simulation/reading/targets.h"

#include "ngram/word.h"

static const uint32_t *target_tokens(const wid_scanpaths *paths, size_t passage) {
    return paths->text->tokens + scanpaths_first_token(paths, passage) +
           paths->targets[passage].first;
}

/* Counts the unknown words of the targets, and lists the first few. */
static wid_status list_unknown(const wid_scanpaths *paths, buffer *list, size_t *count,
                               wid_error **error) {
    enum { MOST_LISTED = 20 };
    for (size_t passage = 0; passage < paths->text->passage_count; passage++)
        for (int32_t i = 0; i < paths->targets[passage].count; i++) {
            slice word = string_set_get(&paths->text->types, target_tokens(paths, passage)[i]);
            ngram_word scored = ngram_word_of(paths->model, word);
            if (ngram_word_is_unknown(paths->model, &scored) && (*count)++ < MOST_LISTED)
                TRY(buffer_format(list, error, "%s%s", *count > 1 ? ", " : "", word.bytes));
        }
    return *count > MOST_LISTED ? buffer_format(list, error, ", ...") : WID_OK;
}

static wid_status report_unknown(wid_scanpaths *paths, const char *list, size_t count,
                                 wid_error **error) {
    if (paths->kind.timed)
        return notes_add(&paths->notes, count, error,
                         "target words that the model lacks (%s) were read as being as rare as its "
                         "rarest word: %zu",
                         list, count);
    return FAIL(error, WID_ERROR_INPUT,
                "the model does not know %zu of the target words (%s); extend it with a frequency "
                "list, or set the option `allow_unknown_targets`",
                count, list);
}

wid_status targets_check_known(wid_scanpaths *paths, const wid_options *options,
                               wid_error **error) {
    if (!paths->targets || option_flag(options, OPTION_ALLOW_UNKNOWN_TARGETS))
        return WID_OK;
    buffer list = {0};
    size_t count = 0;
    wid_status status = list_unknown(paths, &list, &count, error);
    if (status == WID_OK && count > 0)
        status = report_unknown(paths, list.items, count, error);
    memory_free(list.items);
    return status;
}
