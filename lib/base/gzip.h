/* zlib, on the library's allocator. */
#ifndef BASE_GZIP_H
#define BASE_GZIP_H

#include "base/memory.h"

#define ZLIB_CONST
#include <zlib.h>

/* The window size that asks zlib for gzip's framing. */
enum { GZIP_WINDOW = MAX_WBITS + 16 };

static inline void *gzip_allocate(void *unused, unsigned count, unsigned size) {
    (void)unused;
    return memory_raw(count, size);
}

static inline void gzip_release(void *unused, void *block) {
    (void)unused;
    memory_free(block);
}

static inline z_stream gzip_stream(void) {
    return (z_stream){.zalloc = gzip_allocate, .zfree = gzip_release};
}

#endif
