/* Items are the unit here: each counts once, whatever its number of trials. */
#include "measures/targets.h"

#include "measures/contrasts.h"
#include "stats/intervals.h"
#include "table/rows.h"

#include <math.h>
#include <string.h>

/* The means of an item's passages in one condition, added up, and their squared errors. */
typedef struct {
    double sum, variance, passages;
} item_mean;

typedef struct {
    const wid_scanpaths *paths;
    int variant;
    const target_tally *tallies;
    const column *items, *conditions;
    size_t item_count, condition_count;
    contrast_list contrasts;
    item_mean *means; /* of one measure, by item and then condition */
} comparison;

static void average_items(const comparison *job, measure which) {
    memset(job->means, 0, job->item_count * job->condition_count * sizeof(item_mean));
    for (size_t passage = 0; passage < job->paths->text->passage_count; passage++) {
        const cluster_sums *sums = &job->tallies[passage].sums[which];
        int32_t condition = job->conditions->codes[passage];
        if (sums->n == 0 || condition < 0)
            continue;
        size_t first = (size_t)job->items->codes[passage] * job->condition_count;
        item_mean *item = &job->means[first + (size_t)condition];
        item->sum += cluster_sums_mean(sums);
        item->variance += pow(cluster_sums_se(sums), 2);
        item->passages++;
    }
}

static item_mean mean_in(const comparison *job, size_t item, weighted_condition part) {
    return job->means[item * job->condition_count + part.condition];
}

/* A weighted sum of one item's means, and its Monte Carlo variance. NaN if it lacks one of them. */
typedef struct {
    double value, variance;
} item_value;

static item_value weigh_item(const comparison *job, size_t item, const weighted_condition *parts,
                             size_t count) {
    item_value found = {0};
    for (const weighted_condition *part = parts; part < parts + count; part++) {
        item_mean mean = mean_in(job, item, *part);
        found.value += part->weight * mean.sum / mean.passages;
        found.variance +=
            part->weight * part->weight * mean.variance / (mean.passages * mean.passages);
    }
    return found;
}

/* A sum of means over separate sets of items, with Welch's (1947) degrees of freedom:
 *
 *     df = (sum of se^2)^2 / sum of (se^4 / (items - 1))
 */
typedef struct {
    double mean, se, fourth_powers, monte_carlo, items, sets;
} sum_of_means;

/* Adds the mean over the items that have all these conditions. */
static void add_mean(const comparison *job, const weighted_condition *parts, size_t count,
                     sum_of_means *sum) {
    moments values = {0};
    double variance = 0;
    for (size_t item = 0; item < job->item_count; item++) {
        item_value found = weigh_item(job, item, parts, count);
        if (isnan(found.value))
            continue;
        moments_add(&values, found.value);
        variance += found.variance;
    }
    double se = moments_sd(values) / sqrt(values.count);
    sum->mean += values.count > 0 ? values.mean : NAN;
    sum->se = hypot(sum->se, se);
    sum->fourth_powers += pow(se, 4) / (values.count - 1);
    sum->monte_carlo = hypot(sum->monte_carlo, sqrt(variance) / values.count);
    sum->items += values.count;
    sum->sets++;
}

static estimate estimate_sum(sum_of_means sum) {
    bool is_plain = sum.sets == 1 || sum.se == 0;
    return estimate_from_se(sum.mean, sum.se,
                            is_plain ? sum.items - sum.sets : pow(sum.se, 4) / sum.fourth_powers);
}

static size_t count_shared(const comparison *job, size_t item, const weighted_condition *parts,
                           size_t count) {
    size_t shared = 0;
    for (size_t i = 0; i < count; i++)
        shared += mean_in(job, item, parts[i]).passages > 0;
    return shared;
}

/* Moves to the front the most conditions that one item has together, and counts them. */
static size_t gather_shared(const comparison *job, weighted_condition *parts, size_t count) {
    size_t best = 0, most = 0;
    for (size_t item = 0; item < job->item_count && most < count; item++) {
        size_t shared = count_shared(job, item, parts, count);
        best = shared > most ? item : best;
        most = MAX(most, shared);
    }
    for (size_t i = 0, next = 0; next < most; i++)
        if (mean_in(job, best, parts[i]).passages > 0) {
            weighted_condition moved = parts[i];
            parts[i] = parts[next];
            parts[next++] = moved;
        }
    return most > 0 ? most : count;
}

/* Conditions are compared within items as far as they share them, and otherwise between items. */
static sum_of_means weigh_contrast(const comparison *job, const contrast *which) {
    weighted_condition parts[MOST_CONDITIONS];
    memcpy(parts, which->parts, which->part_count * sizeof *parts);
    sum_of_means sum = {0};
    for (size_t done = 0, shared = 0; done < which->part_count; done += shared) {
        shared = gather_shared(job, parts + done, which->part_count - done);
        add_mean(job, parts + done, shared, &sum);
    }
    return sum;
}

