#include "base/file.h"
#include "support/support.h"
#include "table/table.h"

#include <errno.h>
#include <math.h>

static wid_status add_sample_columns(wid_table *table, wid_error **error) {
    TRY(wid_table_add_text(table, "word", (const char *[]){"NA", NULL, "été"}, error));
    TRY(wid_table_add_numbers(table, "n", WID_COLUMN_INTEGER, (int64_t[]){-5, 1200, 9},
                              (uint8_t[]){1, 1, 0}, error));
    TRY(wid_table_add_numbers(table, "x", WID_COLUMN_REAL, (double[]){0.1 + 0.2, NAN, 12}, NULL,
                              error));
    return wid_table_add_numbers(table, "yes", WID_COLUMN_FLAG, (uint8_t[]){255, 0, 1},
                                 (uint8_t[]){1, 1, 0}, error);
}

static wid_table *sample(void) {
    wid_table *table = NULL;
    ASSERT_OK(wid_table_new(3, &table, ERR));
    ASSERT_OK(add_sample_columns(table, ERR));
    return table;
}

static int32_t collect(void *text, const char *bytes, int64_t size) {
    return buffer_append(text, (slice){bytes, (size_t)size}, NULL) == WID_OK ? 0 : ENOMEM;
}

/* Frees the table. */
static void assert_written(wid_table *table, const char *settings, const char *expected) {
    buffer text = {0};
    ASSERT_OK(wid_table_write(table, collect, &text, test_options(settings), ERR));
    ck_assert_str_eq(text.items, expected);
    memory_free(text.items);
    wid_table_free(table);
}

static wid_table *one_cell(const char *name, const char *text) {
    wid_table *table = NULL;
    ASSERT_OK(wid_table_new(1, &table, ERR));
    ASSERT_OK(wid_table_add_text(table, name, &text, ERR));
    return table;
}

TEST(getters_give_what_was_added) {
    wid_table *table = sample();
    ck_assert(wid_table_row_count(table) == 3 && wid_table_column_count(table) == 4);
    ck_assert_str_eq(wid_table_column_name(table, 2), "x");
    ck_assert_int_eq(wid_table_column_type(table, 3), WID_COLUMN_FLAG);
    const int32_t *codes = wid_table_values(table, 0);
    ck_assert(codes[0] == 0 && codes[1] == -1 && codes[2] == 1);
    ck_assert_mem_eq(wid_table_validity(table, 2), "\1\0\1", 3);
    ck_assert_str_eq(wid_table_dictionary_entry(table, 0, 1), "été");
    ck_assert_str_eq(wid_table_text(table, "word", 0), "NA");
    ck_assert(wid_table_number(table, "n", 0) == -5 && wid_table_number(table, "yes", 0) == 1);
    ck_assert(wid_table_number(table, "x", 2) == 12 && isnan(wid_table_number(table, "n", 2)));
    wid_table_free(table);
}
END_TEST

REPEATED_TEST(getters_refuse_what_is_not_there, 2) {
    wid_table *table = _i ? sample() : NULL;
    ck_assert(!wid_table_column_name(table, 4) && !wid_table_values(table, -1));
    ck_assert(!wid_table_validity(table, 4) && wid_table_column_type(table, 4) == -1);
    ck_assert(wid_table_find_column(table, NULL) == -1 &&
              wid_table_dictionary_size(table, 9) == -1);
    ck_assert(!wid_table_dictionary_entry(table, 0, 2) &&
              !wid_table_dictionary_entry(table, 0, -1));
    ck_assert(!wid_table_text(table, "word", 3) && !wid_table_text(table, "n", 0));
    ck_assert(isnan(wid_table_number(table, "word", 0)) && isnan(wid_table_number(table, "n", -1)));
    ck_assert(!wid_table_note(table, 0) && wid_table_note_tally(table, 0) == -1);
    wid_table_free(table);
}
END_TEST

