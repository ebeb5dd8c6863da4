/* Intervals treat readers as independent, or the trials of a lone reader. A sum of means gets its
 * standard error from each cluster's influence on it. */
#include "fitting/timed/score_summary.h"

#include "measures/estimate.h"

#include <math.h>

typedef struct {
    double bits[MODEL_COUNT][SCORE_KINDS], counts[SCORE_KINDS];
} score_sums;

typedef struct {
    score_sums all, *clusters;
    size_t count;
} clustered_scores;

/* Each column is a sum of the four means, with these signs. */
static const struct {
    const char *name;
    double signs[MODEL_COUNT][SCORE_KINDS];
} COLUMNS[] = {
    {"bits", {{1, 1}, {0, 0}}},
    {"duration_bits", {{1, 0}, {0, 0}}},
    {"position_bits", {{0, 1}, {0, 0}}},
    {"baseline_bits", {{0, 0}, {1, 1}}},
    {"baseline_duration_bits", {{0, 0}, {1, 0}}},
    {"baseline_position_bits", {{0, 0}, {0, 1}}},
    {"saved_bits", {{-1, -1}, {1, 1}}},
};

static void add_fixation(score_sums *sums, model_scores scores, size_t row) {
    for (int kind = 0; kind < SCORE_KINDS; kind++) {
        if (isnan(scores.of[MODEL_READER][row].bits[kind]))
            continue;
        sums->counts[kind]++;
        for (int model = 0; model < MODEL_COUNT; model++)
            sums->bits[model][kind] += scores.of[model] ? scores.of[model][row].bits[kind] : NAN;
    }
}

static wid_status add_up(scorer *job, model_scores scores, const bool *included,
                         clustered_scores *sums, wid_error **error) {
    const wid_scanpaths *paths = job->paths;
    bool by_reader = paths->reader_count > 1;
    sums->count = by_reader ? paths->reader_count : paths->trial_count;
    TRY_ALLOC(sums->clusters = ARENA_NEW(&job->pool, score_sums, sums->count), error);
    for (size_t index = 0; index < paths->trial_count; index++) {
        const trial *path = &paths->trials[index];
        if (included && !included[path->passage])
            continue;
        for (size_t i = job->first_fixation[index]; i < job->first_fixation[index + 1]; i++) {
            add_fixation(&sums->clusters[by_reader ? path->reader : index], scores, i);
            add_fixation(&sums->all, scores, i);
        }
    }
    return WID_OK;
}

/* With `own` NULL, a column's value; otherwise that cluster's influence on it. */
static double combine(size_t which, const score_sums *all, const score_sums *own) {
    double sum = 0;
    for (int model = 0; model < MODEL_COUNT; model++)
        for (int kind = 0; kind < SCORE_KINDS; kind++) {
            double sign = COLUMNS[which].signs[model][kind], count = all->counts[kind];
            double mean = all->bits[model][kind] / count;
            if (sign != 0)
                sum += sign *
                       (own ? (own->bits[model][kind] - mean * own->counts[kind]) / count : mean);
        }
    return sum;
}

static estimate summarise(size_t which, const clustered_scores *sums) {
    double squares = 0, clusters = 0;
    for (const score_sums *own = sums->clusters; own < sums->clusters + sums->count; own++) {
        squares += pow(combine(which, &sums->all, own), 2);
        clusters += own->counts[DURATION_SCORE] + own->counts[POSITION_SCORE] > 0;
    }
    return estimate_from_se(combine(which, &sums->all, NULL),
                            sqrt(squares * clusters / (clusters - 1)), clusters - 1);
}

static double log_likelihood(const score_sums *sums, timed_model model) {
    return -M_LN2 * (sums->bits[model][DURATION_SCORE] + sums->bits[model][POSITION_SCORE]);
}

wid_status score_summary_add(scorer *job, model_scores scores, const bool *const *included,
                             wid_table *table, wid_error **error) {
    estimate_columns columns[COUNT_OF(COLUMNS)];
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++)
        columns[i] = estimate_add_columns(table, COLUMNS[i].name);
    double *own = table_add_reals(table, "log_likelihood");
    double *baseline = table_add_reals(table, "baseline_log_likelihood");
    int64_t *durations = table_add_integers(table, "durations");
    int64_t *steps = table_add_integers(table, "steps");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        clustered_scores sums = {0};
        TRY(add_up(job, scores, included[row], &sums, error));
        for (size_t i = 0; i < COUNT_OF(COLUMNS); i++)
            estimate_put(columns[i], row, summarise(i, &sums));
        own[row] = log_likelihood(&sums.all, MODEL_READER);
        baseline[row] = log_likelihood(&sums.all, MODEL_BASELINE);
        durations[row] = (int64_t)sums.all.counts[DURATION_SCORE];
        steps[row] = (int64_t)sums.all.counts[POSITION_SCORE];
    }
    return notes_extend(&table->notes, &job->notes, error);
}
