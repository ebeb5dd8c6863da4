#include "measures/targets.h"

#include "base/sort.h"
#include "measures/keys.h"
#include "measures/regions.h"

/* A marked region, over the trials that agree on every key. */
typedef struct {
    double keys[1 + MOST_KEYS]; /* the first is the region's number */
    target_tally tally;
} target_row;

typedef struct {
    view *of;
    key_list keys;
    string_set index; /* of the rows' keys */
    ARRAY(target_row) rows;
} target_table;

static const region *region_of(const target_table *job, size_t row) {
    return &job->of->paths->regions.all.items[(size_t)job->rows.items[row].keys[0]];
}

static wid_status find_row(target_table *job, const target_row *like, target_tally **tally,
                           wid_error **error) {
    uint32_t id = 0;
    TRY(string_set_add(&job->index, (slice){(const char *)like->keys, sizeof like->keys}, &id,
                       error));
    if (id == job->rows.count)
        TRY_PUSH(job->rows, *like, error);
    *tally = &job->rows.items[id].tally;
    return WID_OK;
}

static wid_status tally_region(target_table *job, size_t index, size_t number, wid_error **error) {
    double values[WORD_MEASURES];
    TRY(region_measure(job->of, index, &job->of->paths->regions.all.items[number], values, error));
    target_row like = {.keys = {(double)number}};
    keys_evaluate(job->of, &job->keys, &(observation){.word = -1}, like.keys + 1);
    target_tally *tally = NULL;
    TRY(find_row(job, &like, &tally, error));
    tally->trials++;
    for (measure which = 0; which < WORD_MEASURES; which++)
        if (!isnan(values[which]))
            cluster_sums_add(&tally->sums[which], values[which], 1);
    return WID_OK;
}

static bool comes_before(const void *a, const void *b, const void *context) {
    (void)context;
    return keys_in_order(((const target_row *)a)->keys, ((const target_row *)b)->keys,
                         1 + MOST_KEYS);
}

/* Unless the table is split, a region that nobody read has a row too. */
static wid_status tally_trials(target_table *job, wid_error **error) {
    const wid_scanpaths *paths = job->of->paths;
    const region_set *regions = &paths->regions;
    target_tally *unused = NULL;
    for (size_t i = 0; job->keys.count == 0 && i < regions->all.count; i++)
        if (regions->all.items[i].marked)
            TRY(find_row(job, &(target_row){.keys = {(double)i}}, &unused, error));
    for (size_t index = 0; index < paths->trial_count; index++) {
        const size_t *first = regions->first_of_passage + paths->trials[index].passage;
        for (size_t i = first[0]; i < first[1]; i++)
            if (regions->all.items[i].marked)
                TRY(tally_region(job, index, i, error));
    }
    return sort_items(job->rows.items, job->rows.count, sizeof(target_row), comes_before, NULL,
                      error);
}

static wid_status add_means(const target_table *job, measure which, wid_table *table,
                            wid_error **error) {
    double *means = table_add_reals(table, measure_mean_name(which));
    double *errors = table_add_reals(table, estimate_name(measure_mean_name(which), "_se").text);
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        const cluster_sums *sums = &job->rows.items[row].tally.sums[which];
        means[row] = cluster_sums_mean(sums);
        errors[row] = cluster_sums_se(sums);
    }
    return WID_OK;
}

static wid_status add_keys(const target_table *job, wid_table *table, wid_error **error) {
    double *values = ARENA_RAW(&job->of->pool, double, table->rows);
    TRY_ALLOC(values, error);
    for (size_t i = 0; i < job->keys.count; i++) {
        for (size_t row = 0; row < table->rows; row++)
            values[row] = job->rows.items[row].keys[1 + i];
        TRY(key_add_column(job->of, &job->keys.items[i], values, table, error));
    }
    return WID_OK;
}

static wid_status fill_targets(view *of, void *data, wid_table *table, wid_error **error) {
    const target_table *job = data;
    const region **regions = ARENA_RAW(&of->pool, const region *, table->rows);
    size_t *passages = ARENA_RAW(&of->pool, size_t, table->rows);
    int64_t *numbers = table_add_integers(table, "passage");
    TRY_ALLOC(regions && passages && numbers, error);
    bool named = false;
    for (size_t row = 0; row < table->rows; row++) {
        regions[row] = region_of(job, row);
        numbers[row] = (int64_t)(passages[row] = regions[row]->passage);
        named |= regions[row]->name != regions[0]->name;
    }
    TRY(add_keys(job, table, error));
    TRY(regions_describe(of, regions, named, "target", table, error));
    int64_t *trials = table_add_integers(table, "trials");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++)
        trials[row] = job->rows.items[row].tally.trials;
    TRY(regions_add_model_columns(of, regions, table, error));
    for (measure which = 0; which < WORD_MEASURES; which++)
        if (scanpaths_have(of->paths, which))
            TRY(add_means(job, which, table, error));
    return view_insert_labels(of->paths->text->labels, passages, 1, table, error);
}

static wid_status compare_conditions(const target_table *job, int variant, wid_table **table,
                                     wid_error **error) {
    view *of = job->of;
    target_tally *tallies = ARENA_NEW(&of->pool, target_tally, of->paths->text->passage_count);
    TRY_ALLOC(tallies, error);
    for (size_t row = 0; row < job->rows.count; row++) {
        const region *marked = region_of(job, row);
        word_range target = of->paths->targets[marked->passage];
        TRY(regions_require_target(of->paths, marked->passage, error));
        if (target.first == marked->words.first && target.count == marked->words.count)
            tallies[marked->passage] = job->rows.items[row].tally;
    }
    return conditions_make(of, tallies, variant, table, error);
}

static wid_status run_targets(target_table *job, int variant, wid_table **table,
                              wid_error **error) {
    TRY(regions_require(job->of->paths, error));
    TRY(keys_choose(job->of, &(key_kind){KEY_NONE}, &job->keys, error));
    for (size_t i = 0; i < job->keys.count; i++)
        if (job->keys.items[i].kind != KEY_READER && job->keys.items[i].kind != KEY_TRIAL_LABEL)
            return FAIL(error, WID_ERROR_ARGUMENT,
                        "the option `by` splits the table `targets` only by reader or by a column "
                        "of the fixations; each row is of one stimulus already");
    TRY(tally_trials(job, error));
    if (variant == TARGETS_EACH)
        return view_build(job->of, job->rows.count, fill_targets, job, table, error);
    return compare_conditions(job, variant, table, error);
}

wid_status targets_make(view *of, int variant, wid_table **table, wid_error **error) {
    target_table job = {.of = of};
    wid_status status = run_targets(&job, variant, table, error);
    string_set_free(&job.index);
    memory_free(job.rows.items);
    return status;
}
