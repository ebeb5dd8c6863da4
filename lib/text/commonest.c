#include "text/commonest.h"

#include "base/unicode.h"

#include <stdio.h>

void commonest_add(commonest_words *words, slice spelling, size_t count) {
    size_t place = MIN(words->distinct, MOST_NAMED_WORDS);
    for (; place > 0 && words->first[place - 1].count < count; place--)
        words->first[place] = words->first[place - 1];
    words->first[place].spelling = spelling;
    words->first[place].count = count;
    words->distinct++;
    words->total += count;
}

/* An excerpt has at most 240 bytes, so the names fit. */
word_names commonest_names(const commonest_words *words) {
    word_names names = {""};
    size_t count = MIN(words->distinct, MOST_NAMED_WORDS), size = 0;
    for (size_t i = 0; i < count; i++) {
        const char *separator = i + 1 < count ? ", " : " and ";
        size += (size_t)snprintf(names.text + size, sizeof names.text - size, "%s\"%.*s\"",
                                 i > 0 ? separator : "",
                                 SLICE_ARGS(unicode_excerpt(words->first[i].spelling)));
    }
    return names;
}
