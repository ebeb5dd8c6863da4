/* The method of simulated moments, by damped Gauss-Newton steps.
 *
 * Each round simulates a step up and a step down in every free parameter. The differences give the
 * slopes, and the mean of all the runs gives the misses with little noise. Simulated values never
 * settle, so the later rounds take ever smaller shares of their steps, which averages them. */
#include "simulation/timed/rehearsal.h"

#include "acuity/model.h"
#include "measures/view.h"
#include "stats/algebra.h"
#include "wordident/calibration.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* In the parameters' own steps. */
#define LONGEST_MOVE 2.0
#define DAMPING 1.0

/* Fitted values are rounded to about this share of a step, far below their noise. */
#define ROUNDING 0.05

/* The final setting is simulated this many times as long as the others. */
enum { FINAL_RUNS = 4 };

typedef struct {
    rehearsal stage;
    statistic statistics[MOST_STATISTICS];
    size_t statistic_count;
    setting now;
    bool fitted[PARAMETER_COUNT];
    size_t free[PARAMETER_COUNT], free_count;

    setting tried[2 * PARAMETER_COUNT];
    profile profiles[2 * PARAMETER_COUNT];
    double misses[MOST_STATISTICS], slopes[PARAMETER_COUNT][MOST_STATISTICS];
    double reached[MOST_STATISTICS];
} search;

/* In tolerances. A run that has no such observation, as when all are skipped, says nothing. */
static double miss_of(const search *job, const profile *run, size_t index) {
    statistic wanted = job->statistics[index];
    double miss = profile_value(run, wanted) - profile_value(&job->stage.observed, wanted);
    return isnan(miss) ? 0 : miss / wanted.tolerance;
}

static void lay_out_round(search *job) {
    memset(job->profiles, 0, sizeof job->profiles);
    for (size_t run = 0; run < 2 * job->free_count; run++) {
        size_t index = job->free[run / 2];
        double step = run % 2 ? -PARAMETERS[index].step : PARAMETERS[index].step;
        job->tried[run] = job->now;
        job->tried[run].values[index] =
            setting_bound(&job->now, index, job->now.values[index] + step);
    }
}

static void estimate_slopes(search *job) {
    for (size_t row = 0; row < job->statistic_count; row++) {
        job->misses[row] = 0;
        for (size_t i = 0; i < job->free_count; i++) {
            size_t index = job->free[i];
            double up = miss_of(job, &job->profiles[2 * i], row);
            double down = miss_of(job, &job->profiles[2 * i + 1], row);
            double span = job->tried[2 * i].values[index] - job->tried[2 * i + 1].values[index];
            job->slopes[i][row] = span > 0 ? (up - down) * PARAMETERS[index].step / span : 0;
            job->misses[row] += (up + down) / (double)(2 * job->free_count);
        }
    }
}

static double dot(const search *job, const double *a, const double *b) {
    double sum = 0;
    for (size_t row = 0; row < job->statistic_count; row++)
        sum += a[row] * b[row];
    return sum;
}

/* Whether a parameter is at a bound, and the misses push it further. */
static bool is_stuck(const search *job, size_t i) {
    double value = job->now.values[job->free[i]], slope = dot(job, job->slopes[i], job->misses);
    return setting_bound(&job->now, job->free[i], value - slope) == value;
}

static void move(search *job, double share) {
    size_t size = job->free_count;
    double system[PARAMETER_COUNT * PARAMETER_COUNT], moves[PARAMETER_COUNT],
        longest = LONGEST_MOVE;
    for (size_t i = 0; i < size; i++) {
        bool stuck = is_stuck(job, i);
        moves[i] = stuck ? 0 : -dot(job, job->slopes[i], job->misses);
        for (size_t j = 0; j <= i; j++)
            system[i * size + j] = system[j * size + i] =
                stuck || is_stuck(job, j) ? 0 : dot(job, job->slopes[i], job->slopes[j]);
        system[i * size + i] += DAMPING;
    }
    if (!algebra_solve(size, system, moves))
        return;
    for (size_t i = 0; i < size; i++)
        longest = MAX(longest, fabs(moves[i]));
    for (size_t i = 0; i < size; i++) {
        size_t index = job->free[i];
        double change = share * moves[i] * LONGEST_MOVE / longest * PARAMETERS[index].step;
        job->now.values[index] = setting_bound(&job->now, index, job->now.values[index] + change);
    }
}

static void round_off(search *job) {
    for (size_t i = 0; i < job->free_count; i++) {
        size_t index = job->free[i];
        double scale = pow(10, ceil(-log10(ROUNDING * PARAMETERS[index].step)));
        job->now.values[index] =
            setting_bound(&job->now, index, round(job->now.values[index] * scale) / scale);
    }
}

