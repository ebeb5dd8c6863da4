#include "timed/version_1.h"

/* `slope` is the change in the parameter, as users see it, for a unit of the option. */
static const struct {
    const char *name;
    double old_default, least, most;
    parameter nearest;
    double slope;
} RETIRED[RETIRED_COUNT] = {
    {"latency", 157.7, 0, 10000, DURATION, 1},
    {"deadline", 45, 1, 10000, DURATION, 0.5},
    {"alpha", 0.9, 0, 1, DURATION, 50},
    {"latency_spread", 0.588, 0, 2, DURATION_SPREAD, 0.3},
    {"preferred_saccade", 4.25, 1, 100, SACCADE_LENGTH, 0.55},
    {"range_error", 0.549, 0, 1, SACCADE_SPREAD, -0.3},
    {"noise", 0.264, 0, 1, SACCADE_SPREAD, 0.7},
    {"noise_floor", 0.4, 0, 20, SACCADE_SPREAD, 0.1},
    {"noise_cut", 40, 0.5, 40, SACCADE_SKEW, 0.005},
    {"beta", 0.869, 0, 1, REGRESSING, 3},
    {"refixation_confidence", 0.12, 0, 1, REFIXATING, 2},
    {"skip_confidence", 0.293, 0, 1, SKIPPING, -2},
    {"attempts", 4, 1, 100, FINISHING, -0.02},
    {"pruning", 0.002, 0, 0.1, NOVELTY, 1},
};

static size_t find_retired(slice name) {
    size_t index = 0;
    while (index < RETIRED_COUNT && !slice_equals(name, slice_of(RETIRED[index].name)))
        index++;
    return index;
}

bool retired_option_exists(slice name) {
    return find_retired(name) < RETIRED_COUNT;
}

wid_status retired_options_take(retired_options *retired, field names, field values, size_t row,
                                wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    size_t index = find_retired(field_text(names, row, scratch));
    if (retired->listed[index])
        return FIELD_FAIL(names, row, error, "an earlier row has that too");
    retired->listed[index] = true;
    TRY(field_real(values, row, &retired->values[index], error));
    if (retired->values[index] < RETIRED[index].least ||
        retired->values[index] > RETIRED[index].most)
        return FIELD_FAIL(values, row, error, "%s took a number from %g to %g", RETIRED[index].name,
                          RETIRED[index].least, RETIRED[index].most);
    return WID_OK;
}

void retired_options_migrate(const retired_options *retired, saved_model *into) {
    double changes[PARAMETER_COUNT] = {0};
    bool moved[PARAMETER_COUNT] = {0};
    for (size_t i = 0; i < RETIRED_COUNT; i++)
        if (retired->listed[i]) {
            changes[RETIRED[i].nearest] +=
                RETIRED[i].slope * (retired->values[i] - RETIRED[i].old_default);
            moved[RETIRED[i].nearest] = true;
        }
    for (size_t i = 0; i < PARAMETER_COUNT; i++)
        if (moved[i] && !into->given[i]) {
            interval range = value_range(i);
            double shown = DEFAULT_VALUES[MODEL_READER][i] + changes[i];
            into->given[i] =
                value_from_shown(i, MAX(range.lower, MIN(shown, range.upper)), &into->values[i]);
        }
}
