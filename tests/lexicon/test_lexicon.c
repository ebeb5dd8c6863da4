#include "lexicon/lexicon.h"
#include "support/support.h"

#include <math.h>
#include <string.h>

static wid_status load(const char *bytes, const char *settings, wid_lexicon **lexicon) {
    return wid_lexicon_load(test_file("list", bytes, strlen(bytes)), test_options(settings),
                            lexicon, ERR);
}

/* Frees the lexicon. */
static void assert_words(wid_lexicon *lexicon, const char *expected) {
    wid_table *table;
    buffer all = {0};
    ASSERT_OK(wid_lexicon_table(lexicon, "words", &table, ERR));
    for (int64_t row = 0; row < wid_lexicon_size(lexicon); row++)
        ASSERT_OK(buffer_format(&all, ERR, " %s=%g", wid_table_text(table, "word", row),
                                wid_table_number(table, "frequency", row)));
    ck_assert_str_eq(all.items + 1, expected);
    memory_free(all.items);
    wid_table_free(table);
    wid_lexicon_free(lexicon);
}

static const struct {
    const char *input, *settings, *words;
} lists[] = {
    {"word,frequency\nThe,2\nthe,3\nNA,1\nnull,4\nFALSE,5", "", "na=1 the=5 null=4 false=5"},
    {"word,frequency\nThe,2\nthe,3", "keep_case=1", "The=2 the=3"},
    {"nan 2\nלא 3\nStraße 4", "", "לא=3 nan=2 straße=4"},
    {"   7 the\n   2 of", "", "of=2 the=7"},
    {"cat\ndog\ncat", "", "cat=2 dog=1"},
    {"a 1\nb 2\nTotal 3", "", "a=1 b=2"},
    {"a 1\nb 2\nTotal 4", "", "a=1 b=2 total=4"},
    {"cat", "", "cat=1"},
    {"Word\ncat\nword", "", "cat=1 word=1"},
    {"stim\ncat", "word_column=stim", "cat=1"},
    {"word\ncat", "word_column=1", "cat=1 word=1"},
    {"\"\",\"x\"\n\"1\",\"cat\"", "word_column=x frequency_column=1", "cat=1"},
    {"a 1 5\nb 2 6", "frequency_column=3", "a=5 b=6"},
    {"ortho;cgram;freqlivres\na;N;0,5\na;V;1", "", "a=1.5"},
    {"word,freq\na,6.5\nb,3", "frequency_scale=linear", "a=6.5 b=3"},
    {"word,per_million\na,6.5\nb,3", "", "a=6.5 b=3"},
    {"word,freq\na,16.5\nb,3", "", "a=16.5 b=3"},
    {"a 2\n<unk> 5\n<s> 7", "split_at_spaces=1", "a=2"},
    {"ortho;cgram;freqlivres\na;N;0,5\na;V;1", "words_where=cgram=V where=x=1", "a=1"},
    {"word,letter_count,freq_rank,count,log_freq\nab,2,1,9,0.95", "", "ab=9"},
    {"word,zipf\na,2", "frequency_scale=log10", "a=100"},
    {"word,freq\na,-1", "frequency_scale=ln", "a=0.367879"},
    {"word,catalogue\na,2", "frequency_column=catalogue frequency_scale=linear", "a=2"},
};

REPEATED_TEST(lists_are_read, COUNT_OF(lists)) {
    wid_lexicon *lexicon;
    ASSERT_OK(load(lists[_i].input, lists[_i].settings, &lexicon));
    assert_words(lexicon, lists[_i].words);
}
END_TEST

