/* Tables of parameters, of both versions, and the options that change them. */
#include "timed/language.h"
#include "timed/population.h"

#include <stdio.h>
#include <string.h>

static wid_status try_apply(const char *content, wid_options *options) {
    wid_table *table = csv(content);
    wid_status status = wid_calibration_apply(table, options, ERR);
    wid_table_free(table);
    return status;
}

static const population *population_of(const char *content, const char *settings) {
    static population readers;
    wid_options *options = test_options(settings);
    ASSERT_OK(try_apply(content, options));
    ASSERT_OK(population_init(&readers, MODEL_READER, options, ERR));
    ASSERT_OK(population_choose(&readers, options, ERR));
    return &readers;
}

#define ASSERT_SHOWN(readers, which, expected)                                                     \
    ck_assert_double_eq_tol(value_shown(which, (readers)->values[which]), expected, 1e-9)

TEST(every_value_is_found_by_its_name_and_has_a_default_in_range) {
    for (size_t value = 0; value < VALUE_COUNT; value++) {
        char room[VALUE_NAME_SIZE];
        double fitted = 0;
        ck_assert_uint_eq(value_find(slice_of(value_name(value, room))), value);
        for (timed_model model = 0; model < MODEL_COUNT; model++)
            ck_assert(!value_is_in(model, value) ||
                      value_from_shown(value, DEFAULT_VALUES[model][value], &fitted));
    }
}
END_TEST

static const char PEOPLE[] = "model,parameter,group,subject,estimate\n"
                             "reader,duration,,,200\n"
                             "reader,span,,,\n"
                             "reader,gain,,,0.5\n"
                             "reader,duration,child,,300\n"
                             "reader,difference:duration,child,,0.8\n"
                             "reader,duration,child,s1,400\n"
                             "baseline,duration,,,100\n";

TEST(options_win_over_a_table_and_a_table_over_the_defaults) {
    const population *readers = population_of(PEOPLE, "gain=0.25 set=crowding=1 set=context");
    ASSERT_SHOWN(readers, DURATION, 200);
    ASSERT_SHOWN(readers, GAIN, 0.25);
    ASSERT_SHOWN(readers, CROWDING, 1);
    ASSERT_SHOWN(readers, SPAN, DEFAULT_VALUES[MODEL_READER][SPAN]);
    ck_assert(readers->given[CONTEXT] && readers->given[DURATION] && !readers->given[SPAN]);
}
END_TEST

TEST(an_earlier_table_wins_over_a_later_one) {
    population readers;
    wid_options *options = test_options("");
    ASSERT_OK(try_apply(PEOPLE, options));
    ASSERT_OK(try_apply("parameter,estimate\nduration,90\nspan,2\n", options));
    ASSERT_OK(population_init(&readers, MODEL_READER, options, ERR));
    ASSERT_SHOWN(&readers, DURATION, 200);
    ASSERT_SHOWN(&readers, SPAN, 2);
}
END_TEST

TEST(a_subject_or_a_group_can_be_chosen) {
    const population *readers = population_of(PEOPLE, "group=child");
    ASSERT_SHOWN(readers, DURATION, 300);
    ck_assert_double_gt(readers->root[0][0], 0);
    readers = population_of(PEOPLE, "subject=s1");
    ASSERT_SHOWN(readers, DURATION, 400);
    ASSERT_SHOWN(readers, GAIN, 0.5);
    ck_assert_double_eq(readers->root[0][0], 0);
}
END_TEST

/* Every row that version 0.1.0 wrote, at its default, and another value for it. */
static const struct {
    const char *name;
    double usual, other;
} VERSION_1[] = {{"alpha", 0.9, 0.95},
                 {"beta", 0.869, 0.7},
                 {"noise", 0.264, 0.3},
                 {"noise_floor", 0.4, 0.6},
                 {"noise_cut", 40, 3},
                 {"gain", 0.205, 0.3},
                 {"crowding", 0.41, 1},
                 {"skip_confidence", 0.293, 0.5},
                 {"refixation_confidence", 0.12, 0.3},
                 {"deadline", 45, 85},
                 {"latency", 157.7, 127.7},
                 {"latency_spread", 0.588, 0.4},
                 {"range_error", 0.549, 0.3},
                 {"preferred_saccade", 4.25, 7},
                 {"attempts", 4, 6},
                 {"pruning", 0.002, 0.01}};

