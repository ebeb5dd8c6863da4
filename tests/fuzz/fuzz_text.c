/* Splits any bytes as a text. The first byte chooses the options. */
#include "text/text.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check(bool holds) {
    if (!holds)
        abort();
}

static void check_word(const wid_passage *passage, size_t index) {
    word_place place = passage_places(passage)[index];
    slice spelling = slice_of(wid_passage_word(passage, (int64_t)index));
    check((size_t)(place.word.end - place.word.start) == letter_count(spelling));
    check(letter_count(passage_shown_part(passage, place.word)) == letter_count(spelling));
    check(place.with_punctuation.start <= place.word.start);
    check(place.with_punctuation.end >= place.word.end);
    check(place.with_punctuation.end <= passage_shown_length(passage));
    check(wid_passage_to_read(passage, place.word.start) == passage->starts[index]);
    check(passage_word_at(passage, passage->starts[index] - 1) == (int64_t)index);
    buffer again = {0};
    bool is_word;
    check(word_normalise(spelling, passage->text->rules, &again, &is_word, NULL) == WID_OK);
    check(is_word);
    memory_free(again.items);
}

static void check_passage(const wid_text *text, int64_t index) {
    wid_passage *passage;
    check(wid_text_passage(text, index, &passage, NULL) == WID_OK);
    check(passage->word_count > 0);
    slice shown = slice_of(wid_passage_shown(passage));
    check(unicode_valid_size(shown) == text_shown(text, (size_t)index).size);
    for (size_t word = 0; word < passage->word_count; word++)
        check_word(passage, word);
    wid_passage_free(passage);
}

static void check_text(const wid_text *text) {
    for (int64_t i = 0; i < wid_text_passage_count(text); i++)
        check_passage(text, i);
    wid_text *start;
    size_t half = (text->token_count + 1) / 2;
    check(text_as_one_passage(text, half, &start, NULL) == WID_OK);
    check(start->passage_count == 1 && start->token_count == half);
    for (size_t i = 0; i < half; i++)
        check(start->tokens[i] == text->tokens[i]);
    wid_text_free(start);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *flags[] = {"keep_case", "split_at_spaces", "lines", "sentences", "whole"};
    wid_options *options;
    if (size == 0 || wid_options_new(&options, NULL) != WID_OK)
        return 0;
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        check(wid_options_set_integer(options, flags[i], (data[0] >> i) & 1, NULL) == WID_OK);
    if (data[0] >> COUNT_OF(flags) == 1)
        check(wid_options_set(options, "encoding", "utf-16le", NULL) == WID_OK);
    wid_text *text;
    if (wid_text_parse((const char *)data + 1, (int64_t)size - 1, options, &text, NULL) == WID_OK)
        check_text(text);
    wid_text_free(text);
    wid_options_free(options);
    return 0;
}
