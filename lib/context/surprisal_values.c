#include "context/surprisal_values.h"

#include "base/number.h"
#include "base/unicode.h"
#include "table/sheet.h"

#include <math.h>

static const char *const UNIT_NAMES[UNITS] = {"auto", "bits", "nats", "log10", "probability"};

/* Rounding can put the logarithm of a certain word this far on the wrong side of 0. */
static const double ROUNDING = 1e-4;

/* With more, the probability is too small for a double. */
static const double MOST_BITS = 1000;

typedef struct {
    field values, units;
    int unit;
    double sign; /* that of the first logarithm that has one */
} value_reader;

/* Tools write nats and bits under the same headers, and no range of values tells them apart. */
static wid_status find_unit(value_reader *job, const wid_options *options, wid_error **error) {
    const wid_table *table = job->values.table;
    const char *header = job->values.cells->name;
    job->unit = option_choice(options, OPTION_SURPRISAL_UNIT);
    if (job->unit != UNIT_AUTO)
        return WID_OK;
    TRY(field_find(table, (field_spec){"surprisal_unit", OPTION_COUNT, true}, options, &job->units,
                   error));
    if (header_is_like(header, "bits *_bits"))
        job->unit = UNIT_BITS;
    if (header_is_like(header, "nats *_nats"))
        job->unit = UNIT_NATS;
    if (job->unit != UNIT_AUTO || job->units.cells)
        return WID_OK;
    return sheet_refuse(
        table, error,
        "nothing says what unit the column %s is in; set the option "
        "`surprisal_unit` to bits, nats, log10 or probability (by default minicons, "
        "pangoling and wordsprobability write nats, and this library writes bits)",
        header);
}

static wid_status read_unit(value_reader *job, size_t row, wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    slice name = field_text(job->units, row, scratch);
    for (job->unit = UNIT_BITS; job->unit < UNITS; job->unit++)
        if (unicode_equal_ignoring_case(name, slice_of(UNIT_NAMES[job->unit])))
            return WID_OK;
    return FIELD_FAIL(job->units, row, error, "a unit is bits, nats, log10 or probability");
}

static wid_status from_probability(const value_reader *job, size_t row, double *value,
                                   wid_error **error) {
    if (*value < 0 || *value > 1)
        return FIELD_FAIL(job->values, row, error, "a probability is from 0 to 1");
    *value = *value > 0 ? -log2(*value) : NAN;
    return WID_OK;
}

static wid_status from_logarithm(value_reader *job, size_t row, double *value, wid_error **error) {
    if (job->sign == 0 && fabs(*value) > ROUNDING)
        job->sign = copysign(1, *value);
    if (*value * job->sign < -ROUNDING)
        return FIELD_FAIL(job->values, row, error,
                          "earlier rows have the other sign, but surprisals are never negative and "
                          "log probabilities never positive");
    *value = fabs(*value) * (job->unit == UNIT_BITS   ? 1
                             : job->unit == UNIT_NATS ? M_LOG2E
                                                      : M_LN10 * M_LOG2E);
    return WID_OK;
}

static wid_status read_value(value_reader *job, size_t row, double *bits, wid_error **error) {
    *bits = NAN;
    if (field_is_blank(job->values, row))
        return WID_OK;
    if (job->units.cells)
        TRY(read_unit(job, row, error));
    TRY(field_real(job->values, row, bits, error));
    TRY(job->unit == UNIT_PROBABILITY ? from_probability(job, row, bits, error)
                                      : from_logarithm(job, row, bits, error));
    if (*bits > MOST_BITS)
        return FIELD_FAIL(job->values, row, error, "no word has a surprisal above %g bits",
                          MOST_BITS);
    return WID_OK;
}

wid_status surprisal_values_read(const wid_table *table, const wid_options *options, double *bits,
                                 wid_error **error) {
    value_reader job = {0};
    bool linear = option_choice(options, OPTION_SURPRISAL_UNIT) == UNIT_PROBABILITY;
    field_spec spec = {linear ? "probability prob cloze pred score" : SURPRISAL_HEADERS,
                       OPTION_SURPRISAL_COLUMN, false};
    TRY(field_find(table, spec, options, &job.values, error));
    TRY(find_unit(&job, options, error));
    for (size_t row = 0; row < table->rows; row++)
        TRY(read_value(&job, row, &bits[row], error));
    return WID_OK;
}