static const struct {
    const char *input, *settings, *message;
} refusals[] = {
    {"Word,FREQcount,SUBTLWF\na,1,2", "", "FREQcount and SUBTLWF; name one with the option"},
    {"a 1 5\nb 2 6", "", "`frequency_column`; it has no header"},
    {"word,freq\nof,7.4\nyak,2.9\nzed,", "", "as Zipf values (log10); name"},
    {"of 7.4\nyak 2.9", "", "`frequency_scale`"},
    {"word,Lg10WF\na,1", "", "`frequency_scale`"},
    {"word,n,Zipf\na,1,2", "frequency_column=zipf", "Zipf seems logarithmic"},
    {"frequency\n5\n6", "", "no column of words"},
    {"word,rt\na,500", "", "no column of frequencies"},
    {"x,count\na,5", "", "`word_column`"},
    {"word,count\na,-1", "", ":2: column count has \"-1\": a frequency cannot be negative"},
    {"word,count\na,999", "frequency_scale=log10", "too large"},
    {"word,count\na,1e308\nb,1e308", "", "too large to add up"},
    {"a 5\nb many\nc 6", "", ":2: column 2 has \"many\""},
    {"word,count\na,0\nb c,1", "", "no row has one word"},
    {"word,count\n", "", "no row has one word"},
};

REPEATED_TEST(bad_lists_are_refused, COUNT_OF(refusals)) {
    wid_lexicon *lexicon;
    ASSERT_FAILS(load(refusals[_i].input, refusals[_i].settings, &lexicon), WID_ERROR_INPUT,
                 refusals[_i].message);
    ck_assert_ptr_null(lexicon);
}
END_TEST

TEST(ranks_are_not_frequencies) {
    buffer list = {0};
    for (int rank = 1; rank <= 20; rank++)
        ASSERT_OK(buffer_format(&list, ERR, "%d\t%c\n", rank, 'a' + rank));
    wid_lexicon *lexicon;
    ASSERT_FAILS(load(list.items, "", &lexicon), WID_ERROR_INPUT, "no column of frequencies");
    memory_free(list.items);
}
END_TEST

static const char untidy[] = "word\tcount\né\t2\nc'\t1\npomme de terre\t1\n\t1\nb\t0\nc\tNA\nd\t\n";

TEST(rows_left_out_are_counted) {
    wid_lexicon *lexicon;
    wid_table *summary;
    ASSERT_OK(load(untidy, "", &lexicon));
    ASSERT_OK(wid_lexicon_table(lexicon, "summary", &summary, ERR));
    ck_assert_double_eq(wid_table_number(summary, "total_frequency", 0), 2);
    ck_assert_double_eq(wid_table_number(summary, "keep_case", 0), 0);
    const int64_t tallies[] = {2, 3, 1};
    for (int64_t i = 0; i < 3; i++)
        ck_assert_int_eq(wid_table_note_tally(summary, i), tallies[i]);
    double frequency;
    ASSERT_OK(wid_lexicon_frequency(lexicon, "E\u0301", &frequency, ERR));
    ck_assert_double_eq(frequency, 2);
    ASSERT_OK(wid_lexicon_frequency(lexicon, "b", &frequency, ERR));
    ck_assert_double_eq(frequency, 0);
    wid_table_free(summary);
    wid_lexicon_free(lexicon);
}
END_TEST

TEST(arrays_and_corpora_make_lexicons) {
    const char *words[] = {"b", "a"};
    wid_lexicon *lexicon;
    ASSERT_OK(wid_lexicon_from_arrays(words, (double[]){1, 2}, 2, NULL, &lexicon, ERR));
    assert_words(lexicon, "a=2 b=1");
    const double bad[] = {NAN, INFINITY, -1};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ASSERT_FAILS(wid_lexicon_from_arrays(words, (double[]){1, bad[i]}, 2, NULL, &lexicon, ERR),
                     WID_ERROR_ARGUMENT, "word 1");
    ASSERT_FAILS(wid_lexicon_from_arrays((const char *[]){NULL}, bad, 1, NULL, &lexicon, ERR),
                 WID_ERROR_ARGUMENT, "NULL");
    ASSERT_FAILS(wid_lexicon_from_text(NULL, &lexicon, ERR), WID_ERROR_ARGUMENT, "corpus");
    wid_text *text;
    ASSERT_OK(wid_text_parse("To be, to do", 12, NULL, &text, ERR));
    ASSERT_OK(wid_lexicon_from_text(text, &lexicon, ERR));
    wid_text_free(text);
    assert_words(lexicon, "be=1 do=1 to=2");
}
END_TEST

