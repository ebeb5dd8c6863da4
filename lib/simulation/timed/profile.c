#include "simulation/timed/profile.h"

#include "measures/estimate.h"

#include <math.h>

enum { OVERALL, FIRST_LENGTH, FIRST_BAND = FIRST_LENGTH + PROFILE_LENGTHS };
enum { BITS_PER_BAND = 4, FEWEST_OBSERVATIONS = 30 };

/* Each line stands for the groups from `first` up to `end`. */
static const struct {
    measure which;
    unsigned first, end;
    bool is_sd;
    double tolerance;
} COMPARED[] = {
    {MEASURE_FIXATION_DURATION, OVERALL, FIRST_LENGTH, false, 3},
    {MEASURE_FIXATION_DURATION, OVERALL, FIRST_LENGTH, true, 5},
    {MEASURE_FORWARD_SACCADE, OVERALL, FIRST_LENGTH, false, 0.1},
    {MEASURE_FORWARD_SACCADE, OVERALL, FIRST_LENGTH, true, 0.5},
    {MEASURE_REGRESSION, OVERALL, FIRST_LENGTH, false, 0.02},
    {MEASURE_INTERWORD_REGRESSION, OVERALL, FIRST_LENGTH, false, 0.02},
    {MEASURE_REFIXATED, OVERALL, FIRST_LENGTH, false, 0.02},
    {MEASURE_SKIPPED, FIRST_LENGTH, PROFILE_GROUPS, false, 0.03},
    {MEASURE_REFIXATED, FIRST_LENGTH + 1, FIRST_BAND, false, 0.05},
    {MEASURE_LANDING_LETTER, FIRST_LENGTH + 2, FIRST_BAND, false, 0.4},
    {MEASURE_GAZE, FIRST_LENGTH + 1, PROFILE_GROUPS, false, 10},
    {MEASURE_FIRST_FIXATION, FIRST_BAND, PROFILE_GROUPS, false, 2},
};

static void observe(profile_cell *cell, double value) {
    if (isnan(value))
        return;
    cell->count++;
    cell->sum += value;
    cell->squares += value * value;
}

static void add_word(profile *into, const double *values, unsigned length, double surprisal) {
    unsigned band = (unsigned)MAX(0, MIN(surprisal / BITS_PER_BAND, PROFILE_BANDS - 1));
    for (size_t which = 0; which < WORD_MEASURES; which++) {
        observe(&into->cells[which][OVERALL], values[which]);
        observe(&into->cells[which][FIRST_BAND + band], values[which]);
        if (length <= PROFILE_LENGTHS)
            observe(&into->cells[which][FIRST_LENGTH + length - 1], values[which]);
    }
}

void profile_add(profile *into, const wid_scanpaths *people, const double *surprisals,
                 const analysis *of) {
    const wid_text *text = people->text;
    size_t token = scanpaths_first_token(people, of->path->passage);
    for (int32_t word = 0; word < of->areas.count; word++, token++) {
        if (scanpaths_excludes(people, token))
            continue;
        double values[WORD_MEASURES];
        analysis_measure(of, word, values);
        add_word(into, values, text->type_letters[text->tokens[token]], surprisals[token]);
    }
    for (uint32_t fixation = 0; fixation < of->path->fixation_count; fixation++) {
        double values[ALL_MEASURES];
        analysis_measure_fixation(of, fixation, values);
        for (size_t which = WORD_MEASURES; which < ALL_MEASURES; which++)
            observe(&into->cells[which][OVERALL], values[which]);
    }
}

size_t profile_statistics(const profile *people, statistic *list) {
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(COMPARED); i++)
        for (unsigned group = COMPARED[i].first; group < COMPARED[i].end; group++)
            if (people->cells[COMPARED[i].which][group].count >= FEWEST_OBSERVATIONS)
                list[count++] =
                    (statistic){COMPARED[i].which, group, COMPARED[i].is_sd, COMPARED[i].tolerance};
    return count;
}

double profile_value(const profile *of, statistic wanted) {
    profile_cell cell = of->cells[wanted.which][wanted.group];
    if (cell.count == 0)
        return NAN;
    double mean = cell.sum / cell.count;
    return wanted.is_sd ? sqrt(MAX(cell.squares / cell.count - mean * mean, 0)) : mean;
}

wid_status profile_name_statistics(const statistic *list, wid_table *table, wid_error **error) {
    column *names = table_add_text(table, "measure", NULL);
    int64_t *lengths = table_add_integers(table, "length");
    int64_t *bands = table_add_integers(table, "surprisal");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        statistic each = list[row];
        suffixed_name name = each.is_sd ? estimate_name(measure_name(each.which), "_sd")
                                        : estimate_name(measure_mean_name(each.which), "");
        TRY(column_set_text(names, row, slice_of(name.text), error));
        int64_t group = each.group;
        bool by_length = group >= FIRST_LENGTH && group < FIRST_BAND;
        lengths[row] = by_length ? group - FIRST_LENGTH + 1 : MISSING_INTEGER;
        bands[row] = group >= FIRST_BAND ? (group - FIRST_BAND) * BITS_PER_BAND : MISSING_INTEGER;
    }
    return WID_OK;
}
