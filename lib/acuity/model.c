#include "acuity/curve.h"
#include "acuity/distances.h"

#include <math.h>
#include <string.h>

enum { SHOWN_REACH = 10 };

double acuity_at(const wid_acuity *model, double eccentricity) {
    return curve_at(&model->curve, eccentricity).value;
}

double acuity_bonus(const wid_acuity *model, int side) {
    return model->undetermined[side] ? 0 : model->curve.values[side];
}

void acuity_rates(const wid_acuity *model, unsigned length, double fixation, double *rates) {
    curve_rates(&model->curve, length, fixation, 0, rates);
}

wid_status acuity_make(const acuity_curve *curve, const bool *undetermined,
                       const letter_distances *distances, wid_acuity **model, wid_error **error) {
    wid_acuity *made = NEW(wid_acuity, 1);
    TRY_ALLOC(made, error);
    made->curve = *curve;
    if (undetermined)
        memcpy(made->undetermined, undetermined, sizeof made->undetermined);
    wid_status status = distances_copy(distances, &made->distances, error);
    if (status == WID_OK)
        *model = made;
    else
        wid_acuity_free(made);
    return status;
}

void wid_acuity_free(wid_acuity *model) {
    if (!release(model))
        return;
    distances_free(&model->distances);
    memory_free(model);
}

void acuity_read_terms(const wid_options *options, acuity_curve *curve) {
    curve->values[LAPSE] = option_real(options, OPTION_LAPSE);
    curve->values[FREQUENCY_EXPONENT] = option_real(options, OPTION_FREQUENCY_EXPONENT);
    curve->values[GAZE_OFFSET] = option_real(options, OPTION_GAZE_OFFSET);
    curve->exposure = option_real_or(options, OPTION_UNIT_EXPOSURE, 1);
}

static wid_status finish(acuity_curve *curve, const wid_options *options, wid_acuity **model,
                         wid_error **error) {
    curve->values[BONUS_LEFT] = option_real(options, OPTION_BONUS_LEFT);
    curve->values[BONUS_RIGHT] = option_real(options, OPTION_BONUS_RIGHT);
    acuity_read_terms(options, curve);
    return acuity_make(curve, NULL, &(letter_distances){0}, model, error);
}

wid_status wid_acuity_new(const wid_options *options, wid_acuity **model, wid_error **error) {
    REQUIRE(model, error);
    bool symmetric = option_is_set(options, OPTION_SIGMA);
    if (symmetric &&
        (option_is_set(options, OPTION_SIGMA_LEFT) || option_is_set(options, OPTION_SIGMA_RIGHT)))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `sigma` sets both sides, so it cannot go with `sigma_left` or "
                    "`sigma_right`");
    acuity_curve curve = {.shape = symmetric ? GAUSSIAN_SYMMETRIC : GAUSSIAN_ASYMMETRIC,
                          .reach = SHOWN_REACH};
    double *own = curve.values + FIRST_OF_CURVE;
    own[0] = option_real(options, OPTION_PEAK);
    own[1] = option_real(options, symmetric ? OPTION_SIGMA : OPTION_SIGMA_LEFT);
    own[2] = option_real(options, OPTION_SIGMA_RIGHT);
    return finish(&curve, options, model, error);
}

wid_status wid_acuity_from_rates(const double *rates, int64_t count, const wid_options *options,
                                 wid_acuity **model, wid_error **error) {
    REQUIRE(rates && model, error);
    if (count < 1 || count % 2 == 0 || count / 2 > LONGEST_REACH)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "a free curve needs an odd number of rates, from 1 to %d, not %lld",
                    2 * LONGEST_REACH + 1, (long long)count);
    acuity_curve curve = {.shape = FREE_ASYMMETRIC, .reach = (int)(count / 2)};
    for (int64_t i = 0; i < count; i++) {
        REQUIRE(fabs(rates[i]) <= 100, error);
        curve.values[FIRST_OF_CURVE + i] = rates[i];
    }
    return finish(&curve, options, model, error);
}

wid_status acuity_note_undetermined(const wid_acuity *model, note_list *notes, wid_error **error) {
    size_t count = 0;
    for (unsigned i = 0; i < curve_size(&model->curve); i++)
        count += model->undetermined[i];
    if (!count)
        return WID_OK;
    return notes_add(notes, count, error,
                     "the trials that the model was fitted to left %zu of its parameters "
                     "undetermined, so it holds only for words and fixations like theirs",
                     count);
}

static wid_status fill_model_names(const wid_acuity *model, wid_table *table, wid_error **error) {
    column *names = table_add_text(table, "model", NULL);
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++)
        TRY(column_set_text(names, row, slice_of(shape_name(model->curve.shape)), error));
    return acuity_note_undetermined(model, &table->notes, error);
}

static wid_status fill_parameters(const void *data, wid_table *table, wid_error **error) {
    const wid_acuity *model = data;
    TRY(fill_model_names(model, table, error));
    column *names = table_add_text(table, "parameter", NULL);
    double *estimates = table_add_reals(table, "estimate");
    TRY(table_check(table, error));
    for (unsigned row = 0; row < table->rows; row++) {
        char name[PARAMETER_NAME_SIZE];
        unsigned parameter = curve_parameter_in_order(&model->curve, row);
        curve_parameter_name(&model->curve, parameter, name);
        TRY(column_set_text(names, row, slice_of(name), error));
        estimates[row] = model->undetermined[parameter] ? NAN : model->curve.values[parameter];
    }
    return WID_OK;
}

static wid_status fill_curve(const void *data, wid_table *table, wid_error **error) {
    const wid_acuity *model = data;
    TRY(fill_model_names(model, table, error));
    double *eccentricities = table_add_reals(table, "eccentricity");
    double *rates = table_add_reals(table, "rate");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        eccentricities[row] = curve_point(&model->curve, row);
        value_with_gradient rate = curve_at(&model->curve, eccentricities[row]);
        rates[row] = value_depends_on(&rate, model->undetermined) ? NAN : rate.value;
    }
    return WID_OK;
}

static wid_status fill_distances(const void *data, wid_table *table, wid_error **error) {
    const letter_distances *distances = data;
    column *shown = table_add_text(table, "shown", &distances->letters);
    column *answered = table_add_text(table, "answered", &distances->letters);
    double *values = table_add_reals(table, "distance");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        shown->codes[row] = (int32_t)(row / distances->letters.count);
        answered->codes[row] = (int32_t)(row % distances->letters.count);
        values[row] = distances->values[row];
    }
    return WID_OK;
}

wid_status wid_acuity_table(const wid_acuity *model, const char *name, wid_table **table,
                            wid_error **error) {
    REQUIRE(model && name && table, error);
    int choice = 0;
    TRY(table_choose(__func__, name, &choice, error));
    if (choice == 0)
        return table_build(curve_size(&model->curve), fill_parameters, model, table, error);
    if (choice == 1)
        return table_build(curve_point_count(&model->curve), fill_curve, model, table, error);
    size_t letters = model->distances.letters.count;
    return table_build(letters * letters, fill_distances, &model->distances, table, error);
}
