#include "acuity/fixtures.h"
#include "acuity/model.h"

#define HEADING "wordident-acuity 1\nmodel gaussian-symmetric\nreach 6\nexposure 50\n"
#define VALUES                                                                                     \
    "peak 2\nsigma 3\nbonus_left 0.5 undetermined\nbonus_right 0.25\nlapse 0\nfrequency_exponent " \
    "1\n"
#define SAVED HEADING VALUES "gaze_offset 0\nend\n"

static wid_table *table_of(const wid_acuity *model, const char *name) {
    wid_table *table = NULL;
    ASSERT_OK(wid_acuity_table(model, name, &table, ERR));
    return table;
}

TEST(the_default_model_has_the_documented_curve) {
    wid_acuity *model = model_of("");
    double rates[3];
    acuity_rates(model, 3, 2, rates);
    ck_assert_double_eq_tol(rates[0], 3 * exp(-0.5 / 2.4 / 2.4) + 0.8, 1e-14);
    ck_assert_double_eq(rates[1], 3);
    ck_assert_double_eq_tol(rates[2], 3 * exp(-0.5 / 3.7 / 3.7) + 0.4, 1e-14);
    wid_table *curve = table_of(model, "curve");
    ck_assert_double_eq(wid_table_number(curve, "eccentricity", 40), 0);
    ck_assert_double_eq(wid_table_number(curve, "rate", 40), 3);
    wid_table_free(curve);
    wid_acuity_free(model);
}
END_TEST

TEST(a_free_curve_is_interpolated_and_ends) {
    wid_acuity *model = NULL;
    ASSERT_OK(wid_acuity_from_rates((double[]){1, 4, 2}, 3, NULL, &model, ERR));
    ck_assert_double_eq(acuity_at(model, -0.25), 3.25);
    ck_assert_double_eq(acuity_at(model, 1.5), 1);
    ck_assert_double_eq(acuity_at(model, -1e300), 0);
    wid_table *parameters = table_of(model, "parameters");
    ck_assert_str_eq(wid_table_text(parameters, "parameter", 0), "rate_left_1");
    ck_assert_str_eq(wid_table_text(parameters, "parameter", 2), "rate_right_1");
    ck_assert_double_eq(wid_table_number(parameters, "estimate", 2), 2);
    wid_table_free(parameters);
    wid_acuity_free(model);
}
END_TEST

TEST(bad_arguments_are_refused) {
    wid_acuity *model = NULL;
    wid_table *table = NULL;
    ASSERT_FAILS(wid_acuity_new(test_options("sigma=2 sigma_left=1"), &model, ERR),
                 WID_ERROR_ARGUMENT, "both sides");
    ASSERT_FAILS(wid_acuity_from_rates((double[]){1, 2}, 2, NULL, &model, ERR), WID_ERROR_ARGUMENT,
                 "odd");
    ASSERT_FAILS(wid_acuity_from_rates((double[]){NAN}, 1, NULL, &model, ERR), WID_ERROR_ARGUMENT,
                 "rates");
    ASSERT_FAILS(wid_acuity_parse("", -1, &model, ERR), WID_ERROR_ARGUMENT, "size");
    ASSERT_FAILS(wid_acuity_load(test_path("none"), &model, ERR), WID_ERROR_NOT_FOUND, "none");
    ASSERT_FAILS(wid_acuity_table(NULL, "curve", &table, ERR), WID_ERROR_ARGUMENT, "model");
    ck_assert_ptr_null(model);
}
END_TEST

static int32_t append(void *user, const char *bytes, int64_t size) {
    return buffer_append(user, (slice){bytes, (size_t)size}, NULL) != WID_OK;
}

TEST(a_saved_model_is_written_as_it_was_read) {
    const char *typed = "\xef\xbb\xbf# mine\r\n\r\n" HEADING VALUES "\tgaze_offset\t0 \rend";
    wid_acuity *model = NULL;
    buffer text = {0};
    ASSERT_OK(wid_acuity_parse(typed, (int64_t)strlen(typed), &model, ERR));
    ASSERT_OK(wid_acuity_write(model, append, &text, ERR));
    ck_assert_str_eq(text.items, SAVED);
    ck_assert_double_eq(acuity_bonus(model, BONUS_LEFT), 0);
    ck_assert_double_eq(acuity_bonus(model, BONUS_RIGHT), 0.25);
    wid_table *parameters = table_of(model, "parameters");
    ck_assert_double_nan(wid_table_number(parameters, "estimate", 2));
    ck_assert_int_eq(note_tally(parameters, "undetermined"), 1);
    wid_table_free(parameters);
    memory_free(text.items);
    wid_acuity_free(model);
}
END_TEST

TEST(saving_keeps_every_bit) {
    wid_acuity *model = confusing(model_of("peak=2.718281828459045 lapse=0.1")), *loaded = NULL;
    ASSERT_OK(wid_acuity_save(model, test_path("model"), ERR));
    ASSERT_OK(wid_acuity_load(test_path("model"), &loaded, ERR));
    for (int i = 0; i < 2; i++) {
        const char *name = i ? "distances" : "parameters";
        wid_table *before = table_of(model, name), *after = table_of(loaded, name);
        assert_rows_equal(before, after, 0);
        wid_table_free(before);
        wid_table_free(after);
    }
    wid_acuity_free(model);
    wid_acuity_free(loaded);
}
END_TEST

