/* Holds the splitter, with its short cuts for ASCII and its cache, to literal definitions. */
#include "base/random.h"
#include "support/support.h"
#include "text/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { PIECES = 400, MOST_BYTES = 16 * PIECES };

/* clang-format off */
static const char *const pieces[] = {
    "a", "b", "the", "The", "J", "=", "7", " ", " ", " ", "\n", ",", "-", "'", "'", "\u2019",
    "sixteenbyteslong", "fifteenbyteslon", "é", "É", "ß", "İ", "Σ", "ς", "ש", "\u05B8", "\u05C1",
    "\u0301", "\u030C", "\u0323", "\u0338", "\u00A0", "\u200D", "\u2014", "\u1112", "\u1161",
    "\u11AB", "\uD55C", "\u0915", "\u093F", "\u0958", "\u212B", "\u0D4E", "\u0600", "\U0001F1EB",
    "\U00010400",
};
/* clang-format on */

static void draw_text(int seed, buffer *text) {
    random_stream stream = random_open(seed, RANDOM_GENERATION, 0, 0);
    size_t choices = seed % 2 ? COUNT_OF(pieces) : 19;
    ASSERT_OK(buffer_append(text, slice_of("x "), ERR));
    for (int i = 0; i < PIECES; i++)
        ASSERT_OK(buffer_append(text, slice_of(pieces[random_below(&stream, choices)]), ERR));
}

REPEATED_TEST(the_clean_form_is_nfc, 60) {
    buffer raw = {0};
    buffer clean = {0};
    draw_text(_i, &raw);
    ASSERT_OK(unicode_clean((slice){raw.items, raw.count}, &clean, ERR));
    char *expected = (char *)utf8proc_NFC((const uint8_t *)raw.items);
    ck_assert_str_eq(clean.items, expected);
    free(expected);
    memory_free(raw.items);
    memory_free(clean.items);
}
END_TEST

typedef struct {
    const char *starts[MOST_BYTES];
    letter_kind kinds[MOST_BYTES];
    size_t count;
} letters;

static bool is_in_word(const letters *all, size_t i, word_rules rules) {
    if (i >= all->count)
        return false;
    if (rules.split_at_spaces)
        return all->kinds[i] != KIND_SPACE;
    return all->kinds[i] == KIND_ALPHANUMERIC ||
           (all->kinds[i] == KIND_APOSTROPHE && i > 0 && i + 1 < all->count &&
            all->kinds[i - 1] == KIND_ALPHANUMERIC && all->kinds[i + 1] == KIND_ALPHANUMERIC);
}

static void assert_word(const wid_passage *passage, size_t word, const letters *all, size_t start,
                        size_t end) {
    ck_assert_uint_lt(word, passage->word_count);
    shown_range range = passage_places(passage)[word].word;
    ck_assert_int_eq(range.start, start);
    ck_assert_int_eq(range.end, end);
    slice written = slice_between(all->starts[start], all->starts[end]);
    ck_assert(slice_equals(passage_shown_part(passage, range), written));
    buffer spelling = {0};
    bool is_word;
    ASSERT_OK(word_normalise(written, passage->text->rules, &spelling, &is_word, ERR));
    ck_assert(is_word);
    ck_assert_str_eq(spelling.items, wid_passage_word(passage, (int64_t)word));
    memory_free(spelling.items);
}

REPEATED_TEST(words_are_those_found_letter_by_letter, 120) {
    const char *settings[] = {"", "keep_case=1", "split_at_spaces=1"};
    buffer raw = {0};
    draw_text(_i, &raw);
    wid_passage *passage;
    ASSERT_OK(wid_passage_new(raw.items, test_options(settings[_i % 3]), &passage, ERR));
    static letters all;
    slice rest = slice_of(wid_passage_shown(passage));
    for (all.count = 0; (all.starts[all.count] = rest.bytes), rest.size; all.count++)
        all.kinds[all.count] = unicode_take_letter(&rest);
    size_t words = 0;
    for (size_t start = 0, end = 0; end <= all.count; end++) {
        if (is_in_word(&all, end, passage->text->rules))
            continue;
        if (end > start)
            assert_word(passage, words++, &all, start, end);
        start = end + 1;
    }
    ck_assert_uint_eq(words, passage->word_count);
    for (int64_t read = -3; read < wid_passage_length(passage) + 3; read++)
        ck_assert_int_eq(wid_passage_to_read(passage, wid_passage_to_shown(passage, read)), read);
    wid_passage_free(passage);
    memory_free(raw.items);
}
END_TEST

TEST(only_one_word_is_a_word) {
    const char *entries[] = {"pomme de terre", "c'", "", " ", "a-b", "'s", "\u0301"};
    buffer word = {0};
    bool is_word;
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        ASSERT_OK(word_normalise(slice_of(entries[i]), (word_rules){0}, &word, &is_word, ERR));
        ck_assert(!is_word);
    }
    ASSERT_OK(
        word_normalise(slice_of("\u00A0L\u2019E\u0301te "), (word_rules){0}, &word, &is_word, ERR));
    ck_assert(is_word);
    ck_assert_str_eq(word.items, "l'éte");
    ck_assert_uint_eq(letter_count(slice_of("\u05E9\u05B8\u05C1ל")), 2);
    ck_assert_uint_eq(letter_size(slice_of("\u05E9\u05B8\u05C1ל")), 6);
    memory_free(word.items);
}
END_TEST

TEST(simple_letters_are_as_unicode_has_them) {
    for (int32_t point = 0; point < 0x800; point++) {
        if (!unicode_is_simple_letter(point))
            continue;
        uint8_t bytes[5] = {0};
        utf8proc_encode_char(point, bytes);
        uint8_t *composed = utf8proc_NFC(bytes);
        ck_assert_str_eq((char *)composed, (char *)bytes);
        free(composed);
        ck_assert_int_eq(unicode_kind(point), KIND_ALPHANUMERIC);
        ck_assert_int_eq(utf8proc_get_property(point)->combining_class, 0);
        ck_assert_int_eq(utf8proc_get_property(point)->boundclass, UTF8PROC_BOUNDCLASS_OTHER);
    }
}
END_TEST

TEST(only_letters_and_digits_of_ascii_continue_a_word) {
    for (int byte = 1; byte < FIRST_NON_ASCII; byte++) {
        char text[] = "ab?defghijkl";
        text[2] = (char)byte;
        slice rest = slice_of(text);
        bool continues = isalnum(byte) || byte == '\'';
        ck_assert_uint_eq(word_take(&rest, (word_rules){0}).size, continues ? 12 : 2);
    }
}
END_TEST
