/* Calibrating to simulated readers, whose parameters are known. */
#include "timed/language.h"
#include "timed/population.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    wid_table *parameters, *fit;
} result;

static result calibrate(const wid_scanpaths *paths, const wid_options *options) {
    result found = {0};
    ASSERT_OK(wid_calibrate(paths, NULL, options, &found.parameters, &found.fit, ERR));
    return found;
}

static void free_result(result done) {
    wid_table_free(done.parameters);
    wid_table_free(done.fit);
}

static wid_scanpaths *simulated(int items, const char *settings) {
    static language invented;
    language_invent(&invented, 2);
    wid_text *text = language_stimuli(&invented, items, 2);
    wid_scanpaths *paths = simulate_timed(invented.model, text, settings);
    wid_text_free(text);
    wid_ngram_free(invented.model);
    return paths;
}

static bool cell_is(const wid_table *table, const char *name, int64_t row, const char *wanted) {
    const char *cell = wid_table_text(table, name, row);
    return cell && wanted ? strcmp(cell, wanted) == 0 : cell == wanted;
}

/* The reader's row, and not the baseline's, which comes later. */
static int64_t row_of(const wid_table *table, const char *name, const char *group) {
    for (int64_t row = 0; row < wid_table_row_count(table); row++)
        if (cell_is(table, "parameter", row, name) && cell_is(table, "group", row, group) &&
            cell_is(table, "subject", row, NULL))
            return row;
    ck_abort_msg("there is no row for %s", name);
}

static double estimate_of(const wid_table *table, const char *name, const char *group) {
    return wid_table_number(table, "estimate", row_of(table, name, group));
}

static bool covers(const wid_table *table, int64_t row, double truth) {
    return wid_table_number(table, "low", row) <= truth &&
           truth <= wid_table_number(table, "high", row);
}

/* Each parameter lies half its prior SD from its default, on average. */
static void draw_truth(int seed, char *settings, size_t size) {
    random_stream random = random_open(seed, RANDOM_TRIALS, 0, 0);
    size_t used = (size_t)snprintf(settings, size, "readers=24 seed=%d", seed);
    for (parameter i = 0; i < PARAMETER_COUNT; i++) {
        char room[VALUE_NAME_SIZE];
        double truth =
            value_default(MODEL_READER, i) + parameter_prior_sd(i) * random_normal(&random) / 2;
        used += (size_t)snprintf(settings + used, size - used, " set=%s=%.6f", value_name(i, room),
                                 value_shown(i, truth));
    }
}

enum { TYPICAL, OWN };

/* Adds to `counts`, for each kind of estimate, how many intervals there are and how many cover. */
static void count_covering(const wid_table *table, const char *settings, int seed,
                           double counts[2][2]) {
    population readers;
    ASSERT_OK(population_init(&readers, MODEL_READER, test_options(settings), ERR));
    for (int64_t row = 0; row < wid_table_row_count(table); row++) {
        if (isnan(wid_table_number(table, "se", row)))
            continue;
        const char *subject = wid_table_text(table, "subject", row);
        size_t value = value_find(slice_of(wid_table_text(table, "parameter", row)));
        double truth[VALUE_COUNT];
        memcpy(truth, readers.values, sizeof truth);
        if (subject) {
            random_stream traits = random_open(seed, RANDOM_TRAITS, strtoul(subject, NULL, 10), 0);
            population_draw(&readers, &traits, truth);
        }
        counts[subject ? OWN : TYPICAL][0]++;
        counts[subject ? OWN : TYPICAL][1] += covers(table, row, value_shown(value, truth[value]));
    }
}

/* The prior is widened, so that the intervals come from the data. */
TEST(intervals_of_95_percent_cover_the_truth_that_often) {
    double counts[2][2] = {0};
    for (int seed = 1; seed <= 4; seed++) {
        static char settings[8192];
        draw_truth(seed, settings, sizeof settings);
        wid_scanpaths *paths = simulated(40, settings);
        result found = calibrate(paths, test_options("no_baseline=1 prior_scale=3"));
        count_covering(found.parameters, settings, seed, counts);
        free_result(found);
        wid_scanpaths_free(paths);
    }
    for (int kind = TYPICAL; kind <= OWN; kind++) {
        double coverage = counts[kind][1] / counts[kind][0];
        ck_assert_msg(counts[kind][0] > 550 && coverage >= 0.9 && coverage <= 0.98,
                      "%g of %g cover", coverage, counts[kind][0]);
    }
}
END_TEST