TEST(a_broken_model_is_refused_with_its_line) {
    const char *cases[][2] = {
        {"word\tfrequency\n", ":1: not a saved acuity model"},
        {"wordident-acuity 2\n", "version 2"},
        {"wordident-acuity 1\nmodel cubic\n", ":2: expected \"model\""},
        {"wordident-acuity 1\nmodel free-symmetric\nreach 81\n", "from 0 to 80"},
        {"wordident-acuity 1\nmodel free-symmetric\nreach 1\nend\n", "exposure"},
        {HEADING VALUES "gaze_offset 0.1", "cut short"},
        {HEADING VALUES "end\n", "without a value for gaze_offset"},
        {HEADING VALUES "peak 1\n", "once"},
        {HEADING "sigma 0\n", ":5: expected a number from 0.01"},
        {HEADING "sigma_left 1\n", "no parameter \"sigma_left\""},
        {HEADING "distance a a 1\n", "two different letters"},
        {SAVED SAVED, "text follows"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wid_acuity *model = NULL;
        ASSERT_FAILS(wid_acuity_parse(cases[i][0], (int64_t)strlen(cases[i][0]), &model, ERR),
                     WID_ERROR_INPUT, cases[i][1]);
    }
}
END_TEST

static wid_status with_matrix(const char *text, wid_acuity **result) {
    wid_table *matrix = sheet_of(text);
    wid_acuity *plain = model_of("");
    wid_status status = wid_acuity_with_confusion(plain, matrix, NULL, result, ERR);
    wid_table_free(matrix);
    wid_acuity_free(plain);
    return status;
}

REPEATED_TEST(confusions_become_distances_in_any_layout, 5) {
    const char *list = "shown answered count\na a 80\na b 15\na c 5\nb a 20\nb b 70\nc a 2\nc b "
                       "8\nc c 40\nc c 50\n";
    const char *forms[] = {CONFUSION_TEXT,
                           "C,B,A,shown\n5,15,80,a\n0,70,20,b\n90,8,2,c\n95,93,102,Total\n",
                           ";A;B;C;total\nA;0,8;0,15;0,05;1\nB;2;7;;9\nC;2;8;90;100\n", list,
                           "\tc\tb\ta\na\t5\t15\t80\nb\t0\t70\t20\nc\t90\t8\t2\n"};
    double ab = log(80.0 * 70 / (15 * 20)), ac = log(80.0 * 90 / (5 * 2));
    double bc = log(70.0 / 90 * 0.9 / (0.01 * 0.08)), mean = (ab + ac + bc) / 3, *matrix = NULL;
    wid_lexicon *lexicon = lexicon_of("word,frequency\nabcd,1\n");
    wid_acuity *model = NULL;
    ASSERT_OK(with_matrix(forms[_i], &model));
    ASSERT_OK(distances_for_lexicon(&model->distances, lexicon, &matrix, ERR));
    const double expected[] = {0, ab / mean, ac / mean, 1, ab / mean, 0, bc / mean, 1};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        ck_assert_double_eq_tol(matrix[i], expected[i], 1e-12);
    memory_free(matrix);
    wid_acuity_free(model);
    wid_lexicon_free(lexicon);
}
END_TEST

TEST(a_broken_matrix_is_refused) {
    const char *cases[][2] = {{"x,a,b\na,0,1\nb,1,5\n", "\"a\" answered as itself"},
                              {"x,a,b\na,5,-1\nb,1,5\n", "from 0"},
                              {"shown,answered,count\naa,a,1\n", "one letter"},
                              {"x,a,b\na,1,5\nb,5,1\n", "no letter is answered rightly"},
                              {"word,frequency\ncat,1\n", "two or more letters"}};
    wid_acuity *model = NULL;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ASSERT_FAILS(with_matrix(cases[i][0], &model), WID_ERROR_INPUT, cases[i][1]);
    wid_lexicon *lexicon = lexicon_of("word,frequency\nxyz,1\n");
    double *matrix = NULL;
    model = confusing(model_of(""));
    ASSERT_FAILS(distances_for_lexicon(&model->distances, lexicon, &matrix, ERR), WID_ERROR_INPUT,
                 "in common");
    wid_acuity_free(model);
    wid_lexicon_free(lexicon);
}
END_TEST

static wid_status use_models(void *matrix, wid_options *options, wid_error **error) {
    wid_acuity *models[3] = {0};
    wid_status status = wid_acuity_parse(SAVED, sizeof SAVED - 1, &models[0], error);
    if (status == WID_OK)
        status = wid_acuity_with_confusion(models[0], matrix, options, &models[1], error);
    if (status == WID_OK)
        status = wid_acuity_save(models[1], test_path("model"), error);
    if (status == WID_OK)
        status = wid_acuity_load(test_path("model"), &models[2], error);
    const char *names[] = {"parameters", "curve", "distances"};
    for (int i = 0; i < 3; i++) {
        wid_table *table = NULL;
        status = status == WID_OK ? wid_acuity_table(models[2], names[i], &table, error) : status;
        wid_table_free(table);
        wid_acuity_free(models[i]);
    }
    return status;
}

TEST(models_survive_faults) {
    wid_table *matrix = sheet_of(CONFUSION_TEXT);
    assert_survives_faults(use_models, matrix, "");
    wid_table_free(matrix);
}
END_TEST
