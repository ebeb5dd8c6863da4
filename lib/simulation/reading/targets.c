#include "simulation/reading/targets.h"

#include "ngram/word.h"

static const uint32_t *target_tokens(const wid_scanpaths *paths, size_t passage) {
    return paths->text->tokens + scanpaths_first_token(paths, passage) +
           paths->targets[passage].first;
}

static wid_status find_unknown(const wid_scanpaths *paths, string_set *unknown, wid_error **error) {
    for (size_t passage = 0; passage < paths->text->passage_count; passage++)
        for (int32_t i = 0; i < paths->targets[passage].count; i++) {
            slice word = string_set_get(&paths->text->types, target_tokens(paths, passage)[i]);
            ngram_word scored = ngram_word_of(paths->model, word);
            uint32_t id = 0;
            if (ngram_word_is_unknown(paths->model, &scored))
                TRY(string_set_add(unknown, word, &id, error));
        }
    return WID_OK;
}

static wid_status list_first(const string_set *words, buffer *list, wid_error **error) {
    enum { MOST_LISTED = 20 };
    for (uint32_t id = 0; id < words->count && id < MOST_LISTED; id++)
        TRY(buffer_format(list, error, "%s%s", id ? ", " : "", string_set_get(words, id).bytes));
    return words->count > MOST_LISTED ? buffer_format(list, error, ", ...") : WID_OK;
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
    string_set unknown = {0};
    wid_status status = find_unknown(paths, &unknown, error);
    if (status == WID_OK)
        status = list_first(&unknown, &list, error);
    if (status == WID_OK && unknown.count > 0)
        status = report_unknown(paths, list.items, unknown.count, error);
    string_set_free(&unknown);
    memory_free(list.items);
    return status;
}
