/* Checks the ranges of a lookback search, whether or not a plan would have asked for them. */
#ifndef TESTS_CHIPS_RANGES_H
#define TESTS_CHIPS_RANGES_H

#include "chips/reader.h"

/* Asserts that the range of every `stride`th landing holds the exact entropy, within `accuracy` of
 * the word's. Returns how many of those ranges rest on pooling. */
int assert_ranges_hold(wid_chips *reader, faintness faint, size_t stride, double accuracy);

#endif
