/* Settings of glibc's allocator, which are a program's to choose and not a library's. */
#include "command.h"

#include <stdlib.h>

#if defined(__GLIBC__) && defined(__linux__)

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

/* Left to itself, glibc comes to keep freed blocks of up to 32 MB, which adds to the peak. */
void tune_heap_for_size(void) {
    mallopt(M_MMAP_THRESHOLD, 1 << 18);
}

/* Grows the heap once, in large pages, and keeps it. Only what is used takes memory. */
void tune_heap_for_speed(void) {
    enum { ROOM = 1 << 26, LARGEST_BLOCK = 1 << 24 };
    mallopt(M_MMAP_THRESHOLD, LARGEST_BLOCK);
    mallopt(M_TOP_PAD, ROOM);
    char *start = sbrk(0);
    void *volatile block = malloc(LARGEST_BLOCK / 2);
    madvise(start, (size_t)((char *)sbrk(0) - start), MADV_HUGEPAGE);
    free(block);
}

#else

void tune_heap_for_size(void) {
}

void tune_heap_for_speed(void) {
}

#endif
