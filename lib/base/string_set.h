/* Pieces of text, and sets that number distinct strings in the order of their arrival. */
#ifndef BASE_STRING_SET_H
#define BASE_STRING_SET_H

#include "base/memory.h"

#define NOT_FOUND UINT32_MAX

typedef struct {
    const char *bytes;
    size_t size;
} slice;

/* The arguments for printf's "%.*s". */
#define SLICE_ARGS(piece) (int)(piece).size, (piece).bytes

slice slice_of(const char *string);
bool slice_equals(slice a, slice b);

/* These walk and search a list of names that are separated by spaces. A missing name gives -1. */
bool next_listed(const char **list, slice *item);
int find_listed(const char *list, slice wanted);

typedef ARRAY(char) buffer;

static inline slice buffer_text(const buffer *of) {
    return (slice){of->items, of->count};
}

/* These keep a NUL after the buffer's `count` bytes. Formats use the C locale. */
wid_status buffer_append(buffer *to, slice piece, wid_error **error);
wid_status buffer_format(buffer *to, wid_error **error, const char *format, ...) PRINTF_LIKE(3);

/* All zeros is an empty set. */
typedef struct {
    uint32_t count;
    buffer bytes;
    ARRAY(size_t) starts;
    uint64_t *slots;
    size_t slot_count;
} string_set;

/* Gives the string's number, adding it if it is new. */
wid_status string_set_add(string_set *set, slice string, uint32_t *id, wid_error **error);
uint32_t string_set_find(const string_set *set, slice string);

/* Adds a few dozen strings, which in a large set is faster as their waits for memory overlap. */
wid_status string_set_add_many(string_set *set, const slice *strings, size_t count, uint32_t *ids,
                               wid_error **error);

/* Spares the set from growing until it has `count` strings. */
wid_status string_set_reserve(string_set *set, size_t count, wid_error **error);

/* NUL-terminated, and valid until the next addition. */
static inline slice string_set_get(const string_set *set, uint32_t id) {
    const size_t *start = &set->starts.items[id];
    return (slice){set->bytes.items + start[0], start[1] - start[0] - 1};
}

wid_status string_set_copy(const string_set *set, string_set *copy, wid_error **error);
void string_set_free(string_set *set);

#endif
