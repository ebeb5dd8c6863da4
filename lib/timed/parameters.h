/* The timed reader's parameters, and how readers differ in them.
 *
 * Inside the library each is on the scale on which it is fitted, such as the logarithm of a
 * duration. A *trait* is a parameter of which each reader has a value of their own. On that scale,
 * traits are multivariate normal over readers. */
#ifndef TIMED_PARAMETERS_H
#define TIMED_PARAMETERS_H

#include "base/options.h"
#include "base/string_set.h"
#include "stats/intervals.h"

typedef enum {
#define PARAMETER(id, ...) id,
#include "timed/parameters.def"
    PARAMETER_COUNT
} parameter;

/* The totals on which each word has an effect of its own (word_effects.h). */
typedef enum {
    WORD_DURATION,
    WORD_SKIPPING,
    WORD_REFIXATING,
    WORD_REGRESSING,
    WORD_EFFECT_COUNT
} word_effect;

enum {
    TRAIT_COUNT = GAIN + 1,
    FIRST_PERCEPTION = GAIN,
    PERCEPTION_COUNT = NOVELTY + 1 - GAIN,

    /* A population's values are the typical reader's parameters, the traits' SDs, their
     * correlations, row by row below the diagonal, and then the SDs of the words' effects. */
    FIRST_SD = PARAMETER_COUNT,
    FIRST_CORRELATION = FIRST_SD + TRAIT_COUNT,
    FIRST_WORD_SD = FIRST_CORRELATION + TRAIT_COUNT * (TRAIT_COUNT - 1) / 2,
    VALUE_COUNT = FIRST_WORD_SD + WORD_EFFECT_COUNT,
    VALUE_NAME_SIZE = 96
};

/* The baseline is the same reader without the terms that need letters or language. */
typedef enum { MODEL_READER, MODEL_BASELINE, MODEL_COUNT } timed_model;
#define MODEL_NAMES "reader baseline"

/* The place of the correlation between a trait and an earlier one. */
#define CORRELATION_OF(row, other) (FIRST_CORRELATION + (row) * ((row)-1) / 2 + (other))

bool value_is_in(timed_model model, size_t value);

/* Such as "duration", "sd:duration", "cor:duration:gain" or "word_sd:duration". */
const char *value_name(size_t value, char room[VALUE_NAME_SIZE]);

/* VALUE_COUNT if there is none. */
size_t value_find(slice name);

/* Of the value as users see it. An SD is on the scale of fitting. */
const char *value_unit(size_t value);

/* From the scale of fitting to that of users, and its derivative. */
double value_shown(size_t value, double fitted);
double value_shown_slope(size_t value, double fitted);

/* The other way. False if it is out of range. */
bool value_from_shown(size_t value, double shown, double *fitted);
interval value_range(size_t value);
#define VALUE_RANGE_FORMAT "that parameter takes a number from %g to %g"
#define VALUE_RANGE_ARGS(value) value_range(value).lower, value_range(value).upper

double value_default(timed_model model, size_t value);

/* How far a study's value may be expected to lie from the default. */
double parameter_prior_sd(parameter which);

/* As users see them. doc/studies/timed_defaults.py writes these. */
extern const double DEFAULT_VALUES[MODEL_COUNT][VALUE_COUNT];

#endif
