/* The lines of an ARPA file that are not n-grams. */
#include "ngram/arpa_scan.h"

#include "base/number.h"

#include <string.h>

int arpa_quoted_size(slice piece) {
    size_t size = MIN(piece.size, 60);
    while (size < piece.size && (piece.bytes[size] & 0xC0) == 0x80)
        size++;
    return (int)size;
}

static slice trim(slice piece) {
    while (piece.size > 0 && arpa_is_space(piece.bytes[0]))
        piece = (slice){piece.bytes + 1, piece.size - 1};
    while (piece.size > 0 && arpa_is_space(piece.bytes[piece.size - 1]))
        piece.size--;
    return piece;
}

/* The next line that is not blank, or nothing at the end of the file. */
static slice next_line(arpa_scanner *scanner) {
    arpa_skip_blanks(scanner);
    slice line = {scanner->at, strcspn(scanner->at, "\r\n")};
    scanner->at += line.size;
    return trim(line);
}

static bool strip_prefix(slice *line, const char *prefix) {
    size_t size = strlen(prefix);
    if (line->size < size || memcmp(line->bytes, prefix, size) != 0)
        return false;
    *line = (slice){line->bytes + size, line->size - size};
    return true;
}

static wid_status read_rule(const arpa_scanner *scanner, slice value, bool *rule,
                            wid_error **error) {
    *rule = slice_equals(value, slice_of("1"));
    if (*rule || slice_equals(value, slice_of("0")))
        return WID_OK;
    return ARPA_FAIL(scanner, error, "a word rule is 1 or 0, not \"%.*s\"", ARPA_QUOTE(value));
}

static wid_status read_comment(const arpa_scanner *scanner, slice line, arpa_header *header,
                               wid_error **error) {
    if (strip_prefix(&line, ARPA_FORMAT_COMMENT)) {
        if (find_listed("1 2", line) < 0)
            return ARPA_FAIL(scanner, error,
                             "the model has format \"%.*s\", and this version of the library "
                             "reads only formats 1 and 2",
                             ARPA_QUOTE(line));
        header->has_rules = true;
    } else if (strip_prefix(&line, ARPA_KEEP_CASE_COMMENT)) {
        return read_rule(scanner, line, &header->rules.keep_case, error);
    } else if (strip_prefix(&line, ARPA_SPLIT_COMMENT)) {
        return read_rule(scanner, line, &header->rules.split_at_spaces, error);
    } else if (strip_prefix(&line, ARPA_TURKISH_COMMENT)) {
        return read_rule(scanner, line, &header->rules.turkish, error);
    } else if (strip_prefix(&line, ARPA_APOSTROPHES_COMMENT)) {
        return read_rule(scanner, line, &header->splits_at_apostrophes, error);
    } else if (strip_prefix(&line, ARPA_UNKNOWN_TYPES_COMMENT)) {
        if (!number_parse_integer(line, &header->unknown_types) || header->unknown_types < 1)
            return ARPA_FAIL(scanner, error, "unknown_types is a whole number from 1, not \"%.*s\"",
                             ARPA_QUOTE(line));
    } else if (slice_equals(line, slice_of("iARPA")) || strip_prefix(&line, "qARPA")) {
        return ARPA_FAIL(scanner, error, "this is one of IRSTLM's own formats; convert it with %s",
                         "compile-lm --text=yes");
    }
    return WID_OK;
}

static wid_status read_preamble(arpa_scanner *scanner, arpa_header *header, wid_error **error) {
    for (slice line = next_line(scanner); line.size > 0; line = next_line(scanner)) {
        if (slice_equals(line, slice_of("\\data\\")))
            return WID_OK;
        TRY(read_comment(scanner, line, header, error));
    }
    return FAIL(error, WID_ERROR_INPUT, "%s is not an ARPA language model: it has no \\data\\ line",
                scanner->name);
}

static bool parse_count(slice line, int64_t *order, int64_t *count) {
    const char *equals = memchr(line.bytes, '=', line.size);
    if (!equals || !strip_prefix(&line, "ngram"))
        return false;
    size_t before = (size_t)(equals - line.bytes);
    return number_parse_integer(trim((slice){line.bytes, before}), order) &&
           number_parse_integer(trim((slice){equals + 1, line.size - before - 1}), count) &&
           *count >= 0;
}

/* IRSTLM prints "ngram %2d=%10d". */
static bool is_padded_as_by_irstlm(slice line) {
    return slice_starts_with(line, "ngram  ") && line.size == strlen("ngram  1=1234567890");
}

static wid_status read_count(arpa_scanner *scanner, arpa_header *header, wid_error **error) {
    slice line = next_line(scanner);
    int64_t order = 0, count = 0;
    if (!parse_count(line, &order, &count) || order != header->order + 1)
        return ARPA_FAIL(scanner, error, "expected \"ngram %u=COUNT\", not \"%.*s\"",
                         header->order + 1, ARPA_QUOTE(line));
    if (order > HIGHEST_ORDER)
        return FAIL(error, WID_ERROR_LIMIT, "%s:%u: the model's order is above the limit of %d",
                    scanner->name, scanner->line, HIGHEST_ORDER);
    header->counts[++header->order] = count;
    header->is_from_irstlm = is_padded_as_by_irstlm(line);
    return WID_OK;
}

wid_status arpa_read_header(arpa_scanner *scanner, arpa_header *header, wid_error **error) {
    TRY(read_preamble(scanner, header, error));
    TRY(read_count(scanner, header, error));
    while (arpa_skip_blanks(scanner) == 'n')
        TRY(read_count(scanner, header, error));
    return WID_OK;
}

static wid_status expect_line(arpa_scanner *scanner, const char *expected, wid_error **error) {
    slice line = next_line(scanner);
    if (slice_equals(line, slice_of(expected)))
        return WID_OK;
    if (line.size == 0)
        return ARPA_FAIL(scanner, error, "the file ends before %s, so it has been cut short",
                         expected);
    return ARPA_FAIL(scanner, error, "expected %s, not \"%.*s\"", expected, ARPA_QUOTE(line));
}

wid_status arpa_read_heading(arpa_scanner *scanner, const arpa_header *header, unsigned order,
                             wid_error **error) {
    char heading[] = "\\0-grams:";
    heading[1] = (char)('0' + order);
    arpa_skip_blanks(scanner);
    if (header->counts[order] == 0 && strncmp(scanner->at, heading, strlen(heading)) != 0)
        return WID_OK;
    return expect_line(scanner, heading, error);
}

wid_status arpa_read_end(arpa_scanner *scanner, wid_error **error) {
    TRY(expect_line(scanner, "\\end\\", error));
    slice line = next_line(scanner);
    if (line.size == 0)
        return WID_OK;
    return ARPA_FAIL(scanner, error, "nothing may follow \\end\\, but \"%.*s\" does",
                     ARPA_QUOTE(line));
}
