/* The readers that a job is about: the defaults, changed by a table of parameters and then by the
 * options. */
#ifndef TIMED_POPULATION_H
#define TIMED_POPULATION_H

#include "base/random.h"
#include "timed/parameters.h"

typedef struct {
    double of[TRAIT_COUNT];
} trait_values;

/* Named subjects or groups, with their traits less the typical reader's. */
typedef struct {
    string_set names;
    ARRAY(trait_values) deviations;
} named_traits;

enum { SUBJECTS, GROUPS };

/* Of the table that a calibration writes. */
enum { PARAMETERS_VERSION = 2 };

/* What a table of parameters says of one model. */
typedef struct {
    double values[VALUE_COUNT];
    bool given[VALUE_COUNT];
    named_traits named[2];
} saved_model;

/* The options keep one of these for each table that was applied to them. */
typedef struct saved_parameters {
    references owners;
    saved_model models[MODEL_COUNT];
    struct saved_parameters *earlier; /* which takes precedence where both give a value */
} saved_parameters;

typedef struct {
    timed_model model;
    double values[VALUE_COUNT];
    bool given[VALUE_COUNT];               /* by a table or an option; a calibration holds these */
    const named_traits *named[2];          /* NULL, or borrowed from the options */
    double root[TRAIT_COUNT][TRAIT_COUNT]; /* of the covariance, lower triangular */
} population;

wid_status population_init(population *readers, timed_model model, const wid_options *options,
                           wid_error **error);

/* Narrows it to the subject or the group that the options name, if they do. */
wid_status population_choose(population *readers, const wid_options *options, wid_error **error);

/* Whether any correlation is given. A calibration then holds all, so that they stay consistent. */
bool population_gives_correlations(const population *readers);

/* Adds the deviations of a subject or a group to `parameters`. False if it has none. */
bool population_add_named(const population *readers, int kind, slice name, double *parameters);

/* Gives the parameters of a reader drawn from it. */
void population_draw(const population *readers, random_stream *random, double *parameters);

/* The traits' covariance, TRAIT_COUNT by TRAIT_COUNT. */
void population_covariance(const double *values, double *covariance);

#endif