static wid_status descend(search *job, size_t rounds, wid_error **error) {
    size_t full_steps = rounds - rounds / 3;
    for (size_t done = 0; done < rounds && job->free_count > 0; done++) {
        char title[64];
        (void)snprintf(title, sizeof title, "round %zu of %zu", done + 1, rounds);
        lay_out_round(job);
        TRY(rehearsal_run(&job->stage, job->tried, 2 * job->free_count, FINAL_RUNS + done, title,
                          job->profiles, error));
        estimate_slopes(job);
        move(job, done < full_steps ? 1 : 1 / (double)(done - full_steps + 2));
    }
    round_off(job);
    return WID_OK;
}

static wid_status assess(search *job, wid_error **error) {
    memset(job->profiles, 0, sizeof job->profiles);
    for (size_t run = 0; run < FINAL_RUNS; run++)
        TRY(rehearsal_run(&job->stage, &job->now, 1, run, "comparing", job->profiles, error));
    for (size_t row = 0; row < job->statistic_count; row++)
        job->reached[row] = profile_value(job->profiles, job->statistics[row]);
    return WID_OK;
}

static wid_status add_notes(const search *job, wid_table *table, wid_error **error) {
    TRY(notes_extend(&table->notes, &job->stage.people->notes, error));
    if (job->stage.acuity)
        TRY(acuity_note_undetermined(job->stage.acuity, &table->notes, error));
    size_t far = 0;
    for (size_t row = 0; row < job->statistic_count; row++) {
        statistic each = job->statistics[row];
        double miss = job->reached[row] - profile_value(&job->stage.observed, each);
        far += !(fabs(miss) <= 2 * each.tolerance);
    }
    if (far == 0)
        return WID_OK;
    return notes_add(&table->notes, far, error,
                     "the reader misses %zu of the people's %zu measures by more than twice the "
                     "tolerance; the table `fit` has them",
                     far, job->statistic_count);
}

static wid_status fill_parameters(const void *subject, wid_table *table, wid_error **error) {
    const search *job = subject;
    TRY(add_notes(job, table, error));
    return setting_fill_table(&job->now, job->fitted, table, error);
}

static wid_status fill_fit(const void *subject, wid_table *table, wid_error **error) {
    const search *job = subject;
    TRY(profile_name_statistics(job->statistics, table, error));
    double *people = table_add_reals(table, "people");
    double *model = table_add_reals(table, "model");
    double *tolerances = table_add_reals(table, "tolerance");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        people[row] = profile_value(&job->stage.observed, job->statistics[row]);
        model[row] = job->reached[row];
        tolerances[row] = job->statistics[row].tolerance;
    }
    return add_notes(job, table, error);
}

static wid_status check_people(const wid_scanpaths *people, wid_error **error) {
    TRY(view_require_trials(people, error));
    if (!people->model)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "a calibration needs fixations that were loaded with a language model");
    if (!people->kind.timed)
        return FAIL(error, WID_ERROR_INPUT,
                    "a calibration needs the fixations' durations; see the option "
                    "`duration_column`");
    return WID_OK;
}

static wid_status check_data(const search *job, wid_error **error) {
    if (job->statistic_count < MAX(job->free_count, 1))
        return FAIL(error, WID_ERROR_INPUT,
                    "the fixations are too few: they give %zu measures, for %zu parameters",
                    job->statistic_count, job->free_count);
    statistic duration = {.which = MEASURE_FIXATION_DURATION};
    double mean = profile_value(&job->stage.observed, duration);
    if (mean < 20 || mean > 20000)
        return FAIL(error, WID_ERROR_INPUT,
                    "the fixations last %g on average, so their durations cannot be in ms", mean);
    return WID_OK;
}

static wid_status calibrate(search *job, wid_table **parameters, wid_table **fit,
                            wid_error **error) {
    const wid_options *options = job->stage.options;
    size_t rounds = (size_t)option_integer(options, OPTION_ROUNDS);
    job->now = setting_from(options);
    for (size_t i = 0; i < PARAMETER_COUNT; i++) {
        job->fitted[i] =
            rounds > 0 && PARAMETERS[i].step > 0 && !option_is_set(options, PARAMETERS[i].option);
        if (job->fitted[i])
            job->free[job->free_count++] = i;
    }
    TRY(rehearsal_prepare(&job->stage, error));
    job->statistic_count = profile_statistics(&job->stage.observed, job->statistics);
    TRY(check_data(job, error));
    TRY(descend(job, rounds, error));
    TRY(assess(job, error));
    TRY(table_build(PARAMETER_COUNT, fill_parameters, job, parameters, error));
    return table_build(job->statistic_count, fill_fit, job, fit, error);
}

wid_status wid_calibrate(const wid_scanpaths *people, const wid_acuity *acuity,
                         const wid_options *options, wid_table **parameters, wid_table **fit,
                         wid_error **error) {
    REQUIRE(people && parameters && fit, error);
    *parameters = *fit = NULL;
    TRY(check_people(people, error));
    search *job = NEW(search, 1);
    TRY_ALLOC(job, error);
    job->stage = (rehearsal){.people = people, .acuity = acuity, .options = options};
    wid_status status = calibrate(job, parameters, fit, error);
    if (status != WID_OK) {
        wid_table_free(*parameters);
        *parameters = NULL;
    }
    rehearsal_free(&job->stage);
    memory_free(job);
    return status;
}
