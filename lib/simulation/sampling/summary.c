/* Averages the sampling reader's trials over groups of cells: one cell, or all those of one length
 * and fixation. */
#include "simulation/sampling/sampling.h"

#include "stats/intervals.h"

#include <math.h>

typedef struct {
    const size_t *cells;
    size_t count;
} group;

typedef struct {
    const wid_sampling *run;
    bool by_word;
    group *groups;
    double *times; /* room for those of the largest group */
} summary;

/* A trial's value, or NaN if the trial does not count. */
typedef double (*trial_value)(const wid_sampling *run, sampling_cell cell, sampling_outcome trial);

static double accuracy_of(const wid_sampling *run, sampling_cell cell, double share) {
    const uint32_t *firsts = run->lexicon->first_of_length + cell.length;
    return with_lapses(share, run->model->curve.values[LAPSE], firsts[1] - firsts[0]);
}

/* The chance of a right answer varies less than the answer drawn, and has the same mean. */
static double matching(const wid_sampling *run, sampling_cell cell, sampling_outcome trial) {
    return accuracy_of(run, cell, trial.posterior);
}

static double best(const wid_sampling *run, sampling_cell cell, sampling_outcome trial) {
    return accuracy_of(run, cell, trial.best_is_right);
}

static double is_right(const wid_sampling *run, sampling_cell cell, sampling_outcome trial) {
    (void)run;
    return trial.response == cell.word;
}

static double is_wrong(const wid_sampling *run, sampling_cell cell, sampling_outcome trial) {
    (void)run;
    return trial.response != cell.word && trial.response != NOT_FOUND;
}

static double is_timeout(const wid_sampling *run, sampling_cell cell, sampling_outcome trial) {
    (void)run, (void)cell;
    return trial.response == NOT_FOUND;
}

static double time_if_right(const wid_sampling *run, sampling_cell cell, sampling_outcome trial) {
    return trial.response == cell.word ? trial.looks * run->settings.look_time : NAN;
}

static double value_at(const wid_sampling *run, trial_value value, size_t cell, size_t trial) {
    return value(run, run->cells.items[cell], sampling_outcomes_of(run, cell)[trial]);
}

typedef struct {
    double mean, count;
} average;

static average average_of(const wid_sampling *run, group members, trial_value value) {
    double sum = 0, count = 0;
    for (size_t i = 0; i < members.count; i++) {
        for (size_t trial = 0; trial < run->settings.trials; trial++) {
            double x = value_at(run, value, members.cells[i], trial);
            sum += isnan(x) ? 0 : x;
            count += !isnan(x);
        }
    }
    return (average){count > 0 ? sum / count : NAN, count};
}

/* Only variation within a cell is Monte Carlo error. The mean is a ratio, as the number of trials
 * that count can vary, so this is the variance of its linear approximation. */
static double standard_error(const wid_sampling *run, group members, trial_value value,
                             average all) {
    if (all.count < 2 || run->settings.trials < 2)
        return NAN;
    double variance = 0;
    for (size_t i = 0; i < members.count; i++) {
        moments residuals = {0};
        for (size_t trial = 0; trial < run->settings.trials; trial++) {
            double x = value_at(run, value, members.cells[i], trial);
            moments_add(&residuals, isnan(x) ? 0 : x - all.mean);
        }
        variance += residuals.count * moments_sd(residuals) * moments_sd(residuals);
    }
    return sqrt(variance) / all.count;
}

static wid_status add_measure(const summary *job, const char *name, const char *error_name,
                              trial_value value, wid_table *table, wid_error **error) {
    double *means = table_add_reals(table, name), *errors = table_add_reals(table, error_name);
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        average all = average_of(job->run, job->groups[row], value);
        means[row] = all.mean;
        errors[row] = standard_error(job->run, job->groups[row], value, all);
    }
    return WID_OK;
}

/* Sorts the times of a group's correct trials into `job->times`. */
static moments gather_times(const summary *job, group members) {
    moments sample = {0};
    for (size_t i = 0; i < members.count; i++) {
        for (size_t trial = 0; trial < job->run->settings.trials; trial++) {
            double time = value_at(job->run, time_if_right, members.cells[i], trial);
            if (isnan(time))
                continue;
            job->times[(size_t)sample.count] = time;
            moments_add(&sample, time);
        }
    }
    sort_reals(job->times, (size_t)sample.count);
    return sample;
}