static const population *migrated(size_t changed) {
    buffer content = {0};
    ASSERT_OK(buffer_format(&content, ERR, "option\tvalue\tfitted\tversion\n"));
    for (size_t i = 0; i < COUNT_OF(VERSION_1); i++)
        ASSERT_OK(buffer_format(&content, ERR, "%s\t%g\t1\t1\n", VERSION_1[i].name,
                                i == changed ? VERSION_1[i].other : VERSION_1[i].usual));
    const population *readers = population_of(content.items, "");
    memory_free(content.items);
    return readers;
}

TEST(the_old_defaults_become_the_new_ones_but_for_gain_and_crowding) {
    const population *readers = migrated(SIZE_MAX);
    for (size_t i = 0; i < VALUE_COUNT; i++)
        ASSERT_SHOWN(readers, i,
                     i == GAIN       ? 0.205
                     : i == CROWDING ? 0.41
                                     : DEFAULT_VALUES[MODEL_READER][i]);
}
END_TEST

REPEATED_TEST(each_row_of_version_1_moves_one_parameter, COUNT_OF(VERSION_1)) {
    population usual = *migrated(SIZE_MAX);
    const population *readers = migrated((size_t)_i);
    size_t moved = 0;
    for (size_t i = 0; i < VALUE_COUNT; i++)
        moved += fabs(readers->values[i] - usual.values[i]) > 1e-3;
    ck_assert_uint_eq(moved, 1);
}
END_TEST

TEST(rows_of_version_1_add_up_and_stay_in_range) {
    double usual = DEFAULT_VALUES[MODEL_READER][DURATION];
    ASSERT_SHOWN(population_of("option,value\nlatency,187.7\ndeadline,65\n", ""), DURATION,
                 usual + 40);
    ASSERT_SHOWN(population_of("option,value\nlatency,10000\n", ""), DURATION, 1200);
}
END_TEST

static const char *const BAD_TABLES[][2] = {
    {"parameter,estimate\n", "no rows"},
    {"parameter,estimate\nspeed,1\n", "no parameter of the timed reader"},
    {"model,parameter,estimate\nbaseline,gain,1\n", "no parameter of the baseline"},
    {"model,parameter,estimate\nswift,gain,1\n", "the models are"},
    {"parameter,estimate\nduration,20\n", "from 40 to 1200"},
    {"parameter,estimate\nspan,1\nspan,2\n", "an earlier row"},
    {"parameter,subject,estimate\ngain,a,1\ngain,a,2\n", "an earlier row"},
    {"parameter,subject,estimate\nspan,a,1\n", "do not differ"},
    {"parameter,estimate,version\nspan,1,3\n", "versions up to 2"},
    {"option,value\nbeta,0.5\nbeta,0.5\n", "an earlier row"},
    {"option,value\nbeta,2\n", "from 0 to 1"},
};

REPEATED_TEST(a_bad_table_is_refused_with_its_cause, COUNT_OF(BAD_TABLES)) {
    ASSERT_FAILS(try_apply(BAD_TABLES[_i][0], test_options("")), WID_ERROR_INPUT,
                 BAD_TABLES[_i][1]);
}
END_TEST

static const char *const BAD_OPTIONS[][2] = {
    {"set=speed=1", "no parameter"},
    {"set=span=wide", "NAME=NUMBER"},
    {"set=context=2", "from 0 to 1"},
    {"set=cor:duration:gain=1 set=cor:duration:skipping=1 set=cor:skipping:gain=-1",
     "cannot all hold"},
    {"subject=a group=b", "do not go together"},
    {"subject=nobody", "no values for the subject"},
};

REPEATED_TEST(bad_options_are_refused_with_their_cause, COUNT_OF(BAD_OPTIONS)) {
    wid_ngram *model = grammar_model();
    wid_timed *reader = NULL;
    ASSERT_FAILS(
        wid_timed_new(model, NULL, NULL, NULL, test_options(BAD_OPTIONS[_i][0]), &reader, ERR),
        _i == 3 || _i == 5 ? WID_ERROR_INPUT : WID_ERROR_ARGUMENT, BAD_OPTIONS[_i][1]);
    wid_ngram_free(model);
}
END_TEST
