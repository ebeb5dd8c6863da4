#include "text/words.h"

#include <string.h>
#include <utf8proc.h>

enum { DOTLESS_I = 0x131 };

word_rules word_rules_from(const wid_options *options) {
    return (word_rules){.keep_case = option_flag(options, OPTION_KEEP_CASE),
                        .split_at_spaces = option_flag(options, OPTION_SPLIT_AT_SPACES),
                        .turkish = option_flag(options, OPTION_TURKISH)};
}

bool word_rules_equal(word_rules a, word_rules b) {
    return a.keep_case == b.keep_case && a.split_at_spaces == b.split_at_spaces &&
           a.turkish == b.turkish;
}

size_t letter_size(slice spelling) {
    slice rest = spelling;
    unicode_take_letter(&rest);
    return spelling.size - rest.size;
}

size_t letter_count(slice spelling) {
    size_t count = 0;
    for (; spelling.size; count++)
        unicode_take_letter(&spelling);
    return count;
}

/* The top bit of each byte of `block`, whose own top bits are clear, from `low` to `high`. */
static inline uint64_t bytes_between(uint64_t block, unsigned low, unsigned high) {
    const uint64_t ones = 0x0101010101010101;
    return (block + ((0x80 - low) * ones)) & ~(block + ((0x7F - high) * ones));
}

/* Skips ASCII letters and digits eight at a time, which spares a mispredicted branch for each word.
 * It may stop early near `end`. */
static inline const char *skip_alphanumeric_blocks(const char *at, const char *end) {
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    const uint64_t tops = 0x8080808080808080;
    for (uint64_t block; (size_t)(end - at) >= sizeof block; at += sizeof block) {
        memcpy(&block, at, sizeof block);
        uint64_t ascii = block & ~tops;
        uint64_t inside =
            bytes_between(ascii | tops >> 2, 'a', 'z') | bytes_between(ascii, '0', '9');
        uint64_t outside = (~inside | block) & tops;
        if (outside)
            return at + (__builtin_ctzll(outside) / 8);
    }
#endif
    return at;
}

/* Skips the letters of the given `kinds`. ASCII goes by bytes, but its last byte before
 * other text may carry an accent, so that one is read again as a whole letter. */
static inline const char *skip_letters(const char *at, const char *end, unsigned kinds) {
    for (;;) {
        const char *start = at;
        if (kinds & KIND_ALPHANUMERIC)
            at = skip_alphanumeric_blocks(at, end);
        while (at < end && (ascii_kinds[(uint8_t)*at] & kinds))
            at++;
        if (at == end || (uint8_t)*at < FIRST_NON_ASCII)
            return at;
        slice rest = slice_between(at > start ? at - 1 : at, end);
        do {
            at = rest.bytes;
            if (!(unicode_take_letter(&rest) & kinds))
                return at;
        } while (rest.size && (uint8_t)*rest.bytes >= FIRST_NON_ASCII);
        at = rest.bytes;
    }
}

/* Skips an apostrophe if a letter or digit follows it. */
static inline const char *skip_inner_apostrophe(const char *at, const char *end) {
    if (at == end || (ascii_kinds[(uint8_t)*at] & ~KIND_APOSTROPHE))
        return at;
    slice rest = slice_between(at, end);
    if (unicode_take_letter(&rest) != KIND_APOSTROPHE || rest.size == 0)
        return at;
    const char *after = rest.bytes;
    return unicode_take_letter(&rest) == KIND_ALPHANUMERIC ? after : at;
}

static inline slice take_run(slice *text, word_rules rules) {
    unsigned in_word = rules.split_at_spaces ? ~(unsigned)KIND_SPACE : KIND_ALPHANUMERIC;
    const char *end = slice_end(*text);
    const char *start = skip_letters(text->bytes, end, ~in_word);
    const char *at = start;
    const char *stop;
    do {
        stop = skip_letters(at, end, in_word);
        at = skip_inner_apostrophe(stop, end);
    } while (at != stop);
    *text = slice_between(stop, end);
    return slice_between(start, stop);
}

/* The size of `mark` if `text` starts with it, or 0. */
static size_t mark_size(slice text, const char *mark, word_rules rules) {
    slice wanted = slice_of(mark), start = {text.bytes, wanted.size};
    if (text.size < wanted.size || text.bytes[wanted.size - 1] != '>' ||
        letter_size(slice_after(text, wanted.size - 1)) > 1)
        return 0;
    bool agrees =
        rules.keep_case ? slice_equals(start, wanted) : unicode_equal_ignoring_case(start, wanted);
    return agrees ? wanted.size : 0;
}

