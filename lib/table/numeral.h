/* Numbers, and yes and no, as people and spreadsheets write them. All text here is trimmed. */
#ifndef TABLE_NUMERAL_H
#define TABLE_NUMERAL_H

#include "base/string_set.h"

/* Decimal marks, as bits. They are also the choices of the option `decimal`. */
enum { MARK_POINT = 1, MARK_COMMA = 2, MARK_EITHER = 3 };

/* Reads a number with the given decimal mark. Its thousands may be grouped by the other mark, by
 * spaces or by apostrophes. */
bool numeral_parse(slice text, unsigned mark, double *value);

/* The marks with which `text` is a number: both for 12 and for 1,234, and neither for a word. */
unsigned numeral_marks(slice text);

/* The mark that `text` shows to be in use, or 0. */
unsigned numeral_evidence(slice text);

bool numeral_parse_flag(slice text, bool *value);

/* NA, and what other programs write for no number. */
bool numeral_is_missing(slice text);

/* Without a point or a comma, a number is the same by either mark. */
bool numeral_has_mark(slice text);

#endif
