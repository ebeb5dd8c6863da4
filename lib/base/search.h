/* Binary search. */
#ifndef BASE_SEARCH_H
#define BASE_SEARCH_H

#include <stddef.h>

/* Sets the variable `place` to the first index below `count` for which `is_before`, an expression
 * in `place`, is false; or to `count` if there is none. It must be false for all later ones too. */
#define BISECT(place, count, is_before)                                                            \
    do {                                                                                           \
        size_t low_ = 0, high_ = (count);                                                          \
        while (((place) = low_ + (high_ - low_) / 2) < high_) {                                    \
            if (is_before)                                                                         \
                low_ = (place) + 1;                                                                \
            else                                                                                   \
                high_ = (place);                                                                   \
        }                                                                                          \
    } while (0)

#endif
