/* The numbers on an ARPA file's lines. We parse their usual form ourselves, because loading a large
 * model and scoring a text takes twice as long if strtod parses them all. */
#ifndef NGRAM_ARPA_NUMBER_H
#define NGRAM_ARPA_NUMBER_H

#include "ngram/arpa_scan.h"

/* Packs a number such as -1.2345678, which is valid as a probability or as a weight and is what
 * nearly every line has. False for any other. */
static inline bool arpa_pack_usual(slice field, packed_log *packed) {
    size_t places = field.size - strlen("-1.");
    if (places < 1 || places > 9 || field.bytes[0] != '-' || field.bytes[2] != '.')
        return false;
    uint64_t digits = (uint8_t)(field.bytes[1] - '0');
    bool are_digits = digits <= 9;
    for (size_t i = strlen("-1."); i < field.size; i++) {
        uint8_t digit = (uint8_t)(field.bytes[i] - '0');
        are_digits &= digit <= 9;
        digits = 10 * digits + digit;
    }
    *packed = (packed_log){(unsigned)places, -(int)(digits & MOST_LOG_DIGITS)};
    return are_digits && digits <= MOST_LOG_DIGITS;
}

/* These take a field of any form. */
wid_status arpa_pack_probability(const arpa_scanner *scanner, slice field, log_list *list,
                                 packed_log *packed, wid_error **error);
wid_status arpa_pack_backoff(const arpa_scanner *scanner, slice field, unsigned order,
                             log_list *list, packed_log *packed, wid_error **error);

#endif
