#include "support/support.h"
#include "text/text.h"

#include <string.h>

static void assert_part(const wid_passage *passage, shown_range range, int32_t start, int32_t end,
                        const char *expected) {
    ck_assert_int_eq(range.start, start);
    ck_assert_int_eq(range.end, end);
    ck_assert(slice_equals(passage_shown_part(passage, range), slice_of(expected)));
}

TEST(words_know_their_places) {
    wid_passage *passage;
    ASSERT_OK(wid_passage_new("\u201CE\u0301h,\u201D - well-fed", NULL, &passage, ERR));
    ck_assert_str_eq(wid_passage_shown(passage), "\u201CÉh,\u201D - well-fed");
    ck_assert_int_eq(wid_passage_word_count(passage), 3);
    ck_assert_int_eq(wid_passage_length(passage), 11);
    ck_assert_int_eq(passage_shown_length(passage), 16);
    ck_assert_str_eq(wid_passage_word(passage, 0), "éh");
    ck_assert_ptr_null(wid_passage_word(passage, 3));
    ck_assert_int_eq(wid_passage_word_start(passage, 2), 8);
    ck_assert_int_eq(wid_passage_word_start(passage, -1), -1);
    const word_place *places = passage_places(passage);
    assert_part(passage, places[0].word, 1, 3, "Éh");
    assert_part(passage, places[0].with_punctuation, 0, 5, "\u201CÉh,\u201D");
    assert_part(passage, places[1].with_punctuation, 8, 13, "well-");
    assert_part(passage, places[2].with_punctuation, 13, 16, "fed");
    wid_passage_free(passage);
}
END_TEST

TEST(positions_convert_both_ways) {
    wid_passage *passage;
    ASSERT_OK(wid_passage_new("(ab),  c-d.", NULL, &passage, ERR));
    const int64_t to_read[] = {-2, -1, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 5, 6, 7};
    for (int64_t shown = -2; shown <= 12; shown++)
        ck_assert_int_eq(wid_passage_to_read(passage, shown), to_read[shown + 2]);
    const int64_t to_shown[] = {-2, -1, 1, 2, 6, 7, 8, 9, 11, 12};
    const int64_t word_at[] = {-1, 0, 0, 0, 1, 1, 2, 2, 3, 3};
    for (int64_t read = -2; read <= 7; read++) {
        ck_assert_int_eq(wid_passage_to_shown(passage, read), to_shown[read + 2]);
        ck_assert_int_eq(passage_word_at(passage, read), word_at[read + 2]);
    }
    ck_assert_int_gt(wid_passage_to_shown(passage, INT64_MAX), INT32_MAX);
    ck_assert_int_lt(wid_passage_to_read(passage, INT64_MIN), INT32_MIN);
    wid_passage_free(passage);
}
END_TEST

TEST(invisible_characters_take_no_position) {
    wid_passage *passage;
    ASSERT_OK(wid_passage_new("\u200Fa\u00ADb\u200B c\r\nd", NULL, &passage, ERR));
    ck_assert_int_eq(passage_places(passage)[1].word.start, 3);
    ck_assert_int_eq(passage_shown_length(passage), 6);
    wid_passage_free(passage);
}
END_TEST

TEST(the_words_table_has_both_positions) {
    wid_text *text;
    wid_table *table;
    ASSERT_OK(wid_text_from_strings((const char *[]){"x", "Oh, Straße"}, 2, NULL, &text, ERR));
    ASSERT_OK(wid_text_table(text, "words", &table, ERR));
    ck_assert_str_eq(wid_table_text(table, "word", 2), "straße");
    ck_assert_str_eq(wid_table_text(table, "shown", 2), "Straße");
    const char *names[] = {"passage", "word_index", "length", "position", "shown_position"};
    const double expected[] = {1, 1, 6, 3, 4};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_double_eq(wid_table_number(table, names[i], 2), expected[i]);
    wid_table_free(table);
    wid_text_free(text);
}
END_TEST

TEST(punctuation_goes_to_the_word_that_it_touches) {
    const int64_t shown_and_read[][2] = {{6, 3}, {0, 0}, {4, 1}, {5, 2}, {15, 12}, {24, 20}};
    wid_passage *passage;
    ASSERT_OK(wid_passage_new("\"Oh,\" said well-fed Ann.", NULL, &passage, ERR));
    for (size_t i = 0; i < COUNT_OF(shown_and_read); i++)
        ck_assert_int_eq(wid_passage_to_read(passage, shown_and_read[i][0]), shown_and_read[i][1]);
    wid_passage_free(passage);
}
END_TEST