static wid_status add_row(measure which, const contrast *names, sum_of_means sum, row_list *rows,
                          wid_error **error) {
    estimate found = estimate_sum(sum);
    TRY_ROW(rows, error, WORDS(measure_mean_name(which)), WORDS(names->term), WORDS(names->levels),
            WORDS(names->baseline), NUMBER(found.mean), NUMBER(found.low), NUMBER(found.high),
            NUMBER(found.se), NUMBER(sum.monte_carlo), NUMBER(sum.items),
            NUMBER(sum.sets == 1 && sum.items > 0));
    return WID_OK;
}

static wid_status list_conditions(const comparison *job, measure which, row_list *rows,
                                  wid_error **error) {
    for (uint32_t condition = 0; condition < job->condition_count; condition++) {
        sum_of_means sum = {0};
        add_mean(job, &(weighted_condition){condition, 1}, 1, &sum);
        contrast names = {.levels = string_set_get(&job->conditions->dictionary, condition).bytes};
        TRY(add_row(which, &names, sum, rows, error));
    }
    return WID_OK;
}

static wid_status list_items(const comparison *job, measure which, const contrast *each,
                             row_list *rows, wid_error **error) {
    for (uint32_t item = 0; item < job->item_count; item++) {
        item_value found = weigh_item(job, item, each->parts, each->part_count);
        if (!isnan(found.value))
            TRY_ROW(rows, error, WORDS(measure_mean_name(which)), WORDS(each->term),
                    WORDS(each->levels), WORDS(each->baseline),
                    WORDS(string_set_get(&job->items->dictionary, item).bytes), NUMBER(found.value),
                    NUMBER(sqrt(found.variance)));
    }
    return WID_OK;
}

static wid_status list_contrasts(const comparison *job, measure which, row_list *rows,
                                 wid_error **error) {
    for (size_t i = 0; i < job->contrasts.count; i++) {
        const contrast *each = &job->contrasts.items[i];
        TRY(job->variant == TARGETS_ITEM_CONTRASTS
                ? list_items(job, which, each, rows, error)
                : add_row(which, each, weigh_contrast(job, each), rows, error));
    }
    return WID_OK;
}

static wid_status list_measures(const void *data, row_list *rows, wid_error **error) {
    const comparison *job = data;
    for (measure which = 0; which < WORD_MEASURES; which++) {
        if (!scanpaths_have(job->paths, which))
            continue;
        average_items(job, which);
        TRY(job->variant == TARGETS_CONDITIONS ? list_conditions(job, which, rows, error)
                                               : list_contrasts(job, which, rows, error));
    }
    if (job->variant == TARGETS_ITEM_CONTRASTS && rows->values.count == 0)
        return FAIL(error, WID_ERROR_INPUT,
                    "no item has all the conditions of a contrast; see the table `targets`");
    return notes_extend(&rows->notes, &job->paths->notes, error);
}

static wid_status make_table(const comparison *job, wid_table **table, wid_error **error) {
    bool contrasted = job->variant != TARGETS_CONDITIONS;
    row_column columns[] = {TEXT_COLUMN("measure"),
                            TEXT_COLUMN(contrasted && job->paths->text->factors ? "term" : NULL),
                            TEXT_COLUMN("condition"),
                            TEXT_COLUMN(contrasted ? "baseline" : NULL),
                            REAL_COLUMN(contrasted ? "difference" : "mean"),
                            REAL_COLUMN("low"),
                            REAL_COLUMN("high"),
                            REAL_COLUMN("se"),
                            REAL_COLUMN(job->paths->kind.identifies ? "monte_carlo_se" : NULL),
                            INTEGER_COLUMN("items"),
                            FLAG_COLUMN(contrasted ? "paired" : NULL)};
    row_column by_item[] = {columns[0],          columns[1], columns[2],       columns[3],
                            TEXT_COLUMN("item"), columns[4], REAL_COLUMN("se")};
    if (job->variant == TARGETS_ITEM_CONTRASTS)
        return rows_build(by_item, COUNT_OF(by_item), list_measures, job, table, error);
    return rows_build(columns, COUNT_OF(columns), list_measures, job, table, error);
}

wid_status conditions_make(view *of, const target_tally *tallies, int variant, wid_table **table,
                           wid_error **error) {
    const wid_text *text = of->paths->text;
    column *const *roles = text->design->columns.items;
    comparison job = {.paths = of->paths,
                      .variant = variant,
                      .tallies = tallies,
                      .items = roles[DESIGN_ITEM],
                      .conditions = roles[DESIGN_CONDITION],
                      .item_count = roles[DESIGN_ITEM]->dictionary.count,
                      .condition_count = roles[DESIGN_CONDITION]->dictionary.count};
    TRY(variant == TARGETS_CONDITIONS ? conditions_require(text, 1, error)
                                      : contrasts_find(text, &of->pool, &job.contrasts, error));
    job.means = ARENA_RAW(&of->pool, item_mean, job.condition_count * job.item_count);
    TRY_ALLOC(job.means, error);
    return make_table(&job, table, error);
}