/* Six children with durations of 300 ms, and six adults with 180. */
static wid_scanpaths *children_and_adults(const char *header) {
    static language invented;
    language_invent(&invented, 2);
    wid_text *text = language_stimuli(&invented, 8, 2);
    buffer rows = {0};
    ASSERT_OK(buffer_format(&rows, ERR, "subject,%s,item,position,duration\n", header));
    for (int child = 0; child < 2; child++) {
        wid_scanpaths *paths = simulate_timed(invented.model, text,
                                              child ? "readers=6 first_reader=6 set=duration=300"
                                                    : "readers=6 set=duration=180");
        wid_table *made = table_of(paths, "fixations", "");
        for (int64_t row = 0; row < wid_table_row_count(made); row++)
            ASSERT_OK(buffer_format(
                &rows, ERR, "s%g,%s,%g,%g,%.0f\n", wid_table_number(made, "reader", row),
                child ? "child" : "adult", wid_table_number(made, "item", row),
                wid_table_number(made, "position", row), wid_table_number(made, "duration", row)));
        wid_table_free(made);
        wid_scanpaths_free(paths);
    }
    wid_scanpaths *paths = NULL;
    ASSERT_OK(try_people(text, rows.items, NULL, invented.model, "", &paths));
    memory_free(rows.items);
    wid_ngram_free(invented.model);
    return paths;
}

REPEATED_TEST(groups_differ_where_their_readers_do, 2) {
    wid_scanpaths *paths = children_and_adults(_i ? "age" : "group");
    result found =
        calibrate(paths, test_options(_i ? "no_baseline=1 group_column=age" : "no_baseline=1"));
    const wid_table *table = found.parameters;
    int64_t duration = row_of(table, "difference:duration", "child");
    ck_assert(covers(table, duration, log(300.0 / 180)) && !covers(table, duration, 0.2));
    ck_assert(covers(table, row_of(table, "difference:saccade_length", "child"), 0));
    ck_assert(covers(table, row_of(table, "duration", "adult"), 180));
    ck_assert_double_eq_tol(
        estimate_of(table, "duration", NULL),
        sqrt(estimate_of(table, "duration", "adult") * estimate_of(table, "duration", "child")),
        0.01);
    ck_assert_double_lt(estimate_of(table, "sd:duration", NULL), 0.2);
    free_result(found);
    ASSERT_FAILS(wid_calibrate(paths, NULL, test_options("group_column=item"), &found.parameters,
                               &found.fit, ERR),
                 WID_ERROR_INPUT, "one value for each subject");
    wid_scanpaths_free(paths);
}
END_TEST

static double bits_with(const wid_scanpaths *paths, const wid_table *parameters,
                        const char *settings, const char *name) {
    wid_options *options = test_options(settings);
    wid_table *summary = NULL;
    ASSERT_OK(wid_calibration_apply(parameters, options, ERR));
    ASSERT_OK(wid_likelihood(paths, NULL, "summary", options, &summary, ERR));
    double bits = wid_table_number(summary, name, 0);
    wid_table_free(summary);
    return bits;
}

