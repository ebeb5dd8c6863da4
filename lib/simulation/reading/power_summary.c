/* Power, from a table of simulated experiments. Working from the table lets jobs be joined, and an
 * effect of the user's own be tried without simulating again. */
#include "wordident/reading_power.h"

#include "measures/estimate.h"
#include "stats/crossed.h"
#include "stats/intervals.h"
#include "table/field.h"

#include <math.h>
#include <string.h>

/* The columns that are read. Those before EXPERIMENT tell the rows of the result apart. */
enum { MEASURE, TERM, CONDITION, BASELINE, SUBJECTS, ITEMS, UNIT, EXPERIMENT, DIFFERENCE, SE, DF };
static const char *const HEADERS[] = {"measure",    "term",  "condition", "baseline",
                                      "subjects",   "items", "unit",      "experiment",
                                      "difference", "se",    "df"};

/* One contrast of one measure at one sample size, over the experiments. */
typedef struct {
    double effect; /* the user's, or NaN */
    moments differences, errors;
    double experiments, untested, rejected;
} test_tally;

typedef struct {
    const wid_table *table;
    const wid_options *options;
    field fields[COUNT_OF(HEADERS)];
    double effects[WORD_MEASURES + 1]; /* as measure_find numbers them */
    bool has_measure[WORD_MEASURES + 1];
    buffer key;
    string_set tests, seen;
    ARRAY(test_tally) tallies;
    ARRAY(size_t) first_rows; /* of each test */
    ARRAY(uint32_t) test_of_row;
} summary;

static wid_status take_effect(summary *job, const char *item, wid_error **error) {
    named_number effect = option_named_number(item);
    measure which = measure_find(effect.name);
    if (which == WORD_MEASURES || isnan(effect.value))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `effect` cannot be \"%s\": it takes MEASURE=NUMBER, as in "
                    "gaze_duration=20",
                    item);
    job->effects[which] = effect.value;
    return WID_OK;
}

static wid_status take_inputs(summary *job, wid_error **error) {
    for (size_t i = 0; i < COUNT_OF(job->effects); i++)
        job->effects[i] = NAN;
    const char *item = NULL;
    for (size_t i = 0; (item = option_item(job->options, OPTION_EFFECT, i)); i++)
        TRY(take_effect(job, item, error));
    for (size_t i = 0; i < COUNT_OF(HEADERS); i++)
        TRY(field_find(job->table, (field_spec){HEADERS[i], OPTION_COUNT, i == TERM}, NULL,
                       &job->fields[i], error));
    for (size_t i = 0; i < EXPERIMENT; i++)
        TRY(field_check_labels(job->fields[i], error));
    if (job->table->rows == 0)
        return FAIL(error, WID_ERROR_INPUT, "the table of experiments has no rows");
    return WID_OK;
}

static wid_status read_estimate(const summary *job, size_t row, crossed_estimate *found,
                                wid_error **error) {
    double values[] = {NAN, NAN, NAN};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (!field_is_blank(job->fields[DIFFERENCE + i], row))
            TRY(field_real(job->fields[DIFFERENCE + i], row, &values[i], error));
    *found = (crossed_estimate){values[0], values[1], values[2]};
    return WID_OK;
}

/* Adds the cells of the columns from `first` up to `end` to the key, and numbers that in `keys`. */
static wid_status number_key(summary *job, size_t row, size_t first, size_t end, string_set *keys,
                             uint32_t *number, wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    for (size_t i = first; i < end; i++)
        TRY(buffer_format(&job->key, error, "%.*s\n",
                          SLICE_ARGS(field_label(job->fields[i], row, scratch))));
    return string_set_add(keys, buffer_text(&job->key), number, error);
}

static wid_status find_test(summary *job, size_t row, uint32_t *test, wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    job->key.count = 0;
    TRY(number_key(job, row, MEASURE, EXPERIMENT, &job->tests, test, error));
    if (*test == job->tallies.count) {
        measure which = measure_find(field_text(job->fields[MEASURE], row, scratch));
        job->has_measure[which] = true;
        TRY_PUSH(job->tallies, (test_tally){.effect = job->effects[which]}, error);
        TRY_PUSH(job->first_rows, row, error);
    }
    TRY_PUSH(job->test_of_row, *test, error);
    return WID_OK;
}

/* With the key that find_test left. Jobs with different seeds may share their numbers. */
static wid_status refuse_repeat(summary *job, size_t row, wid_error **error) {
    uint32_t count = job->seen.count, number = 0;
    TRY(number_key(job, row, EXPERIMENT, DF + 1, &job->seen, &number, error));
    if (number == count || field_is_blank(job->fields[SE], row))
        return WID_OK;
    return FIELD_FAIL(job->fields[EXPERIMENT], row, error,
                      "an earlier row is the same; give each job its own `first_replicate`");
}

