#include "base/sort.h"

#include "base/memory.h"

#include <stdalign.h>
#include <string.h>

typedef struct {
    size_t size;
    sort_before before;
    const void *context;
} ordering;

/* The usual sizes are copied without a call. */
static inline void copy_item(char *to, const char *from, size_t size) {
    if (size == 4)
        memcpy(to, from, 4);
    else if (size == 8)
        memcpy(to, from, 8);
    else if (size == 16)
        memcpy(to, from, 16);
    else
        memcpy(to, from, size);
}

static void merge(const ordering *by, const char *left, const char *middle, const char *end,
                  char *to) {
    const char *right = middle;
    for (; left < middle && right < end; to += by->size) {
        bool take_right = by->before(right, left, by->context);
        copy_item(to, take_right ? right : left, by->size);
        right += take_right ? by->size : 0;
        left += take_right ? 0 : by->size;
    }
    const char *rest = left < middle ? left : right;
    memcpy(to, rest, (size_t)((middle - left) + (end - right)));
}

static void merge_sort(const ordering *by, char *items, char *spare, size_t bytes) {
    char *from = items, *to = spare;
    for (size_t run = by->size; run < bytes; run *= 2) {
        for (size_t at = 0; at < bytes; at += 2 * run)
            merge(by, from + at, from + MIN(at + run, bytes), from + MIN(at + 2 * run, bytes),
                  to + at);
        char *merged = to;
        to = from;
        from = merged;
    }
    if (from != items)
        memcpy(items, from, bytes);
}

static bool is_sorted(const ordering *by, const char *items, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (by->before(items + i * by->size, items + (i - 1) * by->size, by->context))
            return false;
    return true;
}

wid_status sort_items(void *items, size_t count, size_t size, sort_before before,
                      const void *context, wid_error **error) {
    const ordering by = {size, before, context};
    if (is_sorted(&by, items, count))
        return WID_OK;
    alignas(max_align_t) char small[1024];
    char *spare = count * size <= sizeof small ? small : memory_raw(count, size);
    TRY_ALLOC(spare, error);
    merge_sort(&by, items, spare, count * size);
    if (spare != small)
        memory_free(spare);
    return WID_OK;
}
