/* The lines and fields of an ARPA file. */
#ifndef NGRAM_ARPA_SCAN_H
#define NGRAM_ARPA_SCAN_H

#include "ngram/arpa.h"

#include <string.h>

typedef struct {
    const char *name;
    const char *at, *end; /* the only NUL is at `end` */
    uint32_t line;
} arpa_scanner;

/* Fails with a message about the current line. */
#define ARPA_FAIL(scanner, error, format, ...)                                                     \
    FAIL(error, WID_ERROR_INPUT, "%s:%u: " format, (scanner)->name, (scanner)->line, __VA_ARGS__)

/* The arguments for "%.*s" that quote the start of a piece of the file, in whole characters. */
#define ARPA_QUOTE(piece) arpa_quoted_size(piece), (piece).bytes
int arpa_quoted_size(slice piece);

static inline bool arpa_is_space(char c) {
    return (c == ' ') | (c == '\t');
}

/* The first byte that is at most a space, found eight bytes at a time. */
static inline const char *arpa_find_control(const arpa_scanner *scanner, const char *at) {
    const uint64_t ones = UINT64_MAX / 255;
    for (;; at += 8) {
        uint64_t bytes = 0;
        if (scanner->end - at >= 8)
            memcpy(&bytes, at, 8);
        else
            memcpy(&bytes, at, (size_t)(scanner->end - at));
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
        bytes = __builtin_bswap64(bytes);
#endif
        uint64_t found = (bytes - ones * (' ' + 1)) & ~bytes & ones * 0x80;
        if (found)
            return at + __builtin_ctzll(found) / 8;
    }
}

/* Empty at the end of the line. */
static inline slice arpa_field(arpa_scanner *scanner) {
    const uint64_t endings = 1ULL << ' ' | 1 << '\t' | 1 << '\n' | 1 << '\r' | 1;
    const char *start = scanner->at + arpa_is_space(*scanner->at);
    while (arpa_is_space(*start))
        start++;
    const char *end = arpa_find_control(scanner, start);
    while (!(endings >> *end & 1))
        end = arpa_find_control(scanner, end + 1);
    scanner->at = end;
    return (slice){start, (size_t)(end - start)};
}

/* Moves over white space and line ends, and returns the character that it stops at. */
static inline char arpa_skip_blanks(arpa_scanner *scanner) {
    for (const char *at = scanner->at;; at++) {
        if (*at == '\n' || *at == '\r') {
            scanner->line += at[0] == '\n' || at[1] != '\n';
        } else if (!arpa_is_space(*at)) {
            scanner->at = at;
            return *at;
        }
    }
}

typedef struct {
    bool has_rules;
    word_rules rules;
    unsigned order;
    int64_t counts[HIGHEST_ORDER + 1];
} arpa_header;

/* Reads all that comes before the 1-grams' heading. */
wid_status arpa_read_header(arpa_scanner *scanner, arpa_header *header, wid_error **error);

/* Reads the heading of an order's n-grams. An order that has none may lack it. */
wid_status arpa_read_heading(arpa_scanner *scanner, const arpa_header *header, unsigned order,
                             wid_error **error);

wid_status arpa_read_end(arpa_scanner *scanner, wid_error **error);

#endif
