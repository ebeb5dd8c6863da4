/* The lines and fields of an ARPA file. */
#ifndef NGRAM_ARPA_SCAN_H
#define NGRAM_ARPA_SCAN_H

#include "base/block.h"
#include "ngram/arpa.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { ARPA_PADDING = 32 };

typedef struct {
    const char *name;
    const char *at, *end; /* the only NULs are the ARPA_PADDING from `end` on */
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

/* The first byte that is at most a space. */
static inline const char *arpa_find_control(const char *at) {
#ifdef __SSE2__
    for (;; at += 16) {
        __m128i bytes = _mm_loadu_si128((const __m128i *)(const void *)at);
        int found =
            _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_min_epu8(bytes, _mm_set1_epi8(' ')), bytes));
        if (found)
            return at + __builtin_ctz((unsigned)found);
    }
#else
    for (;; at += 8) {
        uint64_t found = (block_load(at) - EACH_BYTE(' ' + 1)) & ~block_load(at) & EACH_BYTE(0x80);
        if (found)
            return at + __builtin_ctzll(found) / 8;
    }
#endif
}

/* Empty at the end of the line. Lines mostly look alike, so the branches are well predicted. */
static inline slice arpa_field(arpa_scanner *scanner) {
    const uint64_t endings = 1ULL << ' ' | 1 << '\t' | 1 << '\n' | 1 << '\r' | 1;
    const char *start = scanner->at;
    while (arpa_is_space(*start))
        start++;
    const char *end = arpa_find_control(start);
    while (!(endings >> *end & 1))
        end = arpa_find_control(end + 1);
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
    bool has_rules, is_from_irstlm;
    word_rules rules;
    bool splits_at_apostrophes;
    int64_t unknown_types; /* 0 unless the file states it */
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