TEST(bad_columns_are_refused) {
    wid_table *table = sample(), *other = NULL;
    ASSERT_FAILS(wid_table_new(-1, &other, ERR), WID_ERROR_ARGUMENT, "rows >= 0");
    ASSERT_FAILS(add_sample_columns(table, ERR), WID_ERROR_ARGUMENT, "already has a column `word`");
    ASSERT_FAILS(wid_table_add_text(table, "t", NULL, ERR), WID_ERROR_ARGUMENT, "values");
    ASSERT_FAILS(wid_table_add_numbers(table, "t", WID_COLUMN_TEXT, "", NULL, ERR),
                 WID_ERROR_ARGUMENT, "type");
    ASSERT_FAILS(wid_table_write(table, NULL, NULL, NULL, ERR), WID_ERROR_ARGUMENT, "write");
    ASSERT_FAILS(wid_table_save(table, NULL, NULL, ERR), WID_ERROR_ARGUMENT, "path");
    ck_assert_int_eq(wid_table_column_count(table), 4);
    wid_table_free(table);
}
END_TEST

static wid_status gather(const void *subject, wid_table *table, wid_error **error) {
    const wid_table *source = subject;
    for (size_t i = 0; i < source->columns.count; i++)
        table_add_gathered(table, source->columns.items[i]->name, source->columns.items[i],
                           (size_t[]){2, SIZE_MAX, 0});
    TRY(notes_add(&table->notes, 2, error, "%d rows\nwere left out", 2));
    return notes_extend(&table->notes, &source->notes, error);
}

TEST(gathering_keeps_missing_cells_and_notes) {
    wid_table *source = sample(), *table = NULL;
    ASSERT_OK(notes_add(&source->notes, 7, ERR, "older"));
    ASSERT_OK(table_build(3, gather, source, &table, ERR));
    wid_table_free(source);
    ck_assert_str_eq(wid_table_note(table, 0), "2 rows were left out");
    ck_assert_int_eq(wid_table_note_tally(table, 1), 7);
    assert_written(table, "format=csv",
                   "word,n,x,yes\nété,,12,\n,,,\nNA,-5,0.30000000000000004,1\n");
}
END_TEST

TEST(a_table_is_chosen_by_its_whole_name) {
    int choice = 0;
    ASSERT_OK(table_choose("wid_lexicon_table", "summary", &choice, ERR));
    ck_assert_int_eq(choice, 1);
    ASSERT_FAILS(table_choose("wid_lexicon_table", "word", &choice, ERR), WID_ERROR_ARGUMENT,
                 "are: words summary");
    ASSERT_FAILS(table_choose("wid_lexicon_table", NULL, &choice, ERR), WID_ERROR_ARGUMENT, "NULL");
}
END_TEST

TEST(tables_are_written_in_full_or_aligned) {
    assert_written(sample(), "",
                   "word\tn\tx\tyes\nNA\t-5\t0.30000000000000004\t1\n\t1200\t\t0\nété\t\t12\t\n");
    assert_written(sample(), "format=aligned",
                   "word     n       x  yes\n"
                   "NA      -5   0.300    1\n"
                   "      1200            0\n"
                   "été         12.000\n");
    assert_written(one_cell("a", "x\033[2J\n\xff"), "format=aligned", "a\nx [2J  \n");
}
END_TEST

TEST(one_wide_row_is_aligned_as_a_list) {
    wid_table *table = one_cell("a_name_that_takes_half_of_the_screen_up", "日本");
    ASSERT_OK(wid_table_add_numbers(table, "and_another_name_that_takes_up_the_rest_",
                                    WID_COLUMN_REAL, &(double){2.5e-9}, NULL, ERR));
    assert_written(table, "format=aligned",
                   "a_name_that_takes_half_of_the_screen_up      日本\n"
                   "and_another_name_that_takes_up_the_rest_  2.5e-09\n");
}
END_TEST

TEST(a_wide_table_is_aligned_in_panels_that_repeat_its_keys) {
    assert_written(sample(), "format=aligned screen_width=23",
                   "word     n       x  yes\n"
                   "NA      -5   0.300    1\n"
                   "      1200            0\n"
                   "été         12.000\n");
    assert_written(sample(), "format=aligned screen_width=22",
                   "word     n       x\nNA      -5   0.300\n      1200\nété         12.000\n\n"
                   "word  yes\nNA      1\n        0\nété\n");
    assert_written(sample(), "format=aligned screen_width=1 columns=word,yes",
                   "word\nNA\n\nété\n\nyes\n  1\n  0\n\n");
}
END_TEST

TEST(an_interval_stays_beside_its_estimate) {
    wid_table *table = sample();
    const char *names[] = {"p", "p_low", "p_high"};
    for (int64_t i = 0; i < 3; i++)
        ASSERT_OK(wid_table_add_numbers(table, names[i], WID_COLUMN_INTEGER, (int64_t[]){i, i, i},
                                        NULL, ERR));
    assert_written(table, "format=aligned screen_width=10 columns=yes,p,p_low,p_high",
                   "yes\n  1\n  0\n\n\nyes  p  low  high\n  1  0    1     2\n"
                   "  0  0    1     2\n     0    1     2\n");
}
END_TEST

