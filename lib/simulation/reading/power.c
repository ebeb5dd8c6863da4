/* Many simulated reading experiments, each tested at several numbers of subjects. */
#include "wordident/reading_power.h"

#include "measures/contrasts.h"
#include "measures/estimate.h"
#include "simulation/reading/experiment.h"
#include "stats/crossed.h"
#include "table/rows.h"

#include <math.h>

enum { USUAL_EXPERIMENTS = 200, MOST_ROWS = 20000000 };

/* In the order of base/calls.def. */
enum { TABLE_POWER, TABLE_EXPERIMENTS, TABLE_TRIALS };

typedef struct {
    reading_design design;
    arena pool;
    int64_t first;
    size_t experiments;
    contrast_list contrasts;
    size_t step, sizes;          /* the numbers of subjects rise by `step` to the design's */
    crossed_estimate *estimates; /* by experiment, measure, contrast and size */
} power_job;

static size_t tests_of_one(const power_job *job) {
    return job->design.measure_count * job->contrasts.count * job->sizes;
}

static size_t subjects_at(const power_job *job, size_t size) {
    return MIN((size + 1) * job->step, job->design.subjects);
}

/* A smaller experiment is the first subjects of the whole, in whole rounds of the lists. */
static void choose_sizes(power_job *job) {
    size_t subjects = job->design.subjects, lists = job->design.lists;
    size_t most = (size_t)option_integer(job->design.options, OPTION_SIZES);
    job->step = lists * ((subjects + most * lists - 1) / (most * lists));
    job->sizes = (subjects + job->step - 1) / job->step;
}

static wid_status require_room(size_t experiments, size_t rows_of_one, wid_error **error) {
    if ((double)experiments * (double)rows_of_one <= MOST_ROWS)
        return WID_OK;
    return FAIL(error, WID_ERROR_LIMIT,
                "the experiments would give over %d rows; lower the option `experiments`",
                MOST_ROWS);
}

static crossed_estimate *test_measure(const power_job *job, crossed_trials trials, double *scratch,
                                      crossed_estimate *next) {
    for (const contrast *each = job->contrasts.items;
         each < job->contrasts.items + job->contrasts.count; each++) {
        double weights[MOST_CONDITIONS] = {0};
        for (size_t i = 0; i < each->part_count; i++)
            weights[each->parts[i].condition] = each->parts[i].weight;
        for (size_t size = 0; size < job->sizes; size++) {
            trials.subjects = subjects_at(job, size);
            *next++ = crossed_contrast(trials, weights, scratch);
        }
    }
    return next;
}

static wid_status test_experiment(const power_job *job, size_t index, worker *self, arena *pool,
                                  wid_error **error) {
    const reading_design *design = &job->design;
    experiment_trials made;
    TRY(reading_experiment_run(design, job->first + (int64_t)index, self, pool, &made, error));
    size_t count = design->subjects * design->items;
    size_t conditions = conditions_count(design->layout->text);
    double *scratch = ARENA_RAW(pool, double, design->items + 2 * conditions);
    TRY_ALLOC(scratch, error);
    bool takes_logarithms = option_flag(design->options, OPTION_LOG_DURATIONS);
    crossed_estimate *next = job->estimates + index * tests_of_one(job);
    for (size_t i = 0; i < design->measure_count; i++) {
        double *values = made.values + i * count;
        if (takes_logarithms && measure_is_duration(design->measures[i]))
            for (size_t place = 0; place < count; place++)
                values[place] = log(values[place]);
        crossed_trials trials = {0, design->items, conditions, made.conditions, values};
        next = test_measure(job, trials, scratch, next);
    }
    return WID_OK;
}

static wid_status run_test(void *shared, size_t index, worker *self, wid_error **error) {
    arena pool = {0};
    wid_status status = test_experiment(shared, index, self, &pool, error);
    arena_free(&pool);
    return status;
}

static const char *unit_of(const reading_design *design, measure which) {
    if (!measure_is_duration(which))
        return measure_is_rate(which) ? "proportion" : NULL;
    return option_flag(design->options, OPTION_LOG_DURATIONS) ? "log ratio" : "ms";
}

