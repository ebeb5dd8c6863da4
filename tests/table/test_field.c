#include "sheets.h"

#include <math.h>

/* The number is the first of the second column. NAN stands for a refusal with `message`. */
static const struct {
    const char *input, *settings;
    double value;
    const char *message;
} numbers[] = {
    {"w\tn\nx\t1.234", "", 1.234, NULL},
    {"w\tn\nx\t-1,5e2", "", -150, NULL},
    {"w\tn\nx\t0,123", "", 0.123, NULL},
    {"w\tn\nx\t\u22122", "", -2, NULL},
    {"w\tn\nx\t1\u00A0234,5", "", 1234.5, NULL},
    {"w\tn\nx\t1'234", "", 1234, NULL},
    {"w\tn\nx\t1.234.567", "", 1234567, NULL},
    {"w\tn\nx\t1,234\ny\t2,5", "", 1.234, NULL},
    {"w\tn\nx\t1,234\ny\t1,234,567", "", 1234, NULL},
    {"w;n;m\nx;1,234;0,5", "", 1.234, NULL},
    {"w;n\nx;1.234\ny;0.5", "", 1.234, NULL},
    {"w\tn\nx\t1,234", "decimal=point", 1234, NULL},
    {"w\tn\nx\t1.234", "decimal=comma", 1234, NULL},
    {"w\tn\nx\t1,234\ny\t5", "", NAN, ":2: column n has \"1,234\": that could be 1234 or 1.234"},
    {"w;n\nx;1.234", "", NAN, "the option `decimal`"},
    {"w\tn\nx\t1.234\ny\t2,5", "", NAN, "the option `decimal`"},
    {"w\tn\nx\t1,5", "decimal=point", NAN, "decimal point"},
    {"w\tn\nx\t1,23,4", "", NAN, "expected a number"},
    {"w\tn\nx\tinf", "", NAN, "expected a number"},
    {"w\tn\nx\tNA", "", NAN, "missing"},
};

REPEATED_TEST(numbers_are_read_or_refused, COUNT_OF(numbers)) {
    wid_table *table;
    ASSERT_OK(parse_sheet(numbers[_i].input, "", &table));
    field source = field_at(table, 1, test_options(numbers[_i].settings));
    double value = NAN;
    if (numbers[_i].message) {
        ASSERT_FAILS(field_real(source, 0, &value, ERR), WID_ERROR_INPUT, numbers[_i].message);
    } else {
        ASSERT_OK(field_real(source, 0, &value, ERR));
        ck_assert_double_eq(value, numbers[_i].value);
    }
    wid_table_free(table);
}
END_TEST

TEST(flags_and_missing_values) {
    wid_table *table;
    ASSERT_OK(parse_sheet("w,ok\na,1\nb,False\nc,YES\nd,0.0\nNA,NA\nf,2", "", &table));
    field flags = field_at(table, 1, NULL);
    bool value;
    for (size_t row = 0; row < 4; row++) {
        ASSERT_OK(field_flag(flags, row, &value, ERR));
        ck_assert_int_eq(value, row % 2 == 0);
    }
    ck_assert(field_is_blank(flags, 4));
    ck_assert(!field_is_blank(field_at(table, 0, NULL), 4));
    ASSERT_FAILS(field_flag(flags, 5, &value, ERR), WID_ERROR_INPUT, "yes or no");
    wid_table_free(table);
}
END_TEST

static const char *const flags_in_languages[] = {
    "ok\nWAHR\nFALSCH\nundefined", "ok\nVRAI\nFAUX\nnull", "ok\nVERDADERO\nFALSO\n#N/A",
    "ok\nИСТИНА\nЛОЖЬ\nNone",      "ok\nPRAWDA\nFAŁSZ\n.", "ok\nja\nnein\n#NV"};

REPEATED_TEST(flags_are_read_in_the_languages_of_spreadsheets, COUNT_OF(flags_in_languages)) {
    wid_table *table;
    ASSERT_OK(parse_sheet(flags_in_languages[_i], "", &table));
    field flags = field_at(table, 0, NULL);
    for (size_t row = 0; row < 2; row++) {
        bool value;
        ASSERT_OK(field_flag(flags, row, &value, ERR));
        ck_assert_int_eq(value, row == 0);
    }
    ck_assert(field_is_blank(flags, 2));
    wid_table_free(table);
}
END_TEST

TEST(columns_are_found_by_their_headers) {
    wid_table *table;
    ASSERT_OK(parse_sheet("Key Resp.RT,word,Mot\n1,a,b", "", &table));
    field found;
    field_spec time = {"time key_resp_rt", OPTION_COUNT, false};
    ASSERT_OK(field_find(table, time, NULL, &found, ERR));
    ck_assert_ptr_eq(found.cells, table->columns.items[0]);
    field_spec word = {WORD_HEADERS, OPTION_WORD_COLUMN, false};
    ASSERT_FAILS(field_find(table, word, NULL, &found, ERR), WID_ERROR_INPUT,
                 "both word and Mot could be the column `word`; name one with the option "
                 "`word_column`");
    ASSERT_OK(field_find(table, word, test_options("word_column=3"), &found, ERR));
    ck_assert_ptr_eq(found.cells, table->columns.items[2]);
    ASSERT_FAILS(field_find(table, word, test_options("word_column=4"), &found, ERR),
                 WID_ERROR_INPUT, "no column is called \"4\"");
    ASSERT_OK(field_find(table, (field_spec){"item", OPTION_COUNT, true}, NULL, &found, ERR));
    ck_assert(field_is_blank(found, 0));
    ASSERT_FAILS(field_find(table, (field_spec){"item", OPTION_COUNT, false}, NULL, &found, ERR),
                 WID_ERROR_INPUT, "there is no column `item`");
    wid_table_free(table);
}
END_TEST

