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
    {"Mr. Fox ran\n3.5 km! Why?Title\n\nEnd", "sentences=1", "mr fox ran 3 5 km|why|title|end"},
    {"“MRS. Day met Dr.\nNo. So did I. Ann left.", "sentences=1",
     "mrs day met dr no|so did i|ann left"},
    {"By J.R.R. Roe, I. M. Pei and É. Zola. End", "sentences=1",
     "by j r r roe i m pei and é zola|end"},
    {"Mr. A. Roe took vitamin C. Then he ran.", "sentences=1",
     "mr a roe took vitamin c|then he ran"},
    {"Cats, e.g. Tom, z. B. Max. End", "sentences=1", "cats e g tom z b max|end"},
    {"Figs etc. are good, nuts etc. Ann has 5 ms. Bo no. 7 ran", "sentences=1",
     "figs etc are good nuts etc|ann has 5 ms|bo no|7 ran"},
    {"See No. 7. \"Plan B.\" Ann WON’T. Bo has a 5. Zürichst. End", "sentences=1",
     "see no 7|plan b|ann won't|bo has a 5|zürichst|end"},
    {"<s>a <unk></s><s> b </s> c <b> 1<s 2", "", "a <unk>|b|c b 1 s 2"},
    {"<s> a <UNK> </s>\n<s> b. c </s>", "whole=1", "a <unk> b c"},
    {"<s> a, <unk> </s> b", "whole=1 split_at_spaces=1", "a, <unk> b"},
    {"Irmak İÇİN", "turkish=1", "ırmak için"},
    {"a. b\nc", "sentences=1 lines=1", "a|b|c"},
    {"a.\n\nb\n", "whole=1", "a b"},
    {"Header\n*** START OF THIS PROJECT GUTENBERG EBOOK X ***\nbody\n"
     "***END OF THE PROJECT GUTENBERG EBOOK X***\nLicence",
     "", "body"},
    {"*** START OF THE PROJECT GUTENBERG EBOOK X ***\nbody\n\nEnd of Project Gutenberg's X\n\n"
     "*** END OF THE PROJECT GUTENBERG EBOOK X ***",
     "", "body"},
    {"*** START OF THE PROJECT GUTENBERG EBOOK X ***\n\n\nProduced by A\nand B\n\nbody", "",
     "body"},
    {"*** START OF THE PROJECT GUTENBERG EBOOK X ***\nThe E-book was prepared by A\n\nbody", "",
     "body"},
    {"*** START OF THE PROJECT GUTENBERG EBOOK X ***\nThe feast was prepared\n\nProduced by A", "",
     "the feast was prepared|produced by a"},
    {"Produced by A\n\nbody", "", "produced by a|body"},
    {"*** start of the play\nbody", "", "start of the play body"},
    {"caf\xE9 l\x92or", "encoding=windows-1252", "café l'or"},
    {"ő", "encoding=windows-1250", "ĺ"},
    {"\xEF\xBB\xBFő", "encoding=windows-1250", "ő"},
    {"café", "model_encoding=latin1", "café"},
    {"\x1B$B$\"\x1B(B", "encoding=iso-2022-jp", "\u3042"},
    {"\xF9\xEC\xE5\xED", "encoding=windows-1255", "שלום"},
};

REPEATED_TEST(texts_are_read_as_words_and_passages, COUNT_OF(readings)) {
    wid_text *text;
    ASSERT_OK(parse(readings[_i].input, readings[_i].settings, &text));
    assert_passages(text, "text", readings[_i].read);
}
END_TEST

TEST(sentences_keep_their_closing_marks) {
    wid_text *text;
    ASSERT_OK(parse("  \"Go!\" (He went...)\r\nWhy?--\"No.\"", "sentences=1", &text));
    assert_passages(text, "shown", "\"Go!\"|(He went...)|Why?|--\"No.\"");
}
END_TEST

