#include "table/numeral.h"

#include "base/number.h"
#include "base/unicode.h"

#include <string.h>

enum { LONGEST_NUMERAL = 400, GROUP_SIZE = 3, MINUS_SIGN = 0x2212 };

typedef struct {
    char bytes[LONGEST_NUMERAL];
    size_t size;
} plain_number;

static size_t copy_digits(slice *text, plain_number *to) {
    size_t count = 0;
    for (; count < text->size && is_ascii_digit(text->bytes[count]); count++)
        to->bytes[to->size++] = text->bytes[count];
    *text = slice_after(*text, count);
    return count;
}

static void copy_sign(slice *text, plain_number *to) {
    slice rest = *text;
    int32_t sign = unicode_take_point(&rest);
    if (sign == '-' || sign == MINUS_SIGN)
        to->bytes[to->size++] = '-';
    if (to->size || sign == '+')
        *text = rest;
}

/* Copies the groups of three digits that follow the first group. False if one is malformed. */
static bool copy_groups(slice *text, char other_mark, plain_number *to) {
    while (text->size) {
        slice rest = *text;
        int32_t point = unicode_take_point(&rest);
        if (point != other_mark && !(unicode_kind(point) & (KIND_SPACE | KIND_APOSTROPHE)))
            break;
        if (copy_digits(&rest, to) != GROUP_SIZE)
            return false;
        *text = rest;
    }
    return true;
}

bool numeral_parse(slice text, unsigned mark, double *value) {
    if (text.size == 0 || text.size > LONGEST_NUMERAL)
        return false;
    char decimal = mark == MARK_COMMA ? ',' : '.';
    char other = mark == MARK_COMMA ? '.' : ',';
    plain_number plain;
    plain.size = 0;
    copy_sign(&text, &plain);
    size_t lead = copy_digits(&text, &plain);
    bool may_group = lead > 0 && lead <= GROUP_SIZE && plain.bytes[plain.size - lead] != '0';
    if (may_group && !copy_groups(&text, other, &plain))
        return false;
    if (lead == 0 && (text.size == 0 || *text.bytes != decimal))
        return false;
    for (size_t i = 0; i < text.size; i++) {
        if (text.bytes[i] == other)
            return false;
        plain.bytes[plain.size++] = (char)(text.bytes[i] == decimal ? '.' : text.bytes[i]);
    }
    return number_parse_real((slice){plain.bytes, plain.size}, value);
}

unsigned numeral_marks(slice text) {
    double value;
    return (numeral_parse(text, MARK_POINT, &value) ? MARK_POINT : 0U) |
           (numeral_parse(text, MARK_COMMA, &value) ? MARK_COMMA : 0U);
}

bool numeral_has_mark(slice text) {
    return memchr(text.bytes, '.', text.size) || memchr(text.bytes, ',', text.size);
}

unsigned numeral_evidence(slice text) {
    if (!numeral_has_mark(text))
        return 0;
    unsigned marks = numeral_marks(text);
    return marks == MARK_EITHER ? 0 : marks;
}

static bool is_among(slice text, const char *names) {
    for (slice name; next_listed(&names, &name);)
        if (unicode_equal_ignoring_case(text, name))
            return true;
    return false;
}

bool numeral_parse_flag(slice text, bool *value) {
    double number;
    if (numeral_parse(text, memchr(text.bytes, ',', text.size) ? MARK_COMMA : MARK_POINT,
                      &number)) {
        *value = number == 1;
        return number == 1 || number == 0;
    }
    /* A spreadsheet saves its truth values in its own language. */
    *value = is_among(text, "true yes wahr ja vrai oui verdadero sí vero sì verdadeiro sim waar "
                            "sant sand sann tosi prawda pravda igaz DOĞRU истина");
    return *value ||
           is_among(text, "false no falsch nein faux non falso não onwaar nee falskt falsk "
                          "usann epätosi fałsz nepravda hamis YANLIŞ ложь");
}

bool numeral_is_missing(slice text) {
    return text.size == 0 || find_listed("NA . - -- NaN nan N/A n/a #N/A #NV <NA> None NULL null "
                                         "#NULL! undefined UNDEFINEDnull",
                                         text) >= 0;
}