static wid_status add_estimate(summary *job, size_t row, wid_error **error) {
    uint32_t test = 0;
    crossed_estimate found;
    TRY(find_test(job, row, &test, error));
    TRY(refuse_repeat(job, row, error));
    TRY(read_estimate(job, row, &found, error));
    test_tally *tally = &job->tallies.items[test];
    if (!isnan(found.difference))
        moments_add(&tally->differences, found.difference);
    if (!isnan(found.se))
        moments_add(&tally->errors, found.se);
    return WID_OK;
}

/* The user's effect takes the place of the model's. Each experiment keeps its own error, which is
 * widened by as much as taking off the mean has narrowed it. */
static wid_status add_decision(summary *job, size_t row, wid_error **error) {
    test_tally *tally = &job->tallies.items[job->test_of_row.items[row]];
    crossed_estimate found;
    TRY(read_estimate(job, row, &found, error));
    moments all = tally->differences;
    if (!isnan(tally->effect))
        found.difference =
            tally->effect + (found.difference - all.mean) * sqrt(all.count / (all.count - 1));
    double p = crossed_p(found);
    tally->experiments++;
    tally->untested += isnan(p) != 0;
    tally->rejected += p < 1 - option_real(job->options, OPTION_LEVEL);
    return WID_OK;
}

static wid_status require_effects_used(const summary *job, wid_error **error) {
    for (measure which = 0; which < WORD_MEASURES; which++)
        if (!isnan(job->effects[which]) && !job->has_measure[which])
            return FAIL(error, WID_ERROR_ARGUMENT,
                        "the option `effect` names %s, which the experiments do not have; see the "
                        "option `measures`",
                        measure_name(which));
    return WID_OK;
}

static double mean_or_nan(moments sample) {
    return sample.count > 0 ? sample.mean : NAN;
}

static wid_status add_names(const summary *job, wid_table *table, wid_error **error) {
    for (size_t i = 0; i < EXPERIMENT; i++) {
        field source = job->fields[i];
        if (i != SUBJECTS && i != ITEMS) {
            if (source.cells)
                table_add_gathered(table, HEADERS[i], source.cells, job->first_rows.items);
            continue;
        }
        int64_t *counts = table_add_integers(table, HEADERS[i]);
        TRY(table_check(table, error));
        for (size_t row = 0; row < table->rows; row++)
            TRY(field_integer(source, job->first_rows.items[row], &counts[row], error));
    }
    return WID_OK;
}

/* An experiment that cannot be tested has not found the effect. */
static wid_status fill_power(const void *data, wid_table *table, wid_error **error) {
    const summary *job = data;
    TRY(add_names(job, table, error));
    double *differences = table_add_reals(table, "difference");
    double *errors = table_add_reals(table, "se");
    double *powers = table_add_reals(table, "power");
    double *lows = table_add_reals(table, "low"), *highs = table_add_reals(table, "high");
    int64_t *experiments = table_add_integers(table, "experiments");
    int64_t *untested = table_add_integers(table, "untested");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        const test_tally *tally = &job->tallies.items[row];
        interval range = wilson_interval(tally->rejected, tally->experiments, 0.95);
        differences[row] = isnan(tally->effect) ? mean_or_nan(tally->differences) : tally->effect;
        errors[row] = mean_or_nan(tally->errors);
        powers[row] = tally->rejected / tally->experiments;
        lows[row] = range.lower;
        highs[row] = range.upper;
        experiments[row] = (int64_t)tally->experiments;
        untested[row] = (int64_t)tally->untested;
    }
    return notes_extend(&table->notes, &job->table->notes, error);
}

static wid_status summarise(summary *job, wid_table **power, wid_error **error) {
    TRY(take_inputs(job, error));
    for (size_t row = 0; row < job->table->rows; row++)
        TRY(add_estimate(job, row, error));
    TRY(require_effects_used(job, error));
    for (size_t row = 0; row < job->table->rows; row++)
        TRY(add_decision(job, row, error));
    return table_build(job->tallies.count, fill_power, job, power, error);
}

wid_status wid_summarise_power(const wid_table *experiments, const wid_options *options,
                               wid_table **power, wid_error **error) {
    REQUIRE(experiments && power, error);
    *power = NULL;
    wid_table *clean = NULL;
    TRY(sheet_select(experiments, NULL, &clean, error));
    summary job = {.table = clean, .options = options};
    wid_status status = summarise(&job, power, error);
    memory_free(job.key.items);
    string_set_free(&job.tests);
    string_set_free(&job.seen);
    memory_free(job.tallies.items);
    memory_free(job.first_rows.items);
    memory_free(job.test_of_row.items);
    wid_table_free(clean);
    return status;
}
