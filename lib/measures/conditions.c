/* Items are the unit here: each counts once, whatever its number of trials. */
#include "measures/targets.h"

#include "stats/intervals.h"
#include "table/roles.h"

#include <math.h>
#include <string.h>

enum { MOST_CONDITIONS = 100 };

/* The means of an item's passages in one condition, added up, and their squared errors. */
typedef struct {
    double sum, variance, passages;
} item_mean;

typedef struct {
    const target_tally *tallies;
    const column *items, *conditions;
    size_t item_count, condition_count;
    item_mean *means; /* of one measure, a condition's items together */
    bool contrasted;
    column *measure, *condition, *baseline;
    uint8_t *paired;
    int64_t *counts;
    double *value, *se, *low, *high, *monte_carlo;
    size_t row;
} comparison;

/* Values of items, with the sum of their Monte Carlo variances. */
typedef struct {
    moments values;
    double variance;
} sample;

static void average_items(comparison *job, size_t passages, measure which) {
    memset(job->means, 0, job->item_count * job->condition_count * sizeof(item_mean));
    for (size_t passage = 0; passage < passages; passage++) {
        const cluster_sums *sums = &job->tallies[passage].sums[which];
        int32_t condition = job->conditions->codes[passage];
        if (sums->n == 0 || condition < 0)
            continue;
        item_mean *item =
            &job->means[(size_t)condition * job->item_count + (size_t)job->items->codes[passage]];
        item->sum += cluster_sums_mean(sums);
        item->variance += pow(cluster_sums_se(sums), 2);
        item->passages++;
    }
}

static double mean_of(item_mean item) {
    return item.sum / item.passages;
}

static double variance_of(item_mean item) {
    return item.variance / (item.passages * item.passages);
}

/* A condition's items or, with a `baseline`, their differences from the same items there. */
static sample sample_items(const comparison *job, const item_mean *items,
                           const item_mean *baseline) {
    sample found = {0};
    for (size_t i = 0; i < job->item_count; i++) {
        if (items[i].passages == 0 || (baseline && baseline[i].passages == 0))
            continue;
        moments_add(&found.values, mean_of(items[i]) - (baseline ? mean_of(baseline[i]) : 0));
        found.variance += variance_of(items[i]) + (baseline ? variance_of(baseline[i]) : 0);
    }
    return found;
}

typedef struct {
    estimate over_items;
    double monte_carlo, items;
} outcome;

static outcome summarise(sample of) {
    double count = of.values.count;
    if (count == 0)
        return (outcome){{NAN, NAN, NAN, NAN}, NAN, 0};
    return (outcome){
        estimate_from_se(of.values.mean, moments_sd(of.values) / sqrt(count), count - 1),
        sqrt(of.variance) / count, count};
}

/* Welch's (1947) interval, for conditions that share no item. */
static outcome subtract(outcome a, outcome b) {
    double se = hypot(a.over_items.se, b.over_items.se);
    double squares_over_degrees =
        pow(a.over_items.se, 4) / (a.items - 1) + pow(b.over_items.se, 4) / (b.items - 1);
    double degrees = se == 0 ? a.items + b.items - 2 : pow(se, 4) / squares_over_degrees;
    return (outcome){estimate_from_se(a.over_items.mean - b.over_items.mean, se, degrees),
                     hypot(a.monte_carlo, b.monte_carlo), a.items + b.items};
}

static wid_status put_row(comparison *job, measure which, size_t condition, outcome result,
                          wid_error **error) {
    size_t row = job->row++;
    job->condition->codes[row] = (int32_t)condition;
    job->counts[row] = (int64_t)result.items;
    job->value[row] = result.over_items.mean;
    job->se[row] = result.over_items.se;
    job->low[row] = result.over_items.low;
    job->high[row] = result.over_items.high;
    if (job->monte_carlo)
        job->monte_carlo[row] = result.monte_carlo;
    return column_set_text(job->measure, row, slice_of(measure_mean_name(which)), error);
}

static wid_status put_condition(comparison *job, measure which, size_t condition,
                                wid_error **error) {
    const item_mean *items = job->means + condition * job->item_count;
    outcome alone = summarise(sample_items(job, items, NULL));
    if (!job->contrasted)
        return put_row(job, which, condition, alone, error);
    for (size_t other = 0; other < condition; other++) {
        const item_mean *baseline = job->means + other * job->item_count;
        outcome result = summarise(sample_items(job, items, baseline));
        job->baseline->codes[job->row] = (int32_t)other;
        job->paired[job->row] = result.items > 0;
        if (result.items == 0)
            result = subtract(alone, summarise(sample_items(job, baseline, NULL)));
        TRY(put_row(job, which, condition, result, error));
    }
    return WID_OK;
}

static wid_status fill_comparison(view *of, void *subject, wid_table *table, wid_error **error) {
    comparison *job = subject;
    const string_set *names = &job->conditions->dictionary;
    job->measure = table_add_text(table, "measure", NULL);
    job->condition = table_add_text(table, "condition", names);
    job->baseline = job->contrasted ? table_add_text(table, "baseline", names) : NULL;
    job->value = table_add_reals(table, job->contrasted ? "difference" : "mean");
    job->low = table_add_reals(table, "low");
    job->high = table_add_reals(table, "high");
    job->se = table_add_reals(table, "se");
    job->monte_carlo = of->paths->kind.identifies ? table_add_reals(table, "monte_carlo_se") : NULL;
    job->counts = table_add_integers(table, "items");
    job->paired = job->contrasted ? table_add_flags(table, "paired") : NULL;
    TRY(table_check(table, error));
    for (measure which = 0; which < WORD_MEASURES; which++) {
        if (!scanpaths_have(of->paths, which))
            continue;
        average_items(job, of->paths->text->passage_count, which);
        for (size_t condition = 0; condition < job->condition_count; condition++)
            TRY(put_condition(job, which, condition, error));
    }
    table->rows = job->row;
    return WID_OK;
}

wid_status conditions_make(view *of, const target_tally *tallies, bool contrasted,
                           wid_table **table, wid_error **error) {
    column *const *roles = of->paths->text->design->columns.items;
    comparison job = {.tallies = tallies,
                      .items = roles[DESIGN_ITEM],
                      .conditions = roles[DESIGN_CONDITION],
                      .item_count = roles[DESIGN_ITEM]->dictionary.count,
                      .condition_count = roles[DESIGN_CONDITION]->dictionary.count,
                      .contrasted = contrasted};
    size_t count = job.condition_count;
    if (count < (contrasted ? 2 : 1) || count > MOST_CONDITIONS)
        return FAIL(
            error, WID_ERROR_INPUT,
            "the stimuli have %zu conditions, and this table needs from %d to %d; the option "
            "`condition_column` names their column",
            count, contrasted ? 2 : 1, MOST_CONDITIONS);
    if (contrasted)
        TRY(roles_refuse_unfilled(of->paths->text->stimuli, OPTION_ITEM_COLUMN, error));
    TRY_ALLOC(job.means = ARENA_RAW(&of->pool, item_mean, count * job.item_count), error);
    size_t rows = WORD_MEASURES * (contrasted ? count * (count - 1) / 2 : count);
    return view_build(of, rows, fill_comparison, &job, table, error);
}
