#include "fitting/acuity/fit.h"
#include "table/rows.h"

#include <math.h>

/* One model of one group, which a table gives some rows. */
typedef struct {
    const wid_fit *fit;
    const group_fit *group;
    const estimate *model;
    const replicates *resampled;
    row_value group_name, model_name;
    double *scratch; /* room for the replicates */
} shown_model;

typedef wid_status (*model_rows)(const shown_model *shown, row_list *rows, wid_error **error);

typedef struct {
    const wid_fit *fit;
    model_rows add;
} table_plan;

static wid_status add_all(const table_plan *plan, row_list *rows, wid_error **error) {
    const wid_fit *fit = plan->fit;
    for (size_t i = 0; i < fit->group_count; i++)
        for (curve_shape shape = GAUSSIAN_SYMMETRIC; shape < CURVE_SHAPE_COUNT; shape++) {
            const group_fit *group = &fit->groups[i];
            shown_model shown = {fit,
                                 group,
                                 &group->result.models[shape],
                                 &group->resampled[shape],
                                 WORDS(group_name(fit->trials, i)),
                                 WORDS(shape_name(shape)),
                                 NEW_RAW(double, group->resampled[shape].count)};
            wid_status status =
                shown.scratch ? plan->add(&shown, rows, error) : OUT_OF_MEMORY(error);
            memory_free(shown.scratch);
            TRY(status);
        }
    return WID_OK;
}

static wid_status produce(const void *data, row_list *rows, wid_error **error) {
    const table_plan *plan = data;
    TRY(notes_extend(&rows->notes, &plan->fit->notes, error));
    return add_all(plan, rows, error);
}

#define BUILD(fit, columns, add, table, error)                                                     \
    rows_build(columns, COUNT_OF(columns), produce, &(table_plan){fit, add}, table, error)

#define GROUP_COLUMN(fit) TEXT_COLUMN((fit)->trials->groups.count ? "group" : NULL)
#define BOOTSTRAP_COLUMNS(fit)                                                                     \
    REAL_COLUMN((fit)->bootstrapped ? "bootstrap_se" : NULL),                                      \
        REAL_COLUMN((fit)->bootstrapped ? "bootstrap_low" : NULL),                                 \
        REAL_COLUMN((fit)->bootstrapped ? "bootstrap_high" : NULL)

static wid_status add_model(const shown_model *shown, row_list *rows, wid_error **error) {
    const estimate *model = shown->model;
    unsigned parameters = 0;
    for (unsigned i = 0; i < curve_size(&model->curve); i++)
        parameters += is_fitted(&shown->group->settings, i);
    double value = model->status == FIT_OK ? model->log_likelihood : NAN;
    double df = model->status == FIT_OK ? (double)model->rank : NAN,
           trials = (double)shown->group->trial_count;
    TRY_ROW(rows, error, shown->group_name, shown->model_name, NUMBER(parameters), NUMBER(value),
            NUMBER(df), NUMBER(2 * df - 2 * value), NUMBER(df * log(trials) - 2 * value),
            NUMBER(trials), WORDS(fit_status_name(model->status)));
    return WID_OK;
}

static wid_status models_table(const wid_fit *fit, wid_table **table, wid_error **error) {
    const row_column columns[] = {GROUP_COLUMN(fit),
                                  TEXT_COLUMN("model"),
                                  INTEGER_COLUMN("parameters"),
                                  REAL_COLUMN("log_likelihood"),
                                  INTEGER_COLUMN("df"),
                                  REAL_COLUMN("aic"),
                                  REAL_COLUMN("bic"),
                                  INTEGER_COLUMN("trials"),
                                  TEXT_COLUMN("status")};
    return BUILD(fit, columns, add_model, table, error);
}

/* A parameter or, if that is MOST_PARAMETERS, the curve at an eccentricity. */
typedef struct {
    unsigned parameter;
    double eccentricity;
} quantity;

static value_with_gradient measure(const acuity_curve *curve, quantity what) {
    if (what.parameter == MOST_PARAMETERS)
        return curve_at(curve, what.eccentricity);
    return (value_with_gradient){curve->values[what.parameter], 1, {what.parameter}, {1}};
}

typedef struct {
    double value, error, bootstrap_error;
    interval bootstrap_range;
} summary;

static void summarise_replicates(const shown_model *shown, quantity what, summary *result) {
    acuity_curve curve = shown->model->curve;
    size_t size = curve_size(&curve), count = 0;
    moments bounded = {0};
    for (size_t at = 0; at < shown->resampled->count * size; at += size) {
        for (size_t i = 0; i < size; i++)
            curve.values[i] = shown->resampled->values[at + i];
        if (isnan(curve.values[0]))
            continue;
        value_with_gradient found = measure(&curve, what);
        shown->scratch[count++] = found.value;
        if (!value_depends_on(&found, shown->resampled->undetermined + at))
            moments_add(&bounded, found.value);
    }
    result->bootstrap_error = moments_sd(bounded);
    result->bootstrap_range = percentile_interval(shown->scratch, count, shown->fit->level);
}

