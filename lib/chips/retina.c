#include "chips/retina.h"

#include <string.h>

_Static_assert(FIRST_LETTER + LARGEST_ALPHABET <= UINT16_MAX, "every letter needs a symbol");

wid_status retina_parse(retina *eye, const char *text, wid_error **error) {
    static const char kinds[] = "xbL"; /* in order of clarity */
    size_t width = strlen(text);
    if (width > WIDEST_RETINA)
        return FAIL(error, WID_ERROR_ARGUMENT, "the option `retina` has %zu slots; the limit is %d",
                    width, WIDEST_RETINA);
    const char *fault = strspn(text, kinds) < width ? "may have only L, b and x"
                        : width % 2 == 0     ? "must have an odd length, to centre on the eye"
                        : !strchr(text, 'L') ? "needs an L, or no letter is ever seen"
                                             : NULL;
    if (fault)
        return FAIL(error, WID_ERROR_ARGUMENT, "the option `retina` is \"%s\", but %s", text,
                    fault);
    eye->reach = (int)(width / 2);
    for (size_t i = 0; i < width; i++)
        eye->slots[i] = (uint8_t)(strchr(kinds, text[i]) - kinds);
    return WID_OK;
}

static void lay_out(sight *page, const context *priors) {
    symbol *at = page->truth.items;
    for (size_t i = 0; i < priors->passage->word_count; i++) {
        uint32_t word = context_true_word(priors, i);
        const letter *letters = vocabulary_letters(&priors->words, word);
        unsigned length = vocabulary_length(&priors->words, word);
        for (unsigned j = 0; j < length; j++)
            *at++ = FIRST_LETTER + letters[j];
        *at++ = CLEAR_SPACE;
    }
    while (at < page->truth.items + page->truth.count)
        *at++ = CLEAR_SPACE;
}

wid_status sight_begin(sight *page, const context *priors, wid_error **error) {
    int32_t length = priors->passage->starts[priors->passage->word_count] - 1;
    size_t size = (size_t)length + priors->words.longest + 2;
    TRY(ARRAY_RESERVE(page->truth, size, error));
    TRY(ARRAY_RESERVE(page->seen, size, error));
    page->truth.count = page->seen.count = size;
    page->length = length;
    if (page->passage_serial != priors->passage_serial)
        lay_out(page, priors);
    page->passage_serial = priors->passage_serial;
    memset(page->seen.items, 0, size * sizeof(symbol));
    page->seen_end = 0;
    return WID_OK;
}

void sight_free(sight *page) {
    memory_free(page->truth.items);
    memory_free(page->seen.items);
}

int32_t sight_look(sight *page, const retina *eye, int64_t position) {
    int64_t first = MAX(position - eye->reach, 0);
    int64_t end = MIN(position + eye->reach + 1, (int64_t)page->seen.count);
    int32_t changed = INT32_MAX;
    for (int64_t at = end - 1; at >= first; at--) {
        symbol shown = symbol_shown(page->truth.items[at], eye->slots[at - position + eye->reach]);
        symbol before = page->seen.items[at];
        changed = shown > before ? (int32_t)at : changed;
        page->seen.items[at] = MAX(shown, before);
    }
    if (first < end)
        page->seen_end = MAX(page->seen_end, (int32_t)end);
    return changed;
}
