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

static void lay_out(visual_input *input, const context *priors) {
    symbol *at = input->truth.items;
    for (size_t i = 0; i < priors->passage->word_count; i++) {
        uint32_t word = context_true_word(priors, i);
        const letter *letters = vocabulary_letters(&priors->words, word);
        unsigned length = vocabulary_length(&priors->words, word);
        for (unsigned j = 0; j < length; j++)
            *at++ = FIRST_LETTER + letters[j];
        *at++ = CLEAR_SPACE;
    }
    while (at < input->truth.items + input->truth.count)
        *at++ = CLEAR_SPACE;
}

wid_status visual_input_begin(visual_input *input, const context *priors, wid_error **error) {
    int32_t length = priors->passage->starts[priors->passage->word_count] - 1;
    size_t size = (size_t)length + priors->words.longest + 2;
    TRY(ARRAY_RESERVE(input->truth, size, error));
    TRY(ARRAY_RESERVE(input->seen, size, error));
    input->truth.count = input->seen.count = size;
    input->length = length;
    if (input->passage_serial != priors->passage_serial)
        lay_out(input, priors);
    input->passage_serial = priors->passage_serial;
    memset(input->seen.items, 0, size * sizeof(symbol));
    input->seen_end = 0;
    return WID_OK;
}

void visual_input_free(visual_input *input) {
    memory_free(input->truth.items);
    memory_free(input->seen.items);
}

/* Returns the first slot that shows more than was seen, or `count`. This form is vectorised. */
static int16_t look(const symbol *restrict truth, const uint8_t *restrict slots, int16_t count,
                    symbol *restrict seen) {
    int16_t changed = count;
    for (int16_t i = 0; i < count; i++) {
        symbol shown = symbol_shown(truth[i], slots[i]);
        int16_t place = (int16_t)(shown > seen[i] ? i : count);
        changed = (int16_t)MIN(changed, place);
        seen[i] = MAX(shown, seen[i]);
    }
    return changed;
}

int32_t visual_input_add_fixation(visual_input *input, const retina *eye, int64_t position) {
    int64_t first = MAX(position - eye->reach, 0);
    int64_t end = MIN(position + eye->reach + 1, (int64_t)input->seen.count);
    if (first >= end)
        return INT32_MAX;
    int64_t changed =
        first + look(input->truth.items + first, eye->slots + (first - position + eye->reach),
                     (int16_t)(end - first), input->seen.items + first);
    input->seen_end = MAX(input->seen_end, (int32_t)end);
    return changed < end ? (int32_t)changed : INT32_MAX;
}
