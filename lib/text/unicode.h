/* Code points, letters, and the one form that all text is brought to. */
#ifndef TEXT_UNICODE_H
#define TEXT_UNICODE_H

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

/* These take the first code point or letter off `text`, which is not empty. A letter is a grapheme
 * cluster, except that white space stands alone and that ASCII always starts a new one. */
int32_t unicode_take_point(slice *text);
letter_kind unicode_take_letter(slice *text);

letter_kind unicode_kind(int32_t point);

/* The same for every form of a letter, `ς` included. */
int32_t unicode_lower(int32_t point);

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
