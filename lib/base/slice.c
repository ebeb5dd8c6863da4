#include "base/c_locale.h"
#include "base/string_set.h"

#include <string.h>

slice slice_of(const char *string) {
    return (slice){string, strlen(string)};
}

bool slice_equals(slice a, slice b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}

bool next_listed(const char **list, slice *item) {
    const char *start = *list + strspn(*list, " ");
    *item = (slice){start, strcspn(start, " ")};
    *list = start + item->size;
    return item->size > 0;
}

int find_listed(const char *list, slice wanted) {
    slice item;
    for (int place = 0; next_listed(&list, &item); place++)
        if (slice_equals(item, wanted))
            return place;
    return -1;
}

wid_status buffer_append(buffer *to, slice piece, wid_error **error) {
    TRY(ARRAY_RESERVE(*to, to->count + piece.size + 1, error));
    if (piece.size > 0)
        memcpy(to->items + to->count, piece.bytes, piece.size);
    to->count += piece.size;
    to->items[to->count] = '\0';
    return WID_OK;
}

wid_status buffer_format(buffer *to, wid_error **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = c_vformat(NULL, 0, format, arguments);
    va_end(arguments);
    TRY_ALLOC(length >= 0, error);
    TRY(ARRAY_RESERVE(*to, to->count + (size_t)length + 1, error));
    va_start(arguments, format);
    length = c_vformat(to->items + to->count, (size_t)length + 1, format, arguments);
    va_end(arguments);
    TRY_ALLOC(length >= 0, error);
    to->count += (size_t)length;
    return WID_OK;
}
