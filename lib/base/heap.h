/* The only way to the system's allocator. Tests link a version that counts and fails. */
#ifndef BASE_HEAP_H
#define BASE_HEAP_H

#include <stddef.h>

void *heap_zeroed(size_t bytes);
void *heap_resize(void *block, size_t bytes);
void heap_free(void *block);

#endif
