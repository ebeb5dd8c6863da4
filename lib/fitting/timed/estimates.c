/* A calibration's estimates as a table. Intervals are of 95%, and symmetric on the scale of
 * fitting. */
#include "fitting/timed/calibration.h"

#include "base/c_locale.h"
#include "stats/intervals.h"
#include "table/rows.h"

#include <math.h>

static const row_column COLUMNS[] = {
    TEXT_COLUMN("model"),   TEXT_COLUMN("parameter"), TEXT_COLUMN("group"),
    TEXT_COLUMN("subject"), REAL_COLUMN("estimate"),  REAL_COLUMN("se"),
    REAL_COLUMN("low"),     REAL_COLUMN("high"),      TEXT_COLUMN("unit"),
    TEXT_COLUMN("status"),  INTEGER_COLUMN("version")};

typedef struct {
    const calibration *run;
    timed_model model;
    const model_fit *of;
    row_list *rows;
    const char *group, *subject;
} writer;

typedef struct {
    double estimate, se, low, high;
    const char *status;
} shown_estimate;

static const shown_estimate UNDETERMINED = {NAN, NAN, NAN, NAN, "undetermined"};

static shown_estimate estimated(size_t value, fitted_value fitted) {
    double margin = normal_quantile(0.975) * fitted.se;
    return (shown_estimate){value_shown(value, fitted.value),
                            fitted.se * value_shown_slope(value, fitted.value),
                            value_shown(value, fitted.value - margin),
                            value_shown(value, fitted.value + margin), "estimated"};
}

/* The rounding undoes that of the way to the scale of fitting and back. */
static shown_estimate held(const writer *to, size_t value) {
    double shown = value_shown(value, to->of->start.values[value]);
    return (shown_estimate){round(shown * 1e11) / 1e11, NAN, NAN, NAN, "held"};
}

static wid_status add_named(const writer *to, const char *name, const char *unit,
                            shown_estimate shown, wid_error **error) {
    TRY_ROW(to->rows, error, WORDS(to->model == MODEL_READER ? "reader" : "baseline"), WORDS(name),
            WORDS(to->group), WORDS(to->subject), NUMBER(shown.estimate), NUMBER(shown.se),
            NUMBER(shown.low), NUMBER(shown.high), WORDS(unit), WORDS(shown.status),
            NUMBER(PARAMETERS_VERSION));
    return WID_OK;
}

static wid_status add(const writer *to, size_t value, shown_estimate shown, wid_error **error) {
    char room[VALUE_NAME_SIZE];
    if (!value_is_in(to->model, value))
        return WID_OK;
    return add_named(to, value_name(value, room), value_unit(value), shown, error);
}

static shown_estimate typical_value(const writer *to, size_t value) {
    if (to->of->start.given[value])
        return held(to, value);
    const mixed_fit *fit = &to->of->fit;
    return fit->undetermined[value] ? UNDETERMINED : estimated(value, fit->parameters[value]);
}

static double sd_of(const writer *to, size_t trait) {
    return sqrt(to->of->fit.covariance[trait * TRAIT_COUNT + trait]);
}

static shown_estimate trait_sd(const writer *to, size_t trait) {
    if (to->of->start.given[FIRST_SD + trait])
        return held(to, FIRST_SD + trait);
    double sd = sd_of(to, trait), error = mixed_log_sd_error(&to->of->fit, trait);
    double margin = normal_quantile(0.975) * error;
    shown_estimate shown = {sd, sd * error, sd * exp(-margin), sd * exp(margin), "estimated"};
    return to->of->fit.sd_information[trait] < 1 ? UNDETERMINED : shown;
}

static shown_estimate word_sd(const writer *to, word_effect kind) {
    if (to->of->start.given[FIRST_WORD_SD + kind])
        return held(to, FIRST_WORD_SD + kind);
    double sd = to->run->word_sds[kind];
    return isnan(sd) ? UNDETERMINED : (shown_estimate){sd, NAN, NAN, NAN, "estimated"};
}