static const struct {
    const char *input, *settings;
    wid_status status;
    const char *message;
} refusals[] = {
    {"", "", WID_ERROR_INPUT, "is empty or has no words"},
    {" ... \n", "split_at_spaces=1", WID_ERROR_INPUT, "no words"},
    {"a\r\nb\rcaf\xE9", "", WID_ERROR_INPUT, ":3: the byte 0xE9 is not UTF-8"},
    {"surrogate \xED\xA0\x80", "", WID_ERROR_INPUT, "the option `encoding`"},
    {"\xFF\xFEz", "", WID_ERROR_INPUT, "byte-order mark: the text is not in utf-16le"},
    {"PK\x03\x04", "encoding=latin1", WID_ERROR_INPUT, "spreadsheet"},
    {"%PDF-1.4", "", WID_ERROR_INPUT, "PDF"},
    {"a\n\xE9", "encoding=ascii", WID_ERROR_INPUT,
     ":2: the option `encoding`: the text is not in ascii"},
    {"\xE9", "encoding=klingon", WID_ERROR_ARGUMENT, "klingon"},
    {"a", "whole=1 lines=1", WID_ERROR_ARGUMENT, "`whole`"},
};

REPEATED_TEST(bad_texts_are_refused, COUNT_OF(refusals)) {
    wid_text *text;
    ASSERT_FAILS(parse(refusals[_i].input, refusals[_i].settings, &text), refusals[_i].status,
                 refusals[_i].message);
    ck_assert_ptr_null(text);
}
END_TEST

TEST(utf16_without_a_byte_order_mark_must_be_named) {
    wid_text *text;
    ASSERT_FAILS(wid_text_parse("h\0i\0", 4, NULL, &text, ERR), WID_ERROR_INPUT, "utf-16le");
    ASSERT_OK(wid_text_parse("h\0i\0", 4, test_options("encoding=utf-16le"), &text, ERR));
    assert_passages(text, "text", "hi");
}
END_TEST

TEST(a_long_word_is_refused_with_its_line) {
    char input[LONGEST_WORD + 80] = "*** START OF THE PROJECT GUTENBERG EBOOK\none\ntwo ";
    memset(input + strlen(input), 'x', LONGEST_WORD);
    wid_text *text;
    ASSERT_OK(parse(input, "", &text));
    ck_assert_int_eq(text->type_letters[2], LONGEST_WORD);
    wid_text_free(text);
    input[strlen(input)] = 'x';
    ASSERT_FAILS(parse(input, "", &text), WID_ERROR_LIMIT, "the text:3: the word that starts");
}
END_TEST

TEST(files_join_and_note_what_is_left_out) {
    const char book[] = "x\n*** START OF THE PROJECT GUTENBERG EBOOK\nc\n--\nd";
    const char *paths[] = {test_file("a", "a b", 3), test_file("empty", "-", 1),
                           test_file("book", book, strlen(book))};
    wid_text *text;
    wid_table *summary;
    ASSERT_OK(wid_text_load(paths, 3, test_options("lines=1"), &text, ERR));
    ASSERT_OK(wid_text_table(text, "summary", &summary, ERR));
    ck_assert_double_eq(wid_table_number(summary, "distinct_words", 0), 4);
    ck_assert_ptr_nonnull(strstr(wid_table_note(summary, 0), "empty has no words"));
    ck_assert_ptr_nonnull(strstr(wid_table_note(summary, 1), "Gutenberg"));
    ck_assert_int_eq(wid_table_note_tally(summary, 2), 1);
    wid_table_free(summary);
    assert_passages(text, "text", "a b|c|d");
    ASSERT_OK(wid_text_load(paths, 3, test_options("whole=1"), &text, ERR));
    assert_passages(text, "shown", "a b\n\nc\n--\nd");
}
END_TEST

TEST(each_string_is_a_passage) {
    wid_text *text;
    ASSERT_OK(wid_text_from_strings((const char *[]){" A.\n\nB", "c"}, 2, NULL, &text, ERR));
    assert_passages(text, "shown", " A.\n\nB|c");
    ASSERT_FAILS(wid_text_from_strings((const char *[]){"a", "?"}, 2, NULL, &text, ERR),
                 WID_ERROR_INPUT, "passage 1: \"?\" has no words");
    ASSERT_FAILS(wid_text_from_strings((const char *[]){"caf\xE9"}, 1, NULL, &text, ERR),
                 WID_ERROR_INPUT, "0xE9 after \"caf\"");
}
END_TEST

