/* Whatever loads as a model must score and generate, and come back the same from being written. */
#include "wordident/wordident.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct {
    char *bytes;
    size_t size;
} output;

static void expect(int condition) {
    if (!condition)
        abort();
}

static int32_t append(void *user, const char *bytes, int64_t size) {
    output *to = user;
    char *grown = realloc(to->bytes, to->size + (size_t)size + 1);
    if (!grown)
        abort();
    memcpy(grown + to->size, bytes, (size_t)size);
    *to = (output){grown, to->size + (size_t)size};
    return 0;
}

static void append_scores(const wid_ngram *model, const wid_text *text, output *to) {
    wid_table *scores = NULL;
    expect(wid_ngram_score(model, text, NULL, &scores, NULL) == WID_OK);
    for (int64_t row = 0; row < wid_table_row_count(scores); row++)
        expect(isfinite(wid_table_number(scores, "surprisal", row)));
    expect(wid_table_write(scores, append, to, NULL, NULL) == WID_OK);
    wid_table_free(scores);
}

/* The model's file, followed by its scores of a fixed text and of one that it generates. */
static output describe(const wid_ngram *model, size_t *file_size) {
    output all = {0};
    expect(wid_ngram_write(model, append, &all, NULL, NULL) == WID_OK);
    *file_size = all.size;
    wid_text *fixed = NULL, *generated = NULL;
    expect(wid_text_from_strings(&(const char *){"a b b a b a a"}, 1, NULL, &fixed, NULL) ==
           WID_OK);
    expect(wid_ngram_generate(model, NULL, &generated, NULL) == WID_OK);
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
        expect(!model && wid_error_message(error)[0] != '\0');
        wid_error_free(error);
        return 0;
    }
    size_t file_size = 0;
    output first = describe(model, &file_size);
    expect(wid_ngram_parse(first.bytes, (int64_t)file_size, NULL, &again, NULL) == WID_OK);
    output second = describe(again, &file_size);
    expect(first.size == second.size && memcmp(first.bytes, second.bytes, first.size) == 0);
    free(first.bytes);
    free(second.bytes);
    wid_ngram_free(model);
    wid_ngram_free(again);
    return 0;
}
