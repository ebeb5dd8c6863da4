#include "base/option_spec.h"
#include "support/support.h"

#include <math.h>
#include <string.h>

TEST(unset_options_have_their_defaults) {
    ck_assert_int_eq(option_integer(NULL, OPTION_SEED), 1);
    ck_assert_int_eq(option_integer_or(test_options(""), OPTION_THREADS, 5), 5);
    ck_assert_double_eq(option_real_or(NULL, OPTION_ALPHA, 0.9), 0.9);
    ck_assert_str_eq(option_text(NULL, OPTION_RETINA), "bbbbLLLLLLLLLbbbb");
    ck_assert(!option_flag(NULL, OPTION_ALLOW_FORMULAS) && !option_item(NULL, OPTION_WHERE, 0));
}
END_TEST

TEST(options_are_set_from_text_and_copied) {
    wid_options *copy = NULL;
    ASSERT_OK(options_copy(test_options("seed=4e4 alpha=.5 format=CSV allow-formulas=True "
                                        "retina=LL retina=bLb where=a=1 where=b=2"),
                           NULL, &copy, ERR));
    ck_assert_int_eq(option_integer(copy, OPTION_SEED), 40000);
    ck_assert_double_eq(option_real_or(copy, OPTION_ALPHA, 1), 0.5);
    ck_assert_int_eq(option_choice(copy, OPTION_FORMAT), 2);
    ck_assert(option_flag(copy, OPTION_ALLOW_FORMULAS));
    ck_assert_str_eq(option_text(copy, OPTION_RETINA), "bLb");
    ck_assert_str_eq(option_item(copy, OPTION_WHERE, 1), "b=2");
    ck_assert_ptr_null(option_item(copy, OPTION_WHERE, 2));
    ASSERT_OK(wid_options_set(copy, "allow_formulas", "no", ERR));
    ck_assert(!option_flag(copy, OPTION_ALLOW_FORMULAS));
    wid_options_free(copy);
}
END_TEST

TEST(a_refusal_names_the_value_and_what_would_be_right) {
    static const char *const cases[][3] = {
        {"alpha", "1.5", "`alpha` cannot be \"1.5\": it takes a number from 0 to 1"},
        {"alpha", "0,9", "\"0,9\""},
        {"alpha", "nan", "\"nan\""},
        {"threads", "2.5", "a whole number from 1 to 1024"},
        {"threads", "", "\"\""},
        {"format", "xls", "one of: auto tsv csv aligned"},
        {"allow_formulas", "maybe", "yes or no"},
        {"aplha", "1", "did you mean `alpha`?"},
        {"thread", "1", "did you mean `threads`?"},
        {"zzzzzz", "1", "there is no option `zzzzzz`"},
    };
    wid_options *options = test_options("alpha=0.7");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ASSERT_FAILS(wid_options_set(options, cases[i][0], cases[i][1], ERR), WID_ERROR_ARGUMENT,
                     cases[i][2]);
    ck_assert_double_eq(option_real(options, OPTION_ALPHA), 0.7);
}
END_TEST

TEST(numeric_setters_check_type_and_range) {
    wid_options *options = test_options("");
    ASSERT_OK(wid_options_set_integer(options, "seed", 8999999999999999, ERR));
    ck_assert_int_eq(option_integer(options, OPTION_SEED), 8999999999999999);
    ASSERT_FAILS(wid_options_set_integer(options, "seed", INT64_MAX, ERR), WID_ERROR_ARGUMENT,
                 "0 to 9000000000000000");
    ASSERT_FAILS(wid_options_set_real(options, "alpha", NAN, ERR), WID_ERROR_ARGUMENT, "nan");
    ASSERT_FAILS(wid_options_set_real(options, "alpha", INFINITY, ERR), WID_ERROR_ARGUMENT, "inf");
    ASSERT_FAILS(wid_options_set_integer(options, "retina", 0, ERR), WID_ERROR_ARGUMENT, "text");
    ASSERT_FAILS(wid_options_set_integer(options, "format", 0, ERR), WID_ERROR_ARGUMENT, "one of");
    ASSERT_FAILS(wid_options_set_integer(NULL, "seed", 1, ERR), WID_ERROR_ARGUMENT, "NULL");
    ASSERT_FAILS(wid_options_set_real(options, NULL, 1, ERR), WID_ERROR_ARGUMENT, "NULL");
    ASSERT_FAILS(wid_options_set(options, "seed", NULL, ERR), WID_ERROR_ARGUMENT, "NULL");
    ASSERT_FAILS(wid_options_new(NULL, ERR), WID_ERROR_ARGUMENT, "NULL");
}
END_TEST

TEST(a_description_lists_the_options_of_its_groups) {
    wid_table *table = NULL;
    ASSERT_OK(wid_options_describe("threads seed", &table, ERR));
    ck_assert_int_eq(wid_table_row_count(table), 2);
    ck_assert_str_eq(wid_table_text(table, "default", 0), "1");
    ck_assert_str_eq(wid_table_text(table, "name", 1), "threads");
    ck_assert_str_eq(wid_table_text(table, "type", 1), "integer");
    ck_assert_str_eq(wid_table_text(table, "range", 1), "1 to 1024");
    ck_assert_ptr_null(wid_table_text(table, "default", 1));
    wid_table_free(table);
}
END_TEST

TEST(every_option_has_its_own_name_and_accepts_its_default) {
    wid_table *table = NULL;
    wid_options *options = test_options("");
    ASSERT_OK(wid_options_describe(NULL, &table, ERR));
    ck_assert_int_eq(wid_table_dictionary_size(table, 0), OPTION_COUNT);
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        const char *fallback = wid_table_text(table, "default", id);
        if (fallback)
            ASSERT_OK(wid_options_set(options, option_name(id), fallback, ERR));
        if (option_spec_of(id)->kind == KIND_INTEGER)
            ck_assert_double_lt(option_spec_of(id)->most, 0x1p53);
    }
    wid_table_free(table);
}
END_TEST

static wid_status copy_and_describe(void *subject, wid_options *options, wid_error **error) {
    (void)subject;
    wid_options *copy = NULL;
    wid_table *table = NULL;
    TRY(options_copy(options, NULL, &copy, error));
    wid_status status = wid_options_set(copy, "retina", "L", error);
    ck_assert_str_eq(option_text(copy, OPTION_RETINA), status == WID_OK ? "L" : "LL");
    wid_options_free(copy);
    TRY(status);
    TRY(wid_options_describe("output", &table, error));
    wid_table_free(table);
    return WID_OK;
}

TEST(options_survive_faults) {
    assert_survives_faults(copy_and_describe, NULL, "retina=LL where=a=1");
}
END_TEST
