/* Code points, letters, and the one form that all text is brought to. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/string_set.h"

enum { FIRST_NON_ASCII = 0x80, ZERO_WIDTH_SPACE = 0x200B };

/* Bits, so that several kinds can be tested at once. */
typedef enum {
    KIND_SPACE = 1, /* control characters too */
    KIND_ALPHANUMERIC = 2,
    KIND_APOSTROPHE = 4,
    KIND_PUNCTUATION = 8 /* everything else */
} letter_kind;

/* The kind of each ASCII byte; 0 for the other bytes. */
extern const uint8_t ascii_kinds[256];

static inline slice slice_between(const char *start, const char *end) {
    return (slice){start, (size_t)(end - start)};
}

static inline slice slice_after(slice text, size_t skipped) {
    return (slice){text.bytes + skipped, text.size - skipped};
}

static inline const char *slice_end(slice text) {
    return text.bytes + text.size;
}

static inline bool is_ascii_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool slice_starts_with(slice text, const char *prefix);

/* Takes the text up to the next line end off `text`. */
slice slice_take_line(slice *text);

/* True if `text` starts with a valid code point of two bytes. */
static inline bool unicode_starts_with_pair(slice text) {
    const uint8_t *bytes = (const uint8_t *)text.bytes;
    return text.size > 1 && bytes[0] >= 0xC2 && bytes[0] <= 0xDF && (bytes[1] & 0xC0) == 0x80;
}

int32_t unicode_take_long_point(slice *text);

/* Takes the first code point off `text`, which is not empty. */
static inline int32_t unicode_take_point(slice *text) {
    const uint8_t *bytes = (const uint8_t *)text->bytes;
    if (bytes[0] < FIRST_NON_ASCII) {
        *text = slice_after(*text, 1);
        return bytes[0];
    }
    if (!unicode_starts_with_pair(*text))
        return unicode_take_long_point(text);
    *text = slice_after(*text, 2);
    return (bytes[0] & 0x1F) << 6 | (bytes[1] & 0x3F);
}

/* A short cut for the usual letters of Latin, Greek, Cyrillic, Hebrew and Arabic: they are in NFC,
 * and join neither each other nor what is before them. */
static inline bool unicode_is_simple_letter(int32_t point) {
    if (point < 0x300)
        return point >= 0xC0 && point <= 0x2AF && point != 0xD7 && point != 0xF7;
    return (point >= 0x3A3 && point <= 0x3CE) || (point >= 0x400 && point <= 0x481) ||
           (point >= 0x5D0 && point <= 0x5EA) || (point >= 0x620 && point <= 0x64A);
}

/* Takes the first letter off `text`, which is not empty. A letter is a grapheme cluster, except
 * that white space and the few signs that Unicode prepends to a cluster stand alone. So ASCII
 * always starts a new letter. */
letter_kind unicode_take_letter(slice *text);

letter_kind unicode_kind(int32_t point);

/* The same for every form of a letter, `ς` included. */
int32_t unicode_lower(int32_t point);

wid_status unicode_append_lower(buffer *to, slice text, wid_error **error);

bool unicode_equal_ignoring_case(slice a, slice b);

slice unicode_trim(slice text);

/* How many of the first bytes are valid UTF-8 without a NUL. */
size_t unicode_valid_size(slice text);

/* Appends the *clean* form of valid UTF-8: NFC, with "\n" for each line end, Latin ligatures
 * spelt out, and no soft hyphens, direction marks or other characters that only steer layout. */
wid_status unicode_clean(slice text, buffer *to, wid_error **error);

/* The line, from 1, that `text` ends on, whichever line ends it has. */
size_t unicode_last_line(slice text);

/* The start of `text`, short enough for a message and on one line. */
slice unicode_excerpt(slice text);

#endif