static wid_status add_correlations(const writer *to, wid_error **error) {
    bool are_held = population_gives_correlations(&to->of->start);
    for (size_t row = 1; row < TRAIT_COUNT; row++)
        for (size_t other = 0; other < row; other++) {
            size_t value = CORRELATION_OF(row, other);
            double found = to->of->fit.covariance[row * TRAIT_COUNT + other] /
                           (sd_of(to, row) * sd_of(to, other));
            TRY(add(to, value,
                    are_held ? held(to, value)
                             : (shown_estimate){found, NAN, NAN, NAN, "estimated"},
                    error));
        }
    return WID_OK;
}

/* A difference is on the scale of fitting, as the trait's SD is. */
static wid_status add_group(writer to, size_t group, wid_error **error) {
    const mixed_fit *fit = &to.of->fit;
    to.group = string_set_get(&to.run->job.groups.names, (uint32_t)group).bytes;
    for (size_t trait = 0; trait < TRAIT_COUNT; trait++) {
        if (to.of->start.given[trait] || fit->undetermined[trait] || !value_is_in(to.model, trait))
            continue;
        TRY(add(&to, trait, estimated(trait, fit->groups[group * TRAIT_COUNT + trait]), error));
        char room[VALUE_NAME_SIZE], name[VALUE_NAME_SIZE];
        c_format(name, sizeof name, "difference:%s", value_name(trait, room));
        if (group > 0)
            TRY(add_named(
                &to, name, value_unit(FIRST_SD + trait),
                estimated(FIRST_SD + trait, fit->differences[group * TRAIT_COUNT + trait]), error));
    }
    return WID_OK;
}

/* Without the typical value, a subject's own would follow only from their other traits. */
static shown_estimate own_value(const writer *to, uint32_t reader, size_t trait) {
    const mixed_fit *fit = &to->of->fit;
    fitted_value own = fit->units[(size_t)reader * TRAIT_COUNT + trait];
    return fit->undetermined[trait] ? UNDETERMINED : estimated(trait, own);
}

static wid_status add_subject(writer to, uint32_t reader, wid_error **error) {
    const wid_scanpaths *paths = to.run->job.paths;
    char number[NUMBER_TEXT_SIZE];
    to.subject = scanpaths_reader_name(paths, reader, number).bytes;
    if (to.run->groups > 0)
        to.group = groups_name_of(&to.run->job.groups, reader).bytes;
    for (size_t trait = 0; trait < TRAIT_COUNT; trait++)
        TRY(add(&to, trait, own_value(&to, reader, trait), error));
    return WID_OK;
}

static wid_status add_model(const writer *to, wid_error **error) {
    for (size_t value = 0; value < PARAMETER_COUNT; value++)
        TRY(add(to, value, typical_value(to, value), error));
    for (size_t trait = 0; trait < TRAIT_COUNT; trait++)
        TRY(add(to, FIRST_SD + trait, trait_sd(to, trait), error));
    for (word_effect kind = 0; kind < WORD_EFFECT_COUNT; kind++)
        TRY(add(to, FIRST_WORD_SD + kind, word_sd(to, kind), error));
    if (to->run->pooled)
        return WID_OK;
    for (size_t group = 0; group < to->run->groups; group++)
        TRY(add_group(*to, group, error));
    for (uint32_t reader = 0; reader < to->run->units; reader++)
        TRY(add_subject(*to, reader, error));
    return add_correlations(to, error);
}

static wid_status list_estimates(const void *data, row_list *rows, wid_error **error) {
    const calibration *run = data;
    for (int model = 0; model < run->models; model++)
        TRY(add_model(&(writer){run, (timed_model)model, &run->fits[model], rows, NULL, NULL},
                      error));
    size_t undetermined = 0;
    for (size_t value = 0; value < PARAMETER_COUNT; value++)
        undetermined += run->fits[MODEL_READER].fit.undetermined[value];
    TRY(notes_extend(&rows->notes, &run->job.paths->notes, error));
    TRY(notes_extend(&rows->notes, &run->job.notes, error));
    return notes_count(
        &rows->notes, undetermined, error,
        "parameters that these fixations do not determine, which keep their defaults");
}

wid_status calibration_parameters(const calibration *done, wid_table **table, wid_error **error) {
    return rows_build(COLUMNS, COUNT_OF(COLUMNS), list_estimates, done, table, error);
}
