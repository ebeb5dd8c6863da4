#include "simulation/timed/parameters.h"

#include "table/field.h"
#include "timed/timed.h"
#include "wordident/calibration.h"

#include <math.h>

enum { FORMAT_VERSION = 1 };

/* Fixations do not show what people took the words for, so `alpha` is not fitted. The bounds of
 * `latency` are about those within which people can start a saccade. */
enum { ALPHA, BETA, NOISE, NOISE_FLOOR, NOISE_CUT };
const parameter PARAMETERS[PARAMETER_COUNT] = {
    [ALPHA] = {OPTION_ALPHA, 0, 0, 0},
    [BETA] = {OPTION_BETA, 0.07, 0, 1},
    [NOISE] = {OPTION_NOISE, 0.04, 0, 0.5},
    [NOISE_FLOOR] = {OPTION_NOISE_FLOOR, 0.25, 0, 5},
    [NOISE_CUT] = {OPTION_NOISE_CUT, 0, 0, 0},
    {OPTION_GAIN, 0.03, 0.01, 10},
    {OPTION_CROWDING, 0.15, 0, 3},
    {OPTION_SKIP_CONFIDENCE, 0.08, 0.01, 0.999},
    {OPTION_REFIXATION_CONFIDENCE, 0.12, 0, 1},
    {OPTION_DEADLINE, 20, 25, 1000},
    {OPTION_LATENCY, 10, 75, 175},
    {OPTION_LATENCY_SPREAD, 0.06, 0, 1},
    {OPTION_RANGE_ERROR, 0.1, 0, 1},
    {OPTION_PREFERRED_SACCADE, 0.7, 1, 30},
    {OPTION_ATTEMPTS, 0, 0, 0},
    {OPTION_PRUNING, 0, 0, 0},
};

/* The widest cut that the option allows, which no draw ever reaches. */
#define UNCUT 40

setting setting_from(const wid_options *options) {
    double alpha = option_real_or(options, OPTION_ALPHA, TIMED_ALPHA);
    setting now = {{
        [ALPHA] = alpha,
        [BETA] = option_real_or(options, OPTION_BETA, MIN(TIMED_BETA, alpha)),
        [NOISE] = option_real_or(options, OPTION_NOISE, TIMED_NOISE),
        [NOISE_FLOOR] = option_real_or(options, OPTION_NOISE_FLOOR, TIMED_NOISE_FLOOR),
        [NOISE_CUT] = option_real_or(options, OPTION_NOISE_CUT, UNCUT),
    }};
    for (size_t i = NOISE_CUT + 1; i < PARAMETER_COUNT; i++) {
        option_id id = PARAMETERS[i].option;
        now.values[i] =
            id == OPTION_ATTEMPTS ? (double)option_integer(options, id) : option_real(options, id);
    }
    return now;
}

double setting_bound(const setting *beside, size_t index, double value) {
    double most = index == BETA ? beside->values[ALPHA] : PARAMETERS[index].most;
    return MAX(PARAMETERS[index].least, MIN(value, most));
}

wid_status setting_apply(const setting *from, wid_options *options, wid_error **error) {
    for (size_t i = 0; i < PARAMETER_COUNT; i++)
        TRY(wid_options_set_real(options, option_name(PARAMETERS[i].option), from->values[i],
                                 error));
    return WID_OK;
}

wid_status setting_fill_table(const setting *from, const bool *fitted, wid_table *table,
                              wid_error **error) {
    column *names = table_add_text(table, "option", NULL);
    double *values = table_add_reals(table, "value");
    uint8_t *flags = table_add_flags(table, "fitted");
    int64_t *versions = table_add_integers(table, "version");
    TRY(table_check(table, error));
    for (size_t i = 0; i < PARAMETER_COUNT; i++) {
        TRY(column_set_text(names, i, slice_of(option_name(PARAMETERS[i].option)), error));
        values[i] = from->values[i];
        flags[i] = fitted[i];
        versions[i] = FORMAT_VERSION;
    }
    return WID_OK;
}

typedef struct {
    field names, values, versions;
    setting read;
    bool listed[PARAMETER_COUNT];
} saved_table;

static wid_status check_version(field versions, size_t row, wid_error **error) {
    int64_t version = FORMAT_VERSION;
    if (!field_is_blank(versions, row))
        TRY(field_integer(versions, row, &version, error));
    if (version != FORMAT_VERSION)
        return FIELD_FAIL(versions, row, error, "this library reads only version %d",
                          FORMAT_VERSION);
    return WID_OK;
}

/* Setting the value in `trial` checks its range. */
static wid_status read_row(saved_table *saved, size_t row, wid_options *trial, wid_error **error) {
    TRY(check_version(saved->versions, row, error));
    char scratch[32];
    slice name = field_text(saved->names, row, scratch);
    size_t i = 0;
    while (i < PARAMETER_COUNT && !slice_equals(name, slice_of(option_name(PARAMETERS[i].option))))
        i++;
    if (i == PARAMETER_COUNT)
        return FIELD_FAIL(saved->names, row, error, "that is no parameter of the timed reader");
    if (saved->listed[i])
        return FIELD_FAIL(saved->names, row, error, "an earlier row has that too");
    saved->listed[i] = true;
    TRY(field_real(saved->values, row, &saved->read.values[i], error));
    const char *option = option_name(PARAMETERS[i].option);
    if (wid_options_set_real(trial, option, saved->read.values[i], NULL) != WID_OK)
        return FIELD_FAIL(saved->values, row, error, "the option `%s` cannot take that", option);
    return WID_OK;
}

static wid_status read_table(const wid_table *table, const wid_options *options, wid_options *trial,
                             saved_table *saved, wid_error **error) {
    TRY(field_find(table, (field_spec){"option", OPTION_COUNT, false}, options, &saved->names,
                   error));
    TRY(field_find(table, (field_spec){"value", OPTION_COUNT, false}, options, &saved->values,
                   error));
    TRY(field_find(table, (field_spec){"version", OPTION_COUNT, true}, options, &saved->versions,
                   error));
    if (table->rows == 0)
        return FAIL(error, WID_ERROR_INPUT, "the table of parameters has no rows");
    for (size_t row = 0; row < table->rows; row++)
        TRY(read_row(saved, row, trial, error));
    return WID_OK;
}

wid_status wid_calibration_apply(const wid_table *parameters, wid_options *options,
                                 wid_error **error) {
    REQUIRE(parameters && options, error);
    wid_table *clean = NULL;
    wid_options *trial = NULL;
    saved_table saved = {0};
    TRY(sheet_select(parameters, NULL, &clean, error));
    wid_status status = wid_options_new(&trial, error);
    if (status == WID_OK)
        status = read_table(clean, options, trial, &saved, error);
    wid_options_free(trial);
    wid_table_free(clean);
    TRY(status);
    for (size_t i = 0; i < PARAMETER_COUNT; i++)
        if (saved.listed[i] && !option_is_set(options, PARAMETERS[i].option))
            TRY(wid_options_set_real(options, option_name(PARAMETERS[i].option),
                                     saved.read.values[i], error));
    return WID_OK;
}
