/* Splits any bytes as a text. The first byte chooses the options. */
#include "fuzz.h"
#include "text/text.h"

static void check_word(const wid_passage *passage, size_t index) {
    word_place place = passage_places(passage)[index];
    slice spelling = slice_of(wid_passage_word(passage, (int64_t)index));
    CHECK((size_t)(place.word.end - place.word.start) == letter_count(spelling));
    CHECK(letter_count(passage_shown_part(passage, place.word)) == letter_count(spelling));
    CHECK(place.with_punctuation.start <= place.word.start);
    CHECK(place.with_punctuation.end >= place.word.end);
    CHECK(place.with_punctuation.end <= passage_shown_length(passage));
    CHECK(wid_passage_to_read(passage, place.word.start) == passage->starts[index]);
    CHECK(passage_word_at(passage, passage->starts[index] - 1) == (int64_t)index);
    buffer again = {0};
    bool is_word;
    CHECK(word_normalise(spelling, passage->text->rules, &again, &is_word, NULL) == WID_OK);
    CHECK(is_word || slice_equals(spelling, slice_of(UNKNOWN_MARK)));
    memory_free(again.items);
}

static void check_passage(const wid_text *text, int64_t index) {
    wid_passage *passage;
    CHECK(wid_text_passage(text, index, &passage, NULL) == WID_OK);
    CHECK(passage->word_count > 0);
    slice shown = slice_of(wid_passage_shown(passage));
    CHECK(unicode_valid_size(shown) == text_shown(text, (size_t)index).size);
    for (size_t word = 0; word < passage->word_count; word++)
        check_word(passage, word);
    wid_passage_free(passage);
}

static void check_text(const wid_text *text) {
    for (int64_t i = 0; i < wid_text_passage_count(text); i++)
        check_passage(text, i);
    wid_text *start;
    size_t half = (text->token_count + 1) / 2;
    CHECK(text_as_one_passage(text, half, &start, NULL) == WID_OK);
    CHECK(start->passage_count == 1 && start->token_count == half);
    for (size_t i = 0; i < half; i++)
        CHECK(start->tokens[i] == text->tokens[i]);
    wid_text_free(start);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const settings[] = {"keep_case=1", "split_at_spaces=1", "lines=1",
                                           "sentences=1", "whole=1",           "encoding=utf-16le"};
    slice input = {(const char *)data, size};
    wid_options *options = take_options(&input, settings, COUNT_OF(settings));
    wid_text *text = NULL;
    if (wid_text_parse(input.bytes, (int64_t)input.size, options, &text, NULL) == WID_OK)
        check_text(text);
    wid_text_free(text);
    wid_options_free(options);
    return 0;
}
