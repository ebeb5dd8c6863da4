#include "base/unicode.h"

#include "base/block.h"

#include "wordident/text.h"

#include <string.h>
#include <utf8proc.h>

enum { S = KIND_SPACE, A = KIND_ALPHANUMERIC, Q = KIND_APOSTROPHE, P = KIND_PUNCTUATION };

const uint8_t ascii_kinds[256] = {
    S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S,
    S, P, P, P, P, P, P, Q, P, P, P, P, P, P, P, P, A, A, A, A, A, A, A, A, A, A, P, P, P, P, P, P,
    P, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, P, P, P, P, P,
    P, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, A, P, P, P, P, S,
};

enum {
    FINAL_SIGMA = 0x3C2,
    SIGMA = 0x3C3,
    HEBREW_GERESH = 0x5F3,
    RIGHT_SINGLE_QUOTE = 0x2019,
    REPLACEMENT_CHARACTER = 0xFFFD
};

const char *wid_unicode_version(void) {
    return utf8proc_unicode_version();
}

slice slice_take_line(slice *text) {
    const char *end = memchr(text->bytes, '\n', text->size);
    slice line = end ? slice_between(text->bytes, end) : *text;
    *text = slice_after(*text, line.size + (end != NULL));
    return line;
}

bool slice_starts_with(slice text, const char *prefix) {
    size_t size = strlen(prefix);
    return text.size >= size && memcmp(text.bytes, prefix, size) == 0;
}

/* Negative if `text` does not start with valid UTF-8. */
static utf8proc_ssize_t read_point(slice text, int32_t *point) {
    return utf8proc_iterate((const uint8_t *)text.bytes, (utf8proc_ssize_t)text.size, point);
}

int32_t unicode_take_long_point(slice *text) {
    int32_t point;
    utf8proc_ssize_t size = read_point(*text, &point);
    *text = slice_after(*text, size > 0 ? (size_t)size : 1);
    return size > 0 ? point : REPLACEMENT_CHARACTER;
}

/* True if nothing at the start of `text` can join the letter before it. */
static bool starts_simply(slice text) {
    if (text.size == 0)
        return true;
    int32_t point = unicode_take_point(&text);
    return point < FIRST_NON_ASCII || unicode_is_simple_letter(point);
}

letter_kind unicode_kind(int32_t point) {
    if (point < FIRST_NON_ASCII)
        return (letter_kind)ascii_kinds[point];
    if (point == RIGHT_SINGLE_QUOTE || point == HEBREW_GERESH)
        return KIND_APOSTROPHE;
    switch (utf8proc_category(point)) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LT:
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
    case UTF8PROC_CATEGORY_MC: /* some vowel signs are clusters of their own */
    case UTF8PROC_CATEGORY_ND:
    case UTF8PROC_CATEGORY_NL:
        return KIND_ALPHANUMERIC;
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
    case UTF8PROC_CATEGORY_CC:
        return KIND_SPACE;
    default:
        return point == ZERO_WIDTH_SPACE ? KIND_SPACE : KIND_PUNCTUATION;
    }
}

static int boundary_class(int32_t point) {
    return utf8proc_get_property(point)->boundclass;
}

letter_kind unicode_take_letter(slice *text) {
    int32_t last = unicode_take_point(text);
    if (unicode_is_simple_letter(last) && starts_simply(*text))
        return KIND_ALPHANUMERIC;
    letter_kind kind = unicode_kind(last);
    int32_t state = 0;
    while (kind != KIND_SPACE && text->size && (uint8_t)*text->bytes >= FIRST_NON_ASCII) {
        slice rest = *text;
        int32_t next = unicode_take_point(&rest);
        if (boundary_class(last) == UTF8PROC_BOUNDCLASS_PREPEND ||
            utf8proc_grapheme_break_stateful(last, next, &state))
            break;
        *text = rest;
        last = next;
    }
    return kind;
}

int32_t unicode_lower(int32_t point) {
    if (point < FIRST_NON_ASCII)
        return point >= 'A' && point <= 'Z' ? point - 'A' + 'a' : point;
    return point == FINAL_SIGMA ? SIGMA : utf8proc_tolower(point);
}

wid_status unicode_append_lower(buffer *to, slice text, wid_error **error) {
    while (text.size > 0) {
        uint8_t bytes[4];
        size_t size = (size_t)utf8proc_encode_char(unicode_lower(unicode_take_point(&text)), bytes);
        TRY(buffer_append(to, (slice){(const char *)bytes, size}, error));
    }
    return WID_OK;
}

bool unicode_equal_ignoring_case(slice a, slice b) {
    while (a.size && b.size)
        if (unicode_lower(unicode_take_point(&a)) != unicode_lower(unicode_take_point(&b)))
            return false;
    return a.size == b.size;
}

static bool continues_point(char byte) {
    return ((uint8_t)byte & 0xC0) == 0x80;
}

slice unicode_trim(slice text) {
    for (slice rest = text; rest.size && unicode_kind(unicode_take_point(&rest)) == KIND_SPACE;)
        text = rest;
    while (text.size) {
        size_t start = text.size - 1;
        while (start > 0 && continues_point(text.bytes[start]))
            start--;
        slice last = slice_after(text, start);
        if (unicode_kind(unicode_take_point(&last)) != KIND_SPACE)
            break;
        text.size = start;
    }
    return text;
}

/* True if `text` starts with `size` bytes from 1 to 127, a multiple of eight. */
static inline bool starts_with_ascii(slice text, size_t size) {
    if (text.size < size)
        return false;
    uint64_t flags = 0;
    for (size_t i = 0; i < size; i += 8)
        flags |= block_load(text.bytes + i) | (block_load(text.bytes + i) - EACH_BYTE(1));
    return (flags & EACH_BYTE(0x80)) == 0;
}

size_t unicode_valid_size(slice text) {
    slice rest = text;
    while (rest.size) {
        int32_t point = 1;
        utf8proc_ssize_t size = 2;
        if (starts_with_ascii(rest, 8))
            size = starts_with_ascii(rest, 64) ? 64 : 8;
        else if (!unicode_starts_with_pair(rest))
            size = read_point(rest, &point);
        if (size < 0 || point == 0)
            break;
        rest = slice_after(rest, (size_t)size);
    }
    return text.size - rest.size;
}

slice unicode_excerpt(slice text) {
    enum { LONGEST_EXCERPT = 60 };
    slice rest = text;
    for (int i = 0; i < LONGEST_EXCERPT && rest.size; i++) {
        if (*rest.bytes == '\n' || *rest.bytes == '\r')
            break;
        unicode_take_point(&rest);
    }
    return (slice){text.bytes, text.size - rest.size};
}
