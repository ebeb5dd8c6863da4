/* Allocation, growing arrays and reference counts. Every size is checked for overflow, and NULL
 * always means failure, for a count of 0 too. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/error.h"

#include <stdatomic.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

void *memory_zeroed(size_t count, size_t size);
void *memory_raw(size_t count, size_t size);
void *memory_copy(const void *from, size_t count, size_t size);
void memory_free(void *block);

#define NEW(type, count) ((type *)memory_zeroed(count, sizeof(type)))
#define NEW_RAW(type, count) ((type *)memory_raw(count, sizeof(type)))

/* A growing array; all zeros is an empty one. Free its `items` with memory_free. */
#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* `items` is the address of the array's pointer, which is unchanged on failure. */
wid_status array_grow(void *items, size_t *capacity, size_t needed, size_t size, wid_error **error);

/* Likewise, but gives the array room for exactly `count` items. */
wid_status array_resize(void *items, size_t count, size_t size, wid_error **error);

/* An array is allocated even for no items, since C does not allow adding 0 to NULL. */
static inline bool array_has_room(size_t capacity, size_t needed) {
    return needed <= capacity && capacity > 0;
}

#define ARRAY_RESERVE(array, needed, error)                                                        \
    (array_has_room((array).capacity, needed)                                                      \
         ? WID_OK                                                                                  \
         : array_grow((void *)&(array).items, &(array).capacity, needed, sizeof *(array).items,    \
                      error))

/* Appends `value`, or returns from the calling function. */
#define TRY_PUSH(array, value, error)                                                              \
    do {                                                                                           \
        TRY(ARRAY_RESERVE(array, (array).count + 1, error));                                       \
        (array).items[(array).count] = (value);                                                    \
        (array).count++;                                                                           \
    } while (0)

/* A shared handle starts with one of these. It counts owners beyond the first, so zero is new. */
typedef struct {
    atomic_size_t others;
} references;

/* Adds an owner to a handle, which may be NULL, and returns it. */
void *retain(const void *handle);

/* Drops an owner. True if the handle is not NULL and must now be destroyed. */
bool release(void *handle);

#endif
