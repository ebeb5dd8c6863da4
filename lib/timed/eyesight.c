#include "timed/eyesight.h"

#include "acuity/curve.h"

/* The exposure, in ms, at which an acuity model's rates are taken to hold. */
static const double UNIT_EXPOSURE = 50;

/* The share of its peak at which the curve ends. */
static const double FAINTEST = 0.01;

/* A bonus keeps the proportion that it has at the eye. Where the eye is blind it has none. */
static double edge_factor(const wid_acuity *acuity, int side) {
    double central = acuity_at(acuity, 0);
    return central > 1e-6 ? MAX(1 + acuity_bonus(acuity, side) / central, 0) : 1;
}

static void take_curve(eyesight *eye, const wid_acuity *acuity) {
    eye->curve = acuity->curve;
    eye->edge_factors[BONUS_LEFT] = edge_factor(acuity, BONUS_LEFT);
    eye->edge_factors[BONUS_RIGHT] = edge_factor(acuity, BONUS_RIGHT);
    for (int x = -LONGEST_REACH; x <= LONGEST_REACH; x++)
        eye->faintest = MAX(eye->faintest, FAINTEST * acuity_at(acuity, x));
}

wid_status eyesight_init(eyesight *eye, const wid_acuity *acuity, const wid_options *options,
                         wid_error **error) {
    if (acuity && acuity->distances.values)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the timed reader takes all letters as equally confusable; give it an acuity "
                    "model without a confusion matrix");
    *eye = (eyesight){
        .window_left = (int32_t)option_integer_or(options, OPTION_WINDOW_LEFT, LONGEST_REACH),
        .window_right = (int32_t)option_integer_or(options, OPTION_WINDOW_RIGHT, LONGEST_REACH),
        .scotoma = (int32_t)option_integer(options, OPTION_SCOTOMA)};
    wid_acuity *usual = NULL;
    if (!acuity)
        TRY(wid_acuity_new(NULL, &usual, error));
    take_curve(eye, acuity ? acuity : usual);
    wid_acuity_free(usual);
    return WID_OK;
}

/* A scotoma of an even width has one more letter to the right of the eye than to its left. */
static bool is_hidden(const eyesight *eye, int32_t x) {
    return x < -eye->window_left || x > eye->window_right ||
           (-eye->scotoma < 2 * x && 2 * x <= eye->scotoma);
}

void eyesight_trace(const eyesight *eye, double span, visual_field *field) {
    *field = (visual_field){.span = span};
    for (int32_t x = -LONGEST_REACH; x <= LONGEST_REACH; x++) {
        double slope = 0, rate = curve_with_slope(&eye->curve, x / span, &slope) - eye->faintest;
        if (rate <= 0 || is_hidden(eye, x))
            continue;
        field->rates[LONGEST_REACH + x] = rate / UNIT_EXPOSURE;
        field->by_span[LONGEST_REACH + x] = -slope * x / span / UNIT_EXPOSURE;
        field->left = MIN(field->left, x);
        field->right = MAX(field->right, x);
    }
}