size_t boundary_mark_size(slice text, word_rules rules) {
    return mark_size(text, "<s>", rules) + mark_size(text, "</s>", rules);
}

/* The mark that a run from `text` is, or is the inside of; or nothing. */
static slice mark_around(slice run, slice text, word_rules rules) {
    if (rules.split_at_spaces)
        return (slice){run.bytes, boundary_mark_size(run, rules) == run.size ? run.size : 0};
    const char *start = run.bytes;
    start -= start > text.bytes && start[-1] == '/';
    start -= start > text.bytes;
    slice rest = slice_between(start, slice_end(text));
    return (slice){start, boundary_mark_size(rest, rules) + mark_size(rest, UNKNOWN_MARK, rules)};
}

static inline bool could_be_mark(slice run, slice rest, word_rules rules) {
    return rules.split_at_spaces ? run.size > 0 && *run.bytes == '<'
                                 : rest.size > 0 && *rest.bytes == '>';
}

slice word_take(slice *text, word_rules rules) {
    for (;;) {
        slice all = *text;
        slice run = take_run(text, rules);
        slice mark = could_be_mark(run, *text, rules) ? mark_around(run, all, rules) : (slice){0};
        if (mark.size == 0)
            return run;
        *text = slice_between(slice_end(mark), slice_end(all));
        if (mark.size == strlen(UNKNOWN_MARK))
            return mark;
    }
}

bool is_clitic(slice spelling) {
    if (spelling.size < 2 || (spelling.bytes[0] != '\'' && slice_end(spelling)[-1] != '\''))
        return false;
    slice rest = spelling;
    return word_take(&rest, (word_rules){0}).size + 1 == spelling.size &&
           letter_count(spelling) <= LONGEST_WORD;
}

static inline int32_t in_case(int32_t point, word_rules rules) {
    if (rules.keep_case)
        return point;
    return rules.turkish && point == 'I' ? DOTLESS_I : unicode_lower(point);
}

/* Replaces `text` with its clean form. */
static wid_status clean_in_place(buffer *text, wid_error **error) {
    buffer clean = {0};
    wid_status status = unicode_clean(buffer_text(text), &clean, error);
    memory_free(text->items);
    *text = clean;
    return status;
}

wid_status word_spell(slice written, word_rules rules, buffer *spelling, wid_error **error) {
    spelling->count = 0;
    /* No letter's lower case takes more than twice its bytes. */
    TRY(ARRAY_RESERVE(*spelling, (2 * written.size) + 1, error));
    bool lowered = false;
    bool accented = false;
    uint8_t *out = (uint8_t *)spelling->items;
    while (written.size) {
        int32_t point = unicode_take_point(&written);
        int32_t spelt = in_case(point, rules);
        lowered |= spelt != point;
        if (point < FIRST_NON_ASCII && spelt < FIRST_NON_ASCII) {
            *out++ = (uint8_t)spelt;
            continue;
        }
        if (!unicode_is_simple_letter(point)) {
            accented |= utf8proc_get_property(point)->combining_class != 0;
            spelt = unicode_kind(point) == KIND_APOSTROPHE ? '\'' : spelt;
        }
        out += utf8proc_encode_char(spelt, out);
    }
    *out = '\0';
    spelling->count = (size_t)((char *)out - spelling->items);
    /* A small letter can compose with an accent where its capital cannot, as ǰ does. */
    return lowered && accented ? clean_in_place(spelling, error) : WID_OK;
}

static wid_status normalise_clean(slice clean, word_rules rules, buffer *word, bool *is_word,
                                  wid_error **error) {
    slice whole = unicode_trim(clean);
    slice rest = whole;
    TRY(word_spell(whole, rules, word, error));
    *is_word = whole.size > 0 && word_take(&rest, rules).size == whole.size &&
               mark_size(whole, UNKNOWN_MARK, rules) != whole.size &&
               (word->count <= LONGEST_WORD || letter_count(buffer_text(word)) <= LONGEST_WORD);
    return WID_OK;
}

static bool is_ascii(slice text) {
    unsigned bits = 0;
    for (size_t i = 0; i < text.size; i++)
        bits |= (uint8_t)text.bytes[i];
    return bits < FIRST_NON_ASCII;
}

wid_status word_normalise(slice raw, word_rules rules, buffer *word, bool *is_word,
                          wid_error **error) {
    if (is_ascii(raw))
        return normalise_clean(raw, rules, word, is_word, error);
    buffer clean = {0};
    wid_status status = unicode_clean(raw, &clean, error);
    if (status == WID_OK)
        status = normalise_clean(buffer_text(&clean), rules, word, is_word, error);
    memory_free(clean.items);
    return status;
}
