/* Trials come cluster by cluster, so a cell needs only its current cluster's tally and its sums
 * over the finished ones, however many readers there are. */
#include "measures/breakdown.h"

#include "base/sort.h"
#include "measures/estimate.h"
#include "measures/keys.h"

#include <math.h>

#define BIT(which) (1U << (which))

typedef struct {
    key_kind keys[3];
    unsigned measures; /* a bit for each; none makes it the distribution of the last key */
} design;

static const design DESIGNS[] = {
    [BREAKDOWN_SKIPPING] = {{KEY_LENGTH, KEY_NONE},
                            BIT(MEASURE_SKIPPED) | BIT(MEASURE_NEVER_FIXATED)},
    [BREAKDOWN_LANDING] = {{KEY_LENGTH, KEY_LANDING_LETTER, KEY_NONE}, 0},
    [BREAKDOWN_LAUNCH] = {{KEY_LENGTH, KEY_LAUNCH_DISTANCE, KEY_NONE},
                          BIT(MEASURE_SKIPPED) | BIT(MEASURE_LANDING_LETTER)},
    [BREAKDOWN_REFIXATION] = {{KEY_LENGTH, KEY_LANDING_LETTER, KEY_NONE}, BIT(MEASURE_REFIXATED)},
    [BREAKDOWN_SACCADES] = {{KEY_SACCADE, KEY_NONE}, 0},
    [BREAKDOWN_ALL] = {{KEY_NONE}, BIT(WORD_MEASURES) - 1},
};

typedef struct {
    double y, n; /* in the current cluster */
    cluster_sums sums;
} running_mean;

/* The observations that agree on every key. In a distribution, its `group` is the cell of those
 * that agree on all but the last. */
typedef struct cell {
    double keys[MOST_KEYS];
    struct cell *group, *next_touched;
    double count;     /* in the current cluster */
    cluster_sums all; /* of counts, over the group's counts */
    running_mean means[];
} cell;

typedef struct {
    string_set index; /* of the keys' bytes */
    ARRAY(cell *) cells;
    cell *touched; /* in the current cluster */
} cell_set;

typedef struct {
    view *of;
    key_list keys;
    measure measures[WORD_MEASURES];
    size_t measure_count, cluster;
    cell_set rows, groups;
} breakdown;

static wid_status count_in(breakdown *job, cell_set *set, const double *keys, size_t key_count,
                           cell **found, wid_error **error) {
    uint32_t id = 0;
    TRY(string_set_add(&set->index, (slice){(const char *)keys, key_count * sizeof *keys}, &id,
                       error));
    if (id == set->cells.count) {
        size_t size = sizeof(cell) + job->measure_count * sizeof(running_mean);
        cell *added = arena_zeroed(&job->of->pool, 1, size);
        TRY_ALLOC(added, error);
        for (size_t i = 0; i < key_count; i++)
            added->keys[i] = keys[i];
        TRY_PUSH(set->cells, added, error);
    }
    cell *target = *found = set->cells.items[id];
    if (target->count++ == 0) {
        target->next_touched = set->touched;
        set->touched = target;
    }
    return WID_OK;
}

static void close_cells(const breakdown *job, cell_set *set) {
    for (cell *each = set->touched; each; each = each->next_touched) {
        cluster_sums_add(&each->all, each->count, (each->group ? each->group : each)->count);
        each->count = 0;
        for (running_mean *mean = each->means; mean < each->means + job->measure_count; mean++) {
            cluster_sums_add(&mean->sums, mean->y, mean->n);
            mean->y = mean->n = 0;
        }
    }
    set->touched = NULL;
}

static void enter_cluster(breakdown *job, size_t cluster) {
    if (cluster == job->cluster)
        return;
    close_cells(job, &job->rows);
    close_cells(job, &job->groups);
    job->cluster = cluster;
}

static wid_status observe(breakdown *job, const observation *seen, wid_error **error) {
    double keys[MOST_KEYS] = {0};
    if (!keys_evaluate(job->of, &job->keys, seen, keys))
        return WID_OK;
    cell *row = NULL;
    TRY(count_in(job, &job->rows, keys, job->keys.count, &row, error));
    for (size_t i = 0; i < job->measure_count; i++) {
        double value = seen->measures[job->measures[i]];
        row->means[i].y += isnan(value) ? 0 : value;
        row->means[i].n += !isnan(value);
    }
    if (job->measure_count > 0)
        return WID_OK;
    return count_in(job, &job->groups, keys, job->keys.count - 1, &row->group, error);
}

static wid_status observe_words(breakdown *job, size_t first_word, wid_error **error) {
    const wid_scanpaths *paths = job->of->paths;
    const analysis *current = &job->of->current;
    size_t first_token = scanpaths_first_token(paths, current->path->passage);
    observation seen;
    for (seen.word = 0; seen.word < current->areas.count; seen.word++) {
        if (scanpaths_excludes(paths, first_token + (size_t)seen.word))
            continue;
        enter_cluster(job, scanpaths_cluster(paths, current->path, first_word + (size_t)seen.word));
        scanpaths_measure(paths, current, seen.word, seen.measures);
        TRY(observe(job, &seen, error));
    }
    return WID_OK;
}

