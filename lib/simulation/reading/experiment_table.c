/* The trials of simulated reading experiments, as a table for a mixed model. */
#include "simulation/reading/experiment.h"

#include "measures/estimate.h"
#include "measures/view.h"

#include <string.h>

typedef struct {
    const reading_design *design;
    int64_t first;
    size_t count;
    size_t *passages; /* by row */
    int64_t *experiments, *subjects, *items, *passage_numbers;
    double *values[WORD_MEASURES];
} trial_columns;

static void put_trials(const trial_columns *to, size_t index, experiment_trials made) {
    const reading_design *design = to->design;
    size_t count = design->subjects * design->items;
    for (size_t i = 0, row = index * count; i < count; i++, row++) {
        to->experiments[row] = to->first + (int64_t)index;
        to->subjects[row] = (int64_t)(i / design->items);
        to->items[row] = (int64_t)(i % design->items);
        to->passage_numbers[row] = (int64_t)(to->passages[row] = made.passages[i]);
    }
    for (size_t i = 0; i < design->measure_count; i++)
        memcpy(to->values[i] + index * count, made.values + i * count, count * sizeof(double));
}

static wid_status run_experiment(void *shared, size_t index, worker *self, wid_error **error) {
    const trial_columns *to = shared;
    arena pool = {0};
    experiment_trials made;
    wid_status status =
        reading_experiment_run(to->design, to->first + (int64_t)index, self, &pool, &made, error);
    if (status == WID_OK)
        put_trials(to, index, made);
    arena_free(&pool);
    return status;
}

static wid_status fill_trials(const void *data, wid_table *table, wid_error **error) {
    trial_columns to = *(const trial_columns *)data;
    const reading_design *design = to.design;
    to.experiments = table_add_integers(table, "experiment");
    to.subjects = table_add_integers(table, "reader");
    to.items = table_add_integers(table, "simulated_item");
    to.passage_numbers = table_add_integers(table, "passage");
    size_t place = table->columns.count;
    for (size_t i = 0; i < design->measure_count; i++)
        to.values[i] = table_add_reals(table, measure_name(design->measures[i]));
    TRY(table_check(table, error));
    TRY(parallel_for(design->options, "simulating experiments", to.count, run_experiment, &to,
                     error));
    TRY(notes_extend(&table->notes, &design->layout->notes, error));
    return view_insert_labels(design->layout->text->labels, to.passages, place, table, error);
}

wid_status reading_experiments_list(const reading_design *design, int64_t first, size_t count,
                                    wid_table **table, wid_error **error) {
    size_t rows = count * design->subjects * design->items;
    trial_columns to = {design, first, count, .passages = NEW_RAW(size_t, rows)};
    TRY_ALLOC(to.passages, error);
    wid_status status = table_build(rows, fill_trials, &to, table, error);
    memory_free(to.passages);
    return status;
}