static summary summarise(const shown_model *shown, quantity what) {
    const estimate *model = shown->model;
    value_with_gradient found = measure(&model->curve, what);
    summary result = {NAN, NAN, NAN, {NAN, NAN}};
    if (model->status != FIT_OK || value_depends_on(&found, model->undetermined))
        return result;
    size_t size = curve_size(&model->curve);
    double variance = 0;
    for (unsigned i = 0; i < found.count; i++)
        for (unsigned j = 0; j < found.count; j++)
            variance += found.slopes[i] * found.slopes[j] *
                        model->covariance[found.parameters[i] * size + found.parameters[j]];
    result.value = found.value;
    result.error = variance > 0 ? sqrt(variance) : NAN;
    summarise_replicates(shown, what, &result);
    return result;
}

static const char *parameter_status(const estimate *model, unsigned parameter) {
    if (model->status == FIT_OK && model->undetermined[parameter])
        return "undetermined";
    if (model->status == FIT_OK && isnan(estimate_error(model, parameter)))
        return "at_bound";
    return fit_status_name(model->status);
}

static wid_status add_parameters(const shown_model *shown, row_list *rows, wid_error **error) {
    const estimate *model = shown->model;
    for (unsigned place = 0; place < curve_size(&model->curve); place++) {
        unsigned parameter = curve_parameter_in_order(&model->curve, place);
        if (!is_fitted(&shown->group->settings, parameter))
            continue;
        char name[PARAMETER_NAME_SIZE];
        curve_parameter_name(&model->curve, parameter, name);
        summary found = summarise(shown, (quantity){parameter, 0});
        interval range = estimate_interval(model, parameter, shown->fit->level);
        TRY_ROW(rows, error, shown->group_name, shown->model_name, WORDS(name), NUMBER(found.value),
                NUMBER(found.error), NUMBER(range.lower), NUMBER(range.upper),
                NUMBER(isnan(found.error) ? NAN : model->robust_errors[parameter]),
                NUMBER(found.bootstrap_error), NUMBER(found.bootstrap_range.lower),
                NUMBER(found.bootstrap_range.upper), WORDS(parameter_status(model, parameter)));
    }
    return WID_OK;
}

static wid_status parameters_table(const wid_fit *fit, wid_table **table, wid_error **error) {
    const row_column columns[] = {GROUP_COLUMN(fit),        TEXT_COLUMN("model"),
                                  TEXT_COLUMN("parameter"), REAL_COLUMN("estimate"),
                                  REAL_COLUMN("se"),        REAL_COLUMN("low"),
                                  REAL_COLUMN("high"),      REAL_COLUMN("robust_se"),
                                  BOOTSTRAP_COLUMNS(fit),   TEXT_COLUMN("status")};
    return BUILD(fit, columns, add_parameters, table, error);
}

static const char *hypothesis(const comparison *test) {
    if (shape_is_free(test->restricted) == shape_is_free(test->full))
        return "asymmetry";
    return test->restricted == GAUSSIAN_SYMMETRIC && test->full == FREE_ASYMMETRIC ? "both"
                                                                                   : "shape";
}

/* A group's tests all come with its first model. */
static wid_status add_tests(const shown_model *shown, row_list *rows, wid_error **error) {
    for (size_t i = 0; shown->model->curve.shape == GAUSSIAN_SYMMETRIC && i < COMPARISON_COUNT;
         i++) {
        const comparison *test = &shown->group->result.tests[i];
        TRY_ROW(rows, error, shown->group_name, WORDS(hypothesis(test)),
                WORDS(test->robust ? "robust" : "likelihood-ratio"),
                WORDS(shape_name(test->restricted)), WORDS(shape_name(test->full)),
                NUMBER(test->statistic), NUMBER(test->df), NUMBER(test->denominator_df),
                NUMBER(test->p));
    }
    return WID_OK;
}

static wid_status tests_table(const wid_fit *fit, wid_table **table, wid_error **error) {
    const row_column columns[] = {GROUP_COLUMN(fit),     TEXT_COLUMN("test"),
                                  TEXT_COLUMN("method"), TEXT_COLUMN("restricted"),
                                  TEXT_COLUMN("full"),   REAL_COLUMN("statistic"),
                                  INTEGER_COLUMN("df"),  INTEGER_COLUMN("denominator_df"),
                                  REAL_COLUMN("p")};
    return BUILD(fit, columns, add_tests, table, error);
}

