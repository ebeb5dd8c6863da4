/* What the libFuzzer targets share. Inputs are laid out so that seeds can be plain text. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "base/unicode.h"
#include "wordident/wordident.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define CHECK(condition)                                                                           \
    ((condition)                                                                                   \
         ? (void)0                                                                                 \
         : (fprintf(stderr, "%s:%d: not so: %s\n", __FILE__, __LINE__, #condition), abort()))

/* The next byte as a number from 0 to 255. The digits stand for themselves, and the end for 0. */
static inline unsigned take_number(slice *input) {
    if (input->size == 0)
        return 0;
    unsigned number = (uint8_t)(*input->bytes - '0');
    *input = slice_after(*input, 1);
    return number;
}

/* All up to the next `divider`, or `usual` if that is nothing. */
static inline slice take_part(slice *input, char divider, const char *usual) {
    const char *stop = memchr(input->bytes, divider, input->size);
    slice part = stop ? slice_between(input->bytes, stop) : *input;
    *input = slice_after(*input, part.size + (stop != NULL));
    return part.size ? part : slice_of(usual);
}

/* NULL if the next part, up to a form feed, is no table. */
static inline wid_table *take_table(slice *input, const char *usual) {
    slice part = take_part(input, '\f', usual);
    wid_table *table = NULL;
    wid_sheet_parse(part.bytes, (int64_t)part.size, NULL, &table, NULL);
    return table;
}

/* Sets options from "name=value name=value". */
static inline void set_options(wid_options *options, const char *settings) {
    char name[32], value[32];
    for (int used; sscanf(settings, " %31[^=]=%31s%n", name, value, &used) == 2; settings += used)
        CHECK(wid_options_set(options, name, value, NULL) == WID_OK);
}

/* One thread, and each of eight or fewer `settings` whose bit is set in the next byte. */
static inline wid_options *take_options(slice *input, const char *const *settings, size_t count) {
    wid_options *options = NULL;
    CHECK(wid_options_new(&options, NULL) == WID_OK);
    set_options(options, "threads=1");
    unsigned bits = take_number(input);
    for (size_t i = 0; i < count; i++)
        if (bits >> i & 1)
            set_options(options, settings[i]);
    return options;
}

/* A wid_write_fn whose `user` is a buffer. */
static inline int32_t collect(void *user, const char *bytes, int64_t size) {
    return buffer_append(user, (slice){bytes, (size_t)size}, NULL);
}

static inline slice collected(const buffer *all) {
    return (slice){all->items, all->count};
}

#endif
