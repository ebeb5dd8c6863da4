/* Whatever loads as a model must score and generate, and come back the same from being written. */
#include "fuzz.h"

#include <math.h>

static void append_scores(const wid_ngram *model, const wid_text *text, buffer *to) {
    wid_table *scores = NULL;
    CHECK(wid_ngram_score(model, text, NULL, &scores, NULL) == WID_OK);
    for (int64_t row = 0; row < wid_table_row_count(scores); row++)
        CHECK(isfinite(wid_table_number(scores, "surprisal", row)));
    CHECK(wid_table_write(scores, collect, to, NULL, NULL) == WID_OK);
    wid_table_free(scores);
}

/* The model's file, followed by its scores of a fixed text and of one that it generates. */
static buffer describe(const wid_ngram *model, size_t *file_size) {
    buffer all = {0};
    CHECK(wid_ngram_write(model, collect, &all, NULL, NULL) == WID_OK);
    *file_size = all.count;
    wid_text *fixed = NULL, *generated = NULL;
    CHECK(wid_text_from_strings(&(const char *){"a b b a b a a"}, 1, NULL, &fixed, NULL) == WID_OK);
    CHECK(wid_ngram_generate(model, NULL, &generated, NULL) == WID_OK);
    append_scores(model, fixed, &all);
    append_scores(model, generated, &all);
    wid_text_free(fixed);
    wid_text_free(generated);
    return all;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    wid_ngram *model = NULL, *again = NULL;
    wid_error *error = NULL;
    if (wid_ngram_parse((const char *)data, (int64_t)size, NULL, &model, &error) != WID_OK) {
        CHECK(!model && wid_error_message(error)[0] != '\0');
        wid_error_free(error);
        return 0;
    }
    size_t file_size = 0;
    buffer first = describe(model, &file_size);
    CHECK(wid_ngram_parse(first.items, (int64_t)file_size, NULL, &again, NULL) == WID_OK);
    buffer second = describe(again, &file_size);
    CHECK(slice_equals(collected(&first), collected(&second)));
    memory_free(first.items);
    memory_free(second.items);
    wid_ngram_free(model);
    wid_ngram_free(again);
    return 0;
}
