/* A stable sort that reports a failed allocation. */
#ifndef BASE_SORT_H
#define BASE_SORT_H

#include "base/error.h"

/* True if `a` must come before `b`. */
typedef bool (*sort_before)(const void *a, const void *b, const void *context);

/* Takes a copy's worth of memory, unless the items are few. */
wid_status sort_items(void *items, size_t count, size_t size, sort_before before,
                      const void *context, wid_error **error);

#endif
