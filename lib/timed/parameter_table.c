/* Reading a table of parameters, as a calibration writes it. Only the columns `parameter` and
 * `estimate` are needed, and any row may be left out. */
#include "base/unicode.h"
#include "table/field.h"
#include "timed/version_1.h"
#include "wordident/calibration.h"

#include <math.h>
#include <string.h>

typedef struct {
    field models, names, values, versions, owners[2];
    saved_parameters *saved;
} table_reader;

static void free_saved(void *handle) {
    saved_parameters *saved = handle;
    if (!release(saved))
        return;
    for (size_t i = 0; i < 2 * (size_t)MODEL_COUNT; i++) {
        string_set_free(&saved->models[i / 2].named[i % 2].names);
        memory_free(saved->models[i / 2].named[i % 2].deviations.items);
    }
    free_saved(saved->earlier);
    memory_free(saved);
}

static wid_status find_fields(table_reader *job, const wid_table *table, const wid_options *options,
                              wid_error **error) {
    const wanted_field wanted[] = {
        {&job->names, {"parameter option", OPTION_COUNT, false}},
        {&job->values, {"estimate value", OPTION_COUNT, false}},
        {&job->models, {"model", OPTION_COUNT, true}},
        {&job->versions, {"version", OPTION_COUNT, true}},
        {&job->owners[SUBJECTS], {"subject", OPTION_COUNT, true}},
        {&job->owners[GROUPS], {"group", OPTION_COUNT, true}},
    };
    TRY(field_find_all(table, wanted, COUNT_OF(wanted), options, error));
    if (table->rows == 0)
        return FAIL(error, WID_ERROR_INPUT, "the table of parameters has no rows");
    return WID_OK;
}

static wid_status check_version(field versions, size_t row, wid_error **error) {
    int64_t version = PARAMETERS_VERSION;
    if (!field_is_blank(versions, row))
        TRY(field_integer(versions, row, &version, error));
    if (version < 1 || version > PARAMETERS_VERSION)
        return FIELD_FAIL(versions, row, error, "this library reads the versions up to %d",
                          PARAMETERS_VERSION);
    return WID_OK;
}

static wid_status find_model(const table_reader *job, size_t row, int *model, wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    *model = field_is_blank(job->models, row)
                 ? MODEL_READER
                 : find_listed(MODEL_NAMES, field_text(job->models, row, scratch));
    return *model >= 0 ? WID_OK
                       : FIELD_FAIL(job->models, row, error, "the models are: " MODEL_NAMES);
}

/* Until the table has been read, the deviations hold whole values, and NaN where there is none. */
static wid_status find_own_value(named_traits *named, slice name, size_t trait, double **slot,
                                 wid_error **error) {
    uint32_t number = 0;
    TRY(ARRAY_RESERVE(named->deviations, named->names.count + 1, error));
    TRY(string_set_add(&named->names, name, &number, error));
    for (size_t i = 0; number == named->deviations.count && i < TRAIT_COUNT; i++)
        named->deviations.items[number].of[i] = NAN;
    named->deviations.count = named->names.count;
    *slot = &named->deviations.items[number].of[trait];
    return WID_OK;
}

/* A subject's row may name the subject's group too. */
static wid_status store(const table_reader *job, size_t row, saved_model *into, size_t value,
                        double fitted, wid_error **error) {
    int kind = field_is_blank(job->owners[SUBJECTS], row) ? GROUPS : SUBJECTS;
    double *slot = &into->values[value];
    bool taken = into->given[value];
    if (field_is_blank(job->owners[kind], row)) {
        into->given[value] = true;
    } else {
        char scratch[NUMBER_TEXT_SIZE];
        if (value >= TRAIT_COUNT)
            return FIELD_FAIL(job->names, row, error, "readers do not differ in that");
        TRY(find_own_value(&into->named[kind], field_label(job->owners[kind], row, scratch), value,
                           &slot, error));
        taken = !isnan(*slot);
    }
    *slot = fitted;
    return taken ? FIELD_FAIL(job->names, row, error, "an earlier row has that too") : WID_OK;
}

/* A row without an estimate leaves the default, and a difference between groups is only a result.
 */
static wid_status read_row(const table_reader *job, size_t row, retired_options *retired,
                           wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    slice name = field_text(job->names, row, scratch);
    TRY(check_version(job->versions, row, error));
    if (retired_option_exists(name))
        return retired_options_take(retired, job->names, job->values, row, error);
    if (slice_starts_with(name, "difference:"))
        return WID_OK;
    int model = 0;
    TRY(find_model(job, row, &model, error));
    size_t value = value_find(name);
    if (value == VALUE_COUNT || !value_is_in((timed_model)model, value))
        return FIELD_FAIL(job->names, row, error, "that is no parameter of the %s",
                          model == MODEL_READER ? "timed reader" : "baseline");
    if (field_is_blank(job->values, row))
        return WID_OK;
    double shown = 0, fitted = 0;
    TRY(field_real(job->values, row, &shown, error));
    if (!value_from_shown(value, shown, &fitted))
        return FIELD_FAIL(job->values, row, error, VALUE_RANGE_FORMAT, VALUE_RANGE_ARGS(value));
    return store(job, row, &job->saved->models[model], value, fitted, error);
}

static void subtract_typical(saved_model *saved, timed_model model) {
    for (int kind = SUBJECTS; kind <= GROUPS; kind++)
        for (size_t i = 0; i < saved->named[kind].deviations.count * TRAIT_COUNT; i++) {
            size_t trait = i % TRAIT_COUNT;
            double *own = &saved->named[kind].deviations.items[i / TRAIT_COUNT].of[trait];
            double typical =
                saved->given[trait] ? saved->values[trait] : value_default(model, trait);
            *own = isnan(*own) ? 0 : *own - typical;
        }
}

static wid_status read_table(const wid_table *table, const wid_options *options,
                             saved_parameters *saved, wid_error **error) {
    table_reader job = {.saved = saved};
    retired_options retired = {0};
    TRY(find_fields(&job, table, options, error));
    for (size_t row = 0; row < table->rows; row++)
        TRY(read_row(&job, row, &retired, error));
    retired_options_migrate(&retired, &saved->models[MODEL_READER]);
    for (timed_model model = 0; model < MODEL_COUNT; model++)
        subtract_typical(&saved->models[model], model);
    return WID_OK;
}

wid_status wid_calibration_apply(const wid_table *parameters, wid_options *options,
                                 wid_error **error) {
    REQUIRE(parameters && options, error);
    wid_table *clean = NULL;
    TRY(sheet_select(parameters, NULL, &clean, error));
    saved_parameters *saved = NEW(saved_parameters, 1);
    wid_status status = saved ? read_table(clean, options, saved, error) : OUT_OF_MEMORY(error);
    wid_table_free(clean);
    if (status == WID_OK) {
        saved->earlier = retain(options_attachment(options));
        options_attach(options, saved, free_saved);
    }
    free_saved(saved);
    return status;
}
