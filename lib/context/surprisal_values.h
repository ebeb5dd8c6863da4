/* The numbers of a table of surprisals, which may be in any unit and of either sign. */
#ifndef CONTEXT_SURPRISAL_VALUES_H
#define CONTEXT_SURPRISAL_VALUES_H

#include "table/field.h"

/* The usual headers of such numbers. minicons calls them scores, and pangoling `pred` or `lp`. */
#define SURPRISAL_HEADERS                                                                          \
    "surprisal surprisals surp surprisal_bits surprisal_nats bits nats log_probability log_prob "  \
    "logprob log_p logp lp pred score"

/* The choices of the option `surprisal_unit`. */
enum { UNIT_AUTO, UNIT_BITS, UNIT_NATS, UNIT_LOG10, UNIT_PROBABILITY, UNITS };

/* Fills in each row's surprisal in bits, or NaN where it has none. */
wid_status surprisal_values_read(const wid_table *table, const wid_options *options, double *bits,
                                 wid_error **error);

#endif