static wid_status observe_steps(breakdown *job, size_t first_word, wid_error **error) {
    const wid_scanpaths *paths = job->of->paths;
    const analysis *current = &job->of->current;
    observation seen = {.word = -1};
    for (uint32_t fixation = 1; fixation < current->path->fixation_count; fixation++) {
        if (!analysis_is_saccade(current, fixation))
            continue;
        int32_t left =
            analysis_on_text(current, fixation - 1) ? current->fixated.items[fixation - 1] : -1;
        if (left >= 0 && left != seen.word)
            scanpaths_measure(paths, current, left, seen.measures);
        seen.word = left;
        seen.saccade = analysis_step(current, fixation);
        enter_cluster(job, scanpaths_fixation_cluster(paths, current, first_word, fixation));
        TRY(observe(job, &seen, error));
    }
    return WID_OK;
}

static bool comes_before(const void *a, const void *b, const void *context) {
    (void)context;
    return keys_in_order((*(cell *const *)a)->keys, (*(cell *const *)b)->keys, MOST_KEYS);
}

/* A row's sums for its share of its group, which also has clusters that the row lacks. */
static cluster_sums share_sums(const cell *row) {
    cluster_sums sums = row->group->all;
    sums.y = row->all.y;
    sums.yy = row->all.yy;
    sums.yn = row->all.yn;
    return sums;
}

static wid_status add_shares(const breakdown *job, wid_table *table, wid_error **error) {
    estimate_columns shares = estimate_add_columns(table, "share");
    int64_t *counts = table_add_integers(table, "count");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        cluster_sums sums = share_sums(job->rows.cells.items[row]);
        estimate_put(shares, row,
                     estimate_mean(&sums, true, scanpaths_have_replicates(job->of->paths)));
        counts[row] = (int64_t)sums.y;
    }
    return WID_OK;
}

static wid_status add_means(const breakdown *job, size_t i, wid_table *table, wid_error **error) {
    const char *name = measure_mean_name(job->measures[i]);
    estimate_columns means = estimate_add_columns(table, name);
    int64_t *counts = table_add_integers(table, estimate_name(name, "_count").text);
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        const cluster_sums *sums = &job->rows.cells.items[row]->means[i].sums;
        estimate_put(means, row,
                     estimate_mean(sums, measure_is_rate(job->measures[i]),
                                   scanpaths_have_replicates(job->of->paths)));
        counts[row] = (int64_t)sums->n;
    }
    return options_progress(job->of->options, "estimating", i + 1, job->measure_count, error);
}

static wid_status fill_breakdown(view *of, void *data, wid_table *table, wid_error **error) {
    const breakdown *job = data;
    double *values = ARENA_RAW(&of->pool, double, table->rows);
    TRY_ALLOC(values, error);
    for (size_t i = 0; i < job->keys.count; i++) {
        for (size_t row = 0; row < table->rows; row++)
            values[row] = job->rows.cells.items[row]->keys[i];
        TRY(key_add_column(of, &job->keys.items[i], values, table, error));
    }
    for (size_t i = 0; i < job->measure_count; i++)
        TRY(add_means(job, i, table, error));
    return job->measure_count == 0 ? add_shares(job, table, error) : WID_OK;
}

static wid_status run_breakdown(breakdown *job, int variant, wid_table **table, wid_error **error) {
    view *of = job->of;
    TRY(keys_choose(of, DESIGNS[variant].keys, &job->keys, error));
    for (measure which = 0; which < WORD_MEASURES; which++)
        if ((DESIGNS[variant].measures & BIT(which)) && scanpaths_have(of->paths, which))
            job->measures[job->measure_count++] = which;
    for (size_t index = 0, first_word = 0; index < of->paths->trial_count; index++) {
        TRY(view_analyse(of, index, error));
        TRY((variant == BREAKDOWN_SACCADES ? observe_steps : observe_words)(job, first_word,
                                                                            error));
        first_word += (size_t)of->current.areas.count;
    }
    enter_cluster(job, SIZE_MAX);
    TRY(sort_items((void *)job->rows.cells.items, job->rows.cells.count, sizeof(cell *),
                   comes_before, NULL, error));
    return view_build(of, job->rows.cells.count, fill_breakdown, job, table, error);
}

static void free_cells(cell_set *set) {
    string_set_free(&set->index);
    memory_free((void *)set->cells.items);
}

wid_status breakdown_make(view *of, int variant, wid_table **table, wid_error **error) {
    breakdown job = {.of = of};
    wid_status status = run_breakdown(&job, variant, table, error);
    free_cells(&job.rows);
    free_cells(&job.groups);
    return status;
}