TEST(saved_parameters_score_as_the_fit_did_on_any_threads) {
    wid_scanpaths *paths = children_and_adults("group");
    result found = calibrate(paths, test_options("threads=1 held_out=even"));
    result again = calibrate(paths, test_options("threads=3 held_out=even"));
    char *saved = written(found.parameters), *same = written(again.parameters);
    ck_assert_str_eq(saved, same);
    wid_table *loaded = csv(saved);
    ASSERT_CELLS(found.fit, "items", "fitted held_out");
    const char *const names[] = {"log_likelihood", "baseline_log_likelihood"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_double_eq_tol(bits_with(paths, loaded, "", names[i]),
                                wid_table_number(found.fit, names[i], 0) +
                                    wid_table_number(found.fit, names[i], 1),
                                1e-4);
    ck_assert_double_gt(bits_with(paths, loaded, "pooled=1", "bits"),
                        bits_with(paths, loaded, "", "bits") + 0.2);
    ck_assert_double_gt(wid_table_number(found.fit, "saved_bits", 1), 0);
    free(saved);
    free(same);
    wid_table_free(loaded);
    free_result((result){found.fit, again.fit});
    wid_scanpaths_free(paths);
}
END_TEST

REPEATED_TEST(the_words_sds_are_recovered_and_not_imagined, 2) {
    wid_scanpaths *paths =
        simulated(24, _i ? "readers=30 pooled=1 vary_words=1" : "readers=30 pooled=1");
    result found = calibrate(paths, test_options("pooled=1 no_baseline=1"));
    for (size_t value = FIRST_WORD_SD; value < VALUE_COUNT; value++) {
        char room[VALUE_NAME_SIZE];
        double sd = estimate_of(found.parameters, value_name(value, room), NULL);
        ck_assert_double_eq_tol(sd / value_default(MODEL_READER, value), _i, 0.4);
    }
    free_result(found);
    wid_scanpaths_free(paths);
}
END_TEST

TEST(held_out_items_do_not_reach_the_fit) {
    wid_ngram *model = grammar_model();
    char *tables[2];
    for (int slow = 0; slow < 2; slow++) {
        wid_scanpaths *paths = NULL;
        ASSERT_OK(try_people(stimuli_text("item,text\n1,the old cat\n2,a strange king\n"),
                             slow ? "item,position,duration\n1,1,200\n1,8,250\n2,1,900\n2,5,800\n"
                                  : "item,position,duration\n1,1,200\n1,8,250\n2,1,100\n2,9,120\n",
                             NULL, model, "", &paths));
        result found = calibrate(paths, test_options("held_out=even"));
        tables[slow] = written(found.parameters);
        wid_table_free(found.fit);
        wid_scanpaths_free(paths);
    }
    ck_assert_str_eq(tables[0], tables[1]);
    free(tables[0]);
    free(tables[1]);
    wid_ngram_free(model);
}
END_TEST

TEST(one_reading_of_one_passage_stays_near_the_defaults) {
    wid_scanpaths *paths = simulated(1, "pooled=1 set=duration=320");
    result found = calibrate(paths, test_options("gain=0.3 set=regressing"));
    const wid_table *table = found.parameters;
    ck_assert(covers(table, row_of(table, "duration", NULL), 320));
    ck_assert_double_gt(estimate_of(table, "duration", NULL), 250);
    ck_assert(estimate_of(table, "gain", NULL) == 0.3 &&
              estimate_of(table, "sd:duration", NULL) == 0);
    ck_assert(estimate_of(table, "regressing", NULL) == DEFAULT_VALUES[MODEL_READER][REGRESSING]);
    ck_assert(cell_is(table, "status", row_of(table, "regressing", NULL), "held"));
    int64_t unknown = row_of(table, "leaving_again", NULL);
    ck_assert(cell_is(table, "status", unknown, "undetermined") &&
              isnan(wid_table_number(table, "estimate", unknown)));
    for (parameter i = 0; i < PARAMETER_COUNT; i++) {
        double fitted = 0;
        if (value_from_shown(i, wid_table_number(table, "estimate", i), &fitted))
            ck_assert_double_lt(fabs(fitted - value_default(MODEL_READER, i)),
                                3 * parameter_prior_sd(i));
    }
    free_result(found);
    wid_scanpaths_free(paths);
}
END_TEST

REPEATED_TEST(with_an_earlier_calibration_only_the_readers_own_values_are_fitted, 2) {
    wid_scanpaths *paths = simulated(6, "readers=5");
    wid_scanpaths *others = simulated(6, _i ? "readers=3 first_reader=7" : "first_reader=7");
    result first = calibrate(paths, test_options("no_baseline=1"));
    wid_options *options = test_options("no_baseline=1");
    ASSERT_OK(wid_calibration_apply(first.parameters, options, ERR));
    result second = calibrate(others, options);
    const char *const names[] = {"duration", "sd:duration", "cor:duration:gain"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_double_eq_tol(estimate_of(second.parameters, names[i], NULL),
                                estimate_of(first.parameters, names[i], NULL), 1e-9);
    ck_assert_double_lt(wid_table_number(second.fit, "bits", 0),
                        bits_with(others, first.parameters, "", "bits") - 0.05);
    free_result(first);
    free_result(second);
    wid_scanpaths_free(paths);
    wid_scanpaths_free(others);
}
END_TEST
