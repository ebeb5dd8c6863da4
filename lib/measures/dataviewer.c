/* Data Viewer takes a higher ID to be later in the text. A *run* is a series of fixations in one
 * area. A fixation in no area ends a run, and no regression leads to or from it. */
#include "measures/dataviewer.h"

enum {
    FIXATION_COUNT,
    SKIP,
    FIRST_FIXATION_INDEX,
    FIRST_FIX_PROGRESSIVE,
    FIRST_RUN_FIXATION_COUNT,
    REGRESSION_IN,
    REGRESSION_IN_COUNT,
    REGRESSION_OUT,
    REGRESSION_OUT_COUNT,
    REGRESSION_OUT_FULL,
    REGRESSION_OUT_FULL_COUNT,
    COUNTS,
    DWELL_TIME = COUNTS,
    FIRST_FIXATION_DURATION,
    FIRST_RUN_DWELL_TIME,
    REGRESSION_PATH_DURATION,
    VARIABLES
};

#define NAMED(variable) [variable] = "IA_" #variable

static const char *const NAMES[VARIABLES] = {
    NAMED(FIXATION_COUNT),
    NAMED(SKIP),
    NAMED(FIRST_FIXATION_INDEX),
    NAMED(FIRST_FIX_PROGRESSIVE),
    NAMED(FIRST_RUN_FIXATION_COUNT),
    NAMED(REGRESSION_IN),
    NAMED(REGRESSION_IN_COUNT),
    NAMED(REGRESSION_OUT),
    NAMED(REGRESSION_OUT_COUNT),
    NAMED(REGRESSION_OUT_FULL),
    NAMED(REGRESSION_OUT_FULL_COUNT),
    NAMED(DWELL_TIME),
    NAMED(FIRST_FIXATION_DURATION),
    NAMED(FIRST_RUN_DWELL_TIME),
    NAMED(REGRESSION_PATH_DURATION),
};

typedef struct {
    const trial *path;
    interest_area_list areas;
    double (*values)[VARIABLES]; /* for each area */
} report;

static fixation_record record_of(const report *of, uint32_t fixation) {
    if (of->path->records)
        return of->path->records[fixation];
    return (fixation_record){fixation + 1,
                             interest_area_at(of->areas, of->path->positions[fixation])};
}

/* NaN, which is neither higher nor lower, if there is no such fixation or it is in no area. */
static double id_at(const report *of, uint32_t fixation) {
    int32_t index =
        fixation < of->path->fixation_count ? record_of(of, fixation).interest_area : -1;
    return index < 0 ? NAN : (double)of->areas.items[index].id;
}

static double duration_at(const report *of, uint32_t fixation) {
    return of->path->durations ? of->path->durations[fixation] : NAN;
}

static void enter_first(const report *of, uint32_t fixation, bool progressive, double *values) {
    for (int variable = 0; variable < VARIABLES; variable++)
        values[variable] = 0;
    values[SKIP] = !progressive;
    values[FIRST_FIX_PROGRESSIVE] = progressive;
    values[FIRST_FIXATION_INDEX] = (double)record_of(of, fixation).number;
    values[FIRST_FIXATION_DURATION] = duration_at(of, fixation);
    double id = id_at(of, fixation);
    for (uint32_t i = fixation; id_at(of, i) == id; i++) {
        values[FIRST_RUN_FIXATION_COUNT]++;
        values[FIRST_RUN_DWELL_TIME] += duration_at(of, i);
    }
    for (uint32_t i = fixation; i < of->path->fixation_count && !(id_at(of, i) > id); i++)
        values[REGRESSION_PATH_DURATION] += duration_at(of, i);
}

static void count_regression(double *values, int flag, int count, bool happened) {
    values[count] += happened;
    values[flag] = values[count] > 0;
}

static void measure_areas(const report *of) {
    for (int32_t index = 0; index < of->areas.count; index++) {
        double *values = of->values[index];
        for (int variable = 0; variable < VARIABLES; variable++)
            values[variable] = NAN;
        values[FIXATION_COUNT] = 0;
        values[DWELL_TIME] = of->path->durations ? 0 : NAN;
        values[SKIP] = 1;
    }
    double highest = -INFINITY;
    for (uint32_t fixation = 0; fixation < of->path->fixation_count; fixation++) {
        double id = id_at(of, fixation);
        if (isnan(id))
            continue;
        double *values = of->values[record_of(of, fixation).interest_area];
        highest = MAX(highest, id);
        if (values[FIXATION_COUNT] == 0)
            enter_first(of, fixation, id == highest, values);
        values[FIXATION_COUNT]++;
        values[DWELL_TIME] += duration_at(of, fixation);
        bool goes_back = id_at(of, fixation + 1) < id;
        count_regression(values, REGRESSION_IN, REGRESSION_IN_COUNT,
                         fixation > 0 && id_at(of, fixation - 1) > id);
        count_regression(values, REGRESSION_OUT, REGRESSION_OUT_COUNT, goes_back && id == highest);
        count_regression(values, REGRESSION_OUT_FULL, REGRESSION_OUT_FULL_COUNT, goes_back);
    }
}

