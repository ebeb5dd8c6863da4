/* Log10 probabilities and back-off weights: any double, exactly, and nearly always in four bytes.
 *
 * What toolkits write is a decimal of about eight digits. That is held as its digits and its number
 * of decimal places, and one division gives the nearest double. Any other value goes in a list. */
#ifndef NGRAM_LOGARITHM_H
#define NGRAM_LOGARITHM_H

#include "base/number.h"

/* A log10 probability or back-off weight at or below this is a true zero. */
#define LOG_ZERO (-99.0)

/* log2(10), which turns these logarithms into bits. */
#define BITS_PER_DIGIT 3.321928094887362347870

/* With LOG_IS_LISTED for its places, the digits are an index in the list. All zeros is 0. */
typedef struct {
    unsigned places : 4;
    signed digits : 28;
} packed_log;

enum { LOG_IS_LISTED = 15, MOST_LOG_DIGITS = (1 << 27) - 1 };

#define PACKED_LOG_ZERO ((packed_log){.digits = (int)LOG_ZERO})

/* All zeros is an empty list. Free its `items` with memory_free. */
typedef struct {
    double *items;
    atomic_size_t count;
    size_t capacity;
} log_list;

static inline double log_unpack(const log_list *list, packed_log packed) {
    return packed.places == LOG_IS_LISTED ? list->items[packed.digits]
                                          : packed.digits / number_powers_of_ten[packed.places];
}

wid_status log_list_reserve(log_list *list, size_t more, wid_error **error);
wid_status log_list_trim(log_list *list, wid_error **error);

/* `value` is NaN, or of a size of at most 99. If room is reserved, threads can share the list. */
wid_status log_pack(log_list *list, double value, packed_log *packed, wid_error **error);

/* A probability's logarithm, to seven decimal places if it is above -13 and otherwise to six. */
packed_log log_estimate(double probability);

/* Writes what parses back to the same value, and a NUL. Returns the length. */
size_t log_format(const log_list *list, packed_log packed, char text[NUMBER_TEXT_SIZE]);

/* Between probabilities or weights and their logarithms. */
double ngram_to_log(double probability);
double ngram_from_log(double log_probability);

#endif
