#include "text/spelling.h"

#include "base/unicode.h"

/* Empty at the end. */
static slice take_alphanumeric(slice *text) {
    while (text->size > 0) {
        const char *start = text->bytes;
        if (unicode_take_letter(text) == KIND_ALPHANUMERIC)
            return slice_between(start, text->bytes);
    }
    return *text;
}

/* Turkish I is the capital of ı. */
static slice without_dotless_i(slice letter) {
    return slice_equals(letter, slice_of("ı")) ? slice_of("i") : letter;
}

bool spelling_has_letters(slice text) {
    return take_alphanumeric(&text).size > 0;
}

bool spelling_take_common(slice *a, slice *b) {
    while (spelling_has_letters(*a) && spelling_has_letters(*b))
        if (!unicode_equal_ignoring_case(without_dotless_i(take_alphanumeric(a)),
                                         without_dotless_i(take_alphanumeric(b))))
            return false;
    return true;
}

bool spelling_agrees(slice a, slice b) {
    return spelling_take_common(&a, &b) && !spelling_has_letters(a) && !spelling_has_letters(b);
}
