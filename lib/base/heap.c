#include "base/heap.h"

#include <stdlib.h>

void *heap_zeroed(size_t bytes) {
    return calloc(1, bytes);
}

void *heap_resize(void *block, size_t bytes) {
    return realloc(block, bytes);
}

void heap_free(void *block) {
    free(block);
}
