/* Numbers to and from text, whatever the host's locale. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/string_set.h"

enum { NUMBER_TEXT_SIZE = 32 };

/* True if the whole of `text` is one finite decimal number, which is correctly rounded. */
bool number_parse_real(slice text, double *value);
bool number_parse_float(slice text, float *value);
bool number_parse_integer(slice text, int64_t *value);

/* Write few digits that parse back to the same bits, and a NUL. Return the length. */
size_t number_format_real(double value, char text[NUMBER_TEXT_SIZE]);
size_t number_format_float(float value, char text[NUMBER_TEXT_SIZE]);
size_t number_format_integer(int64_t value, char text[NUMBER_TEXT_SIZE]);

#endif
