#include "base/memory.h"

#include "base/heap.h"
#include "base/system.h"

#include <string.h>

enum { LARGE_BLOCK = 1 << 21 };

/* Never 0, for which the system may answer NULL; and 0 if the product is too large. */
static size_t bytes_for(size_t count, size_t size) {
    if (size != 0 && count > PTRDIFF_MAX / size)
        return 0;
    return MAX(count * size, 1);
}

/* Large pages spare a large block most of its page faults, and make it faster to read at random. */
static void *advised(void *block, size_t bytes) {
    if (block && bytes >= LARGE_BLOCK)
        system_prefer_large_pages(block, bytes);
    return block;
}

void *memory_zeroed(size_t count, size_t size) {
    size_t bytes = bytes_for(count, size);
    return bytes ? advised(heap_zeroed(bytes), bytes) : NULL;
}

void *memory_raw(size_t count, size_t size) {
    size_t bytes = bytes_for(count, size);
    return bytes ? advised(heap_resize(NULL, bytes), bytes) : NULL;
}

void *memory_copy(const void *from, size_t count, size_t size) {
    void *copy = memory_raw(count, size);
    if (copy && count > 0)
        memcpy(copy, from, count * size);
    return copy;
}

void memory_free(void *block) {
    if (block)
        heap_free(block);
}

wid_status array_resize(void *items, size_t count, size_t size, wid_error **error) {
    size_t bytes = bytes_for(count, size);
    void *block = NULL;
    memcpy((void *)&block, items, sizeof block);
    block = bytes ? advised(heap_resize(block, bytes), bytes) : NULL;
    TRY_ALLOC(block, error);
    memcpy(items, (void *)&block, sizeof block);
    return WID_OK;
}

wid_status array_grow(void *items, size_t *capacity, size_t needed, size_t size,
                      wid_error **error) {
    size_t wanted = MAX(needed, MAX(2 * *capacity, 8));
    TRY(array_resize(items, wanted, size, error));
    *capacity = wanted;
    return WID_OK;
}

void *retain(const void *handle) {
    references *owners = (references *)handle;
    if (owners)
        atomic_fetch_add_explicit(&owners->others, 1, memory_order_relaxed);
    return owners;
}

bool release(void *handle) {
    references *owners = handle;
    return owners && atomic_fetch_sub_explicit(&owners->others, 1, memory_order_acq_rel) == 0;
}
