#include "measures/summary.h"

#include "measures/estimate.h"

#include <math.h>

/* Sums are stored as whole multiples of this. */
static const double TALLY_UNIT = 0x1p-16;

static const measure SUMMARISED[] = {
    MEASURE_FORWARD_SACCADE,
    MEASURE_REGRESSION,
    MEASURE_SKIPPED,
    MEASURE_NEVER_FIXATED,
    MEASURE_REFIXATED,
    MEASURE_CORRECT,
    MEASURE_INTERWORD_REGRESSION,
    MEASURE_FIXATION_DURATION,
    MEASURE_FIRST_FIXATION,
    MEASURE_GAZE,
    MEASURE_GO_PAST,
    MEASURE_TOTAL_TIME,
};

/* One thread's sums for the cluster that it is in. */
typedef struct {
    wid_scanpaths *paths;
    size_t cluster;
    double sums[ALL_MEASURES];
    int64_t counts[ALL_MEASURES], words;
} running_tally;

static void flush(running_tally *running) {
    summary_tally *shared = &running->paths->tallies[running->cluster];
    atomic_fetch_add_explicit(&shared->words, running->words, memory_order_relaxed);
    running->words = 0;
    for (size_t i = 0; i < COUNT_OF(SUMMARISED); i++) {
        measure which = SUMMARISED[i];
        if (running->counts[which] == 0)
            continue;
        atomic_fetch_add_explicit(&shared->sums[which], llround(running->sums[which] / TALLY_UNIT),
                                  memory_order_relaxed);
        atomic_fetch_add_explicit(&shared->counts[which], running->counts[which],
                                  memory_order_relaxed);
        running->sums[which] = 0;
        running->counts[which] = 0;
    }
}

static void enter(running_tally *running, size_t cluster) {
    if (cluster != running->cluster)
        flush(running);
    running->cluster = cluster;
}

static void add(running_tally *running, measure which, double value) {
    bool present = !isnan(value);
    running->sums[which] += present ? value : 0;
    running->counts[which] += present;
}

static void tally_words(running_tally *running, const analysis *of, size_t first_word) {
    const wid_scanpaths *paths = running->paths;
    size_t first_token = scanpaths_first_token(paths, of->path->passage);
    for (int32_t word = 0; word < of->areas.count; word++) {
        enter(running, scanpaths_cluster(paths, of->path, first_word + (size_t)word));
        running->words++;
        if (scanpaths_excludes(paths, first_token + (size_t)word))
            continue;
        double values[WORD_MEASURES];
        scanpaths_measure(paths, of, word, values);
        for (size_t i = 0; i < COUNT_OF(SUMMARISED); i++)
            if (SUMMARISED[i] < WORD_MEASURES)
                add(running, SUMMARISED[i], values[SUMMARISED[i]]);
    }
}

static void tally_fixations(running_tally *running, const analysis *of, size_t first_word) {
    const trial *path = of->path;
    for (uint32_t fixation = 0; fixation < path->fixation_count; fixation++) {
        enter(running, scanpaths_fixation_cluster(running->paths, of, first_word, fixation));
        double values[ALL_MEASURES];
        analysis_measure_fixation(of, fixation, values);
        for (measure which = WORD_MEASURES; which < ALL_MEASURES; which++)
            add(running, which, values[which]);
    }
}

void summary_tally_trial(wid_scanpaths *paths, const analysis *of, size_t first_word) {
    running_tally running = {.paths = paths,
                             .cluster = scanpaths_cluster(paths, of->path, first_word)};
    tally_words(&running, of, first_word);
    tally_fixations(&running, of, first_word);
    flush(&running);
    atomic_fetch_add_explicit(&paths->tallies[running.cluster].fixations, of->path->fixation_count,
                              memory_order_relaxed);
}

static estimate summarise(const wid_scanpaths *paths, measure which) {
    cluster_sums sums = {0};
    for (size_t cluster = 0; cluster < paths->cluster_count; cluster++) {
        const summary_tally *tally = &paths->tallies[cluster];
        cluster_sums_add(&sums, (double)tally->sums[which] * TALLY_UNIT,
                         (double)tally->counts[which]);
    }
    return estimate_mean(&sums, measure_is_rate(which), scanpaths_have_replicates(paths));
}

/* Over the time in fixations, since saccades have no durations here. */
static estimate words_per_minute(const wid_scanpaths *paths) {
    cluster_sums sums = {0};
    for (size_t cluster = 0; cluster < paths->cluster_count; cluster++) {
        const summary_tally *tally = &paths->tallies[cluster];
        cluster_sums_add(&sums, (double)tally->words,
                         (double)tally->sums[MEASURE_FIXATION_DURATION] * TALLY_UNIT / 60000);
    }
    return estimate_mean(&sums, false, scanpaths_have_replicates(paths));
}

static int64_t count_fixations(const wid_scanpaths *paths) {
    int64_t count = 0;
    for (size_t cluster = 0; cluster < paths->cluster_count; cluster++)
        count += paths->tallies[cluster].fixations;
    return count;
}

static wid_status add_counts(const wid_scanpaths *const *rows, wid_table *table,
                             wid_error **error) {
    int64_t *words = table_add_integers(table, "words");
    int64_t *unknown = table_add_integers(table, "unknown_words");
    int64_t *readers = table_add_integers(table, "readers");
    int64_t *trials = table_add_integers(table, "trials");
    int64_t *fixations = table_add_integers(table, "fixations");
    column *positions = table_add_text(table, "positions", NULL);
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        const wid_scanpaths *paths = rows[row];
        words[row] = (int64_t)paths->text->token_count;
        unknown[row] = paths->model ? (int64_t)paths->unknown_words : MISSING_INTEGER;
        readers[row] = (int64_t)paths->reader_count;
        trials[row] = (int64_t)paths->trial_count;
        fixations[row] = count_fixations(paths);
        TRY(column_set_text(positions, row, slice_of(paths->kind.shown ? "shown" : "read"), error));
    }
    return WID_OK;
}

wid_status summary_add_columns(const wid_scanpaths *const *rows, wid_table *table,
                               wid_error **error) {
    for (size_t i = 0; i < COUNT_OF(SUMMARISED); i++) {
        measure which = SUMMARISED[i];
        if (!scanpaths_have(rows[0], which))
            continue;
        estimate_columns columns = estimate_add_columns(table, measure_mean_name(which));
        TRY(table_check(table, error));
        for (size_t row = 0; row < table->rows; row++)
            estimate_put(columns, row, summarise(rows[row], which));
    }
    /* People's trials lose time to blinks, to cleaning and to looks off the text. */
    if (rows[0]->kind.timed && rows[0]->kind.identifies) {
        estimate_columns speed = estimate_add_columns(table, "words_per_minute");
        TRY(table_check(table, error));
        for (size_t row = 0; row < table->rows; row++)
            estimate_put(speed, row, words_per_minute(rows[row]));
    }
    return add_counts(rows, table, error);
}
