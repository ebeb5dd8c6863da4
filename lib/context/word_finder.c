#include "context/word_finder.h"

#include "text/spelling.h"

wid_status word_finder_open(word_finder *finder, const wid_table *table, const wid_options *options,
                            wid_error **error) {
    TRY(field_find(table, (field_spec){"word", OPTION_COUNT, true}, options, &finder->word, error));
    TRY(field_find(table, (field_spec){"word_index", OPTION_COUNT, true}, options, &finder->place,
                   error));
    finder->first_place = !finder->place.cells;
    if (finder->place.cells)
        return WID_OK;
    return field_find(table, (field_spec){"word_number", OPTION_COUNT, true}, options,
                      &finder->place, error);
}

wid_status word_finder_find(const word_finder *finder, const wid_text *text, size_t row,
                            uint32_t passage, size_t *token, wid_error **error) {
    int64_t place = 0, first = finder->first_place;
    int64_t count = (int64_t)(text->passage_starts[passage + 1] - text->passage_starts[passage]);
    TRY(field_integer(finder->place, row, &place, error));
    if (place < first || place >= first + count)
        return FIELD_FAIL(finder->place, row, error, "its passage's words count from %lld to %lld",
                          (long long)first, (long long)(first + count - 1));
    *token = text->passage_starts[passage] + (size_t)(place - first);
    if (field_is_blank(finder->word, row))
        return WID_OK;
    char scratch[NUMBER_TEXT_SIZE];
    slice actual = string_set_get(&text->types, text->tokens[*token]);
    if (spelling_agrees(field_text(finder->word, row, scratch), actual))
        return WID_OK;
    return FIELD_FAIL(finder->word, row, error,
                      "the text has \"%s\" there; number the words as its table `words` does",
                      actual.bytes);
}

wid_status word_finder_refuse(const char *rows_are, const char *otherwise, wid_error **error) {
    return FAIL(error, WID_ERROR_INPUT,
                "the %s need a column `word_index`, which counts a passage's words from 0, or "
                "`word_number`, which counts them from 1%s",
                rows_are, otherwise);
}