TEST(only_the_chosen_columns_are_written) {
    assert_written(sample(), "columns=yes,word columns=n",
                   "yes\tword\tn\n1\tNA\t-5\n0\t\t1200\n\tété\t\n");
    wid_table *table = sample();
    ASSERT_FAILS(wid_table_write(table, collect, NULL, test_options("columns=n,wrd"), ERR),
                 WID_ERROR_ARGUMENT, "\"wrd\"; the columns are: word n x yes");
    wid_table_free(table);
}
END_TEST

TEST(text_never_breaks_a_row_or_runs_as_a_formula) {
    static const char *const cases[][2] = {
        {"a\tb", "t\n\"a\tb\"\n"}, {"a\nb", "\"t\"\n\"a\nb\"\n"},
        {"5\"", "t\n\"5\"\"\"\n"}, {"a;=1", "t\n\"a;=1\"\n"},
        {NULL, "t\n\"\"\n"},       {" ", "t\n\" \"\n"},
        {"=1+1", "t\n'=1+1\n"},    {"@x", "t\n'@x\n"},
        {"-ing", "t\n'-ing\n"},    {"\t+A1", "t\n\"'\t+A1\"\n"},
        {"-5", "t\n-5\n"},         {"-", "t\n-\n"},
        {"'tis", "t\n'tis\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_written(one_cell("t", cases[i][0]), "", cases[i][1]);
    assert_written(one_cell("=h", "x"), "", "'=h\nx\n");
    assert_written(one_cell("=h", "=1+1"), "allow_formulas=yes", "=h\n=1+1\n");
}
END_TEST

TEST(a_name_that_ends_in_csv_gets_commas) {
    wid_table *table = sample();
    buffer content = {0};
    ASSERT_OK(wid_table_save(table, test_path("a.csv.gz"), NULL, ERR));
    ASSERT_OK(file_read(test_path("a.csv.gz"), &content, ERR));
    ck_assert_mem_eq(content.items, "word,n", 6);
    ASSERT_OK(wid_table_save(table, test_path("a.csv"), test_options("format=tsv"), ERR));
    ASSERT_OK(file_read(test_path("a.csv"), &content, ERR));
    ck_assert_mem_eq(content.items, "word\tn", 6);
    memory_free(content.items);
    wid_table_free(table);
}
END_TEST

static wid_status build_and_save(void *path, wid_options *options, wid_error **error) {
    wid_table *source = NULL, *table = NULL;
    TRY(wid_table_new(3, &source, error));
    wid_status status = add_sample_columns(source, error);
    if (status == WID_OK)
        status = table_build(3, gather, source, &table, error);
    if (status == WID_OK)
        status = wid_table_save(table, path, options, error);
    wid_table_free(source);
    wid_table_free(table);
    return status;
}

TEST(tables_survive_faults) {
    assert_survives_faults(build_and_save, (void *)test_path("a.tsv"), "");
    assert_survives_faults(build_and_save, (void *)test_path("a.txt"),
                           "format=aligned screen_width=12 columns=word,x,n");
}
END_TEST

static wid_status add_zeros(const void *subject, wid_table *table, wid_error **error) {
    (void)subject;
    table_add_integers(table, "a");
    table_add_reals(table, "b");
    table_add_flags(table, "c");
    return table_check(table, error);
}

static int32_t cancel(void *user, const char *stage, int64_t done, int64_t total) {
    (void)user, (void)stage;
    return done < total;
}

REPEATED_TEST(writing_a_long_table_can_be_cancelled, 2) {
    wid_table *table = NULL;
    wid_options *options = test_options(_i ? "format=aligned" : "");
    wid_options_set_progress(options, cancel, NULL);
    ASSERT_OK(table_build(40000, add_zeros, NULL, &table, ERR));
    ASSERT_FAILS(wid_table_save(table, test_path("a"), options, ERR), WID_ERROR_CANCELLED, "");
    ASSERT_FAILS(file_read(test_path("a"), &(buffer){0}, ERR), WID_ERROR_NOT_FOUND, "");
    wid_table_free(table);
}
END_TEST
