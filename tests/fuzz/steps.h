/* What the targets of the readers' step interfaces share: any model, passage and position. */
#ifndef TESTS_FUZZ_STEPS_H
#define TESTS_FUZZ_STEPS_H

#include "fuzz.h"

/* An ARPA file, or else a corpus to train on. NULL if the next part is neither. */
static inline wid_ngram *take_model(slice *input, wid_options *options) {
    CHECK(wid_options_set_integer(options, "order", 1 + take_number(input) % 5, NULL) == WID_OK);
    slice part = take_part(input, '\f', "a an at cat cut cart the that cat at a cart an ant");
    wid_ngram *model = NULL;
    wid_text *corpus = NULL;
    if (wid_ngram_parse(part.bytes, (int64_t)part.size, options, &model, NULL) != WID_OK &&
        wid_text_parse(part.bytes, (int64_t)part.size, NULL, &corpus, NULL) == WID_OK)
        wid_ngram_train(corpus, options, &model, NULL);
    wid_text_free(corpus);
    return model;
}

/* NULL if the next part has no word. */
static inline wid_text *take_text(slice *input) {
    slice part = take_part(input, '\f', "the cat cut a cart\n\nan odd ant");
    wid_text *text = NULL;
    wid_text_parse(part.bytes, (int64_t)part.size, NULL, &text, NULL);
    return text;
}

static inline wid_passage *take_passage(slice *input, const wid_text *text) {
    wid_passage *passage = NULL;
    int64_t index = take_number(input) % wid_text_passage_count(text);
    CHECK(wid_text_passage(text, index, &passage, NULL) == WID_OK);
    return passage;
}

/* Mostly near `origin`, and sometimes at the edge of what integers hold. */
static inline int64_t take_position(slice *input, int64_t origin) {
    static const int64_t far[] = {INT64_MIN, INT64_MAX,  INT32_MIN, INT32_MAX,
                                  -1000,     UINT32_MAX, 1 << 30,   -(1 << 30)};
    unsigned number = take_number(input);
    if (number >= 128 && number - 128 < COUNT_OF(far))
        return far[number - 128];
    return origin + (int8_t)number;
}

#endif