static wid_status add_curve(const shown_model *shown, row_list *rows, wid_error **error) {
    double z = normal_quantile((1 + shown->fit->level) / 2);
    for (size_t i = 0; i < curve_point_count(&shown->model->curve); i++) {
        double x = curve_point(&shown->model->curve, i);
        summary found = summarise(shown, (quantity){MOST_PARAMETERS, x});
        TRY_ROW(rows, error, shown->group_name, shown->model_name, NUMBER(x), NUMBER(found.value),
                NUMBER(found.error), NUMBER(found.value - z * found.error),
                NUMBER(found.value + z * found.error), NUMBER(found.bootstrap_error),
                NUMBER(found.bootstrap_range.lower), NUMBER(found.bootstrap_range.upper));
    }
    return WID_OK;
}

static wid_status curves_table(const wid_fit *fit, wid_table **table, wid_error **error) {
    const row_column columns[] = {GROUP_COLUMN(fit),           TEXT_COLUMN("model"),
                                  REAL_COLUMN("eccentricity"), REAL_COLUMN("rate"),
                                  REAL_COLUMN("se"),           REAL_COLUMN("low"),
                                  REAL_COLUMN("high"),         BOOTSTRAP_COLUMNS(fit)};
    return BUILD(fit, columns, add_curve, table, error);
}

static wid_status add_accuracy(const shown_model *shown, row_list *rows, wid_error **error) {
    for (size_t i = 0; i < shown->group->positions.count; i++) {
        const position_tally *at = &shown->group->positions.items[i];
        interval range = wilson_interval(at->right, at->trials, shown->fit->level);
        TRY_ROW(rows, error, shown->group_name, shown->model_name, NUMBER(at->part),
                NUMBER(at->length), NUMBER(at->exposure > 0 ? at->exposure : NAN),
                NUMBER(at->fixations / at->trials), NUMBER(at->trials),
                NUMBER(at->right / at->trials), NUMBER(range.lower), NUMBER(range.upper),
                NUMBER(at->expected[shown->model->curve.shape] / at->trials));
    }
    return WID_OK;
}

static wid_status accuracy_table(const wid_fit *fit, wid_table **table, wid_error **error) {
    const row_column columns[] = {GROUP_COLUMN(fit),
                                  TEXT_COLUMN("model"),
                                  INTEGER_COLUMN(fit->trials->parts.count > 1 ? "lexicon" : NULL),
                                  INTEGER_COLUMN("length"),
                                  REAL_COLUMN(fit->trials->has_exposures ? "exposure" : NULL),
                                  REAL_COLUMN("fixation"),
                                  INTEGER_COLUMN("trials"),
                                  REAL_COLUMN("observed"),
                                  REAL_COLUMN("low"),
                                  REAL_COLUMN("high"),
                                  REAL_COLUMN("predicted")};
    return BUILD(fit, columns, add_accuracy, table, error);
}

static const char *replicate_status(const shown_model *shown, size_t at, unsigned parameter) {
    if (isnan(shown->resampled->values[at]))
        return fit_status_name(FIT_NOT_CONVERGED);
    return shown->resampled->undetermined[at + parameter] ? "undetermined"
                                                          : fit_status_name(FIT_OK);
}

static wid_status add_replicates(const shown_model *shown, row_list *rows, wid_error **error) {
    const acuity_curve *curve = &shown->model->curve;
    unsigned size = curve_size(curve);
    for (size_t i = 0; i < shown->resampled->count * size; i++) {
        size_t replicate = i / size;
        unsigned parameter = curve_parameter_in_order(curve, (unsigned)(i % size));
        if (!is_fitted(&shown->group->settings, parameter) || shown->model->undetermined[parameter])
            continue;
        char name[PARAMETER_NAME_SIZE];
        curve_parameter_name(curve, parameter, name);
        TRY_ROW(rows, error, shown->group_name, shown->model_name,
                NUMBER(shown->fit->first_replicate + (int64_t)replicate), WORDS(name),
                NUMBER(shown->resampled->values[replicate * size + parameter]),
                WORDS(replicate_status(shown, replicate * size, parameter)));
    }
    return WID_OK;
}

static wid_status replicates_table(const wid_fit *fit, wid_table **table, wid_error **error) {
    const row_column columns[] = {GROUP_COLUMN(fit),           TEXT_COLUMN("model"),
                                  INTEGER_COLUMN("replicate"), TEXT_COLUMN("parameter"),
                                  REAL_COLUMN("estimate"),     TEXT_COLUMN("status")};
    if (!fit->bootstrapped)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the table of replicates needs the option `bootstrap`");
    return BUILD(fit, columns, add_replicates, table, error);
}

wid_status wid_fit_table(const wid_fit *fit, const char *name, wid_table **table,
                         wid_error **error) {
    static wid_status (*const makers[])(const wid_fit *, wid_table **, wid_error **) = {
        models_table, parameters_table, tests_table,
        curves_table, accuracy_table,   replicates_table};
    REQUIRE(fit && name && table, error);
    int choice = 0;
    TRY(table_choose(__func__, name, &choice, error));
    return makers[choice](fit, table, error);
}
