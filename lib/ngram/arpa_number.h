/* The numbers on an ARPA file's lines. */
#ifndef NGRAM_ARPA_NUMBER_H
#define NGRAM_ARPA_NUMBER_H

#include "ngram/arpa_scan.h"

/* Packs a number such as -1.2345678, which is right as a probability or as a weight and is what
 * nearly every line has, with no loop and no rounding. False for any other. */
static inline bool arpa_pack_usual(slice field, packed_log *packed) {
    const char *at = field.bytes;
    size_t later = field.size - strlen("-1.2");
    if (later > 8 || at[0] != '-' || at[2] != '.')
        return false;
    unsigned units = (unsigned)(at[1] - '0'), tenths = (unsigned)(at[3] - '0');
    /* Two shifts, as one could be by all 64 bits. */
    uint64_t digits = (block_load(at + 4) ^ EACH_BYTE('0')) << 4 * (8 - later) << 4 * (8 - later);
    if (units > 9 || tenths > 9 || (((digits + EACH_BYTE(0x76)) | digits) & EACH_BYTE(0x80)))
        return false;
    digits = (digits * 10 + (digits >> 8)) & 0x00FF00FF00FF00FF;
    digits = (digits * 100 + (digits >> 16)) & 0x0000FFFF0000FFFF;
    digits = (uint32_t)(digits * 10000 + (digits >> 32));
    digits += (10 * units + tenths) * number_whole_power_of_ten((int)later);
    *packed = (packed_log){(unsigned)later + 1, -(int)(digits & MOST_LOG_DIGITS)};
    return digits <= MOST_LOG_DIGITS;
}

/* These take a field of any form. */
wid_status arpa_pack_probability(const arpa_scanner *scanner, slice field, log_list *list,
                                 packed_log *packed, wid_error **error);
wid_status arpa_pack_backoff(const arpa_scanner *scanner, slice field, unsigned order,
                             log_list *list, packed_log *packed, wid_error **error);

#endif