static wid_status list_experiments(const void *data, row_list *rows, wid_error **error) {
    const power_job *job = data;
    for (size_t i = 0; i < job->experiments * tests_of_one(job); i++) {
        size_t test = i % tests_of_one(job) / job->sizes;
        measure which = job->design.measures[test / job->contrasts.count];
        const contrast *each = &job->contrasts.items[test % job->contrasts.count];
        crossed_estimate found = job->estimates[i];
        TRY_ROW(rows, error, NUMBER(job->first + (int64_t)(i / tests_of_one(job))),
                WORDS(measure_mean_name(which)), WORDS(each->term), WORDS(each->levels),
                WORDS(each->baseline), NUMBER(subjects_at(job, i % job->sizes)),
                NUMBER(job->design.items), WORDS(unit_of(&job->design, which)),
                NUMBER(found.difference), NUMBER(found.se), NUMBER(found.df),
                NUMBER(crossed_p(found)));
    }
    return notes_extend(&rows->notes, &job->design.layout->notes, error);
}

static wid_status make_experiments(power_job *job, wid_table **table, wid_error **error) {
    const wid_text *text = job->design.layout->text;
    TRY(contrasts_find(text, &job->pool, &job->contrasts, error));
    choose_sizes(job);
    TRY(require_room(job->experiments, tests_of_one(job), error));
    job->estimates = ARENA_RAW(&job->pool, crossed_estimate, job->experiments * tests_of_one(job));
    TRY_ALLOC(job->estimates, error);
    TRY(parallel_for(job->design.options, "simulating experiments", job->experiments, run_test, job,
                     error));
    const row_column columns[] = {INTEGER_COLUMN("experiment"),
                                  TEXT_COLUMN("measure"),
                                  TEXT_COLUMN(text->factors ? "term" : NULL),
                                  TEXT_COLUMN("condition"),
                                  TEXT_COLUMN("baseline"),
                                  INTEGER_COLUMN("subjects"),
                                  INTEGER_COLUMN("items"),
                                  TEXT_COLUMN("unit"),
                                  REAL_COLUMN("difference"),
                                  REAL_COLUMN("se"),
                                  REAL_COLUMN("df"),
                                  REAL_COLUMN("p")};
    return rows_build(columns, COUNT_OF(columns), list_experiments, job, table, error);
}

static wid_status make_power(power_job *job, wid_table **table, wid_error **error) {
    wid_table *experiments = NULL;
    TRY(make_experiments(job, &experiments, error));
    wid_status status = wid_summarise_power(experiments, job->design.options, table, error);
    wid_table_free(experiments);
    return status;
}

static wid_status make_table(power_job *job, int choice, wid_table **table, wid_error **error) {
    const wid_options *options = job->design.options;
    if (choice != TABLE_POWER && option_is_set(options, OPTION_EFFECT))
        return FAIL(error, WID_ERROR_ARGUMENT, "the option `effect` is for the table `power`");
    job->first = option_integer(options, OPTION_FIRST_REPLICATE);
    job->experiments = (size_t)option_integer_or(options, OPTION_EXPERIMENTS,
                                                 choice == TABLE_TRIALS ? 1 : USUAL_EXPERIMENTS);
    if (choice != TABLE_TRIALS)
        return (choice == TABLE_POWER ? make_power : make_experiments)(job, table, error);
    TRY(require_room(job->experiments, job->design.subjects * job->design.items, error));
    return reading_experiments_list(&job->design, job->first, job->experiments, table, error);
}

wid_status wid_reading_power(const wid_ngram *model, const wid_acuity *acuity,
                             const wid_text *stimuli, const char *name, const wid_options *options,
                             wid_table **table, wid_error **error) {
    REQUIRE(model && stimuli && name && table, error);
    *table = NULL;
    int choice = 0;
    TRY(table_choose(__func__, name, &choice, error));
    power_job *job = NEW(power_job, 1);
    TRY_ALLOC(job, error);
    wid_status status = reading_design_open(&job->design, model, acuity, stimuli, options, error);
    if (status == WID_OK)
        status = make_table(job, choice, table, error);
    reading_design_free(&job->design);
    arena_free(&job->pool);
    memory_free(job);
    return status;
}
