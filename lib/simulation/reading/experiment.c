#include "simulation/reading/experiment.h"

#include "measures/contrasts.h"
#include "measures/regions.h"

#include <string.h>

/* Random numbers are keyed by an experiment's number above these bits, and by that of a subject or
 * of a round below them. The options' ranges keep both within bounds. */
enum { LOW_BITS = 20 };

typedef struct {
    const reading_design *design;
    uint64_t key;
    uint64_t round; /* through the stimuli, which an experiment with many items repeats */
    reading_task task;
    experiment_trials trials;
    double (*subjects)[PARAMETER_COUNT];
    timed_reader reader;
    word_effect_list effects;
    recording trial;
} experiment_run;

static void draw_subjects(experiment_run *run) {
    for (size_t subject = 0; subject < run->design->subjects; subject++) {
        random_stream traits = random_open(run->task.seed, RANDOM_TRAITS, run->key | subject, 0);
        population_draw(&run->design->setting.readers, &traits, run->subjects[subject]);
    }
}

/* Fisher and Yates's shuffle, of the numbers below `count`. */
static void draw_order(const experiment_run *run, size_t *order, size_t count) {
    random_stream random = random_open(run->task.seed, RANDOM_ITEMS, run->key, 0);
    for (size_t i = 0; i < count; i++) {
        size_t other = random_below(&random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
}

static wid_status read_target(experiment_run *run, const stimulus *read, size_t item,
                              double values[WORD_MEASURES], wid_error **error) {
    const wid_scanpaths *layout = run->design->layout;
    TRY(timed_reader_begin(&run->reader, &read->shown, error));
    TRY(recording_begin(&run->trial, 0, error));
    TRY(timed_record(&run->reader, &run->task, item, read->stop, &run->trial, error));
    trial path = recording_trial(&run->trial, layout, read->passage->index);
    return region_measure_trial(layout, &path, layout->targets[path.passage], &run->trial.scratch,
                                values, error);
}

static wid_status run_trial(experiment_run *run, const stimulus *read, size_t subject, size_t item,
                            wid_error **error) {
    const reading_design *design = run->design;
    memcpy(run->reader.weights, run->subjects[subject], sizeof run->reader.weights);
    run->task.reader = run->key | subject;
    random_stream loss = random_open(run->task.seed, RANDOM_LOSSES, run->task.reader, item);
    bool is_lost = random_uniform(&loss) < option_real(design->options, OPTION_LOST_TRIALS);
    double values[WORD_MEASURES] = {0};
    if (!is_lost)
        TRY(read_target(run, read, item, values, error));
    size_t place = subject * design->items + item, count = design->subjects * design->items;
    run->trials.passages[place] = (uint32_t)read->passage->index;
    run->trials.conditions[place] = read->condition;
    for (size_t i = 0; i < design->measure_count; i++)
        run->trials.values[i * count + place] = is_lost ? NAN : values[design->measures[i]];
    return WID_OK;
}

/* Subject s reads the version numbered s + `turn`, counting round. */
static wid_status run_item(experiment_run *run, const stimulus *versions, size_t count, size_t item,
                           size_t turn, wid_error **error) {
    for (size_t list = 0; list < count; list++) {
        const stimulus *read = &versions[(list + turn) % count];
        TRY(word_effects_draw(read->passage, run->design->setting.readers.values, run->task.seed,
                              run->key | run->round, &run->effects, error));
        run->reader.terms.words = run->effects.items;
        for (size_t subject = list; subject < run->design->subjects; subject += count)
            TRY(run_trial(run, read, subject, item, error));
    }
    return WID_OK;
}

/* Items that have the same conditions take turns among themselves, so that each list is balanced
 * where a factor varies between items too. */
static wid_status run_items(experiment_run *run, arena *pool, wid_error **error) {
    const reading_design *design = run->design;
    size_t distinct = design->first_of_item.count - 1, turns[MOST_CONDITIONS] = {0};
    size_t *order = ARENA_NEW(pool, size_t, distinct);
    TRY_ALLOC(order, error);
    draw_order(run, order, distinct);
    for (size_t item = 0, next = 0; item < design->items; item++, next++) {
        if (next == distinct) {
            next = 0;
            run->round++;
        }
        const size_t *first = design->first_of_item.items + order[next];
        const stimulus *versions = design->stimuli.items + first[0];
        run->task.share_before = (double)item / (double)design->items;
        TRY(reading_task_progress(&run->task, 0, error));
        TRY(run_item(run, versions, first[1] - first[0], item, turns[versions->condition]++,
                     error));
    }
    return WID_OK;
}

wid_status reading_experiment_run(const reading_design *design, int64_t number, worker *self,
                                  arena *pool, experiment_trials *trials, wid_error **error) {
    size_t count = design->subjects * design->items;
    *trials =
        (experiment_trials){ARENA_RAW(pool, uint32_t, count), ARENA_RAW(pool, uint32_t, count),
                            ARENA_RAW(pool, double, design->measure_count *count)};
    experiment_run run = {
        design, (uint64_t)number << LOW_BITS,
        .task = {.seed = option_integer(design->options, OPTION_SEED), .self = self},
        .trials = *trials, .subjects = arena_raw(pool, design->subjects, sizeof *run.subjects)};
    TRY_ALLOC(trials->passages && trials->conditions && trials->values && run.subjects, error);
    timed_reader_init(&run.reader, &design->setting.eye);
    draw_subjects(&run);
    wid_status status = run_items(&run, pool, error);
    timed_reader_free(&run.reader);
    memory_free(run.effects.items);
    recording_free(&run.trial);
    return status;
}
