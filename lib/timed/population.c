#include "timed/population.h"

#include "stats/algebra.h"

#include <math.h>
#include <string.h>

static void take_saved(population *readers, const saved_parameters *saved) {
    for (; saved; saved = saved->earlier) {
        const saved_model *model = &saved->models[readers->model];
        for (size_t value = 0; value < VALUE_COUNT; value++) {
            readers->values[value] =
                model->given[value] ? model->values[value] : readers->values[value];
            readers->given[value] |= model->given[value];
        }
        for (int kind = SUBJECTS; kind <= GROUPS; kind++)
            if (model->named[kind].names.count > 0)
                readers->named[kind] = &model->named[kind];
    }
}

/* A parameter that the baseline lacks stays 0 there. */
static wid_status give(population *readers, size_t value, double shown, wid_error **error) {
    double fitted = 0;
    char room[VALUE_NAME_SIZE];
    if (!value_from_shown(value, shown, &fitted))
        return FAIL(error, WID_ERROR_ARGUMENT, "%s cannot be set to %g: " VALUE_RANGE_FORMAT,
                    value_name(value, room), shown, VALUE_RANGE_ARGS(value));
    if (value_is_in(readers->model, value))
        readers->values[value] = fitted;
    readers->given[value] = true;
    return WID_OK;
}

/* An item is NAME=VALUE, or NAME alone to hold a parameter as it is. */
static wid_status take_item(population *readers, const char *item, wid_error **error) {
    named_number given = option_named_number(item);
    size_t value = value_find(given.name);
    if (value == VALUE_COUNT)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `set` names \"%.*s\", which is no parameter of the timed reader",
                    SLICE_ARGS(given.name));
    readers->given[value] = true;
    if (!given.has_value)
        return WID_OK;
    if (isnan(given.value))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `set` cannot be \"%s\": it takes NAME=NUMBER, or NAME", item);
    return give(readers, value, given.value, error);
}

static wid_status take_options(population *readers, const wid_options *options, wid_error **error) {
    const char *item = NULL;
    for (size_t i = 0; (item = option_item(options, OPTION_SET, i)); i++)
        TRY(take_item(readers, item, error));
    if (option_is_set(options, OPTION_GAIN))
        TRY(give(readers, GAIN, option_real(options, OPTION_GAIN), error));
    if (option_is_set(options, OPTION_CROWDING))
        TRY(give(readers, CROWDING, option_real(options, OPTION_CROWDING), error));
    return WID_OK;
}

static double correlation(const double *values, size_t row, size_t other) {
    return row == other ? 1 : values[CORRELATION_OF(MAX(row, other), MIN(row, other))];
}

void population_covariance(const double *values, double *covariance) {
    for (size_t row = 0; row < TRAIT_COUNT; row++)
        for (size_t other = 0; other < TRAIT_COUNT; other++)
            covariance[row * TRAIT_COUNT + other] =
                values[FIRST_SD + row] * values[FIRST_SD + other] * correlation(values, row, other);
}

static wid_status find_root(population *readers, wid_error **error) {
    for (size_t row = 0; row < TRAIT_COUNT; row++)
        for (size_t other = 0; other < TRAIT_COUNT; other++)
            readers->root[row][other] = correlation(readers->values, row, other);
    if (!algebra_cholesky(TRAIT_COUNT, &readers->root[0][0]))
        return FAIL(error, WID_ERROR_INPUT,
                    "the correlations between the readers' traits cannot all hold at once");
    for (size_t row = 0; row < TRAIT_COUNT; row++)
        for (size_t other = 0; other <= row; other++)
            readers->root[row][other] *= readers->values[FIRST_SD + row];
    return WID_OK;
}

wid_status population_init(population *readers, timed_model model, const wid_options *options,
                           wid_error **error) {
    *readers = (population){.model = model};
    for (size_t value = 0; value < VALUE_COUNT; value++)
        readers->values[value] = value_default(model, value);
    take_saved(readers, options_attachment(options));
    TRY(take_options(readers, options, error));
    return find_root(readers, error);
}

bool population_gives_correlations(const population *readers) {
    for (size_t value = FIRST_CORRELATION; value < FIRST_WORD_SD; value++)
        if (readers->given[value])
            return true;
    return false;
}

bool population_add_named(const population *readers, int kind, slice name, double *parameters) {
    const named_traits *named = readers->named[kind];
    uint32_t found = named ? string_set_find(&named->names, name) : NOT_FOUND;
    for (size_t trait = 0; found != NOT_FOUND && trait < TRAIT_COUNT; trait++)
        parameters[trait] += named->deviations.items[found].of[trait];
    return found != NOT_FOUND;
}

wid_status population_choose(population *readers, const wid_options *options, wid_error **error) {
    const char *subject = option_text(options, OPTION_SUBJECT);
    const char *group = option_text(options, OPTION_GROUP), *name = subject ? subject : group;
    if (subject && group)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the options `subject` and `group` do not go together");
    if (name && !population_add_named(readers, subject ? SUBJECTS : GROUPS, slice_of(name),
                                      readers->values))
        return FAIL(error, WID_ERROR_INPUT,
                    "the calibrated parameters that were given have no values for the %s \"%s\"",
                    subject ? "subject" : "group", name);
    if (subject || option_flag(options, OPTION_POOLED))
        memset(readers->root, 0, sizeof readers->root);
    return WID_OK;
}

void population_draw(const population *readers, random_stream *random, double *parameters) {
    double normals[TRAIT_COUNT];
    random_normals(random, normals, TRAIT_COUNT);
    memcpy(parameters, readers->values, PARAMETER_COUNT * sizeof *parameters);
    for (size_t row = 0; row < TRAIT_COUNT; row++)
        for (size_t other = 0; other <= row; other++)
            parameters[row] += readers->root[row][other] * normals[other];
}
