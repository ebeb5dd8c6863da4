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

bool spelling_agrees(slice a, slice b) {
    while (a.size > 0 || b.size > 0)
        if (!unicode_equal_ignoring_case(without_dotless_i(take_alphanumeric(&a)),
                                         without_dotless_i(take_alphanumeric(&b))))
            return false;
    return true;
}
