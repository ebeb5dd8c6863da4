#include "timed/parameters.h"

#include "base/c_locale.h"

#include <math.h>
#include <string.h>

typedef struct {
    enum { LINEAR, LOGARITHMIC, LOGISTIC } link;
    double least, most;
    const char *unit;
} scale;

static const scale WEIGHT = {LINEAR, -30, 30, "weight"},
                   MILLISECONDS = {LOGARITHMIC, 40, 1200, "ms"},
                   LETTERS = {LOGARITHMIC, 0.1, 100, "letters"},
                   RATIO = {LOGARITHMIC, 0.01, 100, "ratio"}, RATE = {LOGARITHMIC, 0, 1000, "rate"},
                   SHARE = {LOGISTIC, 0, 1, "share"}, DEVIATION = {LINEAR, 0, 5, NULL},
                   CORRELATION = {LINEAR, -1, 1, "correlation"};

enum { LAYOUT, READING };

static const struct {
    const char *name;
    const scale *on;
    int needs;
    double prior_sd;
} PARAMETERS[] = {
#define PARAMETER(id, name, on, needs, prior_sd) {name, &(on), needs, prior_sd},
#include "timed/parameters.def"
};

/* The two traits of a correlation, or twice the one that an SD is of, or twice a parameter. */
typedef struct {
    size_t row, other;
} parameter_pair;

static parameter_pair parameters_of(size_t value) {
    static const parameter OF_WORDS[WORD_EFFECT_COUNT] = {DURATION, SKIPPING, REFIXATING,
                                                          REGRESSING};
    if (value >= FIRST_WORD_SD)
        return (parameter_pair){OF_WORDS[value - FIRST_WORD_SD], OF_WORDS[value - FIRST_WORD_SD]};
    if (value < FIRST_CORRELATION)
        return (parameter_pair){value % PARAMETER_COUNT, value % PARAMETER_COUNT};
    size_t row = 1;
    while (CORRELATION_OF(row + 1, 0) <= value)
        row++;
    return (parameter_pair){row, value - CORRELATION_OF(row, 0)};
}

bool value_is_in(timed_model model, size_t value) {
    parameter_pair of = parameters_of(value);
    bool needs_layout = PARAMETERS[of.row].needs == LAYOUT && PARAMETERS[of.other].needs == LAYOUT;
    return model == MODEL_READER || (needs_layout && value < FIRST_WORD_SD);
}

const char *value_name(size_t value, char room[VALUE_NAME_SIZE]) {
    parameter_pair of = parameters_of(value);
    const char *name = PARAMETERS[of.other].name;
    if (value < FIRST_SD)
        return name;
    if (of.row == of.other)
        c_format(room, VALUE_NAME_SIZE, "%ssd:%s", value < FIRST_WORD_SD ? "" : "word_", name);
    else
        c_format(room, VALUE_NAME_SIZE, "cor:%s:%s", name, PARAMETERS[of.row].name);
    return room;
}

size_t value_find(slice name) {
    char room[VALUE_NAME_SIZE];
    size_t value = 0;
    while (value < VALUE_COUNT && !slice_equals(name, slice_of(value_name(value, room))))
        value++;
    return value;
}

static const scale *scale_of(size_t value) {
    if (value < FIRST_SD)
        return PARAMETERS[value].on;
    return value < FIRST_CORRELATION || value >= FIRST_WORD_SD ? &DEVIATION : &CORRELATION;
}

const char *value_unit(size_t value) {
    if (scale_of(value)->unit)
        return scale_of(value)->unit;
    const scale *of_trait = PARAMETERS[parameters_of(value).row].on;
    return of_trait->link == LINEAR ? of_trait->unit : "log ratio";
}

double value_shown(size_t value, double fitted) {
    if (scale_of(value)->link == LINEAR)
        return fitted;
    return scale_of(value)->link == LOGARITHMIC ? exp(fitted) : 1 / (1 + exp(-fitted));
}

double value_shown_slope(size_t value, double fitted) {
    double shown = value_shown(value, fitted);
    if (scale_of(value)->link == LINEAR)
        return 1;
    return scale_of(value)->link == LOGARITHMIC ? shown : shown * (1 - shown);
}

/* A rate or a share of 0 becomes a finite number whose exponential is 0. */
static double to_fitted(size_t value, double shown) {
    if (scale_of(value)->link == LINEAR)
        return shown;
    double ratio = scale_of(value)->link == LOGARITHMIC ? shown : shown / (1 - shown);
    return MAX(-1000, MIN(log(ratio), 1000));
}

interval value_range(size_t value) {
    return (interval){scale_of(value)->least, scale_of(value)->most};
}

bool value_from_shown(size_t value, double shown, double *fitted) {
    *fitted = to_fitted(value, shown);
    return shown >= scale_of(value)->least && shown <= scale_of(value)->most;
}

double value_default(timed_model model, size_t value) {
    return value_is_in(model, value) ? to_fitted(value, DEFAULT_VALUES[model][value]) : 0;
}

double parameter_prior_sd(parameter which) {
    return PARAMETERS[which].prior_sd;
}
