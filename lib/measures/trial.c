#include "measures/trial.h"

#include <math.h>
#include <string.h>

int32_t area_at(area_list areas, int32_t position, int32_t near) {
    if (position < areas.items[0].from)
        return -1;
    int32_t low = 0, high = areas.count;
    if (near >= 0 && areas.items[near].from <= position) {
        low = near;
        if (high - near > 4 && position < areas.items[near + 4].from)
            high = near + 3;
    }
    while (low < high) {
        int32_t middle = low + (high - low + 1) / 2;
        bool reached = areas.items[middle].from <= position;
        low = reached ? middle : low;
        high = reached ? high : middle - 1;
    }
    return low;
}

static void visit(analysis *of, uint32_t fixation) {
    const trial *path = of->path;
    int32_t index = of->fixated.items[fixation];
    const area *place = &of->areas.items[index];
    area_visits *visits = &of->visits.items[index];
    visits->fixations++;
    if ((uint32_t)(path->positions[fixation] - place->first) < (uint32_t)place->letters)
        visits->letters_fixated = 1;
    if (fixation > 0 && of->fixated.items[fixation - 1] > index &&
        analysis_valid_step(of, fixation))
        visits->regressions_in++;
    if (path->durations)
        of->total_times.items[index] += path->durations[fixation];
}

static void trace(analysis *of) {
    const trial *path = of->path;
    int32_t reached = 0, index = 0;
    for (uint32_t fixation = 0; fixation < path->fixation_count; fixation++) {
        index = area_at(of->areas, path->positions[fixation], index);
        of->fixated.items[fixation] = index;
        if (analysis_on_text(of, fixation))
            visit(of, fixation);
        else if (of->strict)
            continue;
        if (fixation < path->stray)
            continue;
        for (; reached <= index && reached < of->areas.count; reached++)
            of->visits.items[reached].arrival = fixation;
    }
    for (; reached < of->areas.count; reached++)
        of->visits.items[reached].arrival = path->fixation_count;
}

wid_status analysis_run(analysis *into, const trial *path, area_list areas, bool strict,
                        wid_error **error) {
    size_t count = (size_t)areas.count;
    TRY(ARRAY_RESERVE(into->fixated, path->fixation_count, error));
    TRY(ARRAY_RESERVE(into->visits, count, error));
    memset(into->visits.items, 0, count * sizeof(area_visits));
    if (path->durations) {
        TRY(ARRAY_RESERVE(into->total_times, count, error));
        memset(into->total_times.items, 0, count * sizeof(double));
    }
    into->path = path;
    into->areas = areas;
    into->strict = strict;
    trace(into);
    return WID_OK;
}

void analysis_free(analysis *done) {
    memory_free(done->fixated.items);
    memory_free(done->visits.items);
    memory_free(done->total_times.items);
}

/* Whether the steps into, within and out of the fixations `from` to `to` - 1 can be trusted. */
static bool run_is_valid(const analysis *of, uint32_t from, uint32_t to) {
    for (uint32_t fixation = from; of->strict && fixation <= to; fixation++)
        if (!analysis_valid_step(of, fixation))
            return false;
    return true;
}

static double time_between(const trial *path, uint32_t from, uint32_t to) {
    double sum = 0;
    for (uint32_t fixation = from; fixation < to; fixation++)
        sum += path->durations[fixation];
    return sum;
}

static void measure_durations(const analysis *of, int32_t index, uint32_t start, uint32_t end,
                              double *values) {
    const trial *path = of->path;
    values[MEASURE_FIRST_FIXATION] = path->durations[start];
    if (end - start == 1)
        values[MEASURE_SINGLE_FIXATION] = path->durations[start];
    values[MEASURE_GAZE] = time_between(path, start, end);
    uint32_t past = end;
    while (past < path->fixation_count && of->fixated.items[past] <= index)
        past++;
    if (run_is_valid(of, end, past))
        values[MEASURE_GO_PAST] = time_between(path, start, past);
}

static uint32_t end_of_run(const analysis *of, uint32_t start) {
    uint32_t end = start + 1;
    while (end < of->path->fixation_count && of->fixated.items[end] == of->fixated.items[start])
        end++;
    return end;
}

/* An area that a stray fixation fell on has been seen, so what follows there is a second look. */
static bool first_run_is_valid(const analysis *of, uint32_t start, uint32_t end) {
    for (uint32_t fixation = 0; fixation < of->path->stray; fixation++)
        if (of->fixated.items[fixation] == of->fixated.items[start])
            return false;
    return run_is_valid(of, start, end);
}

bool analysis_first_pass_is_valid(const analysis *of, int32_t index) {
    uint32_t start = of->visits.items[index].arrival;
    return first_run_is_valid(of, start, end_of_run(of, start));
}

static void measure_first_pass(const analysis *of, int32_t index, uint32_t start, double *values) {
    uint32_t end = end_of_run(of, start);
    if (!first_run_is_valid(of, start, end))
        return;
    values[MEASURE_REFIXATED] = end - start > 1;
    values[MEASURE_FIRST_PASS_FIXATIONS] = end - start;
    bool left = analysis_valid_step(of, end);
    values[MEASURE_REGRESSION_OUT] = left && of->fixated.items[end] < index;
    if (analysis_is_saccade(of, end) && of->fixated.items[end] > index)
        values[MEASURE_SACCADE_OUT] = analysis_step(of, end);
    if (of->path->durations)
        measure_durations(of, index, start, end, values);
}

static void measure_arrival(const analysis *of, int32_t index, uint32_t arrival, double *values) {
    const int32_t *positions = of->path->positions;
    double letter_zero = of->areas.items[index].first - 1;
    bool landed = of->fixated.items[arrival] == index;
    bool stepped = analysis_valid_step(of, arrival);
    if (stepped || !of->strict)
        values[MEASURE_SKIPPED] = !landed;
    if (stepped && landed && !of->path->approximate)
        values[MEASURE_LANDING_LETTER] = positions[arrival] - letter_zero;
    if (analysis_is_saccade(of, arrival)) {
        values[MEASURE_LAUNCH_DISTANCE] = letter_zero - positions[arrival - 1];
        values[MEASURE_SACCADE_IN] = landed ? analysis_step(of, arrival) : NAN;
    }
    if (landed)
        measure_first_pass(of, index, arrival, values);
}

void analysis_measure(const analysis *of, int32_t index, double values[WORD_MEASURES]) {
    area_visits visits = of->visits.items[index];
    for (int which = 0; which < WORD_MEASURES; which++)
        values[which] = NAN;
    values[MEASURE_NEVER_FIXATED] = !visits.letters_fixated;
    values[MEASURE_FIXATION_COUNT] = visits.fixations;
    values[MEASURE_REGRESSIONS_IN] = visits.regressions_in;
    if (of->path->durations && visits.fixations > 0)
        values[MEASURE_TOTAL_TIME] = of->total_times.items[index];
    if (analysis_reached(of, index))
        measure_arrival(of, index, visits.arrival, values);
}
