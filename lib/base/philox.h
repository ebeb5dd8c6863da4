/* Random123's Philox, and its mulhilo64(a, b, &high), which returns the low half of a b. */
#ifndef BASE_PHILOX_H
#define BASE_PHILOX_H

#ifndef __SIZEOF_INT128__
#define R123_USE_MULHILO64_C99 1
#endif
#include <Random123/philox.h>

#endif