static wid_status add_spread(const summary *job, wid_table *table, wid_error **error) {
    double *sd = table_add_reals(table, "sd_time"), *early = table_add_reals(table, "time_q10");
    double *median = table_add_reals(table, "median_time");
    double *late = table_add_reals(table, "time_q90");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        moments sample = gather_times(job, job->groups[row]);
        sd[row] = moments_sd(sample);
        early[row] = percentile(job->times, (size_t)sample.count, 0.1);
        median[row] = percentile(job->times, (size_t)sample.count, 0.5);
        late[row] = percentile(job->times, (size_t)sample.count, 0.9);
    }
    return WID_OK;
}

static wid_status add_labels(const summary *job, wid_table *table, wid_error **error) {
    const wid_sampling *run = job->run;
    column *word = job->by_word ? table_add_text(table, "word", &run->lexicon->spellings) : NULL;
    uint8_t *unknown = job->by_word ? table_add_flags(table, "unknown") : NULL;
    int64_t *length = table_add_integers(table, "length");
    double *fixation = table_add_reals(table, "fixation");
    int64_t *trials = table_add_integers(table, "trials");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        sampling_cell cell = run->cells.items[job->groups[row].cells[0]];
        length[row] = cell.length;
        fixation[row] = cell.fixation;
        trials[row] = (int64_t)(job->groups[row].count * run->settings.trials);
        if (word && unknown) {
            word->codes[row] = (int32_t)cell.word;
            unknown[row] = cell.unknown;
        }
    }
    return notes_extend(&table->notes, &run->notes, error);
}

static wid_status fill(const void *data, wid_table *table, wid_error **error) {
    const summary *job = data;
    TRY(add_labels(job, table, error));
    if (!job->run->settings.timed) {
        TRY(add_measure(job, "accuracy_matching", "accuracy_matching_se", matching, table, error));
        return add_measure(job, "accuracy_best", "accuracy_best_se", best, table, error);
    }
    TRY(add_measure(job, "accuracy", "accuracy_se", is_right, table, error));
    TRY(add_measure(job, "error_rate", "error_rate_se", is_wrong, table, error));
    TRY(add_measure(job, "timeout_rate", "timeout_rate_se", is_timeout, table, error));
    TRY(add_measure(job, "mean_time", "mean_time_se", time_if_right, table, error));
    return add_spread(job, table, error);
}

static size_t group_by_word(const wid_sampling *run, group *groups) {
    for (size_t i = 0; i < run->cells.count; i++)
        groups[run->order[i]] = (group){&run->order[i], 1};
    return run->cells.count;
}

static size_t group_by_fixation(const wid_sampling *run, group *groups) {
    size_t count = 0;
    sampling_cell last = {0};
    for (size_t i = 0; i < run->cells.count; i++) {
        sampling_cell cell = run->cells.items[run->order[i]];
        if (count == 0 || cell.length != last.length || cell.fixation != last.fixation)
            groups[count++] = (group){&run->order[i], 0};
        groups[count - 1].count++;
        last = cell;
    }
    return count;
}

static wid_status summarise(summary *job, wid_table **table, wid_error **error) {
    const wid_sampling *run = job->run;
    job->groups = NEW_RAW(group, run->cells.count);
    TRY_ALLOC(job->groups, error);
    size_t rows = (job->by_word ? group_by_word : group_by_fixation)(run, job->groups), largest = 0;
    for (size_t row = 0; run->settings.timed && row < rows; row++)
        largest = MAX(largest, job->groups[row].count);
    job->times = NEW_RAW(double, largest * run->settings.trials);
    TRY_ALLOC(job->times, error);
    return table_build(rows, fill, job, table, error);
}

wid_status sampling_summary(const wid_sampling *run, bool by_word, wid_table **table,
                            wid_error **error) {
    summary job = {.run = run, .by_word = by_word};
    wid_status status = summarise(&job, table, error);
    memory_free(job.groups);
    memory_free(job.times);
    return status;
}