static wid_table *from_arrays(const char *last_word) {
    wid_table *table;
    ASSERT_OK(wid_table_new(3, &table, ERR));
    ASSERT_OK(wid_table_add_text(table, "w", (const char *[]){" e\u0301", NULL, last_word}, ERR));
    ASSERT_OK(
        wid_table_add_numbers(table, "n", WID_COLUMN_REAL, (double[]){1, 2, INFINITY}, NULL, ERR));
    return table;
}

TEST(arrays_are_cleaned_and_checked) {
    wid_table *table = from_arrays("z");
    wid_table *chosen;
    ASSERT_OK(sheet_select(table, test_options("where=n=1,2"), &chosen, ERR));
    assert_cells(chosen, "w|n/é|1/|2");
    double value;
    ASSERT_FAILS(field_real(field_at(table, 1, NULL), 2, &value, ERR), WID_ERROR_INPUT, "row 2");
    wid_table_free(chosen);
    wid_table_free(table);
    table = from_arrays("\xE9");
    ASSERT_FAILS(sheet_select(table, NULL, &chosen, ERR), WID_ERROR_INPUT, "row 2: the byte 0xE9");
    wid_table_free(table);
}
END_TEST

static wid_table *loaded_with(const char *name, const char *last_word) {
    wid_table *table;
    ASSERT_OK(parse_sheet("n;k\n1,5;a\n\nx;b\n", "", &table));
    ASSERT_OK(wid_table_add_text(table, name, (const char *[]){"z", last_word}, ERR));
    return table;
}

REPEATED_TEST(a_column_added_to_a_loaded_table_is_checked, 2) {
    wid_table *table = _i ? loaded_with("\xE9", "z") : loaded_with("w", "\xE9"), *chosen;
    ASSERT_FAILS(sheet_select(table, NULL, &chosen, ERR), WID_ERROR_INPUT,
                 _i ? "the byte 0xE9" : "the table:4: the byte 0xE9");
    wid_table_free(table);
}
END_TEST

static wid_status select_rows(void *table, wid_options *options, wid_error **error) {
    wid_table *chosen;
    wid_status status = sheet_select(table, options, &chosen, error);
    wid_table_free(chosen);
    return status;
}

TEST(cleaning_an_added_column_keeps_the_files_lines) {
    wid_table *table = loaded_with("w", "e\u0301"), *chosen;
    ASSERT_OK(sheet_select(table, NULL, &chosen, ERR));
    assert_cells(chosen, "n|k|w/1,5|a|z/x|b|é");
    double value;
    ASSERT_FAILS(field_real(field_at(chosen, 0, NULL), 1, &value, ERR), WID_ERROR_INPUT,
                 "the table:4");
    assert_survives_faults(select_rows, table, "where=w=é");
    wid_table_free(chosen);
    wid_table_free(table);
}
END_TEST

TEST(a_file_name_that_is_not_utf8_is_escaped_in_its_column) {
    const char *paths[] = {test_file("é.csv", "word\na\nb\n", 9),
                           test_file("\xE9t\xE9.csv", "word\nc\n", 7)};
    wid_table *table;
    ASSERT_OK(wid_sheet_load(paths, 2, NULL, &table, ERR));
    ck_assert_str_eq(wid_table_text(table, "file", 1), paths[0]);
    ck_assert_str_eq(wid_table_text(table, "file", 2), test_path("\\xe9t\\xe9.csv"));
    wid_table_free(table);
}
END_TEST

static wid_status pass_through(const void *table, wid_table *to, wid_error **error) {
    field used = field_at(table, 1, NULL);
    table_add_integers(to, "n");
    return sheet_pass_through(table, &used, 1, (size_t[]){1, SIZE_MAX, 0}, to, error);
}

static wid_status pass_and_free(void *table, wid_options *options, wid_error **error) {
    wid_table *result;
    (void)options;
    TRY(table_build(3, pass_through, table, &result, error));
    wid_table_free(result);
    return WID_OK;
}

TEST(other_columns_pass_through_without_loss) {
    wid_table *table;
    wid_table *result;
    ASSERT_OK(parse_sheet(";w;n;code;item;x\n1;a;5;007;1.1;2\n2;b;NA;8;1.10;0,5", "", &table));
    ASSERT_OK(table_build(3, pass_through, table, &result, ERR));
    assert_cells(result, "n|input_n|code|item|x/0||8|1.10|0.5/0||||/0|5|007|1.1|2");
    ck_assert_int_eq(wid_table_column_type(result, 1), WID_COLUMN_INTEGER);
    ck_assert_int_eq(wid_table_column_type(result, 4), WID_COLUMN_REAL);
    wid_table_free(result);
    assert_survives_faults(pass_and_free, table, "");
    wid_table_free(table);
}
END_TEST

TEST(whole_numbers_may_be_written_as_reals) {
    wid_table *table;
    ASSERT_OK(parse_sheet("n\n3.0\n1e30", "", &table));
    int64_t value;
    ASSERT_OK(field_integer(field_at(table, 0, NULL), 0, &value, ERR));
    ck_assert_int_eq(value, 3);
    ASSERT_FAILS(field_integer(field_at(table, 0, NULL), 1, &value, ERR), WID_ERROR_INPUT, "whole");
    wid_table_free(table);
}
END_TEST