TEST(words_are_numbered_by_length_and_spelling) {
    const char *words[] = {"abcdefghz", "zé", "gone", "abcdefgha", "z\u0308", "az"};
    string_set spellings = {0};
    string_set alphabet = {0};
    uint32_t ids[COUNT_OF(words)];
    for (size_t i = 0; i < COUNT_OF(words); i++)
        ASSERT_OK(string_set_add(&spellings, slice_of(words[i]), ids, ERR));
    ASSERT_OK(string_set_add(&alphabet, slice_of("é"), ids, ERR));
    lexicon_source source = {&spellings, (double[]){1, 2, 0, 3, 0.5, 4}, {0}, &alphabet};
    wid_lexicon *lexicon;
    ASSERT_OK(lexicon_build(source, ids, &lexicon, ERR));
    ck_assert_mem_eq(ids, ((uint32_t[]){4, 2, NOT_FOUND, 3, 0, 1}), sizeof ids);
    ck_assert_mem_eq(lexicon->first_of_length, ((uint32_t[]){0, 0, 1, 3, 3}), 5 * sizeof *ids);
    ck_assert_uint_eq(lexicon->first_of_length[LONGEST_WORD + 1], 5);
    ck_assert_mem_eq(lexicon_letters(lexicon, 1), ((letter[]){2, 3, 3, 0}), 4 * sizeof(letter));
    ck_assert_uint_eq(lexicon->longest, 9);
    ck_assert_double_eq(lexicon->least_frequency, 0.5);
    ck_assert_double_eq(lexicon->total_frequency, 10.5);
    wid_lexicon_free(lexicon);
    string_set_free(&spellings);
    string_set_free(&alphabet);
}
END_TEST

static wid_status load_and_list(void *path, wid_options *options, wid_error **error) {
    wid_lexicon *lexicon;
    wid_table *table;
    TRY(wid_lexicon_load(path, options, &lexicon, error));
    wid_status status = wid_lexicon_table(lexicon, "words", &table, error);
    wid_lexicon_free(lexicon);
    wid_table_free(table);
    return status;
}

TEST(lexicons_survive_faults) {
    assert_survives_faults(load_and_list, (void *)test_file("a", untidy, strlen(untidy)), "");
    assert_survives_faults(load_and_list, (void *)test_file("b", "cat\ndog", 7), "");
    assert_survives_faults(load_and_list, (void *)test_file("c", "l' 2\neau 1", 10), "");
}
END_TEST

/* The list follows Zipf's law, as natural logarithms of counts or as percentages. */
REPEATED_TEST(a_long_list_of_logarithms_is_told_from_one_of_small_rates, 2) {
    buffer list = {0};
    for (int rank = 1; rank <= 2000; rank++)
        ASSERT_OK(buffer_format(&list, ERR, "w%d %f\n", rank, _i ? 6.0 / rank : log(1e6 / rank)));
    wid_lexicon *lexicon;
    if (_i)
        ASSERT_OK(load(list.items, "", &lexicon));
    else
        ASSERT_FAILS(load(list.items, "", &lexicon), WID_ERROR_INPUT, "seems logarithmic");
    wid_lexicon_free(lexicon);
    memory_free(list.items);
}
END_TEST

TEST(the_marks_of_a_corpus_are_not_in_its_lexicon) {
    const char *passages[] = {"<s> a <unk> a </s>", "<unk>"};
    wid_text *text;
    wid_lexicon *lexicon;
    ASSERT_OK(wid_text_from_strings(passages, 2, NULL, &text, ERR));
    ASSERT_OK(wid_lexicon_from_text(text, &lexicon, ERR));
    assert_words(lexicon, "a=2");
    wid_text_free(text);
    ASSERT_OK(wid_text_from_strings(passages + 1, 1, NULL, &text, ERR));
    ASSERT_FAILS(wid_lexicon_from_text(text, &lexicon, ERR), WID_ERROR_INPUT, "no word but <unk>");
    wid_text_free(text);
}
END_TEST
