/* The options that a calibration fits or records, and their saved form. */
#ifndef SIMULATION_PARAMETERS_H
#define SIMULATION_PARAMETERS_H

#include "base/options.h"
#include "table/table.h"

typedef struct {
    option_id option;
    double step; /* a change that clearly shows in the measures; 0 if it is never fitted */
    double least, most;
} parameter;

enum { PARAMETER_COUNT = 16 };
extern const parameter PARAMETERS[PARAMETER_COUNT];

/* A value for each of PARAMETERS. */
typedef struct {
    double values[PARAMETER_COUNT];
} setting;

/* What the timed reader would use under `options`. */
setting setting_from(const wid_options *options);

/* The nearest value that a search may give a parameter, beside the others. */
double setting_bound(const setting *beside, size_t index, double value);

wid_status setting_apply(const setting *from, wid_options *options, wid_error **error);

/* Adds the columns of the table `parameters`, which has PARAMETER_COUNT rows. */
wid_status setting_fill_table(const setting *from, const bool *fitted, wid_table *table,
                              wid_error **error);

#endif
