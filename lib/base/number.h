/* Numbers to and from text, whatever the host's locale. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/string_set.h"

enum { NUMBER_TEXT_SIZE = 32, EXACT_POWER = 22 };

/* Those that a double holds exactly. */
extern const double number_powers_of_ten[EXACT_POWER + 1];

/* True if the whole of `text` is one finite decimal number, which is correctly rounded. */
bool number_parse_real(slice text, double *value);
bool number_parse_integer(slice text, int64_t *value);

/* Write few digits that parse back to the same bits, and a NUL. Return the length. */
size_t number_format_real(double value, char text[NUMBER_TEXT_SIZE]);
size_t number_format_integer(int64_t value, char text[NUMBER_TEXT_SIZE]);

/* The same for `digits` over ten to the power of `places`, for at most 27 places. */
size_t number_format_decimal(int64_t digits, int places, char text[NUMBER_TEXT_SIZE]);

#endif
