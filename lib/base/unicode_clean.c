/* Bringing text to its clean form, without allocating more than the result. */
#include "base/unicode.h"

#include <string.h>
#include <utf8proc.h>

/* Sorting accents takes quadratic time, so a pile of them that no language has is cut up. */
enum { LONGEST_SEQUENCE = 32, LONGEST_DECOMPOSITION = 4, FIRST_ACCENT = 0x300 };

/* The soft hyphen, direction marks, the word joiner and the byte-order mark. */
static bool is_invisible(int32_t point) {
    return point == 0xAD || point == 0x61C || point == 0x200E || point == 0x200F ||
           (point >= 0x202A && point <= 0x202E) || point == 0x2060 ||
           (point >= 0x2066 && point <= 0x2069) || point == 0xFEFF;
}

static bool is_latin_ligature(int32_t point) {
    return point >= 0xFB00 && point <= 0xFB06;
}

/* Marks and Korean vowels and finals can compose with what is before them. */
static bool joins_previous(int32_t point) {
    if (point < FIRST_ACCENT)
        return false;
    utf8proc_category_t category = utf8proc_category(point);
    return (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME) ||
           (point >= 0x1161 && point <= 0x1175) || (point >= 0x11A8 && point <= 0x11C2);
}

static bool is_clean_alone(int32_t point) {
    return !is_invisible(point) &&
           (point < FIRST_ACCENT || utf8proc_get_property(point)->decomp_seqindex == UINT16_MAX);
}

typedef struct {
    uint8_t bytes[LONGEST_SEQUENCE * 4];
    size_t size, points;
    int32_t first;
} sequence;

/* Takes a code point and those that join it, less the invisible ones. */
static void take_sequence(slice *text, sequence *taken) {
    taken->size = taken->points = 0;
    while (text->size && taken->points < LONGEST_SEQUENCE) {
        slice rest = *text;
        int32_t point = unicode_take_point(&rest);
        if (!is_invisible(point)) {
            if (taken->points ? !joins_previous(point) : point == '\r')
                break;
            if (taken->points++ == 0)
                taken->first = point;
            taken->size += (size_t)utf8proc_encode_char(point, taken->bytes + taken->size);
        }
        *text = rest;
    }
}

static wid_status append_composed(const sequence *raw, buffer *to, wid_error **error) {
    if (raw->points == 0 || (raw->points == 1 && is_clean_alone(raw->first)))
        return buffer_append(to, (slice){(const char *)raw->bytes, raw->size}, error);
    enum { ROOM = LONGEST_SEQUENCE * LONGEST_DECOMPOSITION };
    int32_t points[ROOM + 1];
    utf8proc_option_t form = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    if (is_latin_ligature(raw->first))
        form |= UTF8PROC_COMPAT;
    utf8proc_ssize_t size =
        utf8proc_decompose(raw->bytes, (utf8proc_ssize_t)raw->size, points, ROOM, form);
    if (size < 0 || size > ROOM)
        return FAIL(error, WID_ERROR_LIMIT, "a letter has too many accents");
    size = utf8proc_reencode(points, size, form);
    return buffer_append(to, (slice){(const char *)points, (size_t)size}, error);
}

/* The size of the line end at a CR. Writing CRLF in Windows' text mode gives CR CR LF. */
static size_t line_end_size(slice text) {
    if (slice_starts_with(text, "\r\n"))
        return 2;
    return slice_starts_with(text, "\r\r\n") ? 3 : 1;
}

size_t unicode_last_line(slice text) {
    size_t line = 1;
    while (text.size) {
        char byte = *text.bytes;
        line += byte == '\n' || byte == '\r';
        text = slice_after(text, byte == '\r' ? line_end_size(text) : 1);
    }
    return line;
}

/* Skips ASCII other than CR. */
static slice skip_ascii(slice text) {
    const uint64_t ones = 0x0101010101010101;
    for (uint64_t block; text.size >= sizeof block; text = slice_after(text, sizeof block)) {
        memcpy(&block, text.bytes, sizeof block);
        if ((block | ((block ^ ('\r' * ones)) - ones)) & (0x80 * ones))
            break;
    }
    while (text.size && (uint8_t)*text.bytes < FIRST_NON_ASCII && *text.bytes != '\r')
        text = slice_after(text, 1);
    return text;
}

/* How many of the first bytes are sure to stay as they are. */
static size_t plain_size(slice text) {
    const char *last_point = text.bytes;
    for (slice rest = text;;) {
        const char *start = rest.bytes;
        rest = skip_ascii(rest);
        if (rest.size == 0 || *rest.bytes == '\r')
            return text.size - rest.size;
        last_point = rest.bytes > start ? rest.bytes - 1 : last_point;
        start = rest.bytes;
        /* Anything else may be an accent on the last code point. */
        if (!unicode_is_simple_letter(unicode_take_point(&rest)))
            return (size_t)(last_point - text.bytes);
        last_point = start;
    }
}

wid_status unicode_clean(slice text, buffer *to, wid_error **error) {
    TRY(ARRAY_RESERVE(*to, to->count + text.size + 1, error));
    to->items[to->count] = '\0';
    while (text.size) {
        size_t plain = plain_size(text);
        if (plain) {
            TRY(buffer_append(to, (slice){text.bytes, plain}, error));
            text = slice_after(text, plain);
        } else if (*text.bytes == '\r') {
            TRY(buffer_append(to, (slice){"\n", 1}, error));
            text = slice_after(text, line_end_size(text));
        } else {
            sequence raw;
            take_sequence(&text, &raw);
            TRY(append_composed(&raw, to, error));
        }
    }
    return WID_OK;
}
