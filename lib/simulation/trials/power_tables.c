#include "simulation/trials/power.h"
#include "table/rows.h"

#include <math.h>

/* An experiment in which a test cannot be made has not found the asymmetry. */
static wid_status add_summary(const void *data, row_list *rows, wid_error **error) {
    const wid_power *power = data;
    for (int method = 0; method < METHOD_COUNT; method++) {
        double rejected = 0, untested = 0, count = (double)power->count;
        for (size_t i = 0; i < power->count; i++) {
            rejected += power->results[i].p[method] < 1 - power->level;
            untested += isnan(power->results[i].p[method]) != 0;
        }
        interval range = wilson_interval(rejected, count, power->level);
        TRY_ROW(rows, error, WORDS(method == ROBUST ? "robust" : "likelihood-ratio"),
                NUMBER(power->trial_count), NUMBER(count), NUMBER(untested), NUMBER(rejected),
                NUMBER(rejected / count), NUMBER(range.lower), NUMBER(range.upper));
    }
    return notes_extend(&rows->notes, &power->notes, error);
}

static wid_status add_recovery(const wid_power *power, unsigned parameter, row_list *rows,
                               wid_error **error) {
    double truth = power->truth.values[parameter], covered = isnan(truth) ? NAN : 0;
    moments values = {0}, errors = {0};
    for (const experiment_result *found = power->results; found < power->results + power->count;
         found++) {
        if (!isnan(found->values[parameter]))
            moments_add(&values, found->values[parameter]);
        if (!isnan(found->errors[parameter]))
            moments_add(&errors, found->errors[parameter]);
        covered +=
            found->ranges[parameter].lower <= truth && truth <= found->ranges[parameter].upper;
    }
    char name[PARAMETER_NAME_SIZE];
    curve_parameter_name(&power->truth, parameter, name);
    TRY_ROW(rows, error, WORDS(name), NUMBER(truth), NUMBER(values.count),
            NUMBER(values.count > 0 ? values.mean : NAN), NUMBER(moments_sd(values)),
            NUMBER(errors.count > 0 ? errors.mean : NAN), NUMBER(covered / errors.count));
    return WID_OK;
}

static wid_status add_parameters(const void *data, row_list *rows, wid_error **error) {
    const wid_power *power = data;
    for (unsigned place = 0; place < GAUSSIAN_VALUES; place++) {
        unsigned parameter = curve_parameter_in_order(&power->truth, place);
        if (is_fitted(&power->settings, parameter))
            TRY(add_recovery(power, parameter, rows, error));
    }
    return notes_extend(&rows->notes, &power->notes, error);
}

enum { LEADING_COLUMNS = 4, EXPERIMENT_COLUMNS = LEADING_COLUMNS + GAUSSIAN_VALUES };

static wid_status add_experiments(const void *data, row_list *rows, wid_error **error) {
    const wid_power *power = data;
    for (size_t i = 0; i < power->count; i++) {
        const experiment_result *found = &power->results[i];
        row_value row[EXPERIMENT_COLUMNS] = {
            NUMBER(power->first + (int64_t)i), WORDS(fit_status_name(found->status)),
            NUMBER(found->p[ROBUST]), NUMBER(found->p[LIKELIHOOD_RATIO])};
        for (unsigned place = 0; place < GAUSSIAN_VALUES; place++)
            row[LEADING_COLUMNS + place] =
                NUMBER(found->values[curve_parameter_in_order(&power->truth, place)]);
        TRY(rows_add(rows, row, error));
    }
    return notes_extend(&rows->notes, &power->notes, error);
}

static wid_status experiments_table(const wid_power *power, wid_table **table, wid_error **error) {
    row_column columns[EXPERIMENT_COLUMNS] = {INTEGER_COLUMN("experiment"), TEXT_COLUMN("status"),
                                              REAL_COLUMN("robust_p"),
                                              REAL_COLUMN("likelihood_ratio_p")};
    char names[GAUSSIAN_VALUES][PARAMETER_NAME_SIZE];
    for (unsigned place = 0; place < GAUSSIAN_VALUES; place++) {
        unsigned parameter = curve_parameter_in_order(&power->truth, place);
        curve_parameter_name(&power->truth, parameter, names[place]);
        columns[LEADING_COLUMNS + place] =
            (row_column)REAL_COLUMN(is_fitted(&power->settings, parameter) ? names[place] : NULL);
    }
    return rows_build(columns, EXPERIMENT_COLUMNS, add_experiments, power, table, error);
}

wid_status wid_power_table(const wid_power *power, const char *name, wid_table **table,
                           wid_error **error) {
    static const row_column summary[] = {
        TEXT_COLUMN("method"),      INTEGER_COLUMN("trials"),   INTEGER_COLUMN("experiments"),
        INTEGER_COLUMN("untested"), INTEGER_COLUMN("rejected"), REAL_COLUMN("power"),
        REAL_COLUMN("low"),         REAL_COLUMN("high")};
    static const row_column parameters[] = {TEXT_COLUMN("parameter"),    REAL_COLUMN("truth"),
                                            INTEGER_COLUMN("estimates"), REAL_COLUMN("mean"),
                                            REAL_COLUMN("sd"),           REAL_COLUMN("mean_se"),
                                            REAL_COLUMN("coverage")};
    REQUIRE(power && name && table, error);
    int choice = 0;
    TRY(table_choose(__func__, name, &choice, error));
    if (choice == 0)
        return rows_build(summary, COUNT_OF(summary), add_summary, power, table, error);
    if (choice == 1)
        return rows_build(parameters, COUNT_OF(parameters), add_parameters, power, table, error);
    return experiments_table(power, table, error);
}
