/* Reading text eight bytes at a time, which avoids a mispredicted branch for each word. */
#ifndef BASE_BLOCK_H
#define BASE_BLOCK_H

#include "base/string_set.h"

#include <string.h>

#define EACH_BYTE(value) (UINT64_MAX / 255 * (value))

/* Eight bytes, of which the first is the lowest. */
static inline uint64_t block_load(const char *from) {
    uint64_t block = 0;
    memcpy(&block, from, sizeof block);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(block) : block;
}

enum { SHORT_KEY_SIZE = 16 };

/* A short word, padded with NULs. Text has none of its own, so keys are distinct. */
typedef struct {
    uint64_t low, high;
} short_key;

/* Reads SHORT_KEY_SIZE bytes, however far below that the word's size is. */
static inline short_key short_key_of(slice word) {
    static const uint64_t ones_then_zeros[4] = {UINT64_MAX, UINT64_MAX, 0, 0};
    const char *mask = (const char *)ones_then_zeros + SHORT_KEY_SIZE - word.size;
    return (short_key){block_load(word.bytes) & block_load(mask),
                       block_load(word.bytes + 8) & block_load(mask + 8)};
}

static inline bool short_key_equals(short_key a, short_key b) {
    return ((a.low ^ b.low) | (a.high ^ b.high)) == 0;
}

/* Hashes a key to one of at most 2^32 places. */
static inline size_t short_key_place(short_key key, size_t places) {
    uint64_t mixed = key.low + key.high * 0xC2B2AE3D27D4EB4F;
    return (size_t)((((mixed ^ mixed >> 29) * 0x9E3779B97F4A7C15) >> 32) * places >> 32);
}

#endif