TEST(texts_are_made_from_texts) {
    wid_text *text;
    wid_text *made;
    ASSERT_OK(parse("The cat.\n\n* *\n\nA well-fed dog", "", &text));
    ASSERT_OK(text_as_one_passage(text, 4, &made, ERR));
    assert_passages(made, "shown", "The cat. A well");
    ASSERT_OK(text_as_one_passage(text, SIZE_MAX, &made, ERR));
    assert_passages(made, "text", "the cat a well fed dog");
    ASSERT_OK(text_with_rules(text, (word_rules){true, true, false}, &made, ERR));
    assert_passages(made, "text", "The cat.|A well-fed dog");
    ASSERT_OK(text_from_tokens(&text->types, (uint32_t[]){5, 0, 5}, 3, text->rules, &made, ERR));
    assert_passages(made, "text", "dog the dog");
    ASSERT_OK(text_with_rules(text, text->rules, &made, ERR));
    ck_assert_ptr_eq(made, text);
    wid_text_free(made);
    text->prediction_starts = NEW(size_t, text->token_count + 1);
    ASSERT_FAILS(text_with_rules(text, (word_rules){true, true, false}, &made, ERR),
                 WID_ERROR_ARGUMENT, "predictions");
    wid_text_free(text);
}
END_TEST

TEST(bad_arguments_are_refused) {
    wid_text *text;
    wid_passage *passage;
    wid_table *table;
    const char *none = NULL;
    ASSERT_FAILS(wid_text_load(&none, 1, NULL, &text, ERR), WID_ERROR_ARGUMENT, "paths[i]");
    ASSERT_FAILS(wid_text_parse("a", -1, NULL, &text, ERR), WID_ERROR_ARGUMENT, "size");
    ASSERT_FAILS(wid_text_from_strings(&none, 1, NULL, &text, ERR), WID_ERROR_ARGUMENT, "passages");
    ASSERT_FAILS(wid_passage_new(NULL, NULL, &passage, ERR), WID_ERROR_ARGUMENT, "shown");
    ASSERT_OK(parse("a", "", &text));
    ASSERT_FAILS(wid_text_passage(text, 1, &passage, ERR), WID_ERROR_ARGUMENT, "no passage 1");
    ASSERT_FAILS(wid_text_table(text, "x", &table, ERR), WID_ERROR_ARGUMENT, "summary");
    wid_text_free(text);
    ck_assert_int_eq(wid_text_word_count(NULL), -1);
    ck_assert_int_eq(wid_text_passage_count(NULL), -1);
    ck_assert_int_eq(wid_passage_to_read(NULL, 0), -1);
    ck_assert_ptr_null(wid_passage_shown(NULL));
}
END_TEST

static wid_status use_text(const wid_text *text, wid_error **error) {
    const char *names[] = {"summary", "passages", "words"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        wid_table *table;
        TRY(wid_text_table(text, names[i], &table, error));
        wid_table_free(table);
    }
    wid_text *start;
    TRY(text_as_one_passage(text, 2, &start, error));
    wid_text_free(start);
    wid_passage *passage;
    wid_passage *other;
    TRY(wid_text_passage(text, 0, &passage, error));
    wid_status status = passage_with_rules(passage, (word_rules){true, true, false}, &other, error);
    wid_passage_free(passage);
    wid_passage_free(other);
    return status;
}

static wid_status load_and_use(void *paths, wid_options *options, wid_error **error) {
    wid_text *text;
    TRY(wid_text_load((const char *const *)paths, 2, options, &text, error));
    wid_status status = use_text(text, error);
    wid_text_free(text);
    return status;
}

TEST(texts_survive_faults) {
    const char *paths[] = {test_file("a", "J\u030C b\r\n-\nc", 10), test_file("b", "\xA7", 1)};
    assert_survives_faults(load_and_use, (void *)paths, "lines=1 encoding=latin1");
}
END_TEST

static int32_t cancel(void *user, const char *stage, int64_t done, int64_t total) {
    (void)user;
    return strcmp(stage, "splitting the text") == 0 && done > 0 && done < total;
}

TEST(a_long_text_can_be_cancelled) {
    buffer input = {0};
    for (int i = 0; i < 100000; i++)
        ASSERT_OK(buffer_append(&input, slice_of("a b c "), ERR));
    wid_options *options = test_options("");
    wid_options_set_progress(options, cancel, NULL);
    wid_text *text;
    ASSERT_FAILS(wid_text_parse(input.items, (int64_t)input.count, options, &text, ERR),
                 WID_ERROR_CANCELLED, "");
    memory_free(input.items);
}
END_TEST
