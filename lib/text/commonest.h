/* Naming the commonest few of some words in a message. */
#ifndef TEXT_COMMONEST_H
#define TEXT_COMMONEST_H

#include "base/string_set.h"

enum { MOST_NAMED_WORDS = 3 };

/* All zeros is an empty one. It points into the spellings that it was given. */
typedef struct {
    size_t distinct, total;
    struct {
        slice spelling;
        size_t count;
    } first[MOST_NAMED_WORDS + 1]; /* the last is spare */
} commonest_words;

/* Each word is added once. Among equal counts, the earlier word comes first. */
void commonest_add(commonest_words *words, slice spelling, size_t count);

typedef struct {
    char text[MOST_NAMED_WORDS * 256];
} word_names;

/* Such as `"a", "b" and "c"`. */
word_names commonest_names(const commonest_words *words);

#endif