typedef struct {
    int64_t *id, *counts[COUNTS];
    double *times[VARIABLES - COUNTS];
    column *label;
} area_columns;

static void put_area(const area_columns *to, size_t row, const report *of, int32_t index) {
    const double *values = of->values[index];
    to->id[row] = of->areas.items[index].id;
    to->label->codes[row] = (int32_t)of->areas.items[index].label;
    for (int i = 0; i < COUNTS; i++)
        to->counts[i][row] = isnan(values[i]) ? MISSING_INTEGER : (int64_t)values[i];
    for (int i = COUNTS; i < VARIABLES; i++)
        to->times[i - COUNTS][row] = values[i];
}

static wid_status put_words(const area_columns *to, size_t *row, const report *of, area_list words,
                            wid_error **error) {
    for (const area *word = words.items; word < words.items + words.count; word++) {
        int32_t index = interest_area_at(of->areas, word->first);
        if (index < 0 || of->areas.items[index].end < word->first + word->letters)
            return FAIL(error, WID_ERROR_ARGUMENT,
                        "a word has several interest areas, so Data Viewer has no values for it; "
                        "leave out the option `column_names`, or see the table `areas`");
        put_area(to, (*row)++, of, index);
    }
    return WID_OK;
}

static report report_on(const view *of, size_t index) {
    const trial *path = &of->paths->trials[index];
    return (report){path, interest_areas_of(of->interest_areas, path->passage), NULL};
}

static wid_status add_area_columns(view *of, bool by_word, wid_table *table, wid_error **error) {
    area_columns to;
    to.id = table_add_integers(table, "IA_ID");
    to.label = table_add_text(table, "IA_LABEL", &of->interest_areas->labels);
    for (int i = 0; i < COUNTS; i++)
        to.counts[i] = table_add_integers(table, NAMES[i]);
    for (int i = COUNTS; i < VARIABLES; i++)
        to.times[i - COUNTS] = table_add_reals(table, NAMES[i]);
    TRY(table_check(table, error));
    int32_t most = 0;
    for (size_t index = 0; index < of->paths->trial_count; index++)
        most = MAX(most, report_on(of, index).areas.count);
    void *values = arena_raw(&of->pool, (size_t)most, VARIABLES * sizeof(double));
    TRY_ALLOC(values, error);
    for (size_t index = 0, row = 0; index < of->paths->trial_count; index++) {
        report current = report_on(of, index);
        current.values = values;
        measure_areas(&current);
        if (by_word)
            TRY(put_words(&to, &row, &current, scanpaths_areas(of->paths, current.path->passage),
                          error));
        for (int32_t i = 0; !by_word && i < current.areas.count; i++)
            put_area(&to, row++, &current, i);
    }
    return WID_OK;
}

wid_status dataviewer_add_to_areas(view *of, wid_table *table, wid_error **error) {
    return add_area_columns(of, false, table, error);
}

wid_status dataviewer_add_to_words(view *of, wid_table *table, wid_error **error) {
    return add_area_columns(of, true, table, error);
}

wid_status dataviewer_add_to_fixations(view *of, wid_table *table, wid_error **error) {
    int64_t *numbers = table_add_integers(table, "CURRENT_FIX_INDEX");
    double *durations =
        of->paths->kind.timed ? table_add_reals(table, "CURRENT_FIX_DURATION") : NULL;
    int64_t *ids = table_add_integers(table, "CURRENT_FIX_INTEREST_AREA_ID");
    column *labels =
        table_add_text(table, "CURRENT_FIX_INTEREST_AREA_LABEL", &of->interest_areas->labels);
    TRY(table_check(table, error));
    for (size_t index = 0, row = 0; index < of->paths->trial_count; index++) {
        report current = report_on(of, index);
        for (uint32_t fixation = 0; fixation < current.path->fixation_count; fixation++, row++) {
            fixation_record record = record_of(&current, fixation);
            numbers[row] = record.number;
            if (durations)
                durations[row] = duration_at(&current, fixation);
            ids[row] = MISSING_INTEGER;
            if (record.interest_area < 0)
                continue;
            ids[row] = current.areas.items[record.interest_area].id;
            labels->codes[row] = (int32_t)current.areas.items[record.interest_area].label;
        }
    }
    return WID_OK;
}
