#include "ngram/arpa_number.h"

/* Some toolkits round a probability of 1 up to this logarithm. */
#define ROUNDING_ABOVE_ZERO 1e-4

/* A back-off weight from 99 to this, as Sphinx's 99.9990, stands for a division by zero: the
 * context lists every word, so it needs no weight. */
#define LARGEST_BACKOFF 100

static bool parse_logarithm(slice field, double *value) {
    if (number_parse_real(field, value)) {
        *value = MAX(*value, LOG_ZERO);
        return true;
    }
    *value = LOG_ZERO;
    return slice_equals(field, slice_of("-inf")) || slice_equals(field, slice_of("-Infinity"));
}

wid_status arpa_pack_probability(const arpa_scanner *scanner, slice field, log_list *list,
                                 packed_log *packed, wid_error **error) {
    double value = 0;
    if (!parse_logarithm(field, &value) || value > ROUNDING_ABOVE_ZERO)
        return ARPA_FAIL(scanner, error,
                         "expected a log10 probability, which is a number of at most 0, not "
                         "\"%.*s\"",
                         ARPA_QUOTE(field));
    return log_pack(list, MIN(value, 0), packed, error);
}

wid_status arpa_pack_backoff(const arpa_scanner *scanner, slice field, unsigned order,
                             log_list *list, packed_log *packed, wid_error **error) {
    double value = 0;
    if (!parse_logarithm(field, &value) || value > LARGEST_BACKOFF)
        return ARPA_FAIL(scanner, error,
                         "after a %u-gram's words comes a log10 back-off weight of at most 100 or "
                         "nothing, not \"%.*s\"",
                         order, ARPA_QUOTE(field));
    return log_pack(list, value < -LOG_ZERO ? value : 0, packed, error);
}
