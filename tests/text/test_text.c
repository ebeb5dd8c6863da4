#include "support/support.h"
#include "text/text.h"

#include <string.h>

static wid_status parse(const char *bytes, const char *settings, wid_text **text) {
    return wid_text_parse(bytes, (int64_t)strlen(bytes), test_options(settings), text, ERR);
}

/* `expected` is a column of the `passages` table, joined by bars. Frees the text. */
static void assert_passages(wid_text *text, const char *name, const char *expected) {
    wid_table *table;
    buffer joined = {0};
    ASSERT_OK(wid_text_table(text, "passages", &table, ERR));
    for (int64_t row = 0; row < wid_table_row_count(table); row++)
        ASSERT_OK(
            buffer_format(&joined, ERR, row ? "|%s" : "%s", wid_table_text(table, name, row)));
    ck_assert_str_eq(joined.items, expected);
    memory_free(joined.items);
    wid_table_free(table);
    wid_text_free(text);
}

static const struct {
    const char *input, *settings, *read;
} readings[] = {
    {"The cat, the HAT.", "", "the cat the hat"},
    {"'Tis o'clock; don\u2019t, dogs' a''b", "", "tis o'clock don't dogs a b"},
    {"well-known R2D2 x_y m\u00B2", "", "well known r2d2 x y m"},
    {"The cat, don\u2019t.", "keep_case=1", "The cat don't"},
    {"The cat,\u00A0(sat) -", "split_at_spaces=1", "the cat, (sat) -"},
    {"Straße ΟΔΟΣ οδος İstanbul J\u030C", "", "straße οδοσ οδοσ istanbul \u01F0"},
    {"cafe\u0301 \u1112\u1161\u11AB \u212B", "", "caf\u00E9 \uD55C \u00E5"},
    {"hy\u00ADphen \u200Fשָׁלוֹם\u200E ג׳ון \uFB01ne", "", "hyphen \u05E9\u05B8\u05C1לוֹם ג'ון fine"},
    {"a\u00A0b\u200Bc\u202Fd\u3000e\x1A", "", "a b c d e"},
    {"\uFEFFa\nb\n\nc\n \t\n\n* * *\n\nd", "", "a b|c|d"},
    {"a\r\nb\r\n\r\nc", "", "a b|c"},
    {"a\rb\r\rc", "", "a b|c"},
    {"a\r\r\nb\r\r\n\r\r\nc", "", "a b|c"},
    {"a b\nc\n\n--\nd", "lines=1", "a b|c|d"},
    {"Mr. Fox ran\n3.5 km! Why?Title\n\nEnd", "sentences=1", "mr|fox ran 3 5 km|why|title|end"},
    {"a. b\nc", "sentences=1 lines=1", "a|b|c"},
    {"a.\n\nb\n", "whole=1", "a b"},
    {"Header\n*** START OF THIS PROJECT GUTENBERG EBOOK X ***\nbody\n"
     "***END OF THE PROJECT GUTENBERG EBOOK X***\nLicence",
     "", "body"},
    {"*** start of the play\nbody", "", "start of the play body"},
    {"caf\xE9 l\x92or", "encoding=windows-1252", "café l'or"},
    {"\xF9\xEC\xE5\xED", "encoding=windows-1255", "שלום"},
};

REPEATED_TEST(texts_are_read_as_words_and_passages, COUNT_OF(readings)) {
    wid_text *text;
    ASSERT_OK(parse(readings[_i].input, readings[_i].settings, &text));
    assert_passages(text, "text", readings[_i].read);
}
END_TEST
